#include "model/exchange/file_writer.h"

#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/exchange/csv.h"
#include "model/exchange/ini.h"
#include "model/exchange/sqlite_tables.h"
#include "model/exchange/text_template.h"
#include "model/exchange/unreal_text.h"
#include "model/exchange/xlsx.h"
#include "model/exchange/yaml.h"

#include <QFileInfo>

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

Result<QString> fileText(const std::vector<OutputBlock>& blocks, const Dialect& dialect, const QString& existing) {
    if (dialect.format == FileFormat::Template)
        return fillTemplates(blocks, dialect.hasDecimalComma);
    if (isIniFormat(dialect.format)) {
        const IniDialect kind = dialect.format == FileFormat::Godot       ? IniDialect::Godot
                                : dialect.format == FileFormat::PascalIni ? IniDialect::Pascal
                                : dialect.escapesIniText                  ? IniDialect::Escaped
                                                                          : IniDialect::Plain;
        return toIni(blocks, {kind, dialect.hasDecimalComma}, existing);
    }
    if (!isTreeFormat(dialect.format))
        return csvText(blocks, dialect);
    const Result<Data> tree = toTree(blocks);
    if (!tree)
        return tree.error();
    if (dialect.format != FileFormat::Yaml)
        return QString::fromUtf8(toJson(withoutEmptyEntries(*tree), JsonLayout::Indented));
    return existing.isEmpty() ? toYaml(withoutEmptyEntries(*tree)) : updateYaml(existing, *tree);
}

/// Names the value that holds a character which the encoding lacks.
Failure encodingFailure(const std::vector<OutputBlock>& blocks, Encoding encoding, const Failure& general) {
    for (const OutputBlock& block : blocks) {
        for (const OutputRecord& record : block.records) {
            for (const auto& [key, value] : record.values.map()) {
                if (const Status status = checkEncodable(record.section + key + flatText(value), encoding); !status)
                    return {Tr::tr("%1, key %2: %3").arg(record.place.text(), key, status.error().message)};
            }
        }
    }
    return general;
}

} // namespace

Result<QByteArray> renderFile(const QString& path, const std::vector<OutputBlock>& blocks, const Dialect& dialect) {
    if (dialect.format == FileFormat::Xlsx || dialect.format == FileFormat::Sqlite)
        return dialect.format == FileFormat::Xlsx ? toXlsx(joinedByName(blocks)) : toSqlite(joinedByName(blocks));
    Result<QByteArray> old = dialect.updatesFiles && QFileInfo(path).isFile() ? readFile(path) : QByteArray();
    if (!old)
        return old;
    DecodedText existing = decodeText(*old);
    // Which of the two single-byte encodings a file has is only a guess, which the profile knows better.
    if (dialect.encoding >= Encoding::Windows1251 && existing.form.encoding >= Encoding::Windows1251)
        existing = decodeText(*old, dialect.encoding);
    TextForm form{dialect.encoding.value_or(existing.form.encoding), dialect.hasBom,
                  dialect.hasCrLf || existing.form.hasCrLf};
    form.hasBom = form.hasBom || dialect.encoding == Encoding::Utf16 || (!dialect.encoding && existing.form.hasBom);
    const Result<QString> text = fileText(blocks, dialect, existing.text.replace("\r\n", "\n"));
    if (!text)
        return text.error();
    const Result<QByteArray> bytes = encodeText(*text, form);
    return bytes ? bytes : encodingFailure(blocks, form.encoding, bytes.error());
}

} // namespace steelyard
