#include "model/game/environment.h"

#include "model/base/scoped_value.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/drafts.h"
#include "model/project/summary_store.h"
#include "model/project/value_check.h"

namespace steelyard {
namespace {

/// The fields that decide the type and the range of a variant.
std::array<FieldId, 3> shapingFields(const FieldDef& variant) {
    return {variant.selector, fields::min, fields::max};
}

} // namespace

void Environment::note(Read::Kind kind, const TableId& table, const RecordId& record, const FieldId& field) {
    if (m_reads)
        m_reads->add(kind, table, record, field);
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

QString Environment::title(const TableId& table, const RecordId& record) {
    note(Read::Kind::Field, table, record, fields::name);
    return hasRecord(table, record) ? m_snapshot.table(table)->titleOf(*m_snapshot.record(table, record))
                                    : record.text();
}

const FieldDef* Environment::fieldDef(const TableId& table, const FieldId& field) {
    note(Read::Kind::Field, table, {}, field);
    const Table* found = m_snapshot.table(table);
    return found ? found->schema().field(field) : nullptr;
}

Stored Environment::decode(Stored::Node node) {
    node.isFormula = node.def->type == FieldType::Computed || holdsCellFormula(*node.def, node.data);
    const Stored stored(m_nodes.emplace_front(std::move(node)));
    if (const std::optional<QString> fault = valueFault(stored.def(), m_nodes.front().data))
        stored.fail(*fault);
    return stored;
}

Stored::Node& Environment::decodeField(const TableId& table, const RecordId& record, const FieldId& field) {
    if (!hasRecord(table, record))
        throw Failure{ErrorKind::Mistake, noSuchRecord(table, record).text()};
    note(Read::Kind::Field, table, record, field);
    const Table& owner = *m_snapshot.table(table);
    const FieldDef* def = owner.schema().field(field);
    if (!def)
        throw Failure{ErrorKind::Mistake, unknownMemberCause(Path{table, record}.text(), field.text())};
    const Record& stored = *owner.find(record);
    if (def->inherited && def->type != FieldType::Computed &&
        (stored[field].isEmpty() || def->type == FieldType::Map)) {
        if (const QString fault = owner.lineageFault(stored); !fault.isEmpty())
            throw Failure{ErrorKind::BadValue, fault, Path{table, record, fields::basedOn}.text()};
    }
    Stored::Node node{
        .environment = this, .def = def, .data = owner.value(stored, *def), .path = Path{table, record, field}};
    if (def->type == FieldType::Variant) {
        node.variant = def;
        // Most have no range of their own, and then their case needs no copy.
        node.def = def->part(owner.value(stored, def->selector).text());
        if (!node.def || !owner.value(stored, fields::min).isEmpty() || !owner.value(stored, fields::max).isEmpty()) {
            node.variantDef = std::make_unique<const FieldDef>(owner.specialise(stored, *def));
            node.def = node.variantDef.get();
        }
    }
    noteField(node);
    decode(std::move(node));
    return m_nodes.front();
}

void Environment::noteField(Stored::Node& node) {
    if (!m_reads || std::exchange(node.notedIn, m_recording) == m_recording)
        return;
    const Path& path = *node.path;
    note(Read::Kind::Record, path.table, path.record);
    note(Read::Kind::Field, path.table, path.record, path.field);
    if (!node.variant)
        return;
    for (const FieldId& shaping : shapingFields(*node.variant)) {
        note(Read::Kind::Field, path.table, path.record, shaping);
        if (planInputs)
            planInputs->fixField({path.table, path.record, shaping});
    }
}

Stored Environment::field(const TableId& table, const RecordId& record, const FieldId& field) {
    const std::size_t hash = Read::hashOf(Read::Kind::Field, table, record, field);
    for (auto [known, end] = m_known.fields.equal_range(hash); known != end; ++known) {
        Stored::Node& node = *known->second;
        if (node.path->field == field && node.path->record == record && node.path->table == table) {
            noteField(node);
            return Stored(node);
        }
    }
    return Stored(*m_known.fields.emplace(hash, &decodeField(table, record, field))->second);
}

Stored Environment::displacedField(const Path& record, const FieldDef& builtIn) {
    return decode({.environment = this, .def = &builtIn, .data = builtIn.defaultValue, .path = record / builtIn.id});
}

void Environment::recordInto(ReadSet& reads, const std::function<void()>& work) {
    const ScopedValue gathering(m_reads, &reads);
    const ScopedValue recording(m_recording, ++m_recordings);
    work();
}

DependenciesPtr Environment::recordApart(const std::function<void()>& work) {
    ReadSet own;
    ReadSet* const outer = m_reads;
    // What was read counts even if the work fails.
    auto report = qScopeGuard([&own, outer] {
        if (outer)
            outer->add(own);
    });
    recordInto(own, work);
    report.dismiss();
    return std::make_shared<const Dependencies>(m_snapshot, std::move(own));
}

SummaryPtr Environment::summary(const QString& question, const MakeSummary& make) {
    SummaryStore& store = m_snapshot.summaries();
    SummaryStore::Entry entry = store.find(question);
    if (!entry.summary || (m_reads && !entry.dependencies)) {
        // The values that a plan has worked out for itself do not say what they read.
        const ScopedValue afresh(m_known.values, planInputs ? decltype(m_known.values)() : m_known.values);
        if (m_reads)
            entry.dependencies = recordApart([&] { entry.summary = make(); });
        else
            entry.summary = make();
        store.offer(question, entry);
    }
    if (m_reads)
        m_reads->add(entry.dependencies);
    return entry.summary;
}

KeptValuePtr Environment::workOut(Compiler& compiler, const KeptKey& key, const Work& work) {
    auto made = std::make_shared<KeptValue>();
    const ScopedValue gathering(compiler.guardedNames, &made->guardedNames);
    // A plan's values are traced, so they are kept with the plan and not for the project.
    if (planInputs)
        made->value = work();
    else
        made->dependencies = recordApart([&] { made->value = work(); });
    std::ranges::sort(made->guardedNames);
    made->guardedNames.erase(std::ranges::unique(made->guardedNames).begin(), made->guardedNames.end());
    if (made->dependencies)
        m_snapshot.memory<KeptValues>().keep(key, made);
    return made;
}

std::shared_ptr<const void> Environment::keptValue(Compiler& compiler, const KeptKey& key, const Work& work) {
    if (!compiler.mayTakeShortCuts())
        return work();
    KeptValuePtr known = m_known.values.value(key);
    if (!known && !planInputs)
        known = m_snapshot.memory<KeptValues>().find(key, m_snapshot);
    if (!known || compiler.isWorkingOnAny(known->guardedNames))
        known = workOut(compiler, key, work);
    m_known.values.insert(key, known);
    if (m_reads && known->dependencies)
        m_reads->add(known->dependencies);
    if (compiler.guardedNames)
        std::ranges::copy(known->guardedNames, std::back_inserter(*compiler.guardedNames));
    return known->value;
}

const Term* Environment::lent(QStringView name) const {
    const auto found = std::ranges::find_if(context, [name](const NamedTerm& it) { return it.name == name; });
    return found == context.end() ? nullptr : &found->term;
}

Term Environment::withSnapshot(Snapshot variant, const std::function<Term()>& work) {
    const ScopedValue varied(m_snapshot, std::move(variant));
    const ScopedValue afresh(m_known, {});
    return work();
}

} // namespace steelyard
