#include "model/export/format_list.h"

#include "model/base/tr.h"
#include "model/code/languages/languages.h"

namespace steelyard {

namespace {

/// It builds no file: model/links patches the game's own.
class LinkedExport final : public ExportFormat {
public:
    LinkedExport() : ExportFormat({.id = "linked", .label = QT_TRANSLATE_NOOP("Tr", "the game's own file, linked")}) {}

    Result<QByteArray> write(const FileOutput& file) const override { return file.old; }
};

class CodeExport final : public ExportFormat {
public:
    CodeExport(const QString& id, const char* label, const code::Language& language)
        : ExportFormat({.id = id, .label = label, .suffix = language.suffix, .isCode = true}), m_language(language) {}

    Result<QByteArray> write(const FileOutput& file) const override { return file.old; }
    const code::Language* language() const override { return &m_language; }

private:
    const code::Language& m_language;
};

} // namespace

const std::vector<std::pair<QString, const ExportFormat*>>& codeFormats() {
    static const CodeExport cSharp("csharp", QT_TRANSLATE_NOOP("Tr", "the rules in C#"), code::cSharp());
    static const CodeExport gdScript("gdscript", QT_TRANSLATE_NOOP("Tr", "the rules in GDScript"), code::gdScript());
    static const CodeExport lua("lua", QT_TRANSLATE_NOOP("Tr", "the rules in Lua"), code::lua());
    static const std::vector<std::pair<QString, const ExportFormat*>> named{
        {cSharp.traits.id, &cSharp}, {gdScript.traits.id, &gdScript}, {lua.traits.id, &lua}};
    return named;
}

const ExportFormat& linkedExport() {
    static const LinkedExport format;
    return format;
}

const std::vector<const ExportFormat*>& exportFormats() {
    static const auto all = [] {
        std::vector list{&jsonExport(), &unityExport(),     &unrealJsonExport(), &unrealCsvExport(),
                         &iniExport(),  &pascalIniExport(), &godotExport(),      &yamlExport(),
                         &csvExport(),  &xlsxExport(),      &sqliteExport(),     &templateExport()};
        for (const auto& format : codeFormats())
            list.push_back(format.second);
        list.push_back(&linkedExport());
        return list;
    }();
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
