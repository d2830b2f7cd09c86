#include "model/exchange/source_file.h"

#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/exchange/csv.h"
#include "model/exchange/ini.h"
#include "model/exchange/sqlite_tables.h"
#include "model/exchange/xlsx.h"
#include "model/exchange/yaml.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace steelyard {
namespace {

/// Blanks take the place of what is removed, so that a message still gives the right line and column.
QString withoutJsonExtras(QString text) {
    qsizetype lastComma = -1;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QStringView rest = QStringView(text).mid(i);
        const bool isBlock = rest.startsWith(u"/*");
        if (isBlock || rest.startsWith(u"//") || rest.startsWith(u"```")) {
            const qsizetype end = isBlock ? rest.indexOf(u"*/", 2) : rest.indexOf(u'\n');
            for (const qsizetype stop = end < 0 ? text.size() : i + end + (isBlock ? 2 : 0); i < stop; ++i)
                text[i] = text[i] == u'\n' ? u'\n' : u' ';
            --i;
        } else if (!rest.front().isSpace()) {
            const QChar c = rest.front();
            if (lastComma >= 0 && (c == u']' || c == u'}'))
                text[lastComma] = u' ';
            lastComma = c == u',' ? i : -1;
            for (i += c == u'"' ? 1 : 0; c == u'"' && i < text.size() && text[i] != u'"'; ++i)
                i += text[i] == u'\\' ? 1 : 0;
        }
    }
    return text;
}

/// JSON as people keep it: comments, commas before a closing bracket, and a record a line are all welcome.
Result<Data> parseLenientJson(const QString& text) {
    Result<Data> whole = parseJson(text.toUtf8());
    if (whole)
        return whole;
    const QString cleaned = withoutJsonExtras(text);
    if (cleaned != text)
        whole = parseJson(cleaned.toUtf8());
    if (whole || !QStringView(cleaned).trimmed().contains(u'\n'))
        return whole;
    Data::List records;
    for (const QStringView line : QStringView(cleaned).split(u'\n')) {
        const Result<Data> record = parseJson(line.toUtf8());
        if (record && record->isMap())
            records.push_back(*record);
        else if (!line.trimmed().isEmpty())
            return whole;
    }
    return Data(std::move(records));
}

SourceFormat textFormatOf(const QString& suffix, const QString& text) {
    if (suffix == u"yml" || suffix == u"yaml")
        return SourceFormat::Yaml;
    if (suffix.startsWith(u"json") || suffix == u"ndjson")
        return SourceFormat::Json;
    if (suffix == u"ini" || suffix == u"cfg")
        return SourceFormat::Ini;
    if (suffix == u"csv" || suffix == u"tsv")
        return SourceFormat::Csv;
    static const QRegularExpression json(R"(\A\s*(\{|\[\s*[{\]]))");
    static const QRegularExpression ini(R"(\A(\s*[;#].*\n)*\s*\[.+\]\s*\n)");
    const QString head = text.left(4000);
    return json.match(head).hasMatch()  ? SourceFormat::Json
           : ini.match(head).hasMatch() ? SourceFormat::Ini
                                        : SourceFormat::Csv;
}

Result<SourceTree> parseTree(SourceFormat format, const QString& text, const ReadOptions& options) {
    if (format == SourceFormat::Yaml)
        return parseYaml(text);
    if (format == SourceFormat::Ini)
        return parseIni(text, options.iniLiteralsSpanLines);
    const Result<Data> json = parseLenientJson(text);
    return json ? Result(SourceTree{*json}) : json.error();
}

Result<std::vector<SourceTable>> readTables(SourceFile& file, const QByteArray& bytes, const ReadOptions& options,
                                            const std::stop_token& stop, std::optional<SourceFormat> textFormat) {
    const QFileInfo name(file.path);
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        return Failure{Tr::tr("this is an old or password-protected Excel file; save it as a plain .xlsx")};
    if (bytes.startsWith("\x1f\x8b"))
        return Failure{Tr::tr("the file is compressed; unpack it first")};
    if (bytes.startsWith("PK\x03\x04")) {
        file.format = SourceFormat::Xlsx;
        return readXlsx(bytes, options, stop);
    }
    if (bytes.startsWith("SQLite format 3")) {
        file.format = SourceFormat::Sqlite;
        return readSqlite(file.path);
    }
    const DecodedText decoded = decodeText(bytes, options.encoding);
    file.form = decoded.form;
    file.format = textFormat.value_or(textFormatOf(name.suffix().toLower(), decoded.text));
    if (file.format == SourceFormat::Csv) {
        Result<SourceTable> table = readCsv(decoded.text, options, stop);
        if (!table)
            return table.error();
        std::vector<SourceTable> tables;
        tables.push_back(std::move(*table));
        return tables;
    }
    Result<SourceTree> tree = parseTree(file.format, withPlainLineBreaks(decoded.text), options);
    if (!tree)
        return tree.error();
    file.tree = std::move(*tree);
    // Whoever states the format also knows where the records are.
    if (textFormat)
        return std::vector<SourceTable>(1);
    return file.format == SourceFormat::Ini ? tablesFromIni(file.tree, name.completeBaseName())
                                            : tablesFromTree(file.tree, name.completeBaseName());
}

} // namespace

QStringList importablePatterns() {
    return {"*.csv", "*.tsv", "*.txt", "*.xlsx", "*.xlsm", "*.json",  "*.jsonl",
            "*.ini", "*.cfg", "*.yml", "*.yaml", "*.db",   "*.sqlite"};
}

Result<SourceFile> readSourceFile(const QString& path, const ReadOptions& options, const std::stop_token& stop,
                                  std::optional<SourceFormat> textFormat) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    SourceFile file{path};
    Result<std::vector<SourceTable>> tables = readTables(file, *bytes, options, stop, textFormat);
    if (!tables)
        return fileFailure(path, tables.error().message);
    if (tables->empty())
        return fileFailure(path, Tr::tr("the file holds no records"));
    file.tables = std::move(*tables);
    return file;
}

} // namespace steelyard
