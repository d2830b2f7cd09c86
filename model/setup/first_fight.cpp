#include "model/setup/first_fight.h"

#include "model/catalogue/starting_fields.h"
#include "model/fights/plan/fight_fields.h"
#include "model/fights/study/recipe_choices.h"
#include "model/fights/tiers/tier_list_fields.h"
#include "model/formula/lexer.h"
#include "model/game/character_fields.h"
#include "model/game/labels.h"
#include "model/game/rule_fields.h"
#include "model/project/name_advice.h"
#include "model/project/references.h"

#include <QRegularExpression>

#include "model/charts/chart_fields.h"
#include "model/setup/sheet_links.h"

namespace steelyard {
namespace {

RecordId healthStat(const Snapshot& snapshot) {
    for (const RecordPtr& stat : snapshot.table(tables::stats)->records()) {
        if ((*stat)[idOf(&StatFields::kind)].text() == optionId(&StatFields::kind, StatKind::VitalPool))
            return stat->id;
    }
    return {};
}

/// Whoever has no accuracy always hits, as an ability with none does.
Snapshot withUsualAccuracy(const Snapshot& snapshot, const AttackRecipe& recipe) {
    static const QRegularExpression stat(R"(\Aattacker\.(\w+)( / 100)?\z)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = stat.match(recipe[RulePart::Accuracy]);
    const RecordId id(match.captured(1));
    const auto lacksIt = [&id](const RecordPtr& it) { return (*it)[fields::stats][id.text()].isEmpty(); };
    if (!snapshot.record(tables::stats, id) ||
        std::ranges::none_of(snapshot.table(tables::characters)->records(), lacksIt))
        return snapshot;
    const Snapshot changed =
        orThrow(setValue(snapshot, Path{tables::stats, id} / &StatFields::base, match.hasCaptured(2) ? 100 : 1));
    // The workbook's own formulas must go on finding an empty cell.
    const auto isStat = [&id](const Path& it) { return it == Path{tables::stats, id}; };
    const bool isReadBySheet = std::ranges::any_of(allMentions(snapshot, isStat), [](const Mention& it) {
        return it.form != MentionForm::MapKey && it.where.table != tables::formulas;
    });
    return isReadBySheet ? snapshot : changed;
}

/// Where the sheet does not say who has which ability: the players draw at random from all that do something, and
/// the others just attack.
Snapshot withAbilitiesForAll(const Snapshot& snapshot, const RecordId& rule, const AttackRecipe& recipe) {
    const Table& abilities = *snapshot.table(tables::abilities);
    const auto& characters = snapshot.table(tables::characters)->records();
    if (std::ranges::any_of(
            characters, [](const RecordPtr& it) { return !(*it)[idOf(&CharacterFields::abilities)].list().empty(); }))
        return snapshot;
    Data::List deck;
    for (const RecordPtr& ability : abilities.records()) {
        if (!(*ability)[idOf(&AbilityFields::effects)].list().empty())
            deck.emplace_back(ability->id.text());
    }
    const Data::List foes = campsOf(snapshot).foes;
    const RecordId attack = unusedId(abilities, "attack");
    std::vector<std::pair<Path, Data>> values;
    for (const RecordPtr& character : characters) {
        const Path place{tables::characters, character->id};
        const bool draws = !deck.empty() && std::ranges::count(foes, Data(character->id.text())) == 0;
        values.emplace_back(place / &CharacterFields::abilities, draws ? deck : Data::List{attack.text()});
        if (draws && deck.size() > 1)
            values.emplace_back(place / &CharacterFields::chooses,
                                optionId(&CharacterFields::chooses, Choosing::Random));
    }
    if (!deck.empty() && foes.empty())
        return orThrow(setValues(snapshot, values));
    Data plain = Data().with(fields::name.text(), Tr::tr("Attack"));
    if (const QString& power = recipe[RulePart::Power];
        power.startsWith(u"ability.") && abilities.schema().field(FieldId(power.mid(8))))
        plain = plain.with(power.mid(8), recipe.shape == DamageShape::Sum ? 0 : 1);
    return orThrow(setValues(
        orThrow(attackingBy(orThrow(addRecord(snapshot, tables::abilities, attack, plain)), rule, {attack})), values));
}

/// Those of the sheet's abilities that the rule is for, among them those that also heal.
std::vector<RecordId> attacksOf(const Snapshot& snapshot, const AttackRecipe& recipe) {
    std::vector<std::pair<Path, Data>> bare;
    for (const RecordPtr& ability : snapshot.table(tables::abilities)->records()) {
        if (recipe[RulePart::Power].startsWith(u"ability") && recipe.shape != DamageShape::Difference)
            bare.emplace_back(Path{tables::abilities, ability->id} / &AbilityFields::effects, Data());
    }
    return abilitiesWithoutRule(orThrow(setValues(snapshot, bare)), recipe);
}

/// A pool that pays for abilities, and is so small that it must be meant to fill again each turn.
Data actionPoolOf(const Snapshot& game) {
    constexpr double mostPoints = 10;
    for (const RecordPtr& stat : game.table(tables::stats)->records()) {
        const auto isSmall = [&stat](const RecordPtr& it) {
            return (*it)[fields::stats][stat->id.text()].number() <= mostPoints;
        };
        if ((*stat)[idOf(&StatFields::kind)].text() == optionId(&StatFields::kind, StatKind::Pool) &&
            std::ranges::all_of(game.table(tables::characters)->records(), isSmall))
            return stat->id.text();
    }
    return {};
}

/// The seconds that an attack takes, if the characters have a column that says so.
QString attackTimeOf(const Snapshot& game) {
    static const QRegularExpression rate("^(attacks?(per|a)?s(ec(ond)?)?|aps|(attack|atk)(speed|rate)|aspd|firerate|"
                                         "rateoffire|скоростьатаки|атаквсекунду)$");
    static const QRegularExpression interval("^((attack|atk)(cooldown|interval|time|delay|period)|cooldown|reload(time)"
                                             "?|перезарядка|интервалатаки|времяатаки)$");
    // A speed of 95 is a rating or a percentage, and no count of attacks.
    constexpr double most = 30;
    for (const RecordPtr& stat : game.table(tables::stats)->records()) {
        const QString name = looseName((*stat)[fields::name].text());
        const QString value = "max(attacker" + memberText(stat->id.text()) + ", 0.01)";
        const auto isSmall = [&stat](const RecordPtr& it) {
            return (*it)[fields::stats][stat->id.text()].number() <= most;
        };
        const auto isGiven = [&stat](const RecordPtr& it) { return !(*it)[fields::stats][stat->id.text()].isEmpty(); };
        const auto& characters = game.table(tables::characters)->records();
        if (name != u"attacks" && (name.contains(rate) || name.contains(interval)) &&
            std::ranges::all_of(characters, isSmall) && std::ranges::all_of(characters, isGiven))
            return name.contains(rate) ? "1 / " + value : value;
    }
    return {};
}

Snapshot inRealTime(const Snapshot& game, const Path& fight, const QString& attackTime) {
    std::vector<std::pair<Path, Data>> values{
        {fight / &FightFields::clock, optionId(&FightFields::clock, Clock::Seconds)}};
    for (const RecordPtr& ability : game.table(tables::abilities)->records()) {
        if ((*ability)[idOf(&AbilityFields::useTime)].isEmpty())
            values.emplace_back(Path{tables::abilities, ability->id} / &AbilityFields::useTime, attackTime);
    }
    return orThrow(setValues(game, values));
}

Snapshot withHeatMap(const Snapshot& game, const RecordId& duel, Camps camps) {
    static constexpr std::size_t mostOfACamp = 30;
    const auto axis = [](Data::List& ids) {
        ids.resize(std::min(ids.size(), mostOfACamp));
        return Data::Map{{"of", tables::characters.text()}, {tables::characters.text(), ids}};
    };
    return orThrow(addRecord(game, tables::charts, RecordId("matchups"),
                             Data::Map{{fields::name.text(), Tr::tr("Each player against each foe")},
                                       {fieldKey(&ChartFields::kind), "matchups"},
                                       {fieldKey(&ChartFields::fight), duel.text()},
                                       {"rows", axis(camps.players)},
                                       {"columns", axis(camps.foes)}}));
}

} // namespace

bool canFight(const Snapshot& snapshot) {
    return !snapshot.table(tables::characters)->records().empty() && !healthStat(snapshot).isEmpty();
}

AttackRecipe proposedRecipe(const Snapshot& snapshot) {
    using enum RulePart;
    AttackRecipe recipe = guessedRecipe(snapshot);
    const auto isFound = [&recipe](RulePart part) { return recipe[part] != u"1"; };
    // Nobody holds a weapon yet.
    if (recipe[Power].startsWith(u"weapon"))
        std::tie(recipe.parts[Power], recipe.shape) = std::pair("1", DamageShape::Difference);
    std::erase_if(recipe.parts, [](const auto& it) { return it.second.contains(u"weapon."); });
    const auto hasLevel = [](const RecordPtr& it) { return !(*it)[idOf(&CharacterFields::levels)].isEmpty(); };
    if (std::ranges::all_of(std::array{Power, Attack, Defence, Level}, isFound) &&
        std::ranges::all_of(snapshot.table(tables::characters)->records(), hasLevel))
        recipe.shape = DamageShape::ByLevel;
    // Nobody divides by an armour that some lack.
    const auto lacksDefence = [stat = recipe[Defence].section(u'.', 1)](const RecordPtr& it) {
        return (*it)[fields::stats][stat] == Data(0);
    };
    if (isFound(Power) && (!isFound(Attack) || !isFound(Defence) ||
                           std::ranges::any_of(snapshot.table(tables::characters)->records(), lacksDefence)))
        recipe.shape = DamageShape::Sum;
    if (recipe.shape != DamageShape::Difference && recipe.shape != DamageShape::Sum)
        return recipe;
    static const QRegularExpression damage(
        R"(\.(base_)?(damage|dmg|power|урон)$|dice\(.*(damage|dmg|attack|atk|урон))");
    for (const Option& choice : isFound(Attack) ? std::vector<Option>() : choicesFor(snapshot, Attack)) {
        if (choice.id.contains(damage) && !isFound(Attack))
            recipe.parts[Attack] = choice.id;
    }
    // Armour in percent stops a share, and is no amount to subtract.
    const Path armour{tables::stats, RecordId(recipe[Defence].section(u'.', 1))};
    if (describePath(snapshot, armour).contains(u'%') || snapshot.value(armour / fields::unit).text() == u"%") {
        recipe.parts.try_emplace(Factor, "1 - " + recipe[Defence] + " / 100");
        recipe.parts[Defence] = "0";
    }
    for (const RulePart part : {Attack, Defence}) {
        if (!isFound(part) && (part == Defence || isFound(Power)))
            recipe.parts[part] = "0";
    }
    recipe.parts[AttackTimes] = recipe.parts[DefenceTimes] = "1";
    return recipe;
}

Result<Snapshot> withFirstFight(const Snapshot& snapshot, const AttackRecipe& recipe) {
    return catching([&] {
        const RecordId rule = unusedId(*snapshot.table(tables::formulas), "attack_rule");
        const RecordId duel("duel");
        Snapshot game = orThrow(withAttackRule(snapshot, rule, recipe));
        const Path text{tables::formulas, rule, fields::text};
        const std::vector<Failure> errors =
            formulaErrors(game, {text, game.table(text.table)->schema().field(text.field)}, game.value(text).text());
        if (!errors.empty())
            throw Failure{errors.front().cause};
        game = withAbilitiesForAll(orThrow(attackingBy(game, rule, attacksOf(game, recipe))), rule, recipe);
        game = withUsualAccuracy(game, recipe);
        const Path health{tables::characters, {}, fields::stats, {healthStat(game).text()}};
        std::vector<RecordPtr> characters = game.table(tables::characters)->records();
        const bool lacksSome = !std::ranges::stable_partition(characters, [&](const RecordPtr& it) {
                                    return !game.value({health.table, it->id, health.field, health.keys}).isEmpty();
                                }).empty();
        // Sheets mostly list foes from the weakest up, so the middle one makes a better first fight.
        const Camps camps = campsOf(game);
        Data::List sides;
        for (const std::size_t side : {0, 1}) {
            const Data::List& camp = side == 0 ? camps.players : camps.foes;
            const Data lead =
                camp.empty() ? characters[side % characters.size()]->id.text() : camp[side * camp.size() / 2];
            sides.push_back(Data().with(fieldKey(&SideFields::members), Data::List{lead}));
        }
        game = orThrow(addRecord(game, tables::fights, duel,
                                 startingFields(game, tables::fights)
                                     .with(fields::name.text(), Tr::tr("Duel"))
                                     .with(fieldKey(&FightFields::actionPool), actionPoolOf(game))
                                     .with(fieldKey(&FightFields::sides), sides)));
        if (const QString attackTime = attackTimeOf(game); !attackTime.isEmpty())
            game = inRealTime(game, {tables::fights, duel}, attackTime);
        if (!camps.foes.empty())
            game = withHeatMap(game, duel, camps);
        if (game.table(tables::characters)->records().size() < 2)
            return game;
        return orThrow(addRecord(
            game, tables::tierLists, RecordId("everyone"),
            Data()
                .with(fields::name.text(), Tr::tr("All against all"))
                .with(fieldKey(&TierListFields::characters), camps.players.size() > 1 ? camps.players : Data())
                .with(fieldKey(&TierListFields::fight), duel.text())
                .with(fieldKey(&TierListFields::where),
                      lacksSome ? "not is_empty(this" + memberText(health.keys.front()) + u')' : Data())));
    });
}

} // namespace steelyard
