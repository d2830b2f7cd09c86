#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/content/definition.h"
#include "model/content/references.h"
#include "model/content/value_text.h"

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
        } else if (QStringList{"min", "max", "multiline", "of", "fields"}.contains(key)) {
            value = text.isEmpty() ? Data() : parseJson(text.toUtf8());
        } else if (!texts.contains(key) || !setting.contains(u'=')) {
            return Failure{Tr::tr("\"%1\" is not a setting of a field").arg(setting)};
        }
        if (!value)
            return Failure{key + ": " + value.error().message};
        definition = definition.with(key, *value);
    }
    if (definition[u"type"].isEmpty())
        definition = definition.with("type", definition[u"formula"].isEmpty() ? "number" : "computed");
    Result<FieldDef> def = fieldFromData(definition);
    if (def && defaultText)
        def->defaultValue = parseValue(*def, *defaultText);
    return def;
}

} // namespace

void runField(Invocation& call) {
    Writing writing(call);
    QString table;
    QString field;
    QStringList settings;
    call.positional("TABLE", Tr::tr("The table's id"), table);
    call.positional("FIELD", Tr::tr("The field's id"), field);
    call.positionals(
        "SETTING",
        Tr::tr("KEY=VALUE; the keys are %1")
            .arg("type, label, unit, help, group, min, max, default, options, table, formula, of, keys, fields"),
        settings, Presence::Optional);
    writing.guardAgainstErrors(call);
    call.parse();

    const Path path{TableId(table), {}, FieldId(field)};
    writing.apply(Tr::tr("Define %1").arg(path.text()), [&](const Snapshot& snapshot) -> Result<Snapshot> {
        const Data stored = storedAt(snapshot, definitionPath(snapshot, path.table, path.field));
        const Result<FieldDef> def = configured(stored.with("id", field), settings);
        if (!def)
            return def.error();
        return stored.isEmpty() ? addField(snapshot, path.table, *def) : changeField(snapshot, path.table, *def);
    });
}

} // namespace steelyard
