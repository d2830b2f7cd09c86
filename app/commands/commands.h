#pragma once

#include "app/commands/invocation.h"

namespace steelyard {

/// Whether the program's first argument asks for the command line rather than the window.
bool isCommandLine(const QString& firstArgument);
/// Whether that command draws, and so needs a QApplication.
bool commandDraws(const QString& command);
/// `arguments` starts with the command.
ExitStatus runCommandLine(const QStringList& arguments);

// Each throws CommandExit unless it succeeds.
void runNew(Invocation& call);
void runStart(Invocation& call);
void runChecklist(Invocation& call);
void runFindings(Invocation& call);
void runReference(Invocation& call);
void runColumns(Invocation& call);
void runTable(Invocation& call);
void runSteps(Invocation& call);
void runSetCurve(Invocation& call);
void runGet(Invocation& call);
void runSet(Invocation& call);
void runAdd(Invocation& call);
void runField(Invocation& call);
void runRename(Invocation& call);
void runDelete(Invocation& call);
void runUses(Invocation& call);
void runUndo(Invocation& call);
void runRedo(Invocation& call);
void runHistory(Invocation& call);
void runBaseline(Invocation& call);
void runEval(Invocation& call);
void runGear(Invocation& call);
void runSheet(Invocation& call);
void runLoot(Invocation& call);
void runLadder(Invocation& call);
void runSetLadder(Invocation& call);
void runRecipes(Invocation& call);
void runRolls(Invocation& call);
void runAreas(Invocation& call);
void runSetAreas(Invocation& call);
void runDifficulty(Invocation& call);
void runParty(Invocation& call);
void runRank(Invocation& call);
void runRule(Invocation& call);
void runTypes(Invocation& call);
void runSetTypes(Invocation& call);
void runCompare(Invocation& call);
void runFight(Invocation& call);
void runCurve(Invocation& call);
void runReward(Invocation& call);
void runJourney(Invocation& call);
void runChart(Invocation& call);
void runImport(Invocation& call);
void runProfile(Invocation& call);
void runRefresh(Invocation& call);
void runPlaces(Invocation& call);
void runBulk(Invocation& call);
void runFind(Invocation& call);
void runReplace(Invocation& call);
void runExport(Invocation& call);
void runCheck(Invocation& call);
void runObserve(Invocation& call);
void runTune(Invocation& call);
void runSweep(Invocation& call);
void runCombine(Invocation& call);
void runSensitivity(Invocation& call);
void runBuilds(Invocation& call);
void runDiff(Invocation& call);
void runReport(Invocation& call);
void runMerge(Invocation& call);
void runResolve(Invocation& call);
void runBackup(Invocation& call);

} // namespace steelyard
