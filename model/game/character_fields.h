#pragma once

#include "model/game/shared_fields.h"

namespace steelyard {

Field baseStatsField(const QString& help);
Field countsBy(const TableId& table, const QString& id, const QString& label, const QString& help = {});
/// A formula that sees its owner, but no attack.
Field ownerFormula(const QString& id = {}, const QString& label = {}, const QString& help = {});

struct ClassFields : FieldSet {
    static inline const TableId& table = tables::classes;
    ClassFields();

    TextField icon = add(iconField());
    ReferenceField body = add(referenceTo(tables::bodies, "body", Tr::tr("Body")));
    MapField<StoredFormula> stats = add(baseStatsField(Tr::tr("Base values for every character of this class.")));
    ReferencesField perks = add(referencesTo(tables::perks, "perks", Tr::tr("Own perks"),
                                             Tr::tr("A perk that no class lists is open to all.")));
    ReferencesField tags = add(tagsField());
    GroupsField<ModifierFields> modifiers = add(modifiersField());
    MapField<StoredNumber> resists = add(resistsField());
    ReferencesField abilities = add(abilitiesField());
    GroupsField<TriggerFields> triggers = add(triggersField());
    GroupsField<PriorityFields> priorities = add(prioritiesField());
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
    MapField<StoredNumber> resists = add(resistsField());
    ReferencesField abilities = add(abilitiesField());
    GroupsField<TriggerFields> triggers = add(triggersField());
    GroupsField<PriorityFields> priorities = add(prioritiesField());
    FlagField harmless =
        add(Field("harmless", Tr::tr("Harmless"),
                  Tr::tr("It is meant to deal no damage, as a target or a bystander is, so that is not "
                         "listed as a problem."))
                .formOnly());
};

enum class Landing { AtEnd, AtOnce };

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
    FormulaField targets =
        add(fightFormula("targets", Tr::tr("Targets"), Tr::tr("How many it reaches. Empty means one."))
                .atLeast(1)
                .formOnly());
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
};

enum class Refresh { Restart, Replace, Extend, Keep };
enum class Decay { AllStacks, OneStack };

struct StatusFields : FieldSet {
    static inline const TableId& table = tables::statuses;
    StatusFields();

    FormulaField duration = add(
        ownerFormula("duration", Tr::tr("Duration"), Tr::tr("In the game's turns or seconds. Empty means for ever."))
            .atLeast(0));
    FlagField stuns = add(Field("stuns", Tr::tr("Stuns"), Tr::tr("Its owner can neither act nor defend.")));
    FlagField taunts = add(Field("taunts", Tr::tr("Taunts"), Tr::tr("Enemies choose its owner first.")).formOnly());
    ReferencesField tags = add(tagsField());
    GroupsField<ModifierFields> modifiers = add(modifiersField());
    MapField<StoredNumber> resists = add(resistsField());
    ReferencesField abilities = add(abilitiesField());
    GroupsField<TriggerFields> triggers = add(triggersField());
    FormulaField maxStacks =
        add(ownerFormula("max_stacks", Tr::tr("Most stacks")).atLeast(1).byDefault(1).group(Tr::tr("Stacks")));
    ChoiceField<Refresh> refresh =
        add(Field("refresh", Tr::tr("Applied again, it"))
                .options({{Refresh::Restart, "restart", Tr::tr("starts its time anew")},
                          {Refresh::Replace, "replace", Tr::tr("starts its time and its ticks anew")},
                          {Refresh::Extend, "extend", Tr::tr("adds to its time")},
                          {Refresh::Keep, "keep", Tr::tr("keeps its time")}})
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
