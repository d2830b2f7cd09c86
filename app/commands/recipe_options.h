#pragma once

#include "app/commands/invocation.h"
#include "model/base/tr.h"
#include "model/fights/study/recipe_choices.h"

namespace steelyard {

template <typename Enum>
Enum optionNamed(const QString& what, const QString& text, const std::vector<Option>& options) {
    std::vector<std::pair<QString, Enum>> choices;
    for (const Option& option : options)
        choices.emplace_back(option.id, static_cast<Enum>(option.value));
    return choiceNamed(what, text, choices);
}

inline QString idsOf(const std::vector<Option>& options, const QString& separator) {
    QStringList ids;
    std::ranges::transform(options, std::back_inserter(ids), &Option::id);
    return ids.join(separator);
}

/// The arguments that change an attack rule's parts.
class RecipeOptions {
public:
    explicit RecipeOptions(Invocation& call) {
        call.positionals("PART", Tr::tr("PART=FORMULA, of: %1").arg(idsOf(ruleParts(), ", ")), m_parts, Need::Optional);
        call.option("--shape", idsOf(damageShapes(), "|"), Tr::tr("How power, attack and defence make the damage"),
                    m_shape);
        call.option("--round", idsOf(damageRoundings(), "|"), Tr::tr("How the damage is rounded"), m_rounding);
    }

    AttackRecipe applied(const Snapshot& snapshot, AttackRecipe recipe) const {
        if (!m_shape.isEmpty())
            recipe.shape = optionNamed<DamageShape>("--shape", m_shape, damageShapes());
        if (!m_rounding.isEmpty())
            recipe.rounding = optionNamed<DamageRounding>("--round", m_rounding, damageRoundings());
        for (const QString& part : m_parts)
            recipe.parts[optionNamed<RulePart>("PART", part.section(u'=', 0, 0), ruleParts())] =
                require(typedRulePart(snapshot, part.section(u'=', 1)));
        return recipe;
    }

private:
    QStringList m_parts;
    QString m_shape;
    QString m_rounding;
};

} // namespace steelyard
