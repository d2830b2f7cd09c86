#include "model/project/references.h"

#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/extra_columns.h"
#include "model/project/value_check.h"

#include <QSet>

namespace steelyard {
namespace {

class MentionFinder {
public:
    MentionFinder(const Snapshot& snapshot, const std::function<bool(const Path&)>& wanted)
        : m_snapshot(snapshot), m_wanted(wanted) {}

    std::vector<Mention> found;

    void search(const Table& table) {
        for (const FieldDef& def : table.schema().fields) {
            if (!def.builtIn)
                inDefinition({table.id(), {}, def.id}, definitionPath(m_snapshot, table.id(), def.id), def);
        }
        const Path columns{tables::definitions, RecordId(table.id().text()), FieldId("columns")};
        std::size_t position = 0;
        for (const ExtraColumn& column : extraColumns(m_snapshot, table.id()))
            inFormula({Path{table.id()}, &extraColumnSite(), columns.entry(position++) / "formula"}, column.formula);
        for (const RecordPtr& record : table.records()) {
            visitRecord(table, *record, [this](const Path& path, const FieldDef& def, const Data& value) {
                inValue(path, path, def, value);
            });
        }
    }

private:
    void add(const Mention& mention) {
        if (!m_wanted(mention.target))
            return;
        // A named formula is met once for each caller.
        const QString key = mention.target.text() + u'\n' + mention.where.text() + u'\n' +
                            QString::number(mention.form == MentionForm::MapKey ? -1 : mention.span.start);
        if (!m_seen.contains(key)) {
            m_seen.insert(key);
            found.push_back(mention);
        }
    }

    void inFormula(const FormulaSite& site, const QString& source) {
        for (const Mention& mention : bindFormula(m_snapshot, site, source).mentions)
            add(mention);
    }

    void inValue(const Path& site, const Path& storage, const FieldDef& def, const Data& value) {
        if (def.type == FieldType::Reference && value.isText())
            add({{def.table, RecordId(value.text())}, storage, MentionForm::Value});
        if (!def.fieldsOf.isEmpty() && value.isText())
            add({{def.fieldsOf, {}, FieldId(value.text())}, storage, MentionForm::Value});
        if (def.namesTable && value.isText())
            add({{TableId(value.text())}, storage, MentionForm::Value});
        if (def.type == FieldType::Formula && value.isText())
            inFormula({site, &def, storage}, value.text());
        if (holdsCellFormula(def, value))
            inFormula({site, &cellFormulaSite(), storage / cellFormulaKey}, formulaBehind(def, value));
        if (def.type == FieldType::Map && !def.keyTable.isEmpty()) {
            for (const auto& entry : value.map())
                add({Path{def.keyTable, RecordId(entry.first)}, storage / entry.first, MentionForm::MapKey});
        }
    }

    void inDefinition(const Path& site, const Path& storage, const FieldDef& def) {
        if (def.type == FieldType::Computed)
            inFormula({site, &def, storage / "formula"}, def.formula);
        if (!def.table.isEmpty())
            add({Path{def.table}, storage / "table", MentionForm::Value});
        if (!def.keyTable.isEmpty())
            add({Path{def.keyTable}, storage / "keys", MentionForm::Value});
        visitValue(
            storage / "default", def, def.defaultValue,
            [&](const Path& path, const FieldDef& inner, const Data& value) { inValue(site, path, inner, value); });
        for (std::size_t i = 0; i < def.parts.size(); ++i)
            inDefinition(site, def.type == FieldType::SubRecord ? (storage / "fields").entry(i) : storage / "of",
                         def.parts[i]);
    }

    const Snapshot& m_snapshot;
    const std::function<bool(const Path&)>& m_wanted;
    QSet<QString> m_seen;
};

/// Turns a place inside the hidden table of definitions into the field that it defines.
Path visiblePlace(const Snapshot& snapshot, const Path& where) {
    if (where.table != tables::definitions)
        return where;
    const Data id = storedAt(snapshot, {where.table, where.record, where.field, {where.keys.front(), "id"}});
    return {TableId(where.record.text()), {}, FieldId(id.text())};
}

} // namespace

std::vector<Mention> allMentions(const Snapshot& snapshot, const std::function<bool(const Path& target)>& wanted) {
    MentionFinder finder(snapshot, wanted);
    for (const auto& table : snapshot.tables())
        finder.search(*table);
    return std::move(finder.found);
}

std::vector<Path> usesOf(const Snapshot& snapshot, const std::vector<Path>& targets) {
    // A record and a field of one name print alike, so the key tells them apart.
    const auto keyOf = [](const Path& path) { return path.text() + (path.field.isEmpty() ? u' ' : u'.'); };
    QSet<QString> keys;
    for (const Path& target : targets)
        keys.insert(keyOf(target));
    const auto isTarget = [&](const Path& path) {
        return keys.contains(keyOf({path.table})) || keys.contains(keyOf(path));
    };
    std::vector<Path> uses;
    QSet<QString> seen;
    for (const Mention& mention : allMentions(snapshot, isTarget)) {
        const Path place = visiblePlace(snapshot, mention.where);
        // A column that only shows something is no reason to keep it.
        if (!place.field.isEmpty() && !isTarget(place.recordPath()) && !isTarget({place.table, {}, place.field}) &&
            !seen.contains(place.text())) {
            seen.insert(place.text());
            uses.push_back(place);
        }
    }
    return uses;
}

std::vector<Path> unreadFields(const Snapshot& snapshot) {
    std::vector<Path> unread;
    for (const auto& table : snapshot.tables()) {
        for (const FieldDef& def : table->schema().fields) {
            if (table->schema().group == TableGroup::Content && !def.builtIn &&
                (def.isNumeric() || def.type == FieldType::Formula))
                unread.push_back({table->id(), {}, def.id});
        }
    }
    const auto isOneOfThem = [&unread](const Path& target) { return std::ranges::count(unread, target) > 0; };
    for (const Mention& mention : unread.empty() ? std::vector<Mention>() : allMentions(snapshot, isOneOfThem)) {
        if (mention.form != MentionForm::Value)
            std::erase(unread, mention.target);
    }
    return unread;
}

Path definitionPath(const Snapshot& snapshot, const TableId& table, const FieldId& field) {
    const Data list = snapshot.definition(table)[u"fields"];
    const auto found = std::ranges::find(list.list(), field.text(), [](const Data& it) { return it[u"id"].text(); });
    return Path{tables::definitions, RecordId(table.text()), FieldId("fields")}.entry(found - list.list().begin());
}

Data storedAt(const Snapshot& snapshot, const Path& path) {
    const Record* record = snapshot.record(path.table, path.record);
    const Data* value = record ? &(*record)[path.field] : nullptr;
    for (const QString& key : path.keys)
        value = value ? &(*value)[key] : nullptr;
    return value ? *value : Data();
}

} // namespace steelyard
