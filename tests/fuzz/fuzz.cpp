// libFuzzer's entry to the parsers that are our own. STEELYARD_FUZZ picks one; see scripts/fuzz.
#include "model/analysis/evaluator.h"
#include "model/analysis/problems.h"
#include "model/base/json.h"
#include "model/formats/csv.h"
#include "model/import/import.h"
#include "model/export/ini.h"
#include "model/export/xlsx.h"
#include "model/formula/parser.h"
#include "model/store/text_form.h"

#include <quazip/quazipfile.h>

#include <QBuffer>

namespace steelyard {
namespace {

void require(bool holds) {
    if (!holds)
        std::abort();
}

/// Making the built-in tables takes longer than most inputs do, so it is done once.
const Snapshot& emptyProject() {
    static const Snapshot empty;
    return empty;
}

Result<Snapshot> projectFrom(const QByteArray& objectOfFiles) {
    const Result<Data> folder = parseJson(objectOfFiles);
    if (!folder)
        return folder.error();
    TextFiles files;
    for (const auto& [name, content] : folder->map())
        files[TableId(name)] = content;
    return fromTextFiles(files, emptyProject());
}

void importTables(const Result<std::vector<SourceTable>>& tables) {
    if (!tables || tables->empty())
        return;
    const SourceFile file{.path = "file", .tables = *tables};
    planImport(emptyProject(), file, {allTablesOf(emptyProject(), file), {}, true}, {1});
}

void fuzzFormula(const QByteArray& bytes) {
    static const Result<Snapshot> project = projectFrom(R"json({
        "own": {"fields": [{"id": "n", "type": "number"}, {"id": "t", "type": "text"}, {"id": "d", "type": "formula"},
                           {"id": "c", "type": "computed", "formula": "n * 2"},
                           {"id": "l", "type": "list",
                            "of": {"type": "record", "fields": [{"id": "r", "type": "reference", "table": "own"}]}}],
                "records": [{"id": "a", "n": 1, "d": "1d4", "l": [{"r": "b"}]}, {"id": "b", "n": 2, "t": "a1"}]},
        "formulas": {"records": [{"id": "twice", "parameters": ["x"], "text": "x * 2"}]}})json");
    require(static_cast<bool>(project));
    (void)Evaluator().evaluate(*project, {QString::fromUtf8(bytes)});
}

void fuzzPath(const QByteArray& bytes) {
    (void)parseAssignment(QString::fromUtf8(bytes));
    if (const Result<Path> path = parsePath(QString::fromUtf8(bytes))) {
        const Result<Path> again = parsePath(path->text());
        require(again && *again == *path);
    }
}

void fuzzCsv(const QByteArray& bytes) {
    if (const Result<SourceTable> table = readCsv(decodeText(bytes).text))
        importTables(std::vector{*table});
}

void fuzzIni(const QByteArray& bytes) {
    if (const Result<SourceTree> sections = parseIni(withPlainLineBreaks(decodeText(bytes).text)))
        importTables(tablesFromIni(*sections, "own"));
}

/// Random bytes would never pass a zip file's checksums, so the input is the parts of a workbook, between form feeds.
void fuzzXlsx(const QByteArray& bytes) {
    const QStringList names{"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml", "xl/workbook.xml",
                            "xl/_rels/workbook.xml.rels"};
    const QByteArrayList parts = bytes.split('\f');
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.open(QuaZip::mdCreate);
    for (qsizetype i = 0; i < std::min(parts.size(), names.size()); ++i) {
        QuaZipFile part(&zip);
        part.open(QIODevice::WriteOnly, QuaZipNewInfo(names[i]), nullptr, 0, 0, 0);
        part.write(parts[i]);
    }
    zip.close();
    importTables(readXlsx(buffer.data()));
}

void fuzzTextForm(const QByteArray& bytes) {
    if (const Result<Snapshot> project = projectFrom(bytes)) {
        findProblems(*project);
        require(static_cast<bool>(fromTextFiles(toTextFiles(*project), emptyProject())));
    }
}

} // namespace
} // namespace steelyard

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace steelyard;
    static const std::map<QByteArray, void (*)(const QByteArray&)> targets{
        {"formula", fuzzFormula}, {"path", fuzzPath}, {"csv", fuzzCsv},
        {"ini", fuzzIni},         {"xlsx", fuzzXlsx}, {"text_form", fuzzTextForm}};
    static const auto target = targets.at(qgetenv("STEELYARD_FUZZ"));
    target(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    return 0;
}
