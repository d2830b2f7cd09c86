// Common rules for an attack, put together from parts. Only the formula is stored, and it can be read back.
#pragma once

#include "model/project/editing.h"

#include <map>

namespace steelyard {

enum class DamageShape { Ratio, Difference, Sum, Diminishing, ByLevel };
enum class DamageRounding { Nearest, EachStep, None };

enum class RulePart {
    Power,
    Attack,
    Defence,
    Level,
    AttackTimes,
    DefenceTimes,
    Scale,
    HalvingDefence,
    Special,
    SpecialAttack,
    SpecialDefence,
    Accuracy,
    Evasion,
    CritChance,
    CritTimes,
    SpreadLow,
    SpreadHigh,
    Factor,
    Least,
};

struct AttackRecipe {
    DamageShape shape = DamageShape::Ratio;
    DamageRounding rounding = DamageRounding::Nearest;
    std::map<RulePart, QString> parts; ///< Formulas.

    /// The part, or else its usual value. Empty means that the rule does without it.
    QString operator[](RulePart part) const;
};

/// In the order shown. Their values are the enumerators.
std::vector<Option> damageShapes();
std::vector<Option> damageRoundings();
std::vector<Option> ruleParts();

/// A shape's sentence, with a part where the designer has a choice.
using SentenceWord = std::variant<QString, RulePart>;
std::vector<SentenceWord> sentenceOf(DamageShape shape);

/// The steps of an attack rule. Fails for a part that is missing or is no formula.
Result<QString> formulaOf(const AttackRecipe& recipe);
/// Nothing unless formulaOf() would write this.
std::optional<AttackRecipe> recipeOf(const QString& formula);

} // namespace steelyard
