// For Unreal's DataTables.

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/export/export_fields.h"
#include "model/export/format_list.h"
#include "model/export/json_dialects.h"
#include "model/export/value_writer.h"
#include "model/formats/csv.h"
#include "model/import/unreal_text.h"
#include <QRegularExpression>

namespace steelyard {

namespace {

/// A row's name is an FName, which ignores letter case and drops some characters.
Result<void> checkUnrealRow(const OutputRecord& record, const QString& rowKey, QSet<QString>& rowNames) {
    static const QRegularExpression dropped(R"([\s"',])");
    const QString name = flatText(record.values[rowKey]);
    const QString folded = name.toCaseFolded();
    if (name.contains(dropped) || folded == u"none" || name.isEmpty() || rowNames.contains(folded))
        return Failure{
            record.place.text() + ": " +
            Tr::tr(
                "Unreal would skip or change the row \"%1\": a row's name cannot be None, hold a space, a comma or a "
                "quote, or differ from another only in letter case. Rename the record, or add a key %2")
                .arg(name, rowKey)};
    rowNames.insert(folded);
    QHash<QString, QString> keys;
    for (const auto& entry : record.values.map()) {
        if (const QString other = keys.value(entry.first.toCaseFolded()); !other.isEmpty())
            return Failure{
                record.place.text() + ": " +
                Tr::tr("Unreal cannot tell the key \"%1\" from \"%2\"; give it another name in the profile's keys")
                    .arg(entry.first, other)};
        keys.insert(entry.first.toCaseFolded(), entry.first);
    }
    return {};
}

Result<void> checkUnrealRows(const FileOutput& file) {
    QSet<QString> rowNames;
    for (const OutputBlock& block : file.blocks) {
        for (const OutputRecord& record : block.records) {
            if (Result<void> status = checkUnrealRow(record, file.dialect.format->traits.rowKey, rowNames); !status)
                return status;
        }
    }
    return {};
}

class UnrealJsonExport final : public TextFormat {
public:
    UnrealJsonExport()
        : TextFormat({.id = "unreal_json",
                      .label = QT_TRANSLATE_NOOP("Tr", "JSON for an Unreal DataTable"),
                      .suffix = ".json",
                      .readAs = "json",
                      .structure = FileStructure::Tree,
                      .rowKey = "Name"}) {}

    Result<QString> text(const FileOutput& file, const QString& /*existing*/) const override {
        return jsonText(file.blocks);
    }

    Result<void> check(const FileOutput& file, const Path& profile) const override {
        if (std::ranges::all_of(file.blocks, &QString::isEmpty, &OutputBlock::name))
            return checkUnrealRows(file);
        return Failure{
            (profile / &ExportFields::parts).text() + ": " +
            Tr::tr("a DataTable's file is a list with nothing around it, so leave the section (Under) empty")};
    }
};

class UnrealCsvExport final : public TextFormat {
public:
    UnrealCsvExport()
        : TextFormat({.id = "unreal_csv",
                      .label = QT_TRANSLATE_NOOP("Tr", "CSV for an Unreal DataTable"),
                      .suffix = ".csv",
                      .readAs = "csv",
                      .rowKey = "---"}) {}

    Result<QString> text(const FileOutput& file, const QString& /*existing*/) const override {
        return toCsv(rowsOf(file.blocks, toUnrealText), u',', CsvReader::Program);
    }

    Result<void> check(const FileOutput& file, const Path& /*profile*/) const override { return checkUnrealRows(file); }

    Data shape(const FieldDef& def, const Data& value) const override { return withMapsAsPairs(def, value); }
};

} // namespace

const ExportFormat& unrealJsonExport() {
    static const UnrealJsonExport format;
    return format;
}

const ExportFormat& unrealCsvExport() {
    static const UnrealCsvExport format;
    return format;
}

} // namespace steelyard
