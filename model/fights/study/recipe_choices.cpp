#include "model/fights/study/recipe_choices.h"

#include "model/fights/effects/effect_list.h"
#include "model/formula/lexer.h"
#include "model/game/labels.h"
#include "model/project/cell_formula.h"
#include "model/project/typed_formula.h"
#include "model/simulation/evaluator.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

bool isChancePart(RulePart part) {
    return part == RulePart::Accuracy || part == RulePart::Evasion || part == RulePart::CritChance;
}

/// A chance with values above 1 is in percent. An ability with no accuracy always hits.
QString termFor(RulePart part, const QString& name, double highest, bool mayBeEmpty) {
    if (!isChancePart(part))
        return name;
    const bool isPercent = highest > 1;
    const QString whole = isPercent ? "100" : "1";
    const QString term =
        mayBeEmpty ? "default(" + name + ", " + (part == RulePart::Accuracy ? whole : "0") + u')' : name;
    return isPercent ? term + " / 100" : term;
}

double numberAt(const Snapshot& snapshot, const Path& path) {
    const Result<Cell> cell = snapshot.cell(path);
    if (!cell || formulaBehind(cell->def, cell->value).isEmpty())
        return cell ? cell->value.number() : 0;
    const Result<Answer> answer = Evaluator().valueAt(snapshot, path);
    return answer && answer->value.isNumeric() ? answer->value.number() : 0;
}

double highestAt(const Snapshot& snapshot, const TableId& table, const std::function<Path(const Path&)>& placeIn) {
    double highest = 0;
    for (const RecordPtr& record : snapshot.table(table)->records())
        highest = std::max(highest, numberAt(snapshot, placeIn({table, record->id})));
    return highest;
}

void addStatChoices(const Snapshot& snapshot, RulePart part, std::vector<Option>& choices) {
    const bool isDefenders = part == RulePart::Defence || part == RulePart::SpecialDefence || part == RulePart::Evasion;
    const Table& stats = *snapshot.table(tables::stats);
    for (const RecordPtr& stat : stats.records()) {
        double highest = snapshot.value(Path{tables::stats, stat->id} / &StatFields::base).number();
        for (const TableId& table :
             isChancePart(part) ? std::vector{tables::characters, tables::classes} : std::vector<TableId>())
            highest = std::max(highest, highestAt(snapshot, table, [&](const Path& it) {
                                   return it / &CharacterFields::stats / stat->id;
                               }));
        choices.push_back(
            {termFor(part, (isDefenders ? "defender" : "attacker") + memberText(stat->id.text()), highest, false),
             (isDefenders ? Tr::tr("target's %1") : Tr::tr("user's %1")).arg(stats.titleOf(*stat))});
    }
}

void addColumnChoices(const Snapshot& snapshot, RulePart part, std::vector<Option>& choices) {
    for (const TableId& table : {tables::abilities, tables::items}) {
        const bool isWeapon = table == tables::items;
        for (const FieldDef& def : snapshot.table(table)->schema().fields) {
            const bool isDamage =
                isWeapon && def.id == idOf(&ItemFields::damage) && !snapshot.table(table)->records().empty();
            const bool givesNumber =
                def.isNumeric() || def.type == FieldType::Formula || def.type == FieldType::Computed;
            if ((def.builtIn && !isDamage) || !givesNumber)
                continue;
            const double highest =
                isChancePart(part) ? highestAt(snapshot, table, [&def](const Path& it) { return it / def.id; }) : 0;
            choices.push_back(
                {termFor(part, (isWeapon ? "weapon" : "ability") + memberText(def.id.text()), highest, true),
                 (isWeapon ? Tr::tr("weapon's %1") : Tr::tr("ability's %1")).arg(def.title())});
        }
    }
}

/// Two stats such as Min dmg and Max dmg, as one roll.
void addRangeChoices(const Snapshot& snapshot, std::vector<Option>& choices) {
    const Table& stats = *snapshot.table(tables::stats);
    for (const RecordPtr& low : stats.records()) {
        const QString id = low->id.text();
        const Record* high = stats.find(RecordId(QString(id).replace("min", "max").replace("мин", "макс")));
        if (!high || high == low.get())
            continue;
        const QString least = "attacker" + memberText(id);
        choices.push_back(
            {QString("(%1 - 1 + dice(1, max(round(attacker%2 - %1), 0) + 1))").arg(least, memberText(high->id.text())),
             Tr::tr("user's %1").arg(stats.titleOf(*low) + " … " + stats.titleOf(*high))});
    }
}

/// An ability's tags, flags, and the values of its columns that have few.
std::vector<Option> conditionChoices(const Snapshot& snapshot) {
    constexpr qsizetype fewValues = 6;
    std::vector<Option> choices;
    const Table& abilities = *snapshot.table(tables::abilities);
    for (const FieldDef& def : abilities.schema().fields) {
        const QString column = "ability" + memberText(def.id.text());
        QStringList values;
        for (const RecordPtr& record : abilities.records()) {
            if (const Data value = abilities.value(*record, def.id);
                value.isText() && values.size() <= fewValues && !values.contains(value.text()))
                values << value.text();
        }
        if (!def.builtIn && def.type == FieldType::Boolean)
            choices.push_back({column, Tr::tr("ability's %1").arg(def.title())});
        if (def.builtIn || (def.type != FieldType::Text && def.type != FieldType::Choice) || values.size() > fewValues)
            continue;
        for (const QString& value : values)
            choices.push_back({column + " == " + quotedText(value), Tr::tr("%1 is %2").arg(def.title(), value)});
    }
    for (const RecordPtr& tag : snapshot.table(tables::tags)->records())
        choices.push_back({"has_tag(ability, " + Path{tables::tags, tag->id}.text() + u')',
                           Tr::tr("it has the tag %1").arg(snapshot.table(tables::tags)->titleOf(*tag))});
    return choices;
}

/// What designers usually call a part, as an id.
QString usualNamesOf(RulePart part) {
    static const std::map<RulePart, QString> names{
        {RulePart::Power,
         R"(ability\.(base_?)?(power|pow|damage|dmg|might|potency|сила|мощность|урон)|weapon\.damage)"},
        {RulePart::Attack, R"(\.(attack|atk|att|strength|str|атака|сила))"},
        {RulePart::Defence, R"(\.(defen[cs]e|def|armou?r|защита|броня))"},
        {RulePart::Level, R"(\.levels?\b.*)"},
        {RulePart::Special, R"([".](is_)?(special|magic|magical))"},
        {RulePart::SpecialAttack, R"(\.(sp(ecial)?_?(attack|atk|a)|mat|m_?atk|magic(_attack)?))"},
        {RulePart::SpecialDefence, R"(\.(sp(ecial)?_?(defen[cs]e|def)|mdf|m_?def|res(istance)?|magic_defen[cs]e))"},
        {RulePart::Accuracy, R"(\.(accuracy|acc|hit(_chance|_rate)?|точность))"},
        {RulePart::Factor, R"(ability\.((damage|dmg)_?)?(mult|multiplier|множитель))"},
        {RulePart::Evasion, R"(\.(evasion|eva|dodge|уклонение))"},
        {RulePart::CritChance, R"(\.(cri|crit(ical)?(_chance|_rate)?))"}};
    return names.contains(part) ? names.at(part) : QString();
}

} // namespace

std::vector<Option> choicesFor(const Snapshot& snapshot, RulePart part) {
    using enum RulePart;
    if (part == Special)
        return conditionChoices(snapshot);
    std::vector<Option> choices;
    if (part == Level) {
        for (const RecordPtr& track : snapshot.table(tables::tracks)->records())
            choices.push_back({"attacker.levels" + memberText(track->id.text()),
                               Tr::tr("user's %1").arg(snapshot.table(tables::tracks)->titleOf(*track))});
    }
    if (part == Power || part == Accuracy || part == CritChance || part == CritTimes || part == Factor)
        addColumnChoices(snapshot, part, choices);
    if (part == Power || part == Attack)
        addRangeChoices(snapshot, choices);
    if (!usualNamesOf(part).isEmpty() || part == CritTimes || part == Factor)
        addStatChoices(snapshot, part, choices);
    return choices;
}

AttackRecipe guessedRecipe(const Snapshot& snapshot) {
    using enum RulePart;
    AttackRecipe recipe;
    for (const Option& each : ruleParts()) {
        const auto part = static_cast<RulePart>(each.value);
        if (usualNamesOf(part).isEmpty())
            continue;
        const QRegularExpression usual("(*UCP)(?i)(" + usualNamesOf(part) + ")(?!\\w)");
        for (const Option& choice : choicesFor(snapshot, part)) {
            if (choice.id.contains(usual))
                recipe.parts.try_emplace(part, choice.id);
        }
    }
    if (!recipe.parts.contains(SpecialAttack))
        recipe.parts.erase(Special);
    recipe.shape = recipe.parts.contains(Power) ? DamageShape::Ratio : DamageShape::Difference;
    // So that it is a whole rule from the start.
    for (const RulePart part : {Power, Attack, Defence, Level})
        recipe.parts.try_emplace(part, "1");
    return recipe;
}

Result<QString> typedRulePart(const Snapshot& snapshot, const QString& text) {
    return typedFormula(snapshot, {{}, snapshot.table(tables::formulas)->schema().field(fields::text)}, text);
}

QString damageSentence(const Snapshot& snapshot, const AttackRecipe& recipe) {
    QStringList words;
    for (const SentenceWord& word : sentenceOf(recipe.shape)) {
        if (const auto* fixed = std::get_if<QString>(&word)) {
            words << *fixed;
            continue;
        }
        const QString formula = recipe[std::get<RulePart>(word)];
        const std::vector<Option> choices = choicesFor(snapshot, std::get<RulePart>(word));
        const auto known = std::ranges::find(choices, formula, &Option::id);
        words << (known == choices.end() ? formula : known->label);
    }
    return words.join(u' ');
}

Result<Snapshot> withAttackRule(const Snapshot& snapshot, const RecordId& rule, const AttackRecipe& recipe) {
    const Result<QString> formula = formulaOf(recipe);
    if (!formula)
        return formula.error();
    if (snapshot.record(tables::formulas, rule))
        return setValue(snapshot, {tables::formulas, rule, fields::text}, *formula);
    return addRecord(snapshot, tables::formulas, rule,
                     Data::Map{{fields::name.text(), Tr::tr("Attack rule")}, {fields::text.text(), *formula}});
}

std::vector<RecordId> abilitiesWithoutRule(const Snapshot& snapshot, const AttackRecipe& recipe) {
    const Table& abilities = *snapshot.table(tables::abilities);
    const FieldDef* power = nullptr;
    for (const FieldDef& def : abilities.schema().fields) {
        if (recipe.shape != DamageShape::Difference && recipe[RulePart::Power] == "ability" + memberText(def.id.text()))
            power = &def;
    }
    std::vector<RecordId> ids;
    for (const RecordPtr& record : abilities.records()) {
        const auto valueOf = [&](const FieldId& field) { return abilities.value(*record, field); };
        const bool hasPower = !power || numberAt(snapshot, {tables::abilities, record->id, power->id}) > 0 ||
                              (power->type == FieldType::Formula && valueOf(power->id).isText());
        if (hasPower && valueOf(idOf(&AbilityFields::rule)).isEmpty() &&
            valueOf(idOf(&AbilityFields::effects)).list().empty() && !valueOf(idOf(&AbilityFields::defensive)).isTrue())
            ids.push_back(record->id);
    }
    return ids;
}

Result<Snapshot> attackingBy(const Snapshot& snapshot, const RecordId& rule, const std::vector<RecordId>& abilities) {
    std::vector<std::pair<Path, Data>> values;
    for (const RecordId& id : abilities) {
        const Path ability{tables::abilities, id};
        values.emplace_back(ability / &AbilityFields::rule, rule.text());
        Data::List effects = snapshot.value(ability / &AbilityFields::effects).list();
        const auto isAttack = [](const Data& effect) {
            const Data& kind = effect[fieldKey(&EffectFields::kind)];
            return kind.isEmpty() || kind == plainAttack()[fieldKey(&EffectFields::kind)];
        };
        if (std::ranges::none_of(effects, isAttack)) {
            effects.insert(effects.begin(), plainAttack());
            values.emplace_back(ability / &AbilityFields::effects, effects);
        }
    }
    return setValues(snapshot, values);
}

} // namespace steelyard
