#include "model/exchange/import.h"
#include "app/commands/commands.h"
#include "app/commands/progress_line.h"
#include "app/commands/project_access.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/content/definition.h"
#include "model/exchange/profile_import.h"
#include "model/exchange/profile_proposal.h"

#include <QFileInfo>

namespace steelyard {
namespace {

/// The options that say how a file is to be read.
class FileOptions {
public:
    explicit FileOptions(Invocation& call) {
        call.option("--encoding", encodingNames().join(u'|'), Tr::tr("The file's encoding, if the guess is wrong"),
                    m_encoding);
        call.option("--separator", "CHARACTER|tab", Tr::tr("What stands between the cells, if the guess is wrong"),
                    m_separator);
        call.option("--header-line", "N", Tr::tr("The line with the columns' names, if the guess is wrong"),
                    m_headerLine);
    }

    SourceFile read(const QString& path) const {
        ReadOptions options;
        if (!m_encoding.isEmpty())
            options.encoding = require(encodingFromName(m_encoding));
        if (m_separator.size() > 1 && m_separator != u"tab")
            refuse(Tr::tr("--separator takes one character, or the word tab"));
        if (!m_separator.isEmpty())
            options.separator = m_separator.size() == 1 ? m_separator.front() : u'\t';
        if (!m_headerLine.isEmpty())
            options.headerLine = static_cast<int>(wholeNumber("--header-line", m_headerLine, 1, 1'000'000));
        return require(readSourceFile(path, options));
    }

private:
    QString m_encoding;
    QString m_separator;
    QString m_headerLine;
};

/// The options that say where a file's columns go.
class MappingOptions {
public:
    explicit MappingOptions(Invocation& call) {
        call.option("--table", "ID",
                    Tr::tr("The table to import into; by default each sheet goes to the one of its name"), m_table);
        call.option("--sheet", "NAME", Tr::tr("Only this sheet or table of the file"), m_sheet);
        call.option("--id", "COLUMN", Tr::tr("The column that holds the ids"), m_idColumn);
        call.options("--map", "COLUMN=FIELD", Tr::tr("Where a column goes; no FIELD leaves it out"), m_fields);
        call.options("--type", "COLUMN=TYPE",
                     Tr::tr("A column's type: text, number, integer, boolean, formula, choice or list"), m_types);
        call.option("--decimal", "point|comma", Tr::tr("The decimal mark, where the file does not show it"), m_decimal);
    }

    bool isGiven() const {
        return !(m_table + m_sheet + m_idColumn + m_decimal).isEmpty() || !(m_fields + m_types).isEmpty();
    }

    ImportRequest request(const Snapshot& snapshot, const SourceFile& file) const {
        ImportRequest request{chosenTables(snapshot, file)};
        if (!m_decimal.isEmpty())
            request.decimalMark = choiceNamed<QChar>("--decimal", m_decimal, {{"point", u'.'}, {"comma", u','}});
        for (TableImport& table : request.tables) {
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
            // With several sheets, a choice is for those that have the column.
            const auto isElsewhere = [&](const QString& column) {
                const auto has = [&](const TableImport& it) { return file.tables[it.source].header.contains(column); };
                return !has(table) && std::ranges::any_of(request.tables, has);
            };
            table.columns.removeIf([&](const auto& it) { return isElsewhere(it.key()); });
        }
        return request;
    }

private:
    std::vector<TableImport> chosenTables(const Snapshot& snapshot, const SourceFile& file) const {
        std::vector<TableImport> tables = allTablesOf(snapshot, file);
        QStringList names;
        for (const SourceTable& table : file.tables)
            names << table.name;
        if (!m_sheet.isEmpty())
            std::erase_if(tables, [&](const TableImport& it) {
                return names[it.source].compare(m_sheet, Qt::CaseInsensitive) != 0;
            });
        else if (!m_table.isEmpty() && tables.size() > 1)
            std::erase_if(tables, [&](const TableImport& it) { return it.table.text() != m_table; });
        if (tables.empty())
            refuse(fileFailure(file.path, Tr::tr("choose one of its sheets with --sheet: %1").arg(names.join(", ")))
                       .message);
        if (!m_table.isEmpty())
            tables = {{tables.front().source, TableId(m_table)}};
        return tables;
    }

    QString m_table;
    QString m_sheet;
    QString m_idColumn;
    QStringList m_fields;
    QStringList m_types;
    QString m_decimal;
};

void printColumns(const SourceTable& source, const TableReport& report) {
    std::vector<QStringList> rows;
    for (std::size_t i = 0; i < report.plans.columns.size(); ++i) {
        const ColumnPlan& column = report.plans.columns[i];
        rows.push_back({"  " + source.header.value(i),
                        column.use == ColumnUse::Id ? fields::id.text() : column.place.join(u'.'),
                        column.use == ColumnUse::Skipped ? Tr::tr("left out")
                        : column.use == ColumnUse::Id    ? QString()
                                                         : typeLabel(column.def.type),
                        column.use == ColumnUse::NewField ? Tr::tr("new") : QString()});
    }
    printTable(rows);
}

void printReports(const SourceFile& file, const std::vector<TableReport>& reports, bool withColumns, bool asJson) {
    Data::List tables;
    for (const TableReport& report : reports) {
        tables.emplace_back(Data::Map{{"table", report.table.text()},
                                      {"added", report.added},
                                      {"changed", report.changed},
                                      {"unchanged", report.unchanged},
                                      {"notes", Data::List(report.notes.begin(), report.notes.end())}});
        for (const QString& note : report.notes)
            printError(note);
        if (!asJson)
            printLine(report.summary());
        if (!asJson && withColumns)
            printColumns(file.tables[report.source], report);
    }
    if (asJson)
        printJson(Data::Map{{"tables", tables}});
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
    call.positional("FILE", Tr::tr("A CSV, TSV, XLSX, JSON, INI, YAML or SQLite file; with --profile, also a folder"),
                    path);
    const MappingOptions mapping(call);
    const FileOptions options(call);
    call.option("--profile", "ID", Tr::tr("Read the game's files back through this export profile"), profileId);
    call.option("--make-profile", "ID", Tr::tr("Also add an export profile that writes a file of this shape"),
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
    if (!profileId.isEmpty()) {
        std::optional<ReadBack> done;
        require(document->apply(label, [&](const Snapshot& now) {
            Evaluator evaluator;
            done = require(readBack(evaluator, now, require(readProfile(now, RecordId(profileId))), path));
            return isTrial ? now : done->after;
        }));
        for (const QString& note : done->notes)
            printError(Tr::tr("warning: %1").arg(note));
        if (asJson)
            printJson(Data::Map{{"files", done->files},
                                {"added", done->added},
                                {"changed", done->changed},
                                {"notes", Data::List(done->notes.begin(), done->notes.end())}});
        else
            printLine(done->summary());
        return;
    }
    const SourceFile file = options.read(path);
    std::vector<TableReport> reports;
    require(document->apply(label, [&](const Snapshot& now) -> Result<Snapshot> {
        ImportRequest request = mapping.request(now, file);
        request.keepsFaults = keepsFaults;
        ImportOutcome outcome = planImport(now, file, request, {.progress = progress.reporter()});
        reports = std::move(outcome.tables);
        if (!outcome.after || isTrial || newProfile.isEmpty())
            return outcome.after && isTrial ? now : outcome.after;
        return addRecord(*outcome.after, tables::exports, RecordId(newProfile),
                         proposeProfile(*outcome.after, file, document->location(), reports));
    }));
    printReports(file, reports, isTrial, asJson);
}

void runProfile(Invocation& call) {
    Writing writing(call);
    QString id;
    QString path;
    call.positional("ID", Tr::tr("The new profile's id"), id);
    call.positional("FILE", Tr::tr("One of the files that the game loads"), path);
    const FileOptions options(call);
    call.parse();
    const SourceFile file = options.read(path);
    const std::unique_ptr<Document> document = writing.open();
    require(document->apply(Tr::tr("Add %1").arg(id), [&](const Snapshot& now) {
        return addRecord(now, tables::exports, RecordId(id), proposeProfile(now, file, document->location()));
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
