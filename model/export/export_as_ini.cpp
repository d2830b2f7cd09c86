#include "model/base/tr.h"
#include "model/export/format_list.h"
#include "model/export/ini_writer.h"

namespace steelyard {

namespace {

/// Delphi's TIniFile reads through Windows, which knows only UTF-16 and the computer's own code page.
QString windowsIniFault(const QString& text) {
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; }))
        return {};
    return Tr::tr(
        "Windows reads an INI file in its own code page, and would garble these letters. Set the profile's encoding: "
        "that code page, utf-16, or utf-8 for Free Pascal");
}

class IniExport final : public TextFormat {
public:
    IniExport()
        : TextFormat({.id = "ini",
                      .label = "INI",
                      .suffix = ".ini",
                      .readAs = "ini",
                      .structure = FileStructure::Sections,
                      .needsSectionName = true,
                      .listsEmptyTables = true,
                      .canUpdate = true,
                      .takesDecimalComma = true}) {}

    Result<QString> text(const FileOutput& file, const QString& existing) const override {
        const IniDialect dialect = file.dialect.escapesIniText ? IniDialect::Escaped : IniDialect::Plain;
        return toIni(file.blocks, {dialect, file.dialect.hasDecimalComma}, existing, file.obsolete);
    }
};

class PascalIniExport final : public TextFormat {
public:
    PascalIniExport()
        : TextFormat({.id = "pascal_ini",
                      .label = QT_TRANSLATE_NOOP("Tr", "INI for Pascal and Delphi"),
                      .suffix = ".ini",
                      .readAs = "ini",
                      .structure = FileStructure::Sections,
                      .needsSectionName = true,
                      .canUpdate = true,
                      .takesDecimalComma = true}) {}

    Result<QString> text(const FileOutput& file, const QString& existing) const override {
        return toIni(file.blocks, {IniDialect::Pascal, file.dialect.hasDecimalComma}, existing, file.obsolete);
    }

    QString faultWithoutEncoding(const std::vector<OutputBlock>& blocks) const override {
        return faultyValue(blocks, windowsIniFault);
    }
};

} // namespace

const ExportFormat& iniExport() {
    static const IniExport format;
    return format;
}

const ExportFormat& pascalIniExport() {
    static const PascalIniExport format;
    return format;
}

} // namespace steelyard
