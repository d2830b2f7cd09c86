// libFuzzer's entry to the parsers that are our own. STEELYARD_FUZZ picks one; see scripts/fuzz.
#include "model/base/json.h"
#include "model/checks/problems.h"
#include "model/excel/excel_syntax.h"
#include "model/export/text_template.h"
#include "model/formula/parser.h"
#include "model/kits/rpgmaker/script_parser.h"
#include "model/links/file_patch.h"
#include "model/links/new_link.h"
#include "model/project/editing.h"
#include "model/project/typed_formula.h"
#include "model/simulation/evaluator.h"
#include "model/store/format.h"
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

/// Changes a value and drops one, removes a record and adds one.
Snapshot withSomeEdits(const Snapshot& game, const TableReport& report) {
    const Table& table = *game.table(report.table);
    ChangeSet changes;
    for (std::size_t i = 0; i < std::min<std::size_t>(report.ids.size(), 3); ++i) {
        const RecordPtr record = table.share(report.ids[i]);
        Data::Map fields = record->fields.map();
        for (auto& [key, value] : fields) {
            Data::List entries = value.list();
            entries.insert(entries.begin() + std::ssize(entries) / 2, entries.empty() ? Data(1) : Data(entries.back()));
            if (value.isList())
                value = entries;
            else if (value.isMap())
                value = value.with(value.map().empty() ? "k" : value.map().front().first, {}).with("new", 2.5);
            else
                value = value.isText() ? Data(value.text() + "\"é, x") : Data::fromNumber(value.number() / 2 + 1);
        }
        fields.resize(fields.size() - std::min<std::size_t>(fields.size(), i / 2));
        changes.push_back({table.id(), record, i == 1 ? nullptr : makeRecord(record->id, record->order, fields)});
        if (i == 0)
            changes.push_back(
                {table.id(), nullptr, makeRecord(unusedId(table, "77"), table.nextOrder(), record->fields)});
    }
    return game.with(changes);
}

/// Reads, imports and links a file, and writes edits back. With none, it must have nothing to write.
void exchangeFile(const QString& name, const QByteArray& bytes) {
    const Result<DocumentPtr> document = readDocument(name, bytes);
    if (!document)
        return;
    const SourceFiles source{name, false, {{name, bytes}}, {{name, *document}}};
    const Result<std::vector<BlockLayout>> blocks =
        findBlocks(source, {.isTransposed = (*document)->grid() && bytes.size() % 4 == 0});
    if (!blocks)
        return;
    ImportRequest request{.tables = proposeTables(emptyProject(), source, *blocks), .keepsFaults = true};
    std::erase_if(request.tables, [](const TableImport& it) { return it.block.isOptional; });
    const ImportOutcome outcome = planImport(emptyProject(), source, request, {1});
    const Result<NewLink> link =
        outcome.after ? linkImport(*outcome.after, source, outcome.tables, RecordId("fuzzed"), {}) : Failure{};
    if (!link)
        return;
    require(static_cast<bool>(checkStorable(diff(emptyProject(), link->after), link->after)));
    const Profile profile = *readProfile(link->after, RecordId("fuzzed"));
    Evaluator evaluator;
    Mappings linked = mappingsOf(evaluator, link->after, profile);
    Mappings changed = mappingsOf(evaluator, withSomeEdits(link->after, outcome.tables.front()), profile);
    LinkedFiles before = readLinkedFiles(linked, source.bytes, {}, {}, &source);
    LinkedFiles after = readLinkedFiles(changed, source.bytes, {}, {}, &source);
    std::vector<BlockEdits> edits;
    for (std::size_t i = 0; i < linked.size(); ++i) {
        before.blocks[i].ids = outcome.tables[i].ids;
        const PartMemory memory = settledMemory(before.blocks[i]);
        require(projectEdits(before.blocks[i], memory, {}).isEmpty());
        findRecords(after.blocks[i], memory, {});
        edits.push_back(projectEdits(after.blocks[i], memory, {}));
    }
    LinkMemory memory;
    (void)catching([&] { return patchFiles(changed, after, edits, memory, {}); });
}

const Snapshot& smallProject() {
    static const Result<Snapshot> project = projectFrom(R"json({
        "own": {"fields": [{"id": "n", "type": "number"}, {"id": "t", "type": "text"}, {"id": "d", "type": "formula"},
                           {"id": "c", "type": "computed", "formula": "n * 2"},
                           {"id": "l", "type": "list",
                            "of": {"type": "record", "fields": [{"id": "r", "type": "reference", "table": "own"}]}}],
                "records": [{"id": "a", "n": 1, "d": "1d4", "l": [{"r": "b"}]}, {"id": "b", "n": 2, "t": "a1"}]},
        "formulas": {"records": [{"id": "twice", "parameters": ["x"], "text": "x * 2"}]}})json");
    require(static_cast<bool>(project));
    return *project;
}

void fuzzFormula(const QByteArray& bytes) {
    (void)Evaluator().evaluate(smallProject(), {QString::fromUtf8(bytes)});
}

void fuzzPath(const QByteArray& bytes) {
    (void)parseAssignment(QString::fromUtf8(bytes));
    if (const Result<Path> path = parsePath(QString::fromUtf8(bytes))) {
        const Result<Path> again = parsePath(path->text());
        require(again && *again == *path);
    }
}

void fuzzTemplate(const QByteArray& bytes) {
    static const Data record = *parseJson(R"({"n": 1.5, "ok": false, "list": [1, {"a": []}], "map": {"b": true}})");
    const OutputRecord one{{}, {}, record};
    (void)fillTemplates({{.records = {one, one}, .templateText = QString::fromUtf8(bytes)}}, false);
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
    exchangeFile("own.xlsx", buffer.data());
}

/// The input is one of Excel's formulas. It is typed into a record, and stands in a column and a lone cell of a
/// workbook.
void fuzzExcel(const QByteArray& bytes) {
    const QString source = QString::fromUtf8(bytes);
    const Path record{TableId("own"), RecordId("a")};
    if (const Result<QString> formula = typedFormula(smallProject(), {record}, u'=' + source))
        (void)Evaluator().evaluate(smallProject(), {.formula = *formula, .subject = record});
    if (!parseStoredExcel(source, {1, 2}))
        return;
    const QByteArray formula = source.toHtmlEscaped().toUtf8();
    fuzzXlsx(
        R"(<worksheet><sheetData><row r="1"><c r="A1" t="str"><v>Name</v></c><c r="B1" t="str"><v>Size</v></c>)"
        R"(<c r="C1" t="str"><v>Out</v></c></row><row r="2"><c r="A2" t="str"><v>x</v></c><c r="B2"><v>2</v></c>)"
        R"(<c r="C2"><f t="shared" ref="C2:C3" si="0">)" +
        formula +
        R"(</f><v>1</v></c></row><row r="3"><c r="A3" t="str"><v>y</v></c><c r="B3"><v>0.5</v></c>)"
        R"(<c r="C3"><f t="shared" si="0"/></c></row><row r="6"><c r="E6"><v>3</v></c><c r="F6"><f>)" +
        formula +
        "</f></c></row></sheetData></worksheet>\f<sst/>\f<styleSheet/>\f"
        R"(<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>)"
        R"(<sheet name="Own" sheetId="1" r:id="r1"/></sheets><definedNames><definedName name="Rate">Own!$E$6</definedName>)"
        "</definedNames></workbook>\f"
        R"(<Relationships><Relationship Id="r1" Type="x/worksheet" Target="worksheets/sheet1.xml"/></Relationships>)");
}

void fuzzScript(const QByteArray& bytes) {
    (void)catching([&] { return rpgmaker::parseScript(QString::fromUtf8(bytes)); });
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
        {"formula", fuzzFormula}, {"path", fuzzPath},          {"template", fuzzTemplate}, {"xlsx", fuzzXlsx},
        {"excel", fuzzExcel},     {"text_form", fuzzTextForm}, {"script", fuzzScript}};
    static const QByteArray name = qgetenv("STEELYARD_FUZZ");
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    // The others are named after the ending of their files.
    if (targets.contains(name))
        targets.at(name)(bytes);
    else
        exchangeFile("own." + name, bytes);
    return 0;
}
