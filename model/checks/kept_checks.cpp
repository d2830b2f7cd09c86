#include "model/checks/kept_checks.h"

#include "model/base/cancel.h"
#include "model/project/builtin_ids.h"
#include "model/simulation/sampling.h"
#include <atomic>
#include <mutex>

namespace steelyard {

namespace {

struct LastCheck {
    std::mutex mutex;
    std::shared_ptr<const ProjectChecks> checks;
    std::atomic<std::int64_t> recordsTried = 0;
};

bool differOnlyInNumbers(const Data& a, const Data& b) {
    if (a.isList() && b.isList())
        return std::ranges::equal(a.list(), b.list(), differOnlyInNumbers);
    const auto isAlike = [](const auto& x, const auto& y) {
        return x.first == y.first && differOnlyInNumbers(x.second, y.second);
    };
    if (a.isMap() && b.isMap())
        return std::ranges::equal(a.map(), b.map(), isAlike);
    return (a.isNumber() && b.isNumber()) || a == b;
}

/// Whether the names in other records' references and formulas mean what they meant. Validation follows calls into
/// named formulas, and `activity.NAME` into the journeys.
bool keepsNames(const Table& before, const Table& now) {
    const bool isFollowed = now.id() == tables::formulas || now.id() == tables::journeys;
    return &before == &now ||
           std::ranges::equal(before.records(), now.records(), [isFollowed](const RecordPtr& a, const RecordPtr& b) {
               return a == b || (a->id == b->id && (!isFollowed || differOnlyInNumbers(a->fields, b->fields)));
           });
}

/// Some records of one table, which one thread checks.
struct CheckBatch {
    TableChecks* checks = nullptr;
    std::vector<std::size_t> positions;
};

class Rechecker {
public:
    Rechecker(const Snapshot& snapshot, const ProjectChecks* last, const StopToken& stop)
        : m_snapshot(snapshot), m_stop(stop) {
        // Any record's checks may rest on the schema, or on which fields the kinds of item have.
        const auto isSame = [&](const TableId& id) {
            return std::ranges::count(*last, snapshot.share(id), &TableChecks::table) > 0;
        };
        if (last && isSame(tables::definitions) && isSame(tables::itemKinds))
            m_last = last;
        m_keepsNames =
            m_last && std::ranges::equal(*m_last, snapshot.tables(), [](const TableChecks& before, const auto& now) {
                return keepsNames(*before.table, *now);
            });
    }

    ProjectChecks run() {
        ProjectChecks all(m_snapshot.tables().size());
        for (std::size_t index = 0; index < all.size(); ++index) {
            all[index].table = m_snapshot.tables()[index];
            if (all[index].table->schema().group != TableGroup::Hidden)
                takeOver(m_last ? &(*m_last)[index] : nullptr, all[index]);
        }
        // The studies take longest, so they start first.
        std::ranges::reverse(m_batches);
        forEachInParallel(std::ssize(m_batches), {.stop = m_stop},
                          [this](int /*worker*/, std::int64_t batch) { check(m_batches[batch]); });
        return all;
    }

private:
    bool holds(const TrialResult& trial) {
        const auto [known, isNew] = m_holds.try_emplace(&trial);
        if (isNew)
            known->second = trial.dependencies.holdIn(m_snapshot);
        return known->second;
    }

    bool needsValidating(const TableChecks* before, const Table& table, std::size_t position) const {
        if (!m_keepsNames)
            return true;
        const RecordPtr& record = table.records()[position];
        const bool mayInheritChange = before->table.get() != &table && !(*record)[fields::basedOn].isEmpty();
        return mayInheritChange || before->table->records()[position] != record;
    }

    /// Copies what still holds, and leaves the rest to batches.
    void takeOver(const TableChecks* before, TableChecks& checks) {
        const Table& table = *checks.table;
        const std::size_t batchSize = std::clamp<std::size_t>(table.records().size() / 16, 1, 256);
        checks.records.resize(table.records().size());
        for (std::size_t position = 0; position < checks.records.size(); ++position) {
            throwIfCancelled(m_stop);
            const RecordPtr& record = table.records()[position];
            RecordCheck& check = checks.records[position];
            const int old = before ? before->table->positionOf(record->id) : -1;
            if (old >= 0 && before->table->records()[old] == record && holds(*before->records[old].trial))
                check = before->records[old];
            if (check.trial && !needsValidating(before, table, position))
                continue;
            if (m_batches.empty() || m_batches.back().checks != &checks ||
                m_batches.back().positions.size() == batchSize)
                m_batches.push_back({&checks});
            m_batches.back().positions.push_back(position);
        }
    }

    void check(const CheckBatch& batch) const {
        const Table& table = *batch.checks->table;
        Environment environment(m_snapshot);
        ReadSet lastReads;
        std::shared_ptr<const TrialResult> lastTrial;
        for (const std::size_t position : batch.positions) {
            throwIfCancelled(m_stop);
            const Record& record = *table.records()[position];
            RecordCheck& check = batch.checks->records[position];
            check.invalid = validateRecord(m_snapshot, table, record);
            if (check.trial)
                continue;
            ++m_tried;
            ReadSet reads;
            std::vector<TrialProblem> problems;
            environment.recordInto(reads, [&] { problems = tryRecord(environment, table, record, m_stop); });
            // A changed record is tried anyway. Without their own reads, the records of a large table have the same.
            if (record[fields::basedOn].isEmpty())
                reads.removeRecord(table.id(), record.id);
            if (!lastTrial || !lastTrial->problems.empty() || !problems.empty() || reads != lastReads) {
                lastTrial = std::make_shared<const TrialResult>(std::move(problems), Dependencies(m_snapshot, reads));
                lastReads = std::move(reads);
            }
            check.trial = lastTrial;
        }
    }

    const Snapshot& m_snapshot;
    const StopToken& m_stop;
    std::atomic<std::int64_t>& m_tried = m_snapshot.memory<LastCheck>().recordsTried;
    const ProjectChecks* m_last = nullptr;
    bool m_keepsNames = false;
    std::unordered_map<const TrialResult*, bool> m_holds;
    std::vector<CheckBatch> m_batches;
};

} // namespace

std::shared_ptr<const ProjectChecks> checkRecords(const Snapshot& snapshot, const StopToken& stop) {
    auto& memory = snapshot.memory<LastCheck>();
    std::unique_lock lock(memory.mutex);
    const std::shared_ptr<const ProjectChecks> last = memory.checks;
    lock.unlock();
    auto checks = std::make_shared<const ProjectChecks>(Rechecker(snapshot, last.get(), stop).run());
    lock.lock();
    return memory.checks = std::move(checks);
}

std::int64_t recordsTried(const Snapshot& snapshot) {
    return snapshot.memory<LastCheck>().recordsTried;
}

} // namespace steelyard
