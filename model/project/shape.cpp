#include "model/project/shape.h"

#include "model/project/builtin_ids.h"
#include "model/project/context_names.h"

#include <QSet>

namespace steelyard {
namespace {

bool isJourneyValue(const Snapshot& snapshot, const QString& name) {
    return std::ranges::any_of(snapshot.table(tables::journeys)->records(), [&name](const RecordPtr& journey) {
        return !journey->fields[u"values"][name].isEmpty();
    });
}

} // namespace

Shape Shape::ofField(const FieldDef& def) {
    if (def.type == FieldType::Reference)
        return {Kind::Record, def.table};
    return def.isComposite() ? Shape{Kind::Composite, {}, &def} : Shape{.isShare = def.builtIn && def.unit == u"%"};
}

Shape Shape::element() const {
    if (kind == Kind::Table)
        return {Kind::Record, table};
    if (kind != Kind::Composite)
        return {};
    if (def->type == FieldType::List)
        return ofField(def->element());
    return def->keyTable.isEmpty() ? Shape{} : Shape{Kind::Record, def->keyTable};
}

QStringList rowNames(const Snapshot& snapshot, const TableId& table) {
    QStringList names{fields::level.text()};
    for (const RecordPtr& stat : snapshot.table(tables::stats)->records())
        names << stat->id.text();
    names.removeIf([&](const QString& name) { return !rowNameShape(snapshot, table, name); });
    return names;
}

QStringList Shape::memberNames(const Snapshot& snapshot) const {
    QStringList names;
    const auto addFields = [&names](const std::vector<FieldDef>& defs) {
        for (const FieldDef& field : defs)
            names << field.id.text();
    };
    if (kind == Kind::Composite && def->type == FieldType::SubRecord)
        addFields(def->parts);
    if (isFighter()) {
        for (const FieldDef& field : snapshot.table(tables::characters)->schema().fields) {
            if (!field.builtIn)
                names << field.id.text();
        }
        if (rowNameShape(snapshot, tables::characters, fields::level.text()))
            names << fields::level.text();
    }
    const Table* found = snapshot.table(kind == Kind::Composite ? def->keyTable : table);
    if (!found || kind == Kind::RecordId)
        return names;
    if (kind == Kind::Record) {
        names << fields::id.text();
        addFields(found->schema().fields);
        addFields(found->schema().derived);
        names << fields::rowNumber.text() << fields::above.text() << fields::below.text();
        return names + rowNames(snapshot, table);
    }
    for (const RecordPtr& record : found->records())
        names << record->id.text();
    return names;
}

std::optional<MemberShape> rowNameShape(const Snapshot& snapshot, const TableId& table, const QString& name) {
    if ((table != tables::characters && table != tables::classes) || !snapshot.builtIn(table))
        return std::nullopt;
    if (snapshot.record(tables::stats, RecordId(name)))
        return MemberShape{{}, {tables::stats, RecordId(name)}};
    const bool isLevel = table == tables::characters && name == fields::level.text() &&
                         !snapshot.table(tables::tracks)->records().empty();
    return isLevel ? std::optional(MemberShape{}) : std::nullopt;
}

std::optional<MemberShape> memberShape(const Snapshot& snapshot, const Shape& owner, const QString& name) {
    const auto recordIn = [&](const TableId& table, const Shape& shape) -> std::optional<MemberShape> {
        if (!snapshot.record(table, RecordId(name)))
            return std::nullopt;
        return MemberShape{shape, {table, RecordId(name)}};
    };
    if (owner.kind == Shape::Kind::Table)
        return recordIn(owner.table, owner.element());
    if (owner.kind == Shape::Kind::Composite) {
        const FieldDef& def = *owner.def;
        if (const FieldDef* part = def.type == FieldType::SubRecord ? def.part(name) : nullptr)
            return MemberShape{Shape::ofField(*part)};
        if (const FieldDef* count = findJourneyCount(name);
            count && &def == findContextName(callerContexts(), "journey") && !isJourneyValue(snapshot, name))
            return MemberShape{Shape::ofField(*count)};
        if (owner.isFighter() && !snapshot.record(tables::stats, RecordId(name))) {
            const FieldDef* own = snapshot.table(tables::characters)->schema().field(FieldId(name));
            return own ? MemberShape{Shape::ofField(*own), Path{tables::characters, {}, own->id}, own}
                       : rowNameShape(snapshot, tables::characters, name);
        }
        if (!def.keyTable.isEmpty())
            return recordIn(def.keyTable, anyMemberShape(owner));
        return def.type == FieldType::SubRecord ? std::nullopt : std::optional(MemberShape{anyMemberShape(owner)});
    }
    const Table* table = owner.kind == Shape::Kind::Record ? snapshot.table(owner.table) : nullptr;
    if (!table)
        return MemberShape{};
    const FieldId field(name);
    if (field == fields::id)
        return MemberShape{{Shape::Kind::RecordId, owner.table}};
    const FieldDef* def = table->schema().field(field);
    def = def ? def : table->schema().derivedField(field);
    if (!def && fields::isOfPlace(field))
        return MemberShape{field == fields::rowNumber ? Shape{} : owner};
    if (!def)
        return rowNameShape(snapshot, owner.table, name);
    return MemberShape{Shape::ofField(*def), Path{owner.table, {}, field}, def};
}

TableId lentRecordTable(const Snapshot& snapshot, const Shape& owner, const QString& name) {
    const bool isActivity = owner.def == findContextName(callerContexts(), "activity");
    if (!isActivity && owner.def != findContextName(callerContexts(), "journey"))
        return {};
    QSet<TableId> named;
    for (const RecordPtr& journey : snapshot.table(tables::journeys)->records()) {
        for (const Data& holder : isActivity ? journey->fields[u"activities"].list() : Data::List{journey->fields}) {
            if (const Data& value = holder[u"values"][name]; !value.isEmpty()) {
                const Result<Path> path = parsePath(value.text());
                named.insert(path && path->field.isEmpty() && snapshot.record(path->table, path->record) ? path->table
                                                                                                         : TableId());
            }
        }
    }
    if (isActivity && named.isEmpty())
        return QHash<QString, TableId>{
            {"fight", tables::fights}, {"area", tables::areas}, {"enemy", tables::characters}}
            .value(name);
    return named.size() == 1 && !named.contains(tables::constants) ? *named.begin() : TableId();
}

Shape anyMemberShape(const Shape& owner) {
    if (owner.kind == Shape::Kind::Table)
        return owner.element();
    if (owner.kind == Shape::Kind::Composite && owner.def->type != FieldType::SubRecord)
        return Shape::ofField(owner.def->element());
    return {};
}

} // namespace steelyard
