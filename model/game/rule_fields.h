#pragma once

#include "model/game/shared_fields.h"

namespace steelyard {

Field layerFormula(const QString& id, const QString& label, const QString& help);

struct ConstantFields : FieldSet {
    static inline const TableId& table = tables::constants;
    ConstantFields();

    Declared<StoredVariant> value =
        add(Field("value", Tr::tr("Value"), Tr::tr("What formulas get when they use this constant's id."))
                .selectedBy("type")
                .parts({Field("number", FieldType::Number), Field("integer", FieldType::Integer),
                        Field("boolean", FieldType::Boolean), Field("text", FieldType::Text),
                        Field("list", FieldType::List).of(Field({}, FieldType::Text)),
                        Field("formula", FieldType::Formula).rolls()}));
    TextField unit =
        add(Field("unit", Tr::tr("Unit"), Tr::tr("Shown beside the value.")).selectedBy("type", {"number", "integer"}));
    Declared<StoredChoice> type = add(Field("type", Tr::tr("Type"), Tr::tr("What kind of value it holds."))
                                          .options({{"number", Tr::tr("number")},
                                                    {"integer", Tr::tr("whole number")},
                                                    {"boolean", Tr::tr("yes or no")},
                                                    {"text", Tr::tr("text")},
                                                    {"list", Tr::tr("list of texts")},
                                                    {"formula", Tr::tr("formula or dice")}}));
    NumberField min = add(Field("min", Tr::tr("Lowest"), Tr::tr("A lower value is flagged."))
                              .selectedBy("type", {"number", "integer"})
                              .formOnly());
    NumberField max = add(Field("max", Tr::tr("Highest"), Tr::tr("A higher value is flagged."))
                              .selectedBy("type", {"number", "integer"})
                              .formOnly());
    TextField format =
        add(Field("format", Tr::tr("Number format"), Tr::tr("How it is shown, as in a spreadsheet: 0.0% or #,##0."))
                .selectedBy("type", {"number", "integer", "formula"})
                .formOnly());
    TextField section = add(Field("section", Tr::tr("Section"), Tr::tr("A heading to sort and filter constants by.")));
};

struct NamedFormulaFields : FieldSet {
    static inline const TableId& table = tables::formulas;
    NamedFormulaFields();

    Declared<StoredList<QString>> parameters =
        add(Field("parameters", Tr::tr("Parameters"), Tr::tr("The names of the values that a caller gives.")));
    FormulaField text =
        add(Field("text", Tr::tr("Formula"), Tr::tr("One expression, or several named steps, one a line."))
                .multiline()
                .sees(callerContexts())
                .rolls()
                .parametersFrom("parameters"));
};

enum class StatKind { Plain, Pool, VitalPool };

struct StatFields : FieldSet {
    static inline const TableId& table = tables::stats;
    StatFields();

    ChoiceField<StatKind> kind =
        add(Field("kind", Tr::tr("Kind"),
                  Tr::tr("A pool drains and refills in a fight. A character whose vital pool is empty is out."))
                .options({{StatKind::Plain, "stat", Tr::tr("stat")},
                          {StatKind::Pool, "pool", Tr::tr("pool")},
                          {StatKind::VitalPool, "vital", Tr::tr("vital pool")}}));
    FormulaField base =
        add(Field("base", Tr::tr("Base"), Tr::tr("Used when neither the character nor its class gives a value."))
                .sees({Context::Owner}));
    FormulaField start = add(Field("start", Tr::tr("Starts at"), Tr::tr("In a fight. Empty means full."))
                                 .sees({Context::Owner})
                                 .rolls()
                                 .selectedBy("kind", {"pool", "vital"})
                                 .formOnly());
    FormulaField regeneration = add(
        Field("regeneration", Tr::tr("Regeneration"), Tr::tr("What it regains each turn or second. Below 0 it drains."))
            .sees({Context::Owner})
            .selectedBy("kind", {"pool", "vital"})
            .formOnly());
    FormulaField costRule =
        add(Field("cost_rule", Tr::tr("A cost becomes"),
                  Tr::tr("What an ability really takes from it, given its cost, such as floor(cost * owner.discount)."))
                .sees({Context::Owner})
                .taking({"cost"})
                .selectedBy("kind", {"pool", "vital"})
                .formOnly()
                .rare());
    FormulaField gainRule =
        add(fightFormula("gain_rule", Tr::tr("A gain becomes"),
                         Tr::tr("What an effect really restores, given its amount, such as gain * target.recovery."))
                .taking({"gain"})
                .selectedBy("kind", {"pool", "vital"})
                .formOnly()
                .rare());
    TextField unit = add(Field("unit", Tr::tr("Unit"), Tr::tr("Shown beside the value.")));
    TextField section =
        add(Field("section", Tr::tr("Section"), Tr::tr("The heading that the character sheet shows it under.")));
    FormulaField min =
        add(Field("min", Tr::tr("Lowest"), Tr::tr("The final value is raised to this.")).sees({Context::Owner}));
    FormulaField max =
        add(Field("max", Tr::tr("Highest"), Tr::tr("The final value is cut to this.")).sees({Context::Owner}));
    FormulaField stacking =
        add(Field("stacking", Tr::tr("Stacking"),
                  Tr::tr("How modifiers combine. percent adds the shares up; compound multiplies them."))
                .byDefault("(base + add) * (1 + percent) * multiply")
                .sees({Context::Stacking, Context::Owner}));
    GroupField<GrowthFields> growth = add(
        Field("level_growth", Tr::tr("Growth"), Tr::tr("For characters who have none of their own or of their class."))
            .formOnly());
};

struct TrackUnlockFields : FieldSet {
    TrackUnlockFields();

    TextField name = add(Field("name", Tr::tr("Name")));
    FormulaField level = add(Field("level", Tr::tr("At level")).byDefault(10));
    FormulaField every =
        add(Field("every", Tr::tr("And every"), Tr::tr("For milestones. Empty means once.")).atLeast(1));
};

struct TrackFields : FieldSet {
    static inline const TableId& table = tables::tracks;
    TrackFields();

    FormulaField curve =
        add(Field("curve", Tr::tr("XP to next level"), Tr::tr("The XP that it takes to leave the given level."))
                .sees({Context::Curve}));
    MapField<StoredNumber> xp =
        add(Field("xp", Tr::tr("Single levels"),
                  Tr::tr("The XP to leave a level, by its number, in place of the formula. With no formula, the last "
                         "of these leads to the highest level."))
                .of(Field().atLeast(0))
                .formOnly());
    IntegerField startLevel = add(Field("start_level", Tr::tr("First level"), Tr::tr("The level of a new player."))
                                      .atLeast(0)
                                      .atMost(100'000)
                                      .byDefault(1));
    IntegerField maxLevel =
        add(Field("max_level", Tr::tr("Highest level"), Tr::tr("Empty means no limit.")).atLeast(0));
    FormulaField points =
        add(Field("points", Tr::tr("Points"),
                  Tr::tr("The perk points earned by the given level. Empty means that perks are free."))
                .sees({Context::Curve}));
    IntegerField maxPerks =
        add(Field("max_perks", Tr::tr("Most perks"), Tr::tr("How many of its perks a character can have at once."))
                .atLeast(0));
    GroupsField<TrackUnlockFields> unlocks =
        add(Field("unlocks", Tr::tr("Unlocks"), Tr::tr("Marked on a journey's time line, as perks are.")).formOnly());
    ReferencesField tags = add(tagsField());
};

enum class RuleEffect { Refuse, Inactive };

struct EquipRuleFields : FieldSet {
    EquipRuleFields();

    FormulaField condition = add(
        Field("condition", Tr::tr("Needs")).sees({Context::Owner, Context::Equip}).shownAs(Presentation::Condition));
    ChoiceField<RuleEffect> otherwise =
        add(Field("otherwise", Tr::tr("Otherwise"))
                .options({{RuleEffect::Refuse, "refuse", Tr::tr("it cannot be equipped")},
                          {RuleEffect::Inactive, "inactive", Tr::tr("it is worn but gives nothing")}}));
    TextField reason =
        add(Field("reason", Tr::tr("Reason"), Tr::tr("What the loadout says when the condition does not hold.")));
};

struct ItemKindFields : FieldSet {
    static inline const TableId& table = tables::itemKinds;
    ItemKindFields();

    TextField icon = add(iconField());
    ReferencesField slotList = add(referencesTo(tables::slotKinds, "slots", Tr::tr("Slots"),
                                                Tr::tr("Where it can be equipped. With none, it is only carried.")));
    Declared<StoredList<QString>> itemFields = add(
        Field("fields", Tr::tr("Fields"), Tr::tr("The fields that items of this kind have, besides the common ones."))
            .of(Field().namingFieldOf(tables::items)));
    ReferenceField preset = add(referenceTo(tables::items, "preset", Tr::tr("Preset"),
                                            Tr::tr("A new item of this kind starts as a copy of this one.")));
    FlagField vanishes =
        add(Field("vanishes", Tr::tr("Gone when taken off"), Tr::tr("It exists only while it is equipped.")));
    FlagField statusesRunDown =
        add(Field("statuses_run_down", Tr::tr("Statuses run down"),
                  Tr::tr("In a fight, the statuses that it grants last their duration, not while it is equipped."))
                .formOnly());
    GroupsField<EquipRuleFields> rules =
        add(Field("rules", Tr::tr("Rules"), Tr::tr("Further conditions for equipping, about owner, item and slot."))
                .formOnly());
};

enum class SlotRole { Worn, Part, Held, Shield };

struct SlotFields : FieldSet {
    static inline const TableId& table = tables::slotKinds;
    SlotFields();

    TextField icon = add(iconField());
    ChoiceField<SlotRole> role =
        add(Field("role", Tr::tr("Role"), Tr::tr("What the resists of the item in it protect."))
                .options({{SlotRole::Worn, "worn", Tr::tr("worn: protects the whole body")},
                          {SlotRole::Part, "part", Tr::tr("body part: protects only that part")},
                          {SlotRole::Held, "held", Tr::tr("held: counts when a part is hit")},
                          {SlotRole::Shield, "shield", Tr::tr("shield: protects only itself")}}));
    ReferenceField secondHand = add(referenceTo(tables::slotKinds, "second_hand", Tr::tr("Second hand"),
                                                Tr::tr("The slot that a two-handed item here fills too.")));
    FormulaField health = add(Field("health", Tr::tr("Health")).sees({Context::Owner}).selectedBy("role", {"part"}));
    FlagField vital = add(
        Field("vital", Tr::tr("Vital"), Tr::tr("Its owner falls when it is disabled.")).selectedBy("role", {"part"}));
    NumberField disabledAt = add(
        Field("disabled_at", Tr::tr("Disabled at"), Tr::tr("It stops working at or below this share of its health."))
            .atLeast(0)
            .atMost(0.99)
            .byDefault(0)
            .selectedBy("role", {"part"})
            .formOnly());
    NumberField exposure =
        add(Field("exposure", Tr::tr("Exposure"),
                  Tr::tr("How often an attack that aims at no part goes here, relative to the other parts."))
                .atLeast(0)
                .byDefault(1)
                .selectedBy("role", {"part"})
                .formOnly());
    ReferencesField tags = add(tagsField());
    MapField<StoredNumber> resists = add(resistsField());
    ReferencesField abilities = add(abilitiesField());
};

struct BodyFields : FieldSet {
    static inline const TableId& table = tables::bodies;
    BodyFields();

    ReferencesField slotList = add(referencesTo(tables::slotKinds, "slots", Tr::tr("Slots")));
    ReferencesField tags = add(tagsField());
    GroupsField<ModifierFields> modifiers = add(modifiersField());
    MapField<StoredNumber> resists = add(resistsField());
    MapField<StoredNumber> statusResists = add(statusResistsField());
    ReferencesField immunities = add(immunitiesField());
    ReferencesField seals = add(sealsField().formOnly().rare());
    ReferencesField sealedTags = add(sealedTagsField().formOnly().rare());
    ReferencesField abilities = add(abilitiesField());
    GroupsField<TriggerFields> triggers = add(triggersField());
    GroupsField<PriorityFields> priorities = add(prioritiesField());
};

struct DamageTypeFields : FieldSet {
    static inline const TableId& table = tables::damageTypes;
    DamageTypeFields();

    MapField<StoredNumber> against =
        add(numbersBy(tables::damageTypes, "against", Tr::tr("Against"),
                      Tr::tr("What its damage is multiplied by for a defender of each type. Empty means 1."))
                .of(Field().atLeast(0).byDefault(1)));
    NumberField ownBonus = add(Field("own_bonus", Tr::tr("Own-type bonus"),
                                     Tr::tr("What an attack of this type is multiplied by if its user has the type."))
                                   .atLeast(0));
    FlagField resistsMultiply =
        add(Field("resists_multiply", Tr::tr("Resists multiply"),
                  Tr::tr("Each resist is a share of what the others leave, so two of 50% make 75%."))
                .formOnly());
    ReferencesField immunities =
        add(referencesTo(tables::statuses, "immunities", Tr::tr("Immune to"),
                         Tr::tr("No effect can give these statuses to a character of this type."))
                .exportedOnceSet());
};

enum class LayerSource { Own, Worn, Held, Part, Shield };
enum class Drain { Nothing, Shield, Pool };
enum class Overflow { Passes, Lost };

struct LayerFields : FieldSet {
    static inline const TableId& table = tables::layers;
    LayerFields();

    FormulaField condition =
        add(layerFormula("condition", Tr::tr("When"), Tr::tr("Empty means always.")).shownAs(Presentation::Condition));
    Declared<StoredList<LayerSource>> sources =
        add(Field("sources", Tr::tr("Sources"), Tr::tr("Their resists add up to the layer's resist."))
                .of(Field().options(
                    {{LayerSource::Own, "own", Tr::tr("the character, its body, class, perks and statuses")},
                     {LayerSource::Worn, "worn", Tr::tr("worn items")},
                     {LayerSource::Held, "held", Tr::tr("held items")},
                     {LayerSource::Part, "part", Tr::tr("the struck part and its armour")},
                     {LayerSource::Shield, "shield", Tr::tr("a shield")}})));
    FormulaField stopped =
        add(layerFormula("stopped", Tr::tr("Stops"),
                         Tr::tr("How much it stops. The formula can read damage and resist. Below 0 it adds damage.")));
    ChoiceField<Drain> drains =
        add(Field("drains", Tr::tr("The rest drains"), Tr::tr("While what it drains is empty, the layer does nothing."))
                .options({{Drain::Nothing, "nothing", Tr::tr("nothing")},
                          {Drain::Shield, "shield", Tr::tr("a shield")},
                          {Drain::Pool, "pool", Tr::tr("a pool")}}));
    ReferenceField pool = add(referenceTo(tables::stats, "pool", Tr::tr("Pool")).selectedBy("drains", {"pool"}));
    ChoiceField<Overflow> overflow = add(
        Field("overflow", Tr::tr("What is left over"))
            .options({{Overflow::Passes, "passes", Tr::tr("passes on")}, {Overflow::Lost, "lost", Tr::tr("is lost")}})
            .selectedBy("drains", {"shield", "pool"})
            .formOnly());
    FormulaField wear =
        add(layerFormula("wear", Tr::tr("Wear"),
                         Tr::tr("The durability that each item loses, such as stopped * share. Empty means none.")));
};

struct VariableFields : FieldSet {
    static inline const TableId& table = tables::variables;
    VariableFields();

    FormulaField start = add(Field("start", Tr::tr("Starts at")).byDefault(0));
};

struct RarityFields : FieldSet {
    static inline const TableId& table = tables::rarities;
    RarityFields();

    TextField colour = add(Field("colour", Tr::tr("Colour")).shownAs(Presentation::Colour));
};

std::vector<TableSchema> ruleTables();

} // namespace steelyard
