#include "model/export/export_fields.h"

#include "model/export/format_list.h"

namespace steelyard {

ProfileKeyFields::ProfileKeyFields() = default;
ProfilePartFields::ProfilePartFields() = default;
RecordChoiceFields::RecordChoiceFields() = default;
ExportFields::ExportFields() = default;

Field recordFormula(const QString& id, const QString& label, const QString& help) {
    return Field(id, FieldType::Formula, label, help).forRecordsOf("table").readsResults().rolls();
}

Field recordCondition(const QString& help) {
    return recordFormula("where", Tr::tr("Only if"), help);
}

std::vector<Option> formatOptions() {
    std::vector<Option> options;
    for (const ExportFormat* format : exportFormats())
        options.emplace_back(format->traits.id, Tr::tr(format->traits.label));
    return options;
}

std::vector<Option> encodingOptions() {
    std::vector<Option> options{{"same", Tr::tr("as the file is, or UTF-8")}};
    for (const QString& name : commonEncodings())
        options.push_back({name.toLower(), name});
    return options;
}

QStringList formatsThat(bool FormatTraits::* trait) {
    QStringList ids;
    for (const ExportFormat* format : exportFormats()) {
        if (format->traits.*trait)
            ids << format->traits.id;
    }
    return ids;
}

QStringList textFormats() {
    QStringList ids;
    for (const ExportFormat* format : exportFormats()) {
        if (format->isText())
            ids << format->traits.id;
    }
    return ids;
}

QStringList formatsOfRecords() {
    QStringList ids;
    for (const ExportFormat* format : exportFormats()) {
        if (!format->traits.isCode)
            ids << format->traits.id;
    }
    return ids;
}

QStringList commonEncodings() {
    return {"UTF-8",        "UTF-16",       "Windows-1250", "Windows-1251", "Windows-1252", "Windows-1253",
            "Windows-1254", "Windows-1255", "Windows-1256", "Windows-1257", "Windows-1258", "Shift-JIS",
            "EUC-JP",       "GBK",          "GB18030",      "Big5",         "EUC-KR",       "KOI8-R",
            "IBM866",       "ISO-8859-1",   "ISO-8859-2",   "TIS-620"};
}

TableSchema exportsTable() {
    return builtInTable<ExportFields>(
        TableGroup::Studies, Tr::tr("Exports"),
        Tr::tr("A profile writes the files that the game loads, in the shape that it expects. Drop one of the game's "
               "files here to have a profile proposed."));
}

} // namespace steelyard
