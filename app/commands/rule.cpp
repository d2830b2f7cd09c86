#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "app/commands/recipe_options.h"
#include "model/inspection/trial.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"

namespace steelyard {
void runRule(Invocation& call) {
    Writing writing(call);
    QString id;
    bool gives = false;
    call.positional(
        "ID", Tr::tr("The named formula to write. A new one starts from the names of your stats and columns."), id);
    const RecipeOptions options(call);
    call.flag("--give", Tr::tr("Make each ability that has a power and no effects attack by it"), gives);
    writing.guardAgainstErrors(call);
    call.parse();

    const Path rule{tables::formulas, RecordId(id)};
    QStringList lines;
    writing.apply(Tr::tr("Change %1").arg(rule.text()), [&](const Snapshot& now) -> Result<Snapshot> {
        std::optional<AttackRecipe> recipe =
            now.record(rule.table, rule.record) ? recipeOf(now.value(rule / fields::text).text()) : guessedRecipe(now);
        if (!recipe)
            return Failure{Tr::tr("%1 was written by hand, so it has no parts to change").arg(rule.text())};
        recipe = options.applied(now, *recipe);
        Result<Snapshot> written = withAttackRule(now, rule.record, *recipe);
        if (!written)
            return written;
        lines << damageSentence(now, *recipe) << QString() << *formulaOf(*recipe);
        if (!gives)
            return written;
        const std::vector<RecordId> abilities = abilitiesWithoutRule(now, *recipe);
        lines << QString() << Tr::tr("Abilities that now attack by it: %1").arg(abilities.size());
        return attackingBy(*written, rule.record, abilities);
    });
    std::ranges::for_each(lines, printLine);
}

void runSteps(Invocation& call) {
    Reading reading(call);
    QString id;
    QString attacker;
    QString ability;
    QString defender;
    QString arguments;
    call.positional("ID", Tr::tr("The named formula"), id);
    call.option("--attacker", "ID", Tr::tr("A character; by default one who has the ability"), attacker);
    call.option("--ability", "ID", Tr::tr("By default the first that has this rule"), ability);
    call.option("--defender", "ID", Tr::tr("A character; by default the first other one"), defender);
    call.option("--with", "A,B", Tr::tr("Values for its parameters"), arguments);
    call.parse();

    const Snapshot snapshot = reading.snapshot();
    for (const auto& [table, given] :
         {std::pair(tables::formulas, id), std::pair(tables::characters, attacker),
          std::pair(tables::abilities, ability), std::pair(tables::characters, defender)}) {
        if (!given.isEmpty() && !snapshot.record(table, RecordId(given)))
            reading.fail(noSuchRecord(table, RecordId(given)).text());
    }
    const Path rule{tables::formulas, RecordId(id), fields::text};
    const TrialCast cast =
        usualCast(snapshot, rule.record, {RecordId(attacker), RecordId(ability), RecordId(defender)});
    Evaluator evaluator = reading.evaluator();
    std::vector<QStringList> rows;
    Data::List steps;
    for (const StepTrial& step :
         trySteps(evaluator, snapshot, rule, valueText(snapshot.value(rule)), cast, arguments)) {
        if (step.isFault)
            reading.fail(Tr::tr("%1, line %2").arg(rule.text(), QString::number(step.line + 1)) + ": " + step.text);
        rows.push_back({step.name, step.text});
        steps.emplace_back(Data::Map{{"name", step.name}, {"value", step.text}});
    }
    if (reading.wantsJson())
        return printJson(Data::Map{{"attacker", cast.attacker.text()},
                                   {"ability", cast.ability.text()},
                                   {"defender", cast.defender.text()},
                                   {"steps", steps}});
    if (!cast.attacker.isEmpty())
        printLine(Tr::tr("%1 with %2 against %3").arg(cast.attacker.text(), cast.ability.text(), cast.defender.text()));
    printTable(rows);
}

} // namespace steelyard
