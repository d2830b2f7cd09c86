// libFuzzer's entry to the parsers that are our own. STEELYARD_FUZZ picks one; see scripts/fuzz.
#include "model/base/json.h"
#include "model/checks/problems.h"
#include "model/export/text_template.h"
#include "model/formula/parser.h"
#include "model/links/file_patch.h"
#include "model/links/new_link.h"
#include "model/project/editing.h"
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
    static const std::map<QByteArray, void (*)(const QByteArray&)> targets{{"formula", fuzzFormula},
                                                                           {"path", fuzzPath},
                                                                           {"template", fuzzTemplate},
                                                                           {"xlsx", fuzzXlsx},
                                                                           {"text_form", fuzzTextForm}};
    static const QByteArray name = qgetenv("STEELYARD_FUZZ");
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    // The others are named after the ending of their files.
    if (targets.contains(name))
        targets.at(name)(bytes);
    else
        exchangeFile("own." + name, bytes);
    return 0;
}
