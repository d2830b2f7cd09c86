// For Godot's ConfigFile.

#include "model/base/tr.h"
#include "model/export/export_fields.h"
#include "model/export/format_list.h"
#include "model/export/ini_writer.h"

namespace steelyard {

namespace {

class GodotExport final : public TextFormat {
public:
    GodotExport()
        : TextFormat({.id = "godot",
                      .label = "Godot ConfigFile",
                      .suffix = ".cfg",
                      .readAs = "godot",
                      .structure = FileStructure::Sections,
                      .canUpdate = true}) {}

    Result<QString> text(const FileOutput& file, const QString& existing) const override {
        return toIni(file.blocks, {IniDialect::Godot}, existing, file.obsolete);
    }

    bool keepsBom() const override { return false; }

    Result<void> check(const FileOutput& file, const Path& profile) const override {
        if (file.dialect.hasBom)
            return Failure{(profile / &ExportFields::bom).text() + ": " +
                           Tr::tr("Godot takes a BOM for part of the first line; turn it off")};
        if (!file.dialect.encoding.isEmpty() && file.dialect.encoding != TextForm().encoding)
            return Failure{(profile / &ExportFields::encoding).text() + ": " + Tr::tr("Godot reads only UTF-8")};
        return {};
    }
};

} // namespace

const ExportFormat& godotExport() {
    static const GodotExport format;
    return format;
}

} // namespace steelyard
