#include "model/export/format_list.h"

#include "model/base/tr.h"

namespace steelyard {

namespace {

/// It builds no file: model/links patches the game's own.
class LinkedExport final : public ExportFormat {
public:
    LinkedExport() : ExportFormat({.id = "linked", .label = QT_TRANSLATE_NOOP("Tr", "the game's own file, linked")}) {}

    Result<QByteArray> write(const FileOutput& file) const override { return file.old; }
};

} // namespace

const ExportFormat& linkedExport() {
    static const LinkedExport format;
    return format;
}

const std::vector<const ExportFormat*>& exportFormats() {
    static const std::vector all{&jsonExport(),  &unityExport(),     &unrealJsonExport(), &unrealCsvExport(),
                                 &iniExport(),   &pascalIniExport(), &godotExport(),      &yamlExport(),
                                 &csvExport(),   &xlsxExport(),      &sqliteExport(),     &templateExport(),
                                 &linkedExport()};
    return all;
}

const std::vector<std::pair<QString, const ExportFormat*>>& plainFormats() {
    static const auto named = [] {
        std::vector<std::pair<QString, const ExportFormat*>> list;
        for (const ExportFormat* format :
             {&jsonExport(), &iniExport(), &csvExport(), &xlsxExport(), &yamlExport(), &sqliteExport()})
            list.emplace_back(format->traits.id, format);
        return list;
    }();
    return named;
}

} // namespace steelyard
