#include "model/rules/environment.h"

#include "model/base/scoped_value.h"
#include "model/project/builtin_ids.h"
#include "model/project/drafts.h"
#include "model/project/summary_store.h"

#include <QScopeGuard>

namespace steelyard {

void Environment::note(Read::Kind kind, const TableId& table, const RecordId& record, const FieldId& field) {
    if (m_reads)
        m_reads->insert({kind, table, record, field});
}

bool Environment::hasTable(const TableId& table) {
    note(Read::Kind::Table, table);
    return m_snapshot.table(table) != nullptr;
}

bool Environment::hasRecord(const TableId& table, const RecordId& record) {
    note(Read::Kind::Record, table, record);
    return m_snapshot.record(table, record) != nullptr;
}

std::vector<RecordId> Environment::members(const TableId& table) {
    note(Read::Kind::Members, table);
    std::vector<RecordId> ids;
    if (const Table* found = m_snapshot.table(table)) {
        for (const RecordPtr& record : found->records())
            ids.push_back(record->id);
    }
    return ids;
}

std::vector<RecordId> Environment::finishedMembers(const TableId& table) {
    note(Read::Kind::Finished, table);
    return finishedRecords(m_snapshot.table(table));
}

bool Environment::isDraft(const TableId& table, const RecordId& record) {
    if (record.isEmpty())
        return false;
    note(Read::Kind::Field, table, record, fields::draft);
    const Record* found = m_snapshot.record(table, record);
    return found && (*found)[fields::draft].isTrue();
}

SummaryPtr Environment::summary(const QString& question, const MakeSummary& make) {
    SummaryStore& store = m_snapshot.summaries();
    SummaryStore::Entry entry = store.find(question);
    if (!entry.summary || (m_reads && !entry.reads)) {
        const auto own = m_reads ? std::make_shared<ReadSet>() : nullptr;
        // What was read counts even if the work fails.
        const auto report = qScopeGuard([&own, outer = m_reads] {
            if (own)
                outer->unite(*own);
        });
        const ScopedValue gathering(m_reads, own.get());
        entry = store.offer(question, make(), own);
    } else if (m_reads && !m_reads->contains(entry.receipt)) {
        m_reads->unite(*entry.reads);
    }
    if (m_reads)
        m_reads->insert(entry.receipt);
    return entry.summary;
}

const FieldDef* Environment::fieldDef(const TableId& table, const FieldId& field) {
    note(Read::Kind::Field, table, {}, field);
    const Table* found = m_snapshot.table(table);
    return found ? found->schema().field(field) : nullptr;
}

Stored Environment::field(const TableId& table, const RecordId& record, const FieldId& field) {
    Path path{table, record, field};
    if (!hasRecord(table, record))
        throw Failure{ErrorKind::Mistake, noSuchRecord(table, record).text()};
    const FieldDef* def = fieldDef(table, field);
    if (!def)
        throw Failure{ErrorKind::Mistake, unknownMemberCause(path.recordPath().text(), field.text())};
    note(Read::Kind::Field, table, record, field);

    const Table& owner = *m_snapshot.table(table);
    const Record& stored = *owner.find(record);
    if (def->inherited && def->type != FieldType::Computed &&
        (stored[field].isEmpty() || def->type == FieldType::Map)) {
        if (const QString fault = owner.lineageFault(stored); !fault.isEmpty())
            throw Failure{ErrorKind::BadValue, fault, Path{table, record, fields::basedOn}.text()};
    }
    if (def->type != FieldType::Variant) {
        // The schema outlives every computation on its snapshot, so the pointer need not own it.
        return {*this, std::move(path), {std::shared_ptr<void>(), def}, owner.value(stored, *def)};
    }
    for (const FieldId& shaping : {def->selector, fields::unit, fields::min, fields::max})
        note(Read::Kind::Field, table, record, shaping);
    return {*this, std::move(path), std::make_shared<const FieldDef>(owner.specialise(stored, *def)),
            owner.value(stored, *def)};
}

QString Environment::title(const TableId& table, const RecordId& record) {
    note(Read::Kind::Field, table, record, fields::name);
    return hasRecord(table, record) ? m_snapshot.table(table)->titleOf(*m_snapshot.record(table, record))
                                    : record.text();
}

const Term* Environment::lent(const QString& name) const {
    const auto found = std::ranges::find(context, name, &NamedTerm::name);
    return found == context.end() ? nullptr : &found->term;
}

Term Environment::withSnapshot(Snapshot variant, const std::function<Term()>& work) {
    const ScopedValue varied(m_snapshot, std::move(variant));
    return work();
}

} // namespace steelyard
