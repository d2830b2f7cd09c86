#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "app/commands/recipe_options.h"
#include "model/setup/checklist.h"
#include "model/setup/first_fight.h"
#include "model/setup/sheet_game.h"

namespace steelyard {
namespace {

std::size_t tableCalled(const std::vector<SheetTable>& tables, const QString& option, const QString& name) {
    std::vector<std::pair<QString, std::size_t>> choices;
    for (const SheetTable& table : tables)
        choices.emplace_back(table.import.block.name, choices.size());
    return choiceNamed(option, name, choices);
}

/// `TABLE!COLUMN=ROLE`
void takeColumnRole(std::vector<SheetTable>& tables, const QString& text) {
    const auto [place, wanted] = splitAtLastSign("--column", text);
    const std::size_t index = tableCalled(tables, "--column", place.section(u'!', 0, 0));
    SheetTable& table = tables[index];
    const qsizetype column = table.source->header.indexOf(place.section(u'!', 1));
    if (column < 0)
        refuseChoice("--column", place.section(u'!', 1), table.source->header);
    std::vector<std::pair<QString, ColumnMeaning>> choices;
    for (const MeaningOffer& offer : meaningsOnOffer(tables, index, column))
        choices.emplace_back(offer.id, offer.meaning);
    setColumnMeaning(table, column, choiceNamed("--column " + place, wanted, choices));
}

void printRoles(const std::vector<SheetTable>& tables) {
    std::vector<QStringList> rows;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const SheetTable& table = tables[index];
        rows.push_back({table.import.block.name, tableRoles()[static_cast<int>(table.role)].id});
        for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
            for (const MeaningOffer& offer : meaningsOnOffer(tables, index, column)) {
                if (offer.meaning == table.columns[column] && offer.meaning.role != ColumnRole::Column)
                    rows.push_back({"  " + table.source->header[column], offer.id});
            }
        }
    }
    printTable(rows);
}

void printChecklist(const Snapshot& snapshot) {
    std::optional<ChecklistGoal> goal;
    for (const ChecklistLine& line : checklistOf(snapshot)) {
        if (std::exchange(goal, line.goal) != line.goal)
            printLine(goalTitle(line.goal));
        const bool isDone = line.state == ChecklistState::Done;
        printLine(QStringList{"  [ ] ", "  [?] ", "  [x] "}[static_cast<int>(line.state)] + line.text +
                  (isDone ? QString() : " → " + line.place.text()));
    }
}

} // namespace

void runStart(Invocation& call) {
    QString out;
    QString path;
    QStringList roles;
    QStringList columns;
    bool isTrial = false;
    call.positional("OUT", Tr::tr("A file if it ends in .steelyard, else a folder; never overwritten"), out);
    call.positional("FILE", Tr::tr("A workbook, a CSV file, or a folder of them"), path);
    const RecipeOptions options(call);
    call.options("--table", "TABLE=ROLE", Tr::tr("What a table is: %1").arg(idsOf(tableRoles(), ", ")), roles);
    call.options("--column", "TABLE!COLUMN=ROLE",
                 Tr::tr("What a column is: %1")
                     .arg("column, health, stat, stat:COLUMN, level, types, abilities, damage_type, uses, xp_to_next, "
                          "total_xp, link:TABLE"),
                 columns);
    call.flag("--dry-run", Tr::tr("Show the guesses, and create nothing"), isTrial);
    call.parse();

    const SourceFiles source = require(readSource(path));
    std::vector<SheetTable> tables = require(guessRoles(source));
    for (const QString& text : roles) {
        const auto [name, role] = splitAtLastSign("--table", text);
        setTableRole(tables, tableCalled(tables, "--table", name),
                     optionNamed<TableRole>("--table", role, tableRoles()));
    }
    for (const QString& text : columns)
        takeColumnRole(tables, text);
    const ProgressLine progress;
    const ImportOutcome outcome = importByRoles(source, tables, {.progress = progress.reporter()});
    Snapshot game = require(outcome.after);
    const AttackRecipe recipe = options.applied(game, proposedRecipe(game));
    if (canFight(game))
        game = require(withFirstFight(game, recipe));
    QStringList notes = outcome.formulas.notes();
    for (const TableReport& report : outcome.tables) {
        notes += report.notes;
        for (const BadCell& cell : std::span(report.faults).first(std::min<std::size_t>(report.faults.size(), 20)))
            notes << report.source->describe(cell);
    }
    if (!isTrial)
        notes << require(createLinkedProject(out, game, source, outcome.tables));
    notes.removeAll(QString());
    std::ranges::for_each(notes, printError);
    printRoles(tables);
    if (outcome.formulas.total() > 0)
        printLine(outcome.formulas.summary());
    if (canFight(game))
        printLine(Tr::tr("Damage") + ": " + damageSentence(game, recipe));
    printChecklist(game);
}

void runChecklist(Invocation& call) {
    Reading reading(call);
    call.parse();
    if (!reading.wantsJson())
        return printChecklist(reading.snapshot());
    Data::List lines;
    for (const ChecklistLine& line : checklistOf(reading.snapshot()))
        lines.emplace_back(Data::Map{{"for", line.goal == ChecklistGoal::Fight ? "fight" : "journey"},
                                     {"state", QStringList{"missing", "advised", "done"}[static_cast<int>(line.state)]},
                                     {"text", line.text},
                                     {"place", line.place.text()}});
    printJson(Data::Map{{"lines", lines}});
}

} // namespace steelyard
