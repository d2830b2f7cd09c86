#include "model/fights/study/attack_recipe.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/formula/parser.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

/// One way to write a step, with %1 and %2 for its parts.
struct StepForm {
    QString text;
    std::vector<RulePart> parts;
};

StepForm baseStepOf(DamageShape shape) {
    using enum RulePart;
    switch (shape) {
    case DamageShape::Difference:
        return {"base = max(attack * %1 - defence * %2, 0)", {AttackTimes, DefenceTimes}};
    case DamageShape::Sum:
        return {"base = max(power + attack - defence, 0)"};
    case DamageShape::Diminishing:
        return {"base = power * attack / (1 + max(defence, 0) / %1)", {HalvingDefence}};
    case DamageShape::ByLevel:
        return {"base = floor(floor(floor(2 * level / 5 + 2) * power * attack / max(defence, 1)) / 50) + 2"};
    case DamageShape::Ratio:
        break;
    }
    return {"base = power * attack / max(defence, 1) * %1", {Scale}};
}

/// The steps that only name parts, whatever the rest of the rule is.
std::vector<StepForm> namingSteps() {
    using enum RulePart;
    return {{"special = %1", {Special}}, {"power = %1", {Power}},
            {"level = %1", {Level}},     {"attack = if(special, %1, %2)", {SpecialAttack, Attack}},
            {"attack = %1", {Attack}},   {"defence = if(special, %1, %2)", {SpecialDefence, Defence}},
            {"defence = %1", {Defence}}, {"accuracy = %1", {Accuracy}},
            {"evasion = %1", {Evasion}}, {"crit_chance = %1", {CritChance}},
            {"factor = %1", {Factor}}};
}

bool isInSentence(DamageShape shape, RulePart part) {
    return std::ranges::count(sentenceOf(shape), SentenceWord(part)) > 0;
}

QString filled(const StepForm& form, const AttackRecipe& recipe) {
    if (form.parts.size() == 2)
        return form.text.arg(recipe[form.parts[0]], recipe[form.parts[1]]);
    return form.parts.empty() ? form.text : form.text.arg(recipe[form.parts[0]]);
}

/// Puts what stands in the places of its parts into the recipe. False if the formula has no such step.
bool readStep(const QString& formula, const StepForm& form, AttackRecipe& recipe) {
    // Among a call's arguments a part ends at a comma outside its own brackets.
    const QString hole = form.text.endsWith("= %1") ? "(.+)" : "((?:[^(),\\n]|(?&brackets))+)";
    const QString step = QRegularExpression::escape(form.text).replace("\\%1", hole).replace("\\%2", hole);
    const QRegularExpressionMatch match =
        QRegularExpression("(?m)^" + step + R"($(?(DEFINE)(?<brackets>\((?:[^()]|(?&brackets))*\))))").match(formula);
    for (std::size_t index = 0; match.hasMatch() && index < form.parts.size(); ++index)
        recipe.parts.try_emplace(form.parts[index], match.captured(static_cast<int>(index) + 1));
    return match.hasMatch();
}

bool isNumberPart(RulePart part) {
    using enum RulePart;
    return std::ranges::count(std::array{AttackTimes, DefenceTimes, Scale, HalvingDefence, SpreadLow, SpreadHigh},
                              part) > 0;
}

Result<void> checkPart(const AttackRecipe& recipe, RulePart part, const QString& label) {
    const QString text = recipe[part];
    const auto refusal = [&label](const QString& cause) { return Failure{label + ": " + cause}; };
    if (text.isEmpty())
        return isInSentence(recipe.shape, part) ? refusal(Tr::tr("a value is needed here")) : Result<void>();
    const std::optional<Data> number = parseNumber(text);
    if (isNumberPart(part) &&
        (!number || number->number() < 0 || (part == RulePart::HalvingDefence && number->number() == 0)))
        return refusal(Tr::tr("a number is needed here"));
    if ((part == RulePart::SpreadLow || part == RulePart::SpreadHigh) &&
        (text.toInt() != number->number() || text.toInt() > 1000))
        return refusal(Tr::tr("a whole percentage is needed here, such as 85"));
    if (part == RulePart::SpreadHigh && text.toInt() < recipe[RulePart::SpreadLow].toInt())
        return refusal(Tr::tr("it must not be below the lowest"));
    const auto parsed = parseFormula(text);
    if (!parsed)
        return refusal(parsed.error().cause);
    return text.contains(u'\n') || text.contains(u'#') ? refusal(Tr::tr("it must be one line, with no comment"))
                                                       : Result<void>();
}

/// From `base` to `damage`: a step for each thing that multiplies it.
QStringList scalingSteps(const AttackRecipe& recipe) {
    using enum RulePart;
    QStringList steps;
    QString last = "base";
    const auto multiply = [&](const QString& name, const QString& factor) {
        const QString product = std::exchange(last, name) + " * " + factor;
        steps << name + " = " + (recipe.rounding == DamageRounding::EachStep ? "floor(" + product + u')' : product);
    };
    if (!recipe[CritChance].isEmpty()) {
        steps << "crit_times = " + recipe[CritTimes];
        multiply("critical", "if(crit, crit_times, 1)");
    }
    if (const int low = recipe[SpreadLow].toInt(), high = recipe[SpreadHigh].toInt(); low != 100 || high != 100) {
        steps << QString("spread = if(hit, %1 + 1d%2, 0)").arg(low - 1).arg(high - low + 1);
        multiply("rolled", "spread / 100");
    }
    multiply("own_type", "strike.own_type");
    multiply("typed", "strike.effectiveness");
    if (!recipe[Factor].isEmpty())
        multiply("scaled", "factor");
    return steps << "damage = max(" + (recipe.rounding == DamageRounding::Nearest ? "round(" + last + u')' : last) +
                        ", " + recipe[Least] + u')';
}

} // namespace

QString AttackRecipe::operator[](RulePart part) const {
    using enum RulePart;
    static const std::map<RulePart, QString> usual{{AttackTimes, "4"},      {DefenceTimes, "2"}, {Scale, "1"},
                                                   {HalvingDefence, "100"}, {CritTimes, "2"},    {SpreadLow, "100"},
                                                   {SpreadHigh, "100"},     {Least, "1"}};
    if (const auto own = parts.find(part); own != parts.end() && !own->second.trimmed().isEmpty())
        return own->second.trimmed();
    if (part == SpecialAttack || part == SpecialDefence)
        return (*this)[part == SpecialAttack ? Attack : Defence];
    return usual.contains(part) ? usual.at(part) : QString();
}

std::vector<Option> damageShapes() {
    using enum DamageShape;
    return {{Ratio, "ratio", Tr::tr("Power × Attack ÷ Defence")},
            {Difference, "difference", Tr::tr("Attack − Defence, each times a number")},
            {Sum, "sum", Tr::tr("Power + Attack − Defence")},
            {Diminishing, "diminishing", Tr::tr("Power × Attack, halved by 100 Defence")},
            {ByLevel, "by_level", Tr::tr("Level × Power × Attack ÷ Defence, as monster games have it")}};
}

std::vector<Option> damageRoundings() {
    using enum DamageRounding;
    return {{Nearest, "nearest", Tr::tr("to the nearest, at the end")},
            {EachStep, "each_step", Tr::tr("down, after each step")},
            {None, "none", Tr::tr("not at all")}};
}

std::vector<Option> ruleParts() {
    using enum RulePart;
    return {{Power, "power", Tr::tr("Power")},
            {Attack, "attack", Tr::tr("Attack", "the stat")},
            {Defence, "defence", Tr::tr("Defence", "the stat")},
            {Level, "level", Tr::tr("Level")},
            {AttackTimes, "attack_times", Tr::tr("Attack counts times")},
            {DefenceTimes, "defence_times", Tr::tr("Defence counts times")},
            {Scale, "scale", Tr::tr("Scale")},
            {HalvingDefence, "halving_defence", Tr::tr("Defence that halves")},
            {Special, "special", Tr::tr("Other stats when")},
            {SpecialAttack, "special_attack", Tr::tr("Other attack")},
            {SpecialDefence, "special_defence", Tr::tr("Other defence")},
            {Accuracy, "accuracy", Tr::tr("Chance to hit")},
            {Evasion, "evasion", Tr::tr("Evasion")},
            {CritChance, "crit_chance", Tr::tr("Critical chance")},
            {CritTimes, "crit_times", Tr::tr("Critical multiplier")},
            {SpreadLow, "spread_low", Tr::tr("Lowest roll, %")},
            {SpreadHigh, "spread_high", Tr::tr("Highest roll, %")},
            {Factor, "factor", Tr::tr("Also multiplied by")},
            {Least, "least", Tr::tr("Least damage")}};
}

std::vector<SentenceWord> sentenceOf(DamageShape shape) {
    using enum RulePart;
    const QString times = "×";
    switch (shape) {
    case DamageShape::Difference:
        return {Attack, times, AttackTimes, QString("−"), Defence, times, DefenceTimes};
    case DamageShape::Sum:
        return {Power, QString("+"), Attack, QString("−"), Defence};
    case DamageShape::Diminishing:
        return {Power, times, Attack, QString("÷ (1 +"), Defence, QString("÷"), HalvingDefence, QString(")")};
    case DamageShape::ByLevel:
        return {QString("(2 ×"), Level,   QString("÷ 5 + 2) ×"), Power, times, Attack,
                QString("÷"),    Defence, QString("÷ 50 + 2")};
    case DamageShape::Ratio:
        break;
    }
    return {Power, times, Attack, QString("÷"), Defence, times, Scale};
}

Result<QString> formulaOf(const AttackRecipe& recipe) {
    using enum RulePart;
    for (const Option& part : ruleParts()) {
        if (const Result<void> status = checkPart(recipe, static_cast<RulePart>(part.value), part.label); !status)
            return status.error();
    }
    QStringList steps;
    for (const StepForm& form : namingSteps()) {
        const RulePart part = form.parts.back();
        const bool fitsSpecial =
            (part != Attack && part != Defence) || (form.parts.size() == 2) != recipe[Special].isEmpty();
        const bool isNeeded = (part != Power && part != Level) || isInSentence(recipe.shape, part);
        if (fitsSpecial && isNeeded && !recipe[part].isEmpty())
            steps << filled(form, recipe);
    }
    const QString accuracy = recipe[Accuracy].isEmpty() ? "1" : "accuracy";
    const QString odds = accuracy + (recipe[Evasion].isEmpty() ? "" : " - evasion");
    steps << (odds == u"1" ? "hit = true" : "hit = chance(clamp(" + odds + ", 0, 1))");
    if (!recipe[CritChance].isEmpty())
        steps << "crit = hit and chance(clamp(crit_chance, 0, 1))";
    return (steps + QStringList(filled(baseStepOf(recipe.shape), recipe)) + scalingSteps(recipe)).join(u'\n');
}

std::optional<AttackRecipe> recipeOf(const QString& formula) {
    using enum RulePart;
    AttackRecipe recipe;
    for (const StepForm& form : namingSteps())
        readStep(formula, form, recipe);
    readStep(formula, {"crit_times = %1", {CritTimes}}, recipe);
    for (const Option& shape : damageShapes()) {
        if (readStep(formula, baseStepOf(static_cast<DamageShape>(shape.value)), recipe))
            recipe.shape = static_cast<DamageShape>(shape.value);
    }
    static const QRegularExpression spread(R"((?m)^spread = if\(hit, (-?\d{1,4}) \+ 1d(\d{1,4}), 0\)$)");
    if (const QRegularExpressionMatch match = spread.match(formula); match.hasMatch()) {
        recipe.parts[SpreadLow] = QString::number(match.captured(1).toInt() + 1);
        recipe.parts[SpreadHigh] = QString::number(match.captured(1).toInt() + match.captured(2).toInt());
    }
    static const QRegularExpression least(R"((?m)^damage = max\([^,]+, (.+)\)$)");
    recipe.parts[Least] = least.match(formula).captured(1);
    for (const Option& rounding : damageRoundings()) {
        recipe.rounding = static_cast<DamageRounding>(rounding.value);
        if (const Result<QString> written = formulaOf(recipe); written && *written == formula.trimmed())
            return recipe;
    }
    return std::nullopt;
}

} // namespace steelyard
