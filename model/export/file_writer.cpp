#include "model/export/file_writer.h"

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/export/ini_writer.h"
#include "model/export/sqlite_writer.h"
#include "model/export/text_template.h"
#include "model/export/xlsx_writer.h"
#include "model/export/yaml_update.h"
#include "model/formats/csv.h"
#include "model/formats/yaml.h"
#include "model/import/unreal_text.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

/// Blocks of one name make one sheet or table.
std::vector<OutputBlock> joinedByName(const std::vector<OutputBlock>& blocks) {
    std::vector<OutputBlock> joined;
    for (const OutputBlock& block : blocks) {
        if (const auto known = std::ranges::find(joined, block.name, &OutputBlock::name); known != joined.end())
            known->records.insert(known->records.end(), block.records.begin(), block.records.end());
        else
            joined.push_back(block);
    }
    return joined;
}

QString csvText(std::vector<OutputBlock> blocks, const Dialect& dialect) {
    for (OutputBlock& block : blocks)
        block.name.clear();
    const OutputBlock all = joinedByName(blocks).front();
    std::vector<QStringList> rows{columnsOf(all)};
    for (const OutputRecord& record : all.records) {
        QStringList cells;
        for (const QString& column : rows.front()) {
            const Data& value = record.values[column];
            cells << (dialect.format == FileFormat::UnrealCsv ? toUnrealText(value)
                                                              : flatText(value, dialect.hasDecimalComma));
        }
        rows.push_back(std::move(cells));
    }
    return toCsv(rows, dialect.separator, dialect.guardsFormulas ? CsvReader::Spreadsheet : CsvReader::Program);
}

IniDialect iniDialectOf(const Dialect& dialect) {
    if (dialect.format != FileFormat::Ini)
        return dialect.format == FileFormat::Godot ? IniDialect::Godot : IniDialect::Pascal;
    return dialect.escapesIniText ? IniDialect::Escaped : IniDialect::Plain;
}

Result<QString> fileText(const std::vector<OutputBlock>& blocks, const Dialect& dialect, const QString& existing,
                         const ObsoletePlaces& obsolete) {
    if (dialect.format == FileFormat::Template)
        return fillTemplates(blocks, dialect.hasDecimalComma);
    if (isIniFormat(dialect.format))
        return toIni(blocks, {iniDialectOf(dialect), dialect.hasDecimalComma}, existing, obsolete);
    if (!isTreeFormat(dialect.format))
        return csvText(blocks, dialect);
    const Result<Data> tree = toTree(blocks);
    if (!tree)
        return tree.error();
    if (dialect.format != FileFormat::Yaml)
        return QString::fromUtf8(toJson(withoutEmptyEntries(*tree), JsonLayout::Indented));
    std::vector<QStringList> recordLists;
    for (const OutputBlock& block : blocks) {
        if (block.layout == Layout::List)
            recordLists.push_back(keyLevels(block.name));
    }
    return existing.isEmpty() ? toYaml(withoutEmptyEntries(*tree)) : updateYaml(existing, *tree, recordLists, obsolete);
}

/// Names the first value for which `faultIn` gives a cause. Empty if there is none.
QString faultyValue(const std::vector<OutputBlock>& blocks, const std::function<QString(const QString&)>& faultIn) {
    for (const OutputBlock& block : blocks) {
        for (const OutputRecord& record : block.records) {
            for (const auto& [key, value] : record.values.map()) {
                if (const QString cause = faultIn(record.section + key + flatText(value)); !cause.isEmpty())
                    return Tr::tr("%1, key %2: %3").arg(record.place.text(), key, cause);
            }
        }
    }
    return {};
}

/// Delphi's TIniFile reads through Windows, which knows only UTF-16 and the computer's own code page.
QString windowsIniFault(const QString& text) {
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; }))
        return {};
    return Tr::tr(
        "Windows reads an INI file in its own code page, and would garble these letters. Set the profile's encoding: "
        "that code page, utf-16, or utf-8 for Free Pascal");
}

} // namespace

Result<QByteArray> renderFile(const std::vector<OutputBlock>& blocks, const Dialect& dialect, const QByteArray& old,
                              const ObsoletePlaces& obsolete) {
    if (dialect.format == FileFormat::Xlsx || dialect.format == FileFormat::Sqlite)
        return dialect.format == FileFormat::Xlsx ? toXlsx(joinedByName(blocks)) : toSqlite(joinedByName(blocks));
    // A file that was written as UTF-8 before the profile named another encoding is converted.
    const bool isUtf8 = old.isValidUtf8() && !old.contains('\0');
    Result<DecodedText> existing =
        decodeText(dialect.updatesFiles ? old : QByteArray(), isUtf8 ? QString() : dialect.encoding);
    if (!existing)
        return Failure{Tr::tr("it is not UTF-8 text; set the profile's encoding to the file's own")};
    const bool keepsForm = dialect.encoding.isEmpty();
    const TextForm form{keepsForm ? existing->form.encoding : dialect.encoding,
                        dialect.hasBom || dialect.encoding == u"utf-16" ||
                            (keepsForm && existing->form.hasBom && dialect.format != FileFormat::Godot)};
    if (dialect.format == FileFormat::PascalIni && keepsForm && form.encoding == TextForm().encoding) {
        if (const QString fault = faultyValue(blocks, windowsIniFault); !fault.isEmpty())
            return Failure{fault};
    }
    const bool hasCrLf = dialect.hasCrLf || existing->text.contains(u"\r\n");
    Result<QString> text = fileText(blocks, dialect, existing->text.replace("\r\n", "\n"), obsolete);
    if (!text)
        return text.error();
    static const QRegularExpression bareLineBreak("(?<!\r)\n");
    Result<QByteArray> bytes = encodeText(hasCrLf ? text->replace(bareLineBreak, "\r\n") : *text, form);
    const QString fault = bytes ? QString() : faultyValue(blocks, [&form](const QString& value) {
        const Result<QByteArray> alone = encodeText(value, form);
        return alone ? QString() : alone.error().text();
    });
    return fault.isEmpty() ? bytes : Failure{fault};
}

} // namespace steelyard
