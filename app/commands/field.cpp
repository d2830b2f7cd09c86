#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/project/definition.h"
#include "model/project/references.h"
#include "model/project/typed_formula.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

/// The stored definition with `KEY=VALUE` settings applied.
Result<FieldDef> configured(Data definition, const QStringList& settings) {
    static const QStringList texts{"type", "label", "unit", "help", "group", "table", "keys", "formula"};
    std::optional<QString> defaultText;
    for (const QString& setting : settings) {
        const QString key = setting.section(u'=', 0, 0);
        const QString text = setting.section(u'=', 1);
        Result<Data> value = text.isEmpty() ? Data() : Data(text);
        if (key == u"default") {
            defaultText = text;
        } else if (key == u"options") {
            value = parseValue({.type = FieldType::List, .parts = {{.type = FieldType::Text}}}, text);
        } else if (key == u"of" && typeFromKeyword(text)) {
            value = Data(Data::Map{{"type", text}});
        } else if (QStringList{"min", "max", "multiline", "blanks", "of", "fields"}.contains(key)) {
            value = text.isEmpty() ? Data() : parseJson(text.toUtf8());
        } else if (!texts.contains(key) || !setting.contains(u'=')) {
            return Failure{Tr::tr("\"%1\" is not a setting of a field").arg(setting)};
        }
        if (!value)
            return Failure{key + ": " + value.error().text()};
        definition = definition.with(key, *value);
    }
    if (definition[u"type"].isEmpty())
        definition = definition.with("type", definition[u"formula"].isEmpty() ? "number" : "computed");
    Result<FieldDef> def = fieldFromData(definition);
    if (def && defaultText)
        def->defaultValue = startsCellFormula(*def, *defaultText) ? Data() : parseValue(*def, *defaultText);
    return def;
}

/// The definition of the field that `keys` lead to inside another gets the settings. Lists and maps are passed through.
Result<Data> withPartConfigured(const Data& definition, const QStringList& keys, const QStringList& settings) {
    if (const Data& element = definition[u"of"]; element.isMap()) {
        const Result<Data> inner = withPartConfigured(element, keys, settings);
        return inner ? definition.with("of", *inner) : inner;
    }
    if (typeFromKeyword(definition[u"type"].text()) != FieldType::SubRecord)
        return Failure{Tr::tr("only a record has parts such as \"%1\"").arg(keys.front())};
    Data::List parts = definition[u"fields"].list();
    auto part = std::ranges::find(parts, keys.front(), [](const Data& it) { return it[u"id"].text(); });
    if (part == parts.end())
        part = parts.insert(part, Data().with("id", keys.front()));
    if (keys.size() > 1) {
        const Result<Data> inner = withPartConfigured(*part, keys.mid(1), settings);
        if (!inner)
            return inner.error();
        *part = *inner;
    } else if (const Result<FieldDef> def = configured(*part, settings)) {
        *part = fieldToData(*def);
    } else {
        return def.error();
    }
    return definition.with("fields", parts);
}

Result<Snapshot> withNestedField(const Snapshot& snapshot, const TableId& table, const QStringList& keys,
                                 const QStringList& settings) {
    const FieldId outer(keys.front());
    if (const Result<void> own = checkOwnField(snapshot, table, outer); !own)
        return own.error();
    const Result<Data> definition =
        withPartConfigured(storedAt(snapshot, definitionPath(snapshot, table, outer)), keys.mid(1), settings);
    const Result<FieldDef> def = definition ? fieldFromData(*definition) : definition.error();
    return def ? changeField(snapshot, table, *def) : def.error();
}

} // namespace

void runField(Invocation& call) {
    Writing writing(call);
    QString table;
    QString field;
    QStringList settings;
    call.positional("TABLE", Tr::tr("The table's id"), table);
    call.positional("FIELD", Tr::tr("The field's id, or FIELD.PART for one inside another"), field);
    call.positionals(
        "SETTING",
        Tr::tr("KEY=VALUE; the keys are %1")
            .arg(
                "type, label, unit, help, group, min, max, default, options, table, formula, blanks, of, keys, fields"),
        settings, Need::Optional);
    writing.guardAgainstErrors(call);
    call.parse();

    const Path path{TableId(table), {}, FieldId(field)};
    writing.apply(Tr::tr("Define %1").arg(path.text()), [&](const Snapshot& snapshot) -> Result<Snapshot> {
        const Data stored = storedAt(snapshot, definitionPath(snapshot, path.table, path.field));
        const QStringList keys = field.split(u'.');
        const Table* owner = snapshot.table(path.table);
        if (stored.isEmpty() && keys.size() > 1 && owner && owner->schema().field(FieldId(keys.front())))
            return withNestedField(snapshot, path.table, keys, settings);
        const Result<FieldDef> def = configured(stored.with("id", field), settings);
        if (!def)
            return def.error();
        Result<Snapshot> now =
            stored.isEmpty() ? addField(snapshot, path.table, *def) : changeField(snapshot, path.table, *def);
        for (const QString& setting : settings) {
            const bool isFormula = setting.startsWith(u"formula=") && def->type == FieldType::Computed;
            if (now && isFormula)
                now = setColumnFormula(*now, path, def->formula);
            else if (now && setting.startsWith(u"default=") && startsCellFormula(*def, setting.section(u'=', 1)))
                now = setColumnFormula(*now, path, setting.section(u'=', 1));
        }
        return now;
    });
}

} // namespace steelyard
