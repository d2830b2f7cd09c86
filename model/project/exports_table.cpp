#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/builtin_schema.h"
#include "model/project/field_builder.h"

namespace steelyard {
namespace {

using enum FieldType;

Field recordFormula(const QString& id, const QString& label, const QString& help) {
    return Field(id, FieldType::Formula, label, help).forRecordsOf("table").readsResults().rolls();
}

Field recordCondition(const QString& help) {
    return recordFormula("where", Tr::tr("Only if"), help);
}

FieldDef profileKey() {
    return subRecord({
        Field("key", Text, Tr::tr("Key"),
              Tr::tr("Its name in the game's file. In JSON and YAML, cost.gold lies inside cost.")),
        recordFormula("value", Tr::tr("Value"), Tr::tr("A field, or any formula. Empty leaves the key alone.")),
        Field("type", Choice, Tr::tr("Type"), Tr::tr("A value that does not fit stops the export."))
            .options({{"any", Tr::tr("as it is")},
                      {"text", Tr::tr("text")},
                      {"boolean", Tr::tr("yes or no")},
                      {"number", Tr::tr("decimal number")},
                      {"float", Tr::tr("32-bit decimal number")},
                      {"byte", Tr::tr("byte, 0 to 255")},
                      {"int8", Tr::tr("whole, −128 to 127")},
                      {"word", Tr::tr("word, 0 to 65535")},
                      {"int16", Tr::tr("whole, 16 bits")},
                      {"uint32", Tr::tr("whole, 32 bits, no sign")},
                      {"int32", Tr::tr("whole, 32 bits")},
                      {"int64", Tr::tr("whole, 64 bits")}}),
        Field("min", Number, Tr::tr("Lowest"), Tr::tr("A lower value stops the export.")).rare(),
        Field("max", Number, Tr::tr("Highest"), Tr::tr("A higher value stops the export.")).rare(),
        Field("letters", Choice, Tr::tr("Letters"))
            .options(
                {{"same", Tr::tr("as they are")}, {"upper", Tr::tr("upper case")}, {"lower", Tr::tr("lower case")}})
            .rare(),
        Field("comma", Boolean, Tr::tr("Decimal comma"),
              Tr::tr("In a linked file, this key's numbers are written as 1,5."))
            .rare(),
        Field("entry_text", Text, Tr::tr("Each entry as text"),
              Tr::tr("Such as {key}={value}, for each entry of a list or of named values. A group's fields go by their "
                     "ids."))
            .rare(),
        Field("entry_keys", Map, Tr::tr("Each entry with keys"),
              Tr::tr("Makes each entry a record with these keys, each filled in as {key}, {value} or a field's id in "
                     "braces."))
            .of(Field({}, Text))
            .rare(),
        recordFormula("ignored_if", Tr::tr("The game ignores it if"), Tr::tr("An edit to it then brings a warning."))
            .rare(),
        recordFormula("into", Tr::tr("Read back into"),
                      Tr::tr("The field that an import sets, if Value is not a plain field."))
            .rare(),
        recordFormula("back", Tr::tr("Read back as"), Tr::tr("What that field gets. The file's value is called read."))
            .taking({"read"})
            .rare(),
    });
}

FieldDef profilePart() {
    return subRecord({
        Field("file", Text, Tr::tr("File"),
              Tr::tr("Inside the profile's folder. {id}, {name} or a key in braces gives each record its own.")),
        Field("table", Text, Tr::tr("Records"),
              Tr::tr("With none, the keys are written once, as in a file of settings."))
            .namingTable(),
        recordCondition(Tr::tr("A condition that picks the records. Drafts are always left out.")),
        Field("layout", Choice, Tr::tr("Layout"))
            .options({{"list", Tr::tr("a list of records")},
                      {"keyed", Tr::tr("each record under its id")},
                      {"alone", Tr::tr("a record's keys alone")}}),
        Field("section", Text, Tr::tr("Under"),
              Tr::tr("The key that holds the records, the sheet, or the database's table. In INI it is the section, by "
                     "default {id}.")),
        Field("keys", List, Tr::tr("Keys"), Tr::tr("With none, every field is written under its own id."))
            .of(profileKey())
            .shownAs(Presentation::OnBench),
        Field(
            "template", Text, Tr::tr("Template"),
            Tr::tr("Mustache text. {{#records}} … {{/records}} repeats for each record, and {{KEY}} is a key's value."))
            .multiline()
            .shownAs(Presentation::OnBench),
        recordFormula("start_from", Tr::tr("New records are based on"),
                      Tr::tr("The record that one which is read back for the first time is based on."))
            .rare(),
        Field(
            "subfolders", Boolean, Tr::tr("Also in subfolders"),
            Tr::tr("The game loads these files from any folder below theirs, so they are read and updated there too."))
            .rare(),
        Field("block", Any, Tr::tr("Place in the linked file")).shownAs(Presentation::OnBench),
    });
}

std::vector<Option> encodingOptions() {
    std::vector<Option> options{{"same", Tr::tr("as the file is, or UTF-8")}};
    for (const QString& name : commonEncodings())
        options.push_back({name.toLower(), name});
    return options;
}

} // namespace

QStringList commonEncodings() {
    return {"UTF-8",        "UTF-16",       "Windows-1250", "Windows-1251", "Windows-1252", "Windows-1253",
            "Windows-1254", "Windows-1255", "Windows-1256", "Windows-1257", "Windows-1258", "Shift-JIS",
            "EUC-JP",       "GBK",          "GB18030",      "Big5",         "EUC-KR",       "KOI8-R",
            "IBM866",       "ISO-8859-1",   "ISO-8859-2",   "TIS-620"};
}

TableSchema exportsTable() {
    const QStringList texts{"json",       "unity", "unreal_json", "unreal_csv", "ini",
                            "pascal_ini", "godot", "yaml",        "csv",        "template"};
    const QString dialect = Tr::tr("Dialect");
    const QString watch = Tr::tr("Numbers with no key");
    std::vector<FieldDef> fields{
        Field("format", Choice, Tr::tr("Format"), Tr::tr("What reads the files."))
            .options({{"json", "JSON"},
                      {"unity", Tr::tr("JSON for Unity's JsonUtility")},
                      {"unreal_json", Tr::tr("JSON for an Unreal DataTable")},
                      {"unreal_csv", Tr::tr("CSV for an Unreal DataTable")},
                      {"ini", "INI"},
                      {"pascal_ini", Tr::tr("INI for Pascal and Delphi")},
                      {"godot", "Godot ConfigFile"},
                      {"yaml", "YAML"},
                      {"csv", "CSV"},
                      {"xlsx", "Excel"},
                      {"sqlite", "SQLite"},
                      {"template", Tr::tr("text from a template")},
                      {"linked", Tr::tr("the game's own file, linked")}}),
        Field("link", Text, Tr::tr("Link"), Tr::tr("The name under which the project remembers the linked files."))
            .selectedBy("format", {"linked"})
            .shownAs(Presentation::OnBench)
            .formOnly(),
        Field("folder", Text, Tr::tr("Folder"),
              Tr::tr("Where the files go. It may be given from the project's own folder."))
            .byDefault("export"),
        Field("live", Boolean, Tr::tr("On every change"), Tr::tr("For a game that reloads its files while it runs.")),
        Field("anew", Boolean, Tr::tr("Write anew"),
              Tr::tr("Otherwise an existing file keeps its comments, its order and its other keys."))
            .selectedBy("format", {"ini", "pascal_ini", "godot", "yaml"})
            .formOnly(),
        Field("schema", Boolean, "JSON Schema", Tr::tr("Also writes NAME.schema.json, which describes each file."))
            .selectedBy("format", {"json"})
            .formOnly(),
        Field("encoding", Choice, Tr::tr("Encoding"))
            .options(encodingOptions())
            .selectedBy("format", texts)
            .group(dialect)
            .formOnly(),
        Field("bom", Boolean, "BOM",
              Tr::tr("A mark at the start that tells some readers the encoding. UTF-16 always has it."))
            .selectedBy("format", texts)
            .group(dialect)
            .formOnly(),
        Field("crlf", Boolean, Tr::tr("Windows line ends")).selectedBy("format", texts).group(dialect).formOnly(),
        Field("decimal", Choice, Tr::tr("Decimal mark"))
            .options({{"point", Tr::tr("point")}, {"comma", Tr::tr("comma")}})
            .selectedBy("format", {"ini", "pascal_ini", "csv", "template"})
            .group(dialect)
            .formOnly(),
        Field("separator", Choice, Tr::tr("Separator"))
            .options({{"comma", Tr::tr("comma")}, {"semicolon", Tr::tr("semicolon")}, {"tab", Tr::tr("tab")}})
            .selectedBy("format", {"csv"})
            .group(dialect)
            .formOnly(),
        Field("unguarded", Boolean, Tr::tr("For a program"),
              Tr::tr("Otherwise text that a spreadsheet would take for a formula gets a leading apostrophe."))
            .selectedBy("format", {"csv"})
            .group(dialect)
            .formOnly(),
        Field("original", Text, Tr::tr("The game's own numbers"),
              Tr::tr("A baseline's name, or sample:NAME. A number that differs from it and reaches no key brings a "
                     "warning."))
            .group(watch)
            .formOnly(),
        Field("watched", List, Tr::tr("Where to look"), Tr::tr("With nothing here, in all content and rules."))
            .of(subRecord({Field("table", Text, Tr::tr("Records")).namingTable(),
                           recordCondition(Tr::tr("A condition that picks the records."))}))
            .group(watch)
            .formOnly(),
        Field("parts", List, Tr::tr("Files"), Tr::tr("Parts that name the same file share it."))
            .of(profilePart())
            .shownAs(Presentation::OnBench)
            .formOnly(),
    };
    return {
        tables::exports,
        Tr::tr("Exports"),
        Tr::tr("A profile writes the files that the game loads, in the shape that it expects. Drop one of the game's "
               "files here to have a profile proposed."),
        TableGroup::Studies,
        true,
        std::move(fields)};
}

} // namespace steelyard
