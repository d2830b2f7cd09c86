#pragma once

#include "model/game/shared_fields.h"

namespace steelyard {

Field baseStatsField(const QString& help);
Field countsBy(const TableId& table, const QString& id, const QString& label, const QString& help = {});
/// A formula that sees its owner, but no attack.
Field ownerFormula(const QString& id = {}, const QString& label = {}, const QString& help = {});

/// A chance that sees only its owner.
Field ownChance(const QString& id, const QString& label, const QString& help);
Field typesField();
Field growthField();
Field learnsField();

/// How a character picks among what it can do.
enum class Choosing { Usual, List, Weighted, Score, Best, Random };

Field choosesField();
Field weightRangeField();
Field scoreNoiseField();

struct LessonFields : FieldSet {
    LessonFields();

    ReferenceField ability = add(referenceTo(tables::abilities, "ability", Tr::tr("Ability")));
    IntegerField level = add(Field("level", Tr::tr("At level")).atLeast(0).byDefault(1));
    ReferenceField track =
        add(referenceTo(tables::tracks, "track", Tr::tr("Track"), Tr::tr("Empty means the first track.")).rare());
};

struct DropFields : FieldSet {
    DropFields();

    ReferenceField item = add(referenceTo(tables::items, "item", Tr::tr("Item")));
    FormulaField chance = add(Field("chance", Tr::tr("Chance"), Tr::tr("Such as 25% or 1 / 4."))
                                  .atLeast(0)
                                  .atMost(1)
                                  .byDefault(1)
                                  .shownAs(Presentation::Share));
};

struct ClassFields : FieldSet {
    static inline const TableId& table = tables::classes;
    ClassFields();

    TextField icon = add(iconField());
    ReferenceField body = add(referenceTo(tables::bodies, "body", Tr::tr("Body")));
    MapField<StoredFormula> stats = add(baseStatsField(Tr::tr("Base values for every character of this class.")));
    MapField<StoredGroup<GrowthFields>> growth = add(growthField());
    ReferencesField types = add(typesField());
    ReferencesField perks = add(referencesTo(tables::perks, "perks", Tr::tr("Own perks"),
                                             Tr::tr("A perk that no class lists is open to all.")));
    ReferencesField tags = add(tagsField());
    GroupsField<ModifierFields> modifiers = add(modifiersField());
    MapField<StoredNumber> resists = add(resistsField());
    MapField<StoredNumber> statusResists = add(statusResistsField());
    ReferencesField immunities = add(immunitiesField());
    ReferencesField seals = add(sealsField().formOnly().rare());
    ReferencesField sealedTags = add(sealedTagsField().formOnly().rare());
    ReferencesField abilities = add(abilitiesField());
    GroupsField<LessonFields> learns = add(learnsField());
    GroupsField<TriggerFields> triggers = add(triggersField());
    GroupsField<PriorityFields> priorities = add(prioritiesField());
    ChoiceField<Choosing> chooses = add(choosesField());
    NumberField weightRange = add(weightRangeField());
    NumberField scoreNoise = add(scoreNoiseField());
};

struct PerkFields : FieldSet {
    static inline const TableId& table = tables::perks;
    PerkFields();

    TextField icon = add(iconField());
    ReferenceField track = add(referenceTo(tables::tracks, "track", Tr::tr("Track"),
                                           Tr::tr("The track whose level unlocks it and whose points pay for it.")));
    IntegerField maxRanks = add(Field("max_ranks", Tr::tr("Ranks"), Tr::tr("Empty means no limit.")).atLeast(1));
    NumberField cost = add(Field("cost", Tr::tr("Points a rank")).atLeast(0).byDefault(1));
    IntegerField unlockLevel = add(Field("unlock_level", Tr::tr("Unlocks at level")).atLeast(0));
    MapField<StoredInteger> requiredRanks = add(countsBy(tables::perks, "requires", Tr::tr("Needs ranks in")));
    GroupsField<ModifierFields> modifiers = add(modifiersField());
    MapField<StoredNumber> resists = add(resistsField());
    MapField<StoredNumber> statusResists = add(statusResistsField());
    ReferencesField immunities = add(immunitiesField());
    ReferencesField seals = add(sealsField().formOnly().rare());
    ReferencesField sealedTags = add(sealedTagsField().formOnly().rare());
    ReferencesField abilities = add(abilitiesField());
    GroupsField<TriggerFields> triggers = add(triggersField());
    ReferencesField tags = add(tagsField());
};

struct CharacterFields : FieldSet {
    static inline const TableId& table = tables::characters;
    CharacterFields();

    ReferenceField characterClass = add(referenceTo(tables::classes, "class", Tr::tr("Class")));
    ReferenceField body = add(referenceTo(tables::bodies, "body", Tr::tr("Body"),
                                          Tr::tr("Empty means the class's body, or else every slot.")));
    MapField<StoredFormula> stats = add(
        baseStatsField(Tr::tr("Base values. A stat left empty comes from the class, or else from its own formula.")));
    MapField<StoredGroup<GrowthFields>> growth = add(growthField());
    ReferencesField types = add(typesField());
    MapField<StoredInteger> levels = add(countsBy(tables::tracks, "levels", Tr::tr("Levels"),
                                                  Tr::tr("A track that is not listed is at its first level.")));
    MapField<StoredInteger> ranks = add(countsBy(tables::perks, "ranks", Tr::tr("Perk ranks")));
    MapField<StoredReference> equipment =
        add(Field("equipment", Tr::tr("Equipment"), Tr::tr("The container in each slot."))
                .keyedBy(tables::slotKinds)
                .of(referenceTo(tables::containers))
                .formOnly());
    ReferenceField inventory = add(referenceTo(tables::inventories, "inventory", Tr::tr("Inventory")));
    MapField<StoredInteger> statuses = add(countsBy(tables::statuses, "statuses", Tr::tr("Statuses"),
                                                    Tr::tr("The statuses that it has, with their stacks.")));
    ReferencesField tags = add(tagsField());
    GroupsField<ModifierFields> modifiers = add(modifiersField().exportedOnceSet().formOnly().rare());
    MapField<StoredNumber> resists = add(resistsField());
    MapField<StoredNumber> statusResists = add(statusResistsField());
    ReferencesField immunities = add(immunitiesField());
    ReferencesField seals = add(sealsField().formOnly().rare());
    ReferencesField sealedTags = add(sealedTagsField().formOnly().rare());
    ReferencesField abilities = add(abilitiesField());
    GroupsField<LessonFields> learns = add(learnsField());
    GroupsField<TriggerFields> triggers = add(triggersField());
    GroupsField<PriorityFields> priorities = add(prioritiesField());
    ChoiceField<Choosing> chooses = add(choosesField());
    NumberField weightRange = add(weightRangeField());
    NumberField scoreNoise = add(scoreNoiseField());
    GroupsField<DropFields> drops =
        add(Field("drops", Tr::tr("Drops"),
                  Tr::tr("What it leaves when it is beaten in a journey, each by its own chance."))
                .exportedOnceSet()
                .formOnly());
    FlagField harmless =
        add(Field("harmless", Tr::tr("Harmless"),
                  Tr::tr("It is meant to deal no damage, as a target or a bystander is, so that is not "
                         "listed as a problem."))
                .formOnly());
};

enum class Landing { AtEnd, AtOnce };
enum class AbilityAim { Guessed, Enemy, Ally, Self, FallenAlly };

struct AbilityFields : FieldSet {
    static inline const TableId& table = tables::abilities;
    AbilityFields();

    ReferenceField rule =
        add(referenceTo(tables::formulas, "rule", Tr::tr("Attack rule"),
                        Tr::tr("The formula whose steps hit, crit, blocked and damage decide an attack.")));
    ReferenceField slot =
        add(referenceTo(tables::slotKinds, "slot", Tr::tr("Weapon slot"),
                        Tr::tr("The item in this slot is the weapon. Empty means the item that grants the ability.")));
    ReferenceField damageType =
        add(referenceTo(tables::damageTypes, "damage_type", Tr::tr("Damage type"), Tr::tr("Empty means the weapon's."))
                .formOnly());
    ChoiceField<AbilityAim> aimedAt =
        add(Field("aimed_at", Tr::tr("Used on"), Tr::tr("For a character who has no priority that says so."))
                .exportedOnceSet()
                .options({{AbilityAim::Guessed, "guessed", Tr::tr("whom its effects suit")},
                          {AbilityAim::Enemy, "enemy", Tr::tr("an enemy")},
                          {AbilityAim::Ally, "ally", Tr::tr("an ally, or its user")},
                          {AbilityAim::Self, "self", Tr::tr("its user")},
                          {AbilityAim::FallenAlly, "fallen_ally", Tr::tr("a fallen ally")}})
                .formOnly());
    FormulaField targets =
        add(fightFormula("targets", Tr::tr("Targets"), Tr::tr("How many it reaches. Empty means one."))
                .atLeast(0)
                .formOnly());
    FlagField drawsTargets = add(Field("draws_targets", Tr::tr("Targets are drawn"),
                                       Tr::tr("Each is picked at random, so one may be reached several times."))
                                     .formOnly()
                                     .rare());
    FormulaField repeats = add(fightFormula("repeats", Tr::tr("Times on each"),
                                            Tr::tr("How often its effects happen to each target. Empty means once."))
                                   .atLeast(0)
                                   .formOnly()
                                   .rare());
    FormulaField usableWhen = add(fightFormula("usable_when", Tr::tr("Usable when"), Tr::tr("Empty means always."))
                                      .shownAs(Presentation::Condition)
                                      .formOnly()
                                      .rare());
    FlagField defensive = add(Field("defensive", Tr::tr("Defensive"),
                                    Tr::tr("It is used when attacked. Its effects happen if the attack is blocked."))
                                  .formOnly());
    FlagField grantedOnly =
        add(Field("granted_only", Tr::tr("Must be granted"),
                  Tr::tr("Only for a character whose class, body, perks, gear or statuses give it."))
                .formOnly());
    ReferencesField tags = add(tagsField());
    GroupsField<EffectFields> effects =
        add(effectsField(Tr::tr("Effects"), Tr::tr("What happens to the target, in order.")));
    MapField<StoredFormula> costs = add(Field("costs", Tr::tr("Costs"), Tr::tr("What it takes from its user's pools."))
                                            .keyedBy(tables::stats)
                                            .of(fightFormula({}))
                                            .formOnly()
                                            .group(Tr::tr("Costs")));
    FormulaField uses = add(ownerFormula("uses", Tr::tr("Uses"), Tr::tr("In one fight. Empty means no limit."))
                                .atLeast(0)
                                .group(Tr::tr("Costs")));
    FormulaField ammoCost =
        add(fightFormula("ammo_cost", Tr::tr("Ammo used"), Tr::tr("Paid only if the weapon holds ammo."))
                .group(Tr::tr("Costs")));
    FormulaField wear =
        add(fightFormula("wear", Tr::tr("Wear"), Tr::tr("The durability that the weapon loses, times its wear rate."))
                .formOnly()
                .group(Tr::tr("Costs")));
    FormulaField useTime =
        add(fightFormula("use_time", Tr::tr("Use time"), Tr::tr("Until the next action, when the clock is seconds."))
                .atLeast(0)
                .unit(Tr::tr("s"))
                .byDefault(1)
                .group(Tr::tr("Time")));
    ChoiceField<Landing> lands =
        add(Field("lands", Tr::tr("Takes effect"), Tr::tr("A stun interrupts an ability that has not landed."))
                .options({{Landing::AtEnd, "at_end", Tr::tr("when the use time is over")},
                          {Landing::AtOnce, "at_once", Tr::tr("at once")}})
                .formOnly()
                .group(Tr::tr("Time")));
    FormulaField cooldown =
        add(fightFormula("cooldown", Tr::tr("Cooldown"), clockUnitHelp()).atLeast(0).group(Tr::tr("Time")));
    FormulaField priority =
        add(fightFormula("priority", Tr::tr("Priority"),
                         Tr::tr("In a round, a higher priority goes first, whatever the speed. Empty "
                                "means 0."))
                .group(Tr::tr("Time")));
    FormulaField orderBonus =
        add(fightFormula("order_bonus", Tr::tr("Added to speed"),
                         Tr::tr("Added to what decides the order, if that is settled each round."))
                .formOnly()
                .rare()
                .group(Tr::tr("Time")));
};

enum class Refresh { Restart, Replace, Extend, Keep, Longer };
/// In the order in which one overrules another.
enum class Confusion { None, Enemy, Anyone, Ally, Self };
enum class Decay { AllStacks, OneStack };

struct StatusFields : FieldSet {
    static inline const TableId& table = tables::statuses;
    StatusFields();

    FormulaField duration = add(
        ownerFormula("duration", Tr::tr("Duration"), Tr::tr("In the game's turns or seconds. Empty means for ever."))
            .atLeast(0)
            .rolls());
    FlagField endsAfterTurn = add(Field("ends_after_turn", Tr::tr("Lasts out a turn"),
                                        Tr::tr("When its time is up, it stays until its owner's next turn is over."))
                                      .formOnly()
                                      .rare());
    FormulaField endsOnDamage = add(ownChance("ends_on_damage", Tr::tr("Ends on damage"),
                                              Tr::tr("The chance that it ends each time that its owner loses health to "
                                                     "damage.")));
    FlagField notByEndingHit = add(Field("not_by_ending_hit", Tr::tr("Not from the hit that ends it"),
                                         Tr::tr("An attack whose damage ends it cannot give it again."))
                                       .formOnly()
                                       .rare());
    FormulaField chanceTimes =
        add(fightFormula("chance_times", Tr::tr("Chance of getting it times"),
                         Tr::tr("Multiplies the chance of each effect that applies it, as luck or willpower may."))
                .formOnly()
                .rare());
    FormulaField unresistedWhen =
        add(fightFormula("unresisted_when", Tr::tr("Cannot be resisted if"),
                         Tr::tr("When an ability gives it and this holds, only an immunity lowers its chance."))
                .shownAs(Presentation::Condition)
                .formOnly()
                .rare());
    FlagField stuns = add(Field("stuns", Tr::tr("Stuns"), Tr::tr("Its owner can neither act nor defend.")));
    FlagField taunts = add(Field("taunts", Tr::tr("Taunts"), Tr::tr("Enemies choose its owner first.")).formOnly());
    ReferencesField tags = add(tagsField());
    GroupsField<ModifierFields> modifiers = add(modifiersField());
    MapField<StoredNumber> resists = add(resistsField());
    MapField<StoredNumber> statusResists = add(statusResistsField());
    ReferencesField immunities = add(immunitiesField());
    ReferencesField abilities = add(abilitiesField());
    GroupsField<TriggerFields> triggers = add(triggersField());
    FormulaField losesAction =
        add(ownChance("loses_action", Tr::tr("Loses an action"),
                      Tr::tr("The chance that its owner does nothing, each time that it would act."))
                .group(Tr::tr("Hindrance")));
    ChoiceField<Confusion> confuses =
        add(Field("confuses", Tr::tr("Confuses"), Tr::tr("Whom its owner attacks in place of its target."))
                .exportedOnceSet()
                .options({{Confusion::None, "no", Tr::tr("no")},
                          {Confusion::Enemy, "enemy", Tr::tr("it attacks a random enemy")},
                          {Confusion::Anyone, "anyone", Tr::tr("it attacks either side")},
                          {Confusion::Ally, "ally", Tr::tr("it attacks its own side")},
                          {Confusion::Self, "self", Tr::tr("it attacks itself")}})
                .formOnly()
                .group(Tr::tr("Hindrance")));
    FormulaField confusionChance =
        add(ownChance("confusion_chance", Tr::tr("Chance"), Tr::tr("Such as 25%. Empty means always."))
                .selectedBy("confuses", {"enemy", "anyone", "ally", "self"})
                .group(Tr::tr("Hindrance")));
    ReferenceField confusedAbility =
        add(referenceTo(tables::abilities, "confused_ability", Tr::tr("With"),
                        Tr::tr("Empty means the ability that it has chosen, if that is for an enemy."))
                .selectedBy("confuses", {"enemy", "anyone", "ally", "self"})
                .formOnly()
                .group(Tr::tr("Hindrance")));
    FlagField interrupts = add(Field("interrupts", Tr::tr("Interrupts"),
                                     Tr::tr("As it begins, its owner loses what it was about to do, as with a stun."))
                                   .formOnly()
                                   .rare()
                                   .group(Tr::tr("Hindrance")));
    ReferencesField seals = add(sealsField().group(Tr::tr("Hindrance")));
    ReferencesField sealedTags = add(sealedTagsField().group(Tr::tr("Hindrance")));
    ReferenceField family = add(referenceTo(tables::tags, "family", Tr::tr("Family"),
                                            Tr::tr("A character has only one of the statuses that name this tag here."))
                                    .formOnly()
                                    .group(Tr::tr("Other statuses")));
    FlagField replacesFamily = add(Field("replaces_family", Tr::tr("Takes the other's place"),
                                         Tr::tr("Otherwise it cannot be given to someone who has another of them."))
                                       .formOnly()
                                       .group(Tr::tr("Other statuses")));
    ReferenceField opposite =
        add(referenceTo(tables::statuses, "opposite", Tr::tr("Opposite"),
                        Tr::tr("Their stacks cancel one for one, as the stages of a raised and a lowered stat do."))
                .formOnly()
                .group(Tr::tr("Other statuses")));
    ReferencesField removes =
        add(referencesTo(tables::statuses, "removes", Tr::tr("Removes"), Tr::tr("These end when an effect applies it."))
                .exportedOnceSet()
                .rare()
                .group(Tr::tr("Other statuses")));
    FlagField endsWhenHindered = add(Field("ends_when_hindered", Tr::tr("Ends with a stun or confusion"),
                                           Tr::tr("Nor can it be given to someone who is stunned or confused."))
                                         .formOnly()
                                         .rare()
                                         .group(Tr::tr("Other statuses")));
    FormulaField maxStacks =
        add(ownerFormula("max_stacks", Tr::tr("Most stacks")).atLeast(1).byDefault(1).group(Tr::tr("Stacks")));
    ChoiceField<Refresh> refresh =
        add(Field("refresh", Tr::tr("Applied again, it"))
                .options({{Refresh::Restart, "restart", Tr::tr("starts its time anew")},
                          {Refresh::Replace, "replace", Tr::tr("starts its time and its ticks anew")},
                          {Refresh::Extend, "extend", Tr::tr("adds to its time")},
                          {Refresh::Keep, "keep", Tr::tr("keeps its time")},
                          {Refresh::Longer, "longer", Tr::tr("takes the longer time")}})
                .formOnly()
                .group(Tr::tr("Stacks")));
    ChoiceField<Decay> decay = add(Field("decay", Tr::tr("When time is up"))
                                       .options({{Decay::AllStacks, "all", Tr::tr("all stacks go")},
                                                 {Decay::OneStack, "one", Tr::tr("one stack goes")}})
                                       .formOnly()
                                       .group(Tr::tr("Stacks")));
    FormulaField period = add(ownerFormula("period", Tr::tr("Ticks every"), clockUnitHelp())
                                  .atLeast(0.001)
                                  .byDefault(1)
                                  .formOnly()
                                  .group(Tr::tr("Over time")));
    FlagField ticksAtOnce =
        add(Field("ticks_at_once", Tr::tr("First tick at once")).formOnly().group(Tr::tr("Over time")));
    GroupsField<EffectFields> effects = add(
        effectsField(Tr::tr("On each tick"), Tr::tr("The target is the status's owner.")).group(Tr::tr("Over time")));
    MapField<StoredFormula> values =
        add(Field("values", Tr::tr("Values"),
                  Tr::tr("Worked out when it is applied, and read as status.NAME. The effect that applies it may give "
                         "others."))
                .of(ownerFormula())
                .formOnly()
                .group(Tr::tr("Over time")));
};

std::vector<TableSchema> characterTables();

} // namespace steelyard
