#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/fights/study/recipe_choices.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

template <typename Enum>
Enum optionNamed(const QString& what, const QString& text, const std::vector<Option>& options) {
    std::vector<std::pair<QString, Enum>> choices;
    for (const Option& option : options)
        choices.emplace_back(option.id, static_cast<Enum>(option.value));
    return choiceNamed(what, text, choices);
}

QString idsOf(const std::vector<Option>& options, const QString& separator) {
    QStringList ids;
    std::ranges::transform(options, std::back_inserter(ids), &Option::id);
    return ids.join(separator);
}

} // namespace

void runRule(Invocation& call) {
    Writing writing(call);
    QString id;
    QStringList parts;
    QString shape;
    QString rounding;
    bool gives = false;
    call.positional(
        "ID", Tr::tr("The named formula to write. A new one starts from the names of your stats and columns."), id);
    call.positionals("PART", Tr::tr("PART=FORMULA, of: %1").arg(idsOf(ruleParts(), ", ")), parts, Need::Optional);
    call.option("--shape", idsOf(damageShapes(), "|"), Tr::tr("How power, attack and defence make the damage"), shape);
    call.option("--round", idsOf(damageRoundings(), "|"), Tr::tr("How the damage is rounded"), rounding);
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
        if (!shape.isEmpty())
            recipe->shape = optionNamed<DamageShape>("--shape", shape, damageShapes());
        if (!rounding.isEmpty())
            recipe->rounding = optionNamed<DamageRounding>("--round", rounding, damageRoundings());
        for (const QString& part : parts)
            recipe->parts[optionNamed<RulePart>("PART", part.section(u'=', 0, 0), ruleParts())] = part.section(u'=', 1);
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

} // namespace steelyard
