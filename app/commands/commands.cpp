#include "app/commands/commands.h"

#include "model/base/tr.h"
#include "model/store/format.h"
#include "model/store/location.h"

#include <QFileInfo>

#include <cstdio>

namespace steelyard {
namespace {

struct Command {
    QString name;
    QString summary;
    void (*run)(Invocation&);
};

std::vector<Command> allCommands() {
    return {
        {"new", Tr::tr("Create a project, or convert one between a file and a folder"), runNew},
        {"start", Tr::tr("Create a project from your spreadsheet, with a fight and a tier list"), runStart},
        {"checklist", Tr::tr("List what is still missing for a fight or a journey"), runChecklist},
        {"findings", Tr::tr("List what looks unintended in the design"), runFindings},
        {"get", Tr::tr("Print a value"), runGet},
        {"set", Tr::tr("Change values, as one undo step"), runSet},
        {"bulk", Tr::tr("Change a column's numbers all at once"), runBulk},
        {"find", Tr::tr("List the places that hold a text, or the records that meet a condition"), runFind},
        {"replace", Tr::tr("Replace a text in values"), runReplace},
        {"add", Tr::tr("Add a record or a table"), runAdd},
        {"field", Tr::tr("Add a field to a table, or change one of your own"), runField},
        {"columns", Tr::tr("Add a column to a table's grid, or set a number format"), runColumns},
        {"table", Tr::tr("Print a table's columns as values"), runTable},
        {"rename", Tr::tr("Rename a record, field or table, and every use of it"), runRename},
        {"delete", Tr::tr("Delete a record, field or table"), runDelete},
        {"gear", Tr::tr("Equip, fit, use or store things, by the game's rules"), runGear},
        {"uses", Tr::tr("List the places that use a record, field or table"), runUses},
        {"undo", Tr::tr("Take back the last change"), runUndo},
        {"redo", Tr::tr("Make the last undone change again"), runRedo},
        {"history", Tr::tr("List the changes and the named baselines"), runHistory},
        {"baseline", Tr::tr("Name the project as it is now, or go back to such a baseline"), runBaseline},
        {"reference", Tr::tr("Print the reference of fields, effects, functions or results"), runReference},
        {"eval", Tr::tr("Work out formulas"), runEval},
        {"sheet", Tr::tr("Print a character's stats, resists and equipment"), runSheet},
        {"loot", Tr::tr("Print a loot table's real odds"), runLoot},
        {"ladder", Tr::tr("Print the tries and the cost to each level of an upgrade"), runLadder},
        {"set-ladder", Tr::tr("Fill an upgrade's ladder from a sheet"), runSetLadder},
        {"recipes", Tr::tr("Print each item's cheapest cost, and the loops that make money"), runRecipes},
        {"rolls", Tr::tr("Print the odds and the power of random gear"), runRolls},
        {"areas", Tr::tr("Print the encounters of all areas"), runAreas},
        {"set-areas", Tr::tr("Fill areas and their encounters from a sheet"), runSetAreas},
        {"fight", Tr::tr("Simulate a fight"), runFight},
        {"difficulty", Tr::tr("List the fights, hardest first, with their win rates by level"), runDifficulty},
        {"party", Tr::tr("Make these characters the first side of every fight"), runParty},
        {"rank", Tr::tr("Print a tier list: every record against all the others"), runRank},
        {"rule", Tr::tr("Write an attack rule from a preset, over your own stats and columns"), runRule},
        {"steps", Tr::tr("Print each step of a rule, for an attacker, an ability and a defender"), runSteps},
        {"types", Tr::tr("Print the type matrix"), runTypes},
        {"set-types", Tr::tr("Fill the type matrix from a sheet"), runSetTypes},
        {"compare", Tr::tr("Try an item, upgrade, class or character in a duel, beside its peers"), runCompare},
        {"journey", Tr::tr("Simulate a journey"), runJourney},
        {"reward", Tr::tr("Work out the XP for one kill, step by step"), runReward},
        {"curve", Tr::tr("Print a track's XP for each level"), runCurve},
        {"set-curve", Tr::tr("Fill a track's curve from a column of a sheet"), runSetCurve},
        {"chart", Tr::tr("Save a chart as a picture or as data"), runChart},
        {"import", Tr::tr("Add or update records from a spreadsheet or a game's files"), runImport},
        {"refresh", Tr::tr("Take in what has changed in the linked files"), runRefresh},
        {"places", Tr::tr("List where each value of a linked file lies"), runPlaces},
        {"profile", Tr::tr("Propose an export profile from one of the game's files"), runProfile},
        {"export", Tr::tr("Write files for the game"), runExport},
        {"check", Tr::tr("List the project's problems, and test its goals"), runCheck},
        {"sweep", Tr::tr("Work out results over the range of one or two numbers"), runSweep},
        {"combine", Tr::tr("Join the shards of a sweep"), runCombine},
        {"sensitivity", Tr::tr("Find the numbers that move a result most"), runSensitivity},
        {"observe", Tr::tr("Compare a fight or a journey with what was seen in the real game"), runObserve},
        {"tune", Tr::tr("Find the smallest change that meets the goals"), runTune},
        {"builds", Tr::tr("Search for the strongest builds"), runBuilds},
        {"diff", Tr::tr("List what has changed, in fields and in outcomes"), runDiff},
        {"report", Tr::tr("Write what has changed as one HTML page, with charts"), runReport},
        {"merge", Tr::tr("Merge two versions of a project, or of one of its files for git"), runMerge},
        {"resolve", Tr::tr("List the conflicts that a merge left, or settle them"), runResolve},
        {"backup", Tr::tr("Make, list or restore backups"), runBackup},
    };
}

void printOverview() {
    printLine(Tr::tr("Steelyard edits a game's content, simulates it, and exports it.") + u'\n');
    printLine(Tr::tr("steelyard [PROJECT] opens the window. steelyard COMMAND --help explains a command.") + u'\n');
    for (const Command& command : allCommands())
        printLine("  " + command.name.leftJustified(13) + command.summary);
    printLine(
        u'\n' +
        Tr::tr("PROJECT is a .steelyard file, a text-form folder, or sample:NAME (%1).").arg(sampleNames().join(", ")));
}

void dispatch(const QStringList& arguments) {
    const QString& name = arguments.front();
    if (name == u"--version") {
        printLine("Steelyard " + QCoreApplication::applicationVersion());
        return;
    }
    if (name == u"--help" || name == u"-h" || name == u"help") {
        printOverview();
        return;
    }
    const std::vector<Command> commands = allCommands();
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        refuse(Tr::tr("there is no command or project \"%1\"").arg(name) + u'\n' +
               Tr::tr("See: %1 --help").arg("steelyard"));
    Invocation call(name, command->summary, arguments.mid(1));
    command->run(call);
}

} // namespace

bool isCommandLine(const QString& firstArgument) {
    const std::vector<Command> commands = allCommands();
    const bool isProject =
        isSample(firstArgument) || firstArgument.endsWith(projectSuffix) || QFileInfo::exists(firstArgument);
    return !isProject || std::ranges::count(commands, firstArgument, &Command::name) > 0;
}

bool commandDraws(const QString& command) {
    return QStringList{"chart", "sweep", "combine", "sensitivity", "report"}.contains(command);
}

ExitStatus runCommandLine(const QStringList& arguments) {
    try {
        dispatch(arguments);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            refuse(Tr::tr("the output cannot be written"));
        return ExitStatus::Done;
    } catch (const CommandExit& exit) {
        if (!exit.message.isEmpty())
            printError("steelyard: " + exit.message);
        return exit.status;
    } catch (const std::bad_alloc&) {
        printError("steelyard: " + Tr::tr("there is not enough memory for this"));
        return ExitStatus::BadInput;
    }
}

} // namespace steelyard
