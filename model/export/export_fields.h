#pragma once

#include "model/base/number_text.h"
#include "model/export/export_format.h"
#include "model/game/field_set.h"

namespace steelyard {

enum class KeyType { Any, Text, Boolean, Number, Float, Byte, Int8, Word, Int16, UInt32, Int32, Int64 };
enum class Letters { Same, Upper, Lower };
enum class Separator { Comma, Semicolon, Tab };
enum class WrittenDecimal { Point, Comma };

/// A formula that is worked out for each record that is written.
Field recordFormula(const QString& id, const QString& label, const QString& help);
Field recordCondition(const QString& help);

std::vector<Option> formatOptions();
std::vector<Option> encodingOptions();

/// These give the formats' ids.
QStringList formatsThat(bool FormatTraits::* trait);
QStringList textFormats();
QStringList formatsOfRecords();

/// Those that the window offers. Any other can be named on the command line.
QStringList commonEncodings();

struct ProfileKeyFields : FieldSet {
    ProfileKeyFields();

    TextField key = add(Field("key", Tr::tr("Key"),
                              Tr::tr("Its name in the game's file. In JSON and YAML, cost.gold lies inside cost.")));
    FormulaField value =
        add(recordFormula("value", Tr::tr("Value"), Tr::tr("A field, or any formula. Empty leaves the key alone.")));
    ChoiceField<KeyType> type = add(Field("type", Tr::tr("Type"), Tr::tr("A value that does not fit stops the export."))
                                        .options({{KeyType::Any, "any", Tr::tr("as it is")},
                                                  {KeyType::Text, "text", Tr::tr("text")},
                                                  {KeyType::Boolean, "boolean", Tr::tr("yes or no")},
                                                  {KeyType::Number, "number", Tr::tr("decimal number")},
                                                  {KeyType::Float, "float", Tr::tr("32-bit decimal number")},
                                                  {KeyType::Byte, "byte", Tr::tr("byte, 0 to 255")},
                                                  {KeyType::Int8, "int8", Tr::tr("whole, −128 to 127")},
                                                  {KeyType::Word, "word", Tr::tr("word, 0 to 65535")},
                                                  {KeyType::Int16, "int16", Tr::tr("whole, 16 bits")},
                                                  {KeyType::UInt32, "uint32", Tr::tr("whole, 32 bits, no sign")},
                                                  {KeyType::Int32, "int32", Tr::tr("whole, 32 bits")},
                                                  {KeyType::Int64, "int64", Tr::tr("whole, 64 bits")}}));
    NumberField min = add(Field("min", Tr::tr("Lowest"), Tr::tr("A lower value stops the export.")).rare());
    NumberField max = add(Field("max", Tr::tr("Highest"), Tr::tr("A higher value stops the export.")).rare());
    ChoiceField<Letters> letters = add(Field("letters", Tr::tr("Letters"))
                                           .options({{Letters::Same, "same", Tr::tr("as they are")},
                                                     {Letters::Upper, "upper", Tr::tr("upper case")},
                                                     {Letters::Lower, "lower", Tr::tr("lower case")}})
                                           .rare());
    FlagField comma =
        add(Field("comma", Tr::tr("Decimal comma"), Tr::tr("In a linked file, this key's numbers are written as 1,5."))
                .rare());
    TextField entryText = add(
        Field("entry_text", Tr::tr("Each entry as text"),
              Tr::tr("Such as {key}={value}, for each entry of a list or of named values. A group's fields go by their "
                     "ids."))
            .rare());
    MapField<QString> entryKeys = add(
        Field("entry_keys", Tr::tr("Each entry with keys"),
              Tr::tr("Makes each entry a record with these keys, each filled in as {key}, {value} or a field's id in "
                     "braces."))
            .rare());
    FormulaField ignoredIf = add(
        recordFormula("ignored_if", Tr::tr("The game ignores it if"), Tr::tr("An edit to it then brings a warning."))
            .rare());
    FormulaField into = add(recordFormula("into", Tr::tr("Read back into"),
                                          Tr::tr("The field that an import sets, if Value is not a plain field."))
                                .rare());
    FormulaField back = add(
        recordFormula("back", Tr::tr("Read back as"), Tr::tr("What that field gets. The file's value is called read."))
            .taking({"read"})
            .rare());
};

struct ProfilePartFields : FieldSet {
    ProfilePartFields();

    TextField file =
        add(Field("file", Tr::tr("File"),
                  Tr::tr("Inside the profile's folder. {id}, {name} or a key in braces gives each record its own.")));
    TextField records =
        add(Field("table", Tr::tr("Records"), Tr::tr("With none, the keys are written once, as in a file of settings."))
                .namingTable());
    FormulaField where =
        add(recordCondition(Tr::tr("A condition that picks the records. Drafts are always left out.")));
    ChoiceField<Layout> layout = add(Field("layout", Tr::tr("Layout"))
                                         .options({{Layout::List, "list", Tr::tr("a list of records")},
                                                   {Layout::Keyed, "keyed", Tr::tr("each record under its id")},
                                                   {Layout::Alone, "alone", Tr::tr("a record's keys alone")}}));
    TextField section = add(
        Field("section", Tr::tr("Under"),
              Tr::tr("The key that holds the records, the sheet, or the database's table. In INI it is the section, by "
                     "default {id}.")));
    GroupsField<ProfileKeyFields> keys =
        add(Field("keys", Tr::tr("Keys"), Tr::tr("With none, every field is written under its own id."))
                .shownAs(Presentation::OnBench));
    TextField templateText = add(
        Field(
            "template", Tr::tr("Template"),
            Tr::tr("Mustache text. {{#records}} … {{/records}} repeats for each record, and {{KEY}} is a key's value."))
            .multiline()
            .shownAs(Presentation::OnBench));
    FormulaField startFrom =
        add(recordFormula("start_from", Tr::tr("New records are based on"),
                          Tr::tr("The record that one which is read back for the first time is based on."))
                .rare());
    FlagField subfolders = add(
        Field(
            "subfolders", Tr::tr("Also in subfolders"),
            Tr::tr("The game loads these files from any folder below theirs, so they are read and updated there too."))
            .rare());
    Declared<StoredAny> block = add(Field("block", Tr::tr("Place in the linked file")).shownAs(Presentation::OnBench));
};

struct RecordChoiceFields : FieldSet {
    RecordChoiceFields();

    TextField records = add(Field("table", Tr::tr("Records")).namingTable());
    FormulaField where = add(recordCondition(Tr::tr("A condition that picks the records.")));
};

struct ExportFields : FieldSet {
    static inline const TableId& table = tables::exports;
    ExportFields();

    Declared<StoredChoice> format =
        add(Field("format", Tr::tr("Format"), Tr::tr("What reads the files.")).options(formatOptions()));
    TextField link =
        add(Field("link", Tr::tr("Link"), Tr::tr("The name under which the project remembers the linked files."))
                .selectedBy("format", {"linked"})
                .shownAs(Presentation::OnBench)
                .formOnly());
    TextField kit = add(Field("kit", Tr::tr("Kit"), Tr::tr("The engine whose whole data folder it links."))
                            .selectedBy("format", {"linked"})
                            .shownAs(Presentation::OnBench)
                            .formOnly());
    TextField folder = add(
        Field("folder", Tr::tr("Folder"), Tr::tr("Where the files go. It may be given from the project's own folder."))
            .byDefault("export"));
    TextField file =
        add(Field("file", Tr::tr("File"), Tr::tr("The name of the source file. Its self-test goes beside it."))
                .selectedBy("format", formatsThat(&FormatTraits::isCode))
                .formOnly());
    FlagField live =
        add(Field("live", Tr::tr("On every change"), Tr::tr("For a game that reloads its files while it runs.")));
    FlagField anew = add(Field("anew", Tr::tr("Write anew"),
                               Tr::tr("Otherwise an existing file keeps its comments, its order and its other keys."))
                             .selectedBy("format", formatsThat(&FormatTraits::canUpdate))
                             .formOnly());
    FlagField schema =
        add(Field("schema", "JSON Schema", Tr::tr("Also writes NAME.schema.json, which describes each file."))
                .selectedBy("format", formatsThat(&FormatTraits::hasSchema))
                .formOnly());
    Declared<StoredChoice> encoding = add(Field("encoding", Tr::tr("Encoding"))
                                              .options(encodingOptions())
                                              .selectedBy("format", textFormats())
                                              .group(Tr::tr("Dialect"))
                                              .formOnly());
    FlagField bom = add(
        Field("bom", "BOM", Tr::tr("A mark at the start that tells some readers the encoding. UTF-16 always has it."))
            .selectedBy("format", textFormats())
            .group(Tr::tr("Dialect"))
            .formOnly());
    FlagField crlf = add(Field("crlf", Tr::tr("Windows line ends"))
                             .selectedBy("format", textFormats())
                             .group(Tr::tr("Dialect"))
                             .formOnly());
    ChoiceField<WrittenDecimal> decimal = add(Field("decimal", Tr::tr("Decimal mark"))
                                                  .options({{WrittenDecimal::Point, "point", Tr::tr("point")},
                                                            {WrittenDecimal::Comma, "comma", Tr::tr("comma")}})
                                                  .selectedBy("format", formatsThat(&FormatTraits::takesDecimalComma))
                                                  .group(Tr::tr("Dialect"))
                                                  .formOnly());
    ChoiceField<Separator> separator = add(Field("separator", Tr::tr("Separator"))
                                               .options({{Separator::Comma, "comma", Tr::tr("comma")},
                                                         {Separator::Semicolon, "semicolon", Tr::tr("semicolon")},
                                                         {Separator::Tab, "tab", Tr::tr("tab")}})
                                               .selectedBy("format", formatsThat(&FormatTraits::takesSeparator))
                                               .group(Tr::tr("Dialect"))
                                               .formOnly());
    FlagField unguarded =
        add(Field("unguarded", Tr::tr("For a program"),
                  Tr::tr("Otherwise text that a spreadsheet would take for a formula gets a leading apostrophe."))
                .selectedBy("format", formatsThat(&FormatTraits::takesSeparator))
                .group(Tr::tr("Dialect"))
                .formOnly());
    TextField original =
        add(Field("original", Tr::tr("The game's own numbers"),
                  Tr::tr("A baseline's name, or sample:NAME. A number that differs from it and reaches no key brings a "
                         "warning."))
                .selectedBy("format", formatsOfRecords())
                .group(Tr::tr("Numbers with no key"))
                .formOnly());
    GroupsField<RecordChoiceFields> watched =
        add(Field("watched", Tr::tr("Where to look"), Tr::tr("With nothing here, in all content and rules."))
                .selectedBy("format", formatsOfRecords())
                .group(Tr::tr("Numbers with no key"))
                .formOnly());
    GroupsField<ProfilePartFields> parts =
        add(Field("parts", Tr::tr("Files"), Tr::tr("Parts that name the same file share it."))
                .shownAs(Presentation::OnBench)
                .formOnly());
};

TableSchema exportsTable();

} // namespace steelyard
