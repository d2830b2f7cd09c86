#include "model/import/import.h"
#include "app/commands/commands.h"
#include "app/commands/file_options.h"
#include "app/commands/progress_line.h"
#include "app/commands/project_access.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/export/profile_proposal.h"
#include "model/links/new_link.h"
#include "model/links/profile_run.h"
#include "model/project/builtin_ids.h"
#include "model/project/definition.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace steelyard {
namespace {

/// The options that say where a file's columns go.
class MappingOptions {
public:
    explicit MappingOptions(Invocation& call) {
        call.option("--table", "ID",
                    Tr::tr("The table to import into; by default each sheet goes to the one of its name"), m_table);
        call.option("--sheet", "NAME", Tr::tr("Only this sheet, block or table of the file"), m_sheet);
        call.option("--id", "COLUMN", Tr::tr("The column that holds the ids, or # to number the rows"), m_idColumn);
        call.options("--map", "COLUMN=FIELD", Tr::tr("Where a column goes; no FIELD leaves it out"), m_fields);
        call.options("--type", "COLUMN=TYPE",
                     Tr::tr("A column's type: text, number, integer, boolean, formula, choice or list"), m_types);
        call.option("--decimal", "point|comma", Tr::tr("The decimal mark, where the file does not show it"), m_decimal);
    }

    bool isGiven() const {
        return !(m_table + m_sheet + m_idColumn + m_decimal).isEmpty() || !(m_fields + m_types).isEmpty();
    }

    ImportRequest request(const Snapshot& snapshot, const SourceFiles& source, const FileOptions& options) const {
        ImportRequest request{chosenTables(snapshot, source, options)};
        request.isPartial = !m_sheet.isEmpty() || (!m_table.isEmpty() && !source.isFolder) || options.choice().range;
        std::vector<QStringList> headers;
        for (TableImport& table : request.tables) {
            applyChoices(table);
            const Result<SourceTable> read = table.columns.isEmpty() ? SourceTable() : tableOf(source, table.block);
            headers.push_back(read ? read->header : QStringList());
        }
        // With several sheets, a choice is for those that have the column.
        for (std::size_t i = 0; i < headers.size(); ++i) {
            request.tables[i].columns.removeIf([&](const auto& column) {
                const auto has = [&](const QStringList& header) { return header.contains(column.key()); };
                return !has(headers[i]) && std::ranges::any_of(headers, has);
            });
        }
        return request;
    }

private:
    void applyChoices(TableImport& table) const {
        if (!m_decimal.isEmpty())
            table.decimalMark = choiceNamed<QChar>("--decimal", m_decimal, {{"point", u'.'}, {"comma", u','}});
        if (!m_idColumn.isEmpty())
            table.idColumn = m_idColumn;
        for (const QString& text : m_fields) {
            const auto [column, field] = splitAtLastSign("--map", text);
            table.columns[column].field = field;
            table.columns[column].isSkipped = field.isEmpty();
        }
        for (const QString& text : m_types) {
            const auto [column, type] = splitAtLastSign("--type", text);
            if (table.columns[column].type = typeFromKeyword(type); !table.columns[column].type)
                refuse(Tr::tr("\"%1\" is not a field type").arg(type));
        }
    }

    /// Keeps those that pass, unless none does.
    static void prefer(std::vector<TableImport>& tables, const std::function<bool(const TableImport&)>& passes) {
        if (std::ranges::any_of(tables, passes))
            std::erase_if(tables, std::not_fn(passes));
    }

    std::vector<TableImport> chosenTables(const Snapshot& snapshot, const SourceFiles& source,
                                          const FileOptions& options) const {
        const std::vector<TableImport> all =
            proposeTables(snapshot, source, require(findBlocks(source, options.choice())));
        std::vector<TableImport> tables = all;
        const QString sheet = m_sheet.isEmpty() ? options.sheetOfRange() : m_sheet;
        const auto isNamed = [&sheet](const QString& name) { return name.compare(sheet, Qt::CaseInsensitive) == 0; };
        if (!sheet.isEmpty())
            std::erase_if(tables, [&](const TableImport& it) {
                return !isNamed(it.block.name) && !isNamed(it.block.area.sheet);
            });
        prefer(tables, [](const TableImport& it) { return !it.block.isOptional; });
        const bool needsOne = (!m_table.isEmpty() && !source.isFolder) || options.choice().range;
        if (needsOne) {
            prefer(tables, [this](const TableImport& it) { return it.table.text() == m_table; });
            prefer(tables, [](const TableImport& it) { return !it.block.holdsSettings; });
            prefer(tables, [&](const TableImport& it) { return isNamed(it.block.name); });
        }
        QStringList names;
        QStringList others;
        for (const TableImport& table : all) {
            names << table.block.name;
            if (std::ranges::count(tables, table.block, &TableImport::block) == 0)
                others << table.block.name +
                              (table.block.arrangement == Arrangement::Alone && !table.block.otherKeys.isEmpty()
                                   ? ' ' + Tr::tr("(the other keys)")
                                   : QString());
        }
        if ((tables.empty() && (!all.empty() || needsOne || !sheet.isEmpty())) || (needsOne && tables.size() > 1))
            refuse(fileFailure(source.path, Tr::tr("choose one of its sheets with --sheet: %1").arg(names.join(", ")))
                       .text());
        if (!others.isEmpty() && sheet.isEmpty())
            printError(Tr::tr("Left out, unless --sheet names it: %1").arg(others.mid(0, 20).join(", ")));
        for (TableImport& table : tables)
            table.table = m_table.isEmpty() ? table.table : TableId(m_table);
        return tables;
    }

    QString m_table;
    QString m_sheet;
    QString m_idColumn;
    QStringList m_fields;
    QStringList m_types;
    QString m_decimal;
};

void printColumns(const TableReport& report) {
    std::vector<QStringList> rows;
    for (std::size_t i = 0; i < report.plans.columns.size(); ++i) {
        const ColumnPlan& column = report.plans.columns[i];
        QStringList& row = rows.emplace_back(QStringList{"  " + report.source->header.value(i)});
        if (column.use == ColumnUse::Id)
            row << fields::id.text() << QString();
        else
            row << column.place.join(u'.')
                << (column.use == ColumnUse::Skipped ? Tr::tr("left out") : typeLabel(column.def.type));
        row << (column.use == ColumnUse::NewField ? Tr::tr("new") : QString());
    }
    printTable(rows);
}

void printReports(const std::vector<TableReport>& reports, const FormulaReport& formulas, bool withColumns,
                  bool asJson) {
    Data::List tables;
    for (const TableReport& report : reports) {
        if (report.isNeedless)
            continue;
        tables.emplace_back(Data::Map{{"table", report.table.text()},
                                      {"added", report.added},
                                      {"changed", report.changed},
                                      {"unchanged", report.unchanged},
                                      {"cleared", textList(report.cleared)},
                                      {"notes", textList(report.notes)}});
        for (const QString& note : report.notes)
            printError(note);
        if (!asJson)
            printLine(report.summary());
        if (!asJson && withColumns)
            printColumns(report);
    }
    for (const QString& note : formulas.notes())
        printError(note);
    if (!asJson && formulas.total() > 0)
        printLine(formulas.summary());
    Data::List frozen;
    for (const auto& [place, cause] : formulas.frozen)
        frozen.emplace_back(Data::Map{{"place", place}, {"cause", cause}});
    const Data counts = Data::Map{{"total", formulas.total()},
                                  {"agreeing", formulas.agreeing},
                                  {"unchecked", formulas.unchecked},
                                  {"frozen", frozen}};
    if (asJson)
        printJson(Data().with("tables", tables).with("formulas", formulas.total() > 0 ? counts : Data()));
}

void readThroughProfile(Document& document, const QString& label, const RecordId& profile, const QString& path,
                        bool isTrial, bool asJson) {
    std::optional<FilesRead> done;
    require(document.apply(label, [&](const Snapshot& now) {
        Evaluator evaluator;
        done = require(readProfileFiles(evaluator, now, profile, path, document.location()));
        return isTrial ? now : done->result.after;
    }));
    if (!isTrial)
        require(rememberAll(document.location(), done->memories));
    const ReadBack& read = done->result;
    for (const QString& note : read.notes)
        printError(Tr::tr("warning: %1").arg(note));
    if (asJson)
        printJson(Data::Map{{"files", qint64{read.paths.size()}},
                            {"added", read.added},
                            {"changed", read.changed},
                            {"notes", textList(read.notes)}});
    else
        printLine(read.summary());
}

} // namespace

void runImport(Invocation& call) {
    Writing writing(call);
    QString path;
    QString profileId;
    QString newProfile;
    bool isTrial = false;
    bool keepsFaults = false;
    bool asJson = false;
    call.positional("FILE",
                    Tr::tr("A CSV, TSV, XLSX, JSON, INI, YAML, XML, SQLite, Unity or Godot file, or a folder of them"),
                    path);
    const MappingOptions mapping(call);
    const FileOptions options(call);
    call.option("--profile", "ID", Tr::tr("Read the game's files back through this export profile"), profileId);
    call.option("--make-profile", "ID", Tr::tr("Also link the file, so that this profile writes edits back into it"),
                newProfile);
    call.flag("--dry-run", Tr::tr("Show where each column would go, and change nothing"), isTrial);
    call.flag("--force", Tr::tr("Keep bad cells as they are, flagged as problems"), keepsFaults);
    call.flag("--json", Tr::tr("Print one JSON object"), asJson);
    call.parse();
    if (!profileId.isEmpty() && (mapping.isGiven() || !newProfile.isEmpty()))
        refuse(Tr::tr("--profile says where the values go, so it takes no options for that"));

    const std::unique_ptr<Document> document = writing.open();
    const QString label = Tr::tr("Import %1").arg(QFileInfo(path).fileName());
    const ProgressLine progress;
    if (!profileId.isEmpty())
        return readThroughProfile(*document, label, RecordId(profileId), path, isTrial, asJson);
    std::optional<SourceFiles> files = options.read(path);
    std::vector<TableReport> reports;
    FormulaReport formulas;
    require(document->apply(label, [&](const Snapshot& now) -> Result<Snapshot> {
        // The files are let go before the records are stored, which takes as much memory again.
        const SourceFiles source = files ? *std::exchange(files, std::nullopt) : options.read(path);
        ImportRequest request = mapping.request(now, source, options);
        request.keepsFaults = keepsFaults;
        ImportOutcome outcome = planImport(now, source, request, {.progress = progress.reporter()});
        if (outcome.after && !isTrial && !newProfile.isEmpty()) {
            const NewLink link =
                require(linkImport(*outcome.after, source, outcome.tables, RecordId(newProfile), document->location()));
            require(rememberAll(document->location(), link.memories));
            outcome.after = link.after;
        }
        reports = std::move(outcome.tables);
        formulas = std::move(outcome.formulas);
        addLinkNotes(now, document->location(), path, reports);
        for (TableReport& report : reports)
            report.source = isTrial ? report.source : nullptr;
        return outcome.after && isTrial ? now : outcome.after;
    }));
    printReports(reports, formulas, isTrial, asJson);
}

void runProfile(Invocation& call) {
    Writing writing(call);
    QString id;
    QString path;
    call.positional("ID", Tr::tr("The new profile's id"), id);
    call.positional("FILE", Tr::tr("One of the files that the game loads"), path);
    const FileOptions options(call);
    call.parse();
    const SourceFiles file = options.read(path);
    const std::unique_ptr<Document> document = writing.open();
    require(document->apply(Tr::tr("Add %1").arg(id), [&](const Snapshot& now) {
        return addRecord(now, tables::exports, RecordId(id),
                         require(proposeProfile(now, file, document->location(), options.choice())));
    }));
    std::vector<QStringList> rows;
    for (const ProfilePart& part : require(readProfile(document->snapshot(), RecordId(id))).parts) {
        for (const ProfileKey& key : part.keys)
            rows.push_back({(key.place / "value").text(), key.name,
                            key.formula.isEmpty() ? Tr::tr("(no value yet)") : key.formula});
    }
    printTable(rows);
}

} // namespace steelyard
