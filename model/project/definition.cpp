#include "model/project/definition.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/project/builtin_ids.h"
#include "model/project/field_builder.h"

#include <QSet>

#include <array>

namespace steelyard {
namespace {

constexpr std::array<std::pair<FieldType, const char*>, 12> typeKeywords{{{FieldType::Integer, "integer"},
                                                                          {FieldType::Number, "number"},
                                                                          {FieldType::Boolean, "boolean"},
                                                                          {FieldType::Text, "text"},
                                                                          {FieldType::Choice, "choice"},
                                                                          {FieldType::Reference, "reference"},
                                                                          {FieldType::Formula, "formula"},
                                                                          {FieldType::Computed, "computed"},
                                                                          {FieldType::List, "list"},
                                                                          {FieldType::Map, "map"},
                                                                          {FieldType::SubRecord, "record"},
                                                                          {FieldType::Any, "any"}}};

Result<std::vector<FieldDef>> fieldsFromData(const Data& list) {
    if (!list.isEmpty() && !list.isList())
        return Failure{Tr::tr("\"fields\" must be a list")};
    std::vector<FieldDef> defs;
    QSet<QString> ids;
    for (const Data& entry : list.list()) {
        const QString id = entry[u"id"].text();
        if (id.isEmpty())
            return Failure{Tr::tr("a field needs an id")};
        const Result<FieldDef> def = fieldFromData(entry);
        if (!def)
            return Failure{Tr::tr("field \"%1\": %2").arg(id, def.error().text())};
        if (ids.contains(id))
            return Failure{Tr::tr("there is already a field \"%1\"").arg(id)};
        ids.insert(id);
        defs.push_back(*def);
    }
    return defs;
}

Result<void> readParts(FieldDef& def, const Data& data) {
    if (def.type == FieldType::SubRecord) {
        Result<std::vector<FieldDef>> parts = fieldsFromData(data[u"fields"]);
        if (!parts)
            return parts.error();
        def.parts = std::move(*parts);
    } else if (def.isComposite()) {
        const Result<FieldDef> element = fieldFromData(data[u"of"]);
        if (!element)
            return Failure{Tr::tr("its entries (\"of\"): %1").arg(element.error().text())};
        def.parts = {*element};
    }
    if (std::ranges::count(def.parts, FieldType::Computed, &FieldDef::type) > 0)
        return Failure{Tr::tr("a computed field cannot be inside another field")};
    return {};
}

} // namespace

QString typeKeyword(FieldType type) {
    const auto found = std::ranges::find(typeKeywords, type, &std::pair<FieldType, const char*>::first);
    return found == typeKeywords.end() ? QString() : found->second;
}

std::optional<FieldType> typeFromKeyword(const QString& keyword) {
    for (const auto& [type, word] : typeKeywords) {
        if (keyword == word)
            return type;
    }
    return std::nullopt;
}

QString typeLabel(FieldType type) {
    switch (type) {
    case FieldType::Integer:
        return Tr::tr("whole number");
    case FieldType::Number:
        return Tr::tr("number");
    case FieldType::Boolean:
        return Tr::tr("yes or no");
    case FieldType::Text:
        return Tr::tr("text");
    case FieldType::Choice:
        return Tr::tr("one of several options");
    case FieldType::Reference:
        return Tr::tr("link to a record");
    case FieldType::Formula:
        return Tr::tr("formula or dice");
    case FieldType::Computed:
        return Tr::tr("computed for every record");
    case FieldType::List:
        return Tr::tr("list");
    case FieldType::Map:
        return Tr::tr("named values");
    case FieldType::SubRecord:
        return Tr::tr("group of fields");
    case FieldType::Any:
        return Tr::tr("anything");
    case FieldType::Variant:
        break;
    }
    return {};
}

Data fieldToData(const FieldDef& def) {
    Data data = Data::Map{};
    const auto putText = [&data](const char* key, const QString& text) {
        data = data.with(key, text.isEmpty() ? Data() : text);
    };
    putText("id", def.id.text());
    putText("type", typeKeyword(def.type));
    putText("label", def.label);
    putText("unit", def.unit);
    putText("help", def.help);
    putText("group", def.group);
    putText("table", def.table.text());
    putText("keys", def.keyTable.text());
    putText("formula", def.formula);
    data = data.with("min", def.min ? Data::fromNumber(*def.min) : Data())
               .with("max", def.max ? Data::fromNumber(*def.max) : Data())
               .with("default", def.defaultValue)
               .with("multiline", def.multiline ? Data(true) : Data())
               .with("blanks", def.emptyIsBlank ? Data(true) : Data());
    Data::List entries;
    if (def.type == FieldType::Choice) {
        for (const Option& option : def.options)
            entries.emplace_back(option.id);
        return data.with("options", entries);
    }
    if (def.type == FieldType::SubRecord) {
        for (const FieldDef& part : def.parts)
            entries.push_back(fieldToData(part));
        return data.with("fields", entries);
    }
    return def.parts.empty() ? data : data.with("of", fieldToData(def.element()));
}

Result<FieldDef> fieldFromData(const Data& data) {
    const std::optional<FieldType> type = typeFromKeyword(data[u"type"].text());
    if (!type)
        return Failure{Tr::tr("\"%1\" is not a field type").arg(data[u"type"].text())};
    const auto limit = [&data](QStringView key) {
        return data[key].isNumber() ? std::optional(data[key].number()) : std::nullopt;
    };
    FieldDef def{.id = FieldId(data[u"id"].text()),
                 .type = *type,
                 .label = data[u"label"].text(),
                 .help = data[u"help"].text(),
                 .unit = data[u"unit"].text(),
                 .group = data[u"group"].text(),
                 .min = limit(u"min"),
                 .max = limit(u"max"),
                 .defaultValue = data[u"default"],
                 .table = TableId(data[u"table"].text()),
                 .keyTable = TableId(data[u"keys"].text()),
                 .formula = data[u"formula"].text(),
                 .multiline = data[u"multiline"].isTrue(),
                 .emptyIsBlank = data[u"blanks"].isTrue()};
    for (const Data& option : data[u"options"].list())
        def.options.push_back({option.text(), option.text()});
    if (def.type == FieldType::Formula) {
        def.contexts = callerContexts();
        def.mayRoll = true;
    }
    if (def.min && def.max && *def.min > *def.max)
        return Failure{Tr::tr("the lower limit is above the upper one")};
    if (def.type == FieldType::Reference && def.table.isEmpty())
        return Failure{Tr::tr("a link needs a table to point at")};
    if (def.type == FieldType::Choice && def.options.empty())
        return Failure{Tr::tr("a choice needs at least one option")};
    if (const Result<void> parts = readParts(def, data); !parts)
        return parts.error();
    return def;
}

Result<TableSchema> extendSchema(TableSchema base, const Data& definition) {
    const Result<std::vector<FieldDef>> own = fieldsFromData(definition[u"fields"]);
    if (!own)
        return own.error();
    const TableSchema common = withCommonFields({});
    for (const FieldDef& def : *own) {
        if (def.id == fields::id || common.field(def.id))
            return Failure{Tr::tr("there is already a field \"%1\"").arg(def.id.text())};
        std::erase_if(base.fields, [&](const FieldDef& builtIn) { return builtIn.id == def.id; });
    }
    base.fields.insert(base.fields.end(), own->begin(), own->end());
    if (definition[u"label"].isText())
        base.label = definition[u"label"].text();
    if (definition[u"help"].isText())
        base.help = definition[u"help"].text();
    for (const auto& [column, format] : definition[u"formats"].map())
        base.formats.insert(column, format.text());
    return withCommonFields(std::move(base));
}

Result<void> checkTableId(const TableId& id) {
    if (isBareName(id.text()) && isPortableFileName(id.text()))
        return {};
    return Failure{
        Tr::tr("\"%1\" cannot be a table's id: use letters, digits and _, starting with a letter").arg(id.text())};
}

} // namespace steelyard
