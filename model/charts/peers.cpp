#include "model/charts/peers.h"

#include "model/base/tr.h"
#include "model/fights/plan/fight_fields.h"
#include "model/fights/study/fight_figures.h"
#include "model/fights/study/fight_study.h"
#include "model/fights/study/fight_summary.h"
#include "model/fights/study/fight_variant.h"
#include "model/game/labels.h"
#include "model/game/loadout.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

constexpr double peerPrecision = 0.015;

/// The mean length of the runs that ended in a victory, if most did.
std::optional<Estimate> decidedLength(const FightResult& result) {
    if (result.draws() == 0)
        return result.meanDuration();
    if (2 * result.draws() >= static_cast<double>(result.runs))
        return std::nullopt;
    double sum = 0;
    double squares = 0;
    for (const auto& [bin, endings] : result.byDuration) {
        const double length = toSeconds(endings.duration);
        sum += length * (endings.wins + endings.losses);
        squares += length * length * (endings.wins + endings.losses);
    }
    const double count = static_cast<double>(result.runs) - result.draws();
    const double mean = sum / count;
    return Estimate{mean, result.isExact ? 0 : 1.96 * std::sqrt(std::max(0.0, squares / count - mean * mean) / count)};
}

class PeerComparer {
public:
    PeerComparer(Evaluator& evaluator, const Snapshot& snapshot, const PeerTrial& trial)
        : m_evaluator(evaluator),
          m_environment(snapshot, evaluator.reads),
          m_result{trial},
          m_trial(m_result.trial),
          m_subject(trial.subject) {}

    PeerComparison tryAlone() {
        m_trial = withPartiesPicked(m_environment, m_trial);
        m_result.peers.push_back(tryOut(m_subject));
        return std::move(m_result);
    }

    PeerComparison compare() {
        if (!m_environment.hasRecord(m_subject.table, m_subject.record))
            throw Failure{ErrorKind::BadValue, noSuchRecord(m_subject.table, m_subject.record).text()};
        if (!canBePutInFight(m_subject.table))
            throw Failure{cannotBePutInFightCause()};
        m_trial = withPartiesPicked(m_environment, m_trial);
        std::vector<Path> records = peers();
        if (m_subject.table != tables::characters && m_subject.table != tables::classes)
            records.insert(records.begin(), Path());
        QStringList unfit;
        for (const Path& record : records) {
            m_evaluator.reportProgress(static_cast<double>(m_result.peers.size()) /
                                       static_cast<double>(records.size()));
            PeerFigures figures = tryOut(record);
            if (figures.fault.isEmpty() || record == m_subject)
                m_result.peers.push_back(std::move(figures));
            else
                unfit << figures.name + " (" + figures.fault + u')';
        }
        if (!unfit.isEmpty())
            m_result.remarks << Tr::tr("Could not be tried: %1.").arg(firstOf(unfit, 3, "; "));
        return std::move(m_result);
    }

private:
    /// An item's kind, an upgrade's slot or a perk's track.
    RecordId sortOf(const RecordId& id) {
        if (m_subject.table == tables::items)
            return m_environment.record<ItemFields>(id)[&ItemFields::kind].uncheckedId();
        if (m_subject.table == tables::upgrades)
            return m_environment.record<UpgradeFields>(id)[&UpgradeFields::slotTag].uncheckedId();
        if (m_subject.table == tables::perks)
            return m_environment.record<PerkFields>(id)[&PerkFields::track].uncheckedId();
        return {};
    }

    /// The subject and the records of its sort that lie nearest to it in the table.
    std::vector<Path> peers() {
        const TableId& table = m_subject.table;

        std::vector<RecordId> ids = finishedBeside(m_environment, table, m_subject);
        std::erase_if(ids, [this, own = sortOf(m_subject.record)](const RecordId& id) { return sortOf(id) != own; });
        if (table == tables::characters) {
            const auto hasOtherBody = [this, own = Character(m_environment, m_subject.record).body()](
                                          const RecordId& id) { return Character(m_environment, id).body() != own; };
            if (std::ssize(ids) - std::ranges::count_if(ids, hasOtherBody) > 1)
                std::erase_if(ids, hasOtherBody);
        }
        const std::size_t position = std::ranges::find(ids, m_subject.record) - ids.begin();
        const std::size_t count = std::min(ids.size(), maxPeers);
        const std::size_t first = std::min(position - std::min(position, maxPeers / 2), ids.size() - count);
        if (count < ids.size())
            m_result.remarks
                << Tr::tr("Of %1 of this sort, only the %2 nearest in the table are tried.").arg(ids.size()).arg(count);
        std::vector<Path> records;
        for (const RecordId& id : std::span(ids).subspan(first, count))
            records.push_back({table, id});
        return records;
    }

    std::shared_ptr<const FightResult> play(const FightVariant& variant) {
        return orThrow(m_evaluator.run<FightStudy>(variant.project(), variant.fight(), peerPrecision));
    }

    PeerFigures tryOut(const Path& record) {
        const bool isPlain = record.table.isEmpty();
        PeerFigures figures{record, isPlain ? Tr::tr("Without it") : m_environment.title(record.table, record.record)};
        try {
            FightVariant variant(m_environment.snapshot(), m_environment.reads(), m_trial.fight, figures.name);
            variant.put(0, {tables::characters, m_trial.wearer});
            variant.put(1, {tables::characters, m_trial.opponent});
            if (record != m_subject)
                variant.strip(0, m_subject);
            if (!isPlain)
                variant.put(0, record);
            variant.reduceToDuel();
            figures.winRate = play(variant)->winRate();
            variant.setUnfailing(0);
            const auto attacking = play(variant);
            m_result.clock = attacking->clock;
            figures.damage = fightEstimate(*attacking, figures::damagePerSecond);
            figures.timeToKill = decidedLength(*attacking);
            variant.setUnfailing(1);
            figures.survival = decidedLength(*play(variant));
        } catch (const Failure& error) {
            figures.fault = error.text();
        }
        return figures;
    }

    Evaluator& m_evaluator;
    Environment m_environment;
    PeerComparison m_result;
    PeerTrial& m_trial;
    Path m_subject;
};

} // namespace

std::vector<ChartData> PeerComparison::charts() const {
    const QString unit = durationUnit(clock);
    std::vector<ChartData> all;
    const auto add = [&](const QString& title, std::optional<Estimate> PeerFigures::* figure, const QString& absence) {
        ChartData& chart = all.emplace_back(ChartShape::Bars, title, QString(), title, figure == &PeerFigures::winRate);
        chart.remark = remarks.join(u' ');
        ChartSeries& bars = chart.series.emplace_back(title);
        for (const PeerFigures& peer : peers) {
            const std::optional<Estimate>& estimate = peer.*figure;
            ChartPoint& point = bars.points.emplace_back(static_cast<double>(chart.categories.size()));
            if (estimate)
                point = {point.x, estimate->value, estimate->margin};
            else
                point.note = peer.fault.isEmpty() ? absence : peer.fault;
            if (peer.record == trial.subject)
                chart.currentX = point.x;
            chart.categories << peer.name;
        }
    };
    add(clock == Clock::Turns ? Tr::tr("Damage a round") : Tr::tr("Damage a second"), &PeerFigures::damage,
        Tr::tr("kills at once"));
    add(Tr::tr("Time to kill (%1)").arg(unit), &PeerFigures::timeToKill, Tr::tr("does not kill"));
    add(Tr::tr("Survives for (%1)").arg(unit), &PeerFigures::survival, Tr::tr("does not fall"));
    add(Tr::tr("Win rate"), &PeerFigures::winRate, {});
    return all;
}

Result<PeerComparison> tryAlone(Evaluator& evaluator, const Snapshot& snapshot, const PeerTrial& trial) {
    return catching([&] { return PeerComparer(evaluator, snapshot, trial).tryAlone(); });
}

Result<PeerComparison> comparePeers(Evaluator& evaluator, const Snapshot& snapshot, const PeerTrial& trial) {
    return catching([&] { return PeerComparer(evaluator, snapshot, trial).compare(); });
}

} // namespace steelyard
