// The fields that several tables have: modifiers, effects, triggers and priority lists.
#pragma once

#include "model/game/field_set.h"
#include "model/project/context_names.h"

namespace steelyard {

Field iconField();
Field tagsField();
Field modifiersField();
Field resistsField();
Field statusResistsField();
Field immunitiesField();
Field sealsField();
Field sealedTagsField();
Field abilitiesField();
Field triggersField();
Field prioritiesField();
Field effectsField(const QString& label, const QString& help);
/// A formula in a fight. It sees the attack and its owner, and may roll.
Field fightFormula(const QString& id, const QString& label = {}, const QString& help = {});
Field fightFormulas(const QString& id, const QString& label, const QString& help);
Field fightCondition(const QString& label);
/// From 0 to 1, in a formula that may be typed as a percentage.
Field chanceField(const QString& id, const QString& label, const QString& help);
QString clockUnitHelp();

enum class ModifierOperation { Add, Percent, Multiply, Divide, Highest, Lowest, Override };

struct ModifierFields : FieldSet {
    ModifierFields();

    ReferenceField stat = add(referenceTo(tables::stats, "stat", Tr::tr("Stat")));
    ChoiceField<ModifierOperation> operation =
        add(Field("operation", Tr::tr("Operation"))
                .options({{ModifierOperation::Add, "add", Tr::tr("add")},
                          {ModifierOperation::Percent, "percent", Tr::tr("add a share")},
                          {ModifierOperation::Multiply, "multiply", Tr::tr("multiply by")},
                          {ModifierOperation::Divide, "divide", Tr::tr("divide by 1 plus")},
                          {ModifierOperation::Highest, "highest", Tr::tr("at least")},
                          {ModifierOperation::Lowest, "lowest", Tr::tr("at most")},
                          {ModifierOperation::Override, "override", Tr::tr("set to")}}));
    FormulaField amount = add(Field("amount", Tr::tr("Amount")).sees({Context::Owner, Context::Status}));
    FormulaField condition = add(Field("condition", Tr::tr("When"), Tr::tr("Empty means always."))
                                     .sees({Context::Owner, Context::Status})
                                     .shownAs(Presentation::Condition));
};

enum class Recipient { Target, Self, OtherEnemies, Enemies, RandomEnemy, Allies, WeakestAlly, FallenAllies, Source };

/// What several kinds of effect have. Each kind, in model/fights/effects, lists those that it shows, and may add its
/// own.
struct EffectFields : FieldSet {
    EffectFields();

    Declared<StoredChoice> kind = add(Field("do", Tr::tr("Do")));
    ChoiceField<Recipient> to =
        add(Field("to", Tr::tr("On"), Tr::tr("In a trigger the target is the other party."))
                .options({{Recipient::Target, "target", Tr::tr("the target")},
                          {Recipient::Self, "self", Tr::tr("the owner")},
                          {Recipient::OtherEnemies, "other_enemies", Tr::tr("the other enemies")},
                          {Recipient::Enemies, "enemies", Tr::tr("all enemies")},
                          {Recipient::RandomEnemy, "random_enemy", Tr::tr("a random enemy")},
                          {Recipient::Allies, "allies", Tr::tr("the owner and all allies")},
                          {Recipient::WeakestAlly, "weakest_ally", Tr::tr("the weakest ally")},
                          {Recipient::FallenAllies, "fallen_allies", Tr::tr("the fallen allies")},
                          {Recipient::Source, "source", Tr::tr("whoever applied the status")}}));
    FormulaField count =
        add(fightFormula("count", Tr::tr("At most"), Tr::tr("How many it reaches. Empty means all of them."))
                .selectedBy("to", {"other_enemies", "enemies", "allies", "fallen_allies"}));
    ReferenceField pool = add(referenceTo(tables::stats, "pool", Tr::tr("Pool"),
                                          Tr::tr("Empty means health. Damage to a named pool skips the layers.")));
    FormulaField amount = add(
        fightFormula("amount", Tr::tr("Amount"), Tr::tr("An attack with an amount needs no rule, and always hits.")));
    ReferenceField damageType =
        add(referenceTo(tables::damageTypes, "damage_type", Tr::tr("Damage type"),
                        Tr::tr("For an attack, empty means the ability's type, or else the weapon's."))
                .rare());
    MapField<StoredFormula> extra =
        add(fightFormulas("extra", Tr::tr("Extra damage"), Tr::tr("Further amounts of other types in one hit."))
                .keyedBy(tables::damageTypes));
    MapField<StoredFormula> variables =
        add(fightFormulas("variables", Tr::tr("Attack variables"), Tr::tr("What they start at in this attack."))
                .keyedBy(tables::variables));
    ReferenceField status = add(referenceTo(tables::statuses, "status", Tr::tr("Status")));
    FormulaField stacks =
        add(fightFormula("stacks", Tr::tr("Stacks"), Tr::tr("Empty means one to apply, or all to remove.")).rare());
    ReferenceField item = add(referenceTo(tables::items, "item", Tr::tr("Item")));
    ReferenceField slot =
        add(referenceTo(tables::slotKinds, "slot", Tr::tr("Slot"),
                        Tr::tr("Empty means the weapon in use, or the first slot that the item fits. To restore "
                               "a slot is to heal that body part, or to mend the item in it."))
                .rare());
    FlagField oneRoll = add(Field("one_roll", Tr::tr("One roll for all"),
                                  Tr::tr("The dice of the amount are rolled once for all its targets. Rolls that only "
                                         "decide something, such as to hit or to save, are made for each."))
                                .rare());
    FormulaField chance =
        add(chanceField("chance", Tr::tr("Chance"), Tr::tr("Such as 25%. Empty means always.")).rare());
    FormulaField condition = add(fightCondition(Tr::tr("Only if")).rare());
    FlagField eachHit = add(Field("each_hit", Tr::tr("For each hit"),
                                  Tr::tr("It happens for each target that is not missed. Otherwise an effect on anyone "
                                         "but the target happens once, hit or miss."))
                                .rare());
    FormulaField delay =
        add(fightFormula("delay", Tr::tr("Delay"), Tr::tr("In the game's turns or seconds.")).atLeast(0).rare());
    FormulaField times =
        add(fightFormula("times", Tr::tr("Times"), Tr::tr("How many times it happens. Empty means once.")).rare());
    FormulaField every =
        add(fightFormula("every", Tr::tr("Time between"), Tr::tr("In the game's turns or seconds.")).atLeast(0).rare());
};

enum class TriggerEvent {
    Hit,
    Crit,
    Miss,
    Kill,
    Attacking,
    Outgoing,
    Attacked,
    Incoming,
    Lethal,
    Damaged,
    Blocked,
    FightStart,
    TurnStart,
    TurnEnd,
    TargetChanged,
    ItemEmptied,
    RoundStart,
    RoundEnd,
    Targeted,
    AllyTargeted,
    Aided
};
constexpr std::size_t triggerEventCount = static_cast<std::size_t>(TriggerEvent::Aided) + 1;

struct TriggerFields : FieldSet {
    TriggerFields();

    ChoiceField<TriggerEvent> when = add(
        Field("when", Tr::tr("When"))
            .options(
                {{TriggerEvent::Hit, "hit", Tr::tr("the owner has hit")},
                 {TriggerEvent::Crit, "crit", Tr::tr("the owner has hit critically")},
                 {TriggerEvent::Miss, "miss", Tr::tr("the owner has missed")},
                 {TriggerEvent::Kill, "kill", Tr::tr("the owner has felled someone")},
                 {TriggerEvent::Attacking, "attacking", Tr::tr("the owner is about to roll an attack")},
                 {TriggerEvent::Outgoing, "outgoing", Tr::tr("the owner's hit is going out")},
                 {TriggerEvent::Attacked, "attacked", Tr::tr("an attack on the owner is about to be rolled")},
                 {TriggerEvent::Incoming, "incoming", Tr::tr("a hit is coming in")},
                 {TriggerEvent::Lethal, "lethal", Tr::tr("a hit would fell the owner")},
                 {TriggerEvent::Damaged, "damaged", Tr::tr("the owner has been damaged")},
                 {TriggerEvent::Blocked, "blocked", Tr::tr("the owner has blocked")},
                 {TriggerEvent::Targeted, "targeted", Tr::tr("an enemy's ability is about to reach the owner")},
                 {TriggerEvent::AllyTargeted, "ally_targeted", Tr::tr("an enemy's ability is about to reach an ally")},
                 {TriggerEvent::Aided, "aided", Tr::tr("an ally's ability is about to reach the owner")},
                 {TriggerEvent::FightStart, "fight_start", Tr::tr("the fight starts, or the owner enters it")},
                 {TriggerEvent::RoundStart, "round_start", Tr::tr("a round starts")},
                 {TriggerEvent::RoundEnd, "round_end", Tr::tr("a round ends")},
                 {TriggerEvent::TurnStart, "turn_start", Tr::tr("the owner's turn starts")},
                 {TriggerEvent::TurnEnd, "turn_end", Tr::tr("the owner's turn ends")},
                 {TriggerEvent::TargetChanged, "target_changed", Tr::tr("the owner changes target")},
                 {TriggerEvent::ItemEmptied, "item_emptied", Tr::tr("the owner's weapon runs empty")}}));
    FormulaField condition = add(fightCondition(Tr::tr("If")));
    FormulaField chance =
        add(chanceField("chance", Tr::tr("Chance"), Tr::tr("Such as 25%. Empty means always.")).rare());
    FormulaField cooldown =
        add(fightFormula("cooldown", Tr::tr("Cooldown"), Tr::tr("In the game's turns or seconds.")).atLeast(0).rare());
    NumberField priority =
        add(Field("priority", Tr::tr("Priority"), Tr::tr("Higher ones run first.")).byDefault(0).rare());
    GroupsField<EffectFields> effects = add(effectsField(Tr::tr("Do"), Tr::tr("What happens, in order.")));
};

enum class Targeting {
    FirstEnemy,
    LastEnemy,
    WeakestEnemy,
    StrongestEnemy,
    RandomEnemy,
    BestEnemy,
    Self,
    WeakestAlly,
    OtherAlly,
    RandomAlly,
    BestAlly,
    FallenAlly,
    // The roster turns these two into one of the others, by what the ability is for.
    Suited,
    SuitedAtRandom
};

constexpr bool aimsAtEnemy(Targeting targeting) {
    return targeting < Targeting::Self;
}

constexpr bool aimsAtRandom(Targeting targeting) {
    return targeting == Targeting::RandomEnemy || targeting == Targeting::RandomAlly;
}

constexpr bool aimsAtBest(Targeting targeting) {
    return targeting == Targeting::BestEnemy || targeting == Targeting::BestAlly;
}

struct PriorityFields : FieldSet {
    PriorityFields();

    ReferenceField ability = add(referenceTo(tables::abilities, "ability", Tr::tr("Ability")));
    ReferenceField item =
        add(referenceTo(tables::items, "item", Tr::tr("Using up"), Tr::tr("An item from the inventory.")));
    ChoiceField<Targeting> target =
        add(Field("target", Tr::tr("Target"))
                .options({{Targeting::FirstEnemy, "first_enemy", Tr::tr("the first enemy")},
                          {Targeting::LastEnemy, "last_enemy", Tr::tr("the last enemy")},
                          {Targeting::WeakestEnemy, "weakest_enemy", Tr::tr("the weakest enemy")},
                          {Targeting::StrongestEnemy, "strongest_enemy", Tr::tr("the strongest enemy")},
                          {Targeting::RandomEnemy, "random_enemy", Tr::tr("a random enemy")},
                          {Targeting::BestEnemy, "best_enemy", Tr::tr("the enemy on whom it is worth most")},
                          {Targeting::Self, "self", Tr::tr("itself")},
                          {Targeting::WeakestAlly, "weakest_ally", Tr::tr("the weakest ally, or itself")},
                          {Targeting::OtherAlly, "other_ally", Tr::tr("the weakest other ally")},
                          {Targeting::RandomAlly, "random_ally", Tr::tr("a random ally, or itself")},
                          {Targeting::BestAlly, "best_ally", Tr::tr("the ally on whom it is worth most")},
                          {Targeting::FallenAlly, "fallen_ally", Tr::tr("the first fallen ally")},
                          {Targeting::Suited, "suited", Tr::tr("whom it is for, where it is worth most")},
                          {Targeting::SuitedAtRandom, "suited_at_random", Tr::tr("whom it is for, at random")}}));
    ReferenceField part =
        add(referenceTo(tables::slotKinds, "part", Tr::tr("Aiming at"), Tr::tr("Empty means a body part by chance."))
                .rare());
    FormulaField condition = add(fightCondition(Tr::tr("When")));
    FormulaField weight =
        add(fightFormula("weight", Tr::tr("Weight"), Tr::tr("For a character who chooses by weight. Empty means 1."))
                .atLeast(0)
                .rare());
    FormulaField score = add(fightFormula("score", Tr::tr("Score"),
                                          Tr::tr("For a character who chooses by score, and for the target on whom it "
                                                 "is worth most. Empty means its expected effect."))
                                 .rare());
    FlagField eachAbility = add(Field("each_ability", Tr::tr("Each of its abilities"),
                                      Tr::tr("It stands for one such entry for each ability that the character has."))
                                    .rare());
    FlagField lastResort =
        add(Field("last_resort", Tr::tr("Last resort"), Tr::tr("It is tried only if nothing else is taken.")).rare());
};

enum class Growth { Add, Percent, Compound, Curve, Table, Formula };

struct GrowthFields : FieldSet {
    GrowthFields();

    ChoiceField<Growth> by =
        add(Field("by", Tr::tr("It grows"))
                .options({{Growth::Add, "add", Tr::tr("by an amount each level")},
                          {Growth::Percent, "percent", Tr::tr("by a share of the base each level")},
                          {Growth::Compound, "compound", Tr::tr("by a share of itself each level")},
                          {Growth::Curve, "curve", Tr::tr("along a curve to an amount")},
                          {Growth::Table, "table", Tr::tr("by a table")},
                          {Growth::Formula, "formula", Tr::tr("by a formula of base and level")}}));
    FormulaField amount =
        add(Field("amount", Tr::tr("Amount"), Tr::tr("A curve reaches it at the highest level. Empty means no growth."))
                .sees({Context::Owner})
                .taking({"base", "level"})
                .selectedBy("by", {"add", "percent", "compound", "curve", "formula"}));
    NumberField bend =
        add(Field("bend", Tr::tr("Bend"), Tr::tr("1 is a straight line. Below 1 it grows early, above 1 late."))
                .atLeast(0.01)
                .byDefault(1)
                .selectedBy("by", {"curve"}));
    MapField<StoredNumber> values = add(
        Field("values", Tr::tr("Values by level"), Tr::tr("Levels that are left out lie on a line between the others."))
            .selectedBy("by", {"table"}));
    FlagField whole = add(Field("whole", Tr::tr("Rounded down")).rare());
    ReferenceField track =
        add(referenceTo(tables::tracks, "track", Tr::tr("Track"), Tr::tr("Empty means the first track.")).rare());
};

/// For reading any record that acts on a character: a class, a perk, an item, a status. No table has all of these.
struct SourceFields : FieldSet {
    SourceFields();

    ReferencesField tags = add(tagsField());
    GroupsField<ModifierFields> modifiers = add(modifiersField());
    MapField<StoredNumber> resists = add(resistsField());
    MapField<StoredNumber> statusResists = add(statusResistsField());
    ReferencesField immunities = add(immunitiesField());
    ReferencesField seals = add(sealsField());
    ReferencesField sealedTags = add(sealedTagsField());
    ReferencesField abilities = add(abilitiesField());
    GroupsField<TriggerFields> triggers = add(triggersField());
    GroupsField<PriorityFields> priorities = add(prioritiesField());
};

using StoredEffect = StoredGroup<EffectFields>;
using StoredEffects = StoredList<StoredEffect>;
using SourceRecord = StoredRecord<SourceFields>;

} // namespace steelyard
