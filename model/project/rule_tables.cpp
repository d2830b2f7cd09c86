#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/builtin_schema.h"
#include "model/project/field_builder.h"

namespace steelyard {
namespace {

using enum FieldType;

TableSchema ruleTable(const TableId& id, const QString& label, const QString& help, std::vector<FieldDef> fields) {
    return {id, label, help, TableGroup::Rules, true, std::move(fields)};
}

TableSchema constantsTable() {
    const QStringList numeric{"number", "integer"};
    return ruleTable(
        tables::constants, Tr::tr("Constants"), Tr::tr("Named values that any formula can use by their id."),
        {
            Field("value", Variant, Tr::tr("Value"), Tr::tr("What formulas get when they use this constant's id."))
                .selectedBy("type")
                .parts({Field("number", Number), Field("integer", Integer), Field("boolean", Boolean),
                        Field("text", Text), Field("list", List).of(Field({}, Text)),
                        Field("formula", FieldType::Formula).rolls()}),
            Field("unit", Text, Tr::tr("Unit"), Tr::tr("Shown beside the value.")).selectedBy("type", numeric),
            Field("type", Choice, Tr::tr("Type"), Tr::tr("What kind of value it holds."))
                .options({{"number", Tr::tr("number")},
                          {"integer", Tr::tr("whole number")},
                          {"boolean", Tr::tr("yes or no")},
                          {"text", Tr::tr("text")},
                          {"list", Tr::tr("list of texts")},
                          {"formula", Tr::tr("formula or dice")}}),
            Field("min", Number, Tr::tr("Lowest"), Tr::tr("A lower value is flagged."))
                .selectedBy("type", numeric)
                .formOnly(),
            Field("max", Number, Tr::tr("Highest"), Tr::tr("A higher value is flagged."))
                .selectedBy("type", numeric)
                .formOnly(),
            Field("section", Text, Tr::tr("Section"), Tr::tr("A heading to sort and filter constants by.")),
        });
}

TableSchema formulasTable() {
    return ruleTable(
        tables::formulas, Tr::tr("Formulas"),
        Tr::tr("Named rules that other formulas, fights and journeys call by their id."),
        {
            Field("parameters", List, Tr::tr("Parameters"), Tr::tr("The names of the values that a caller gives."))
                .of(Field({}, Text)),
            Field("text", FieldType::Formula, Tr::tr("Formula"),
                  Tr::tr("One expression, or several named steps, one a line."))
                .multiline()
                .sees(callerContexts())
                .rolls()
                .parametersFrom("parameters"),
        });
}

TableSchema statsTable() {
    const QStringList pools{"pool", "vital"};
    return ruleTable(
        tables::stats, Tr::tr("Stats"), Tr::tr("The numbers that every character has."),
        {
            Field("kind", Choice, Tr::tr("Kind"),
                  Tr::tr("A pool drains and refills in a fight. A character whose vital pool is empty is out."))
                .options({{"stat", Tr::tr("stat")}, {"pool", Tr::tr("pool")}, {"vital", Tr::tr("vital pool")}}),
            Field("base", FieldType::Formula, Tr::tr("Base"),
                  Tr::tr("Used when neither the character nor its class gives a value."))
                .sees({Context::Owner}),
            Field("start", FieldType::Formula, Tr::tr("Starts at"), Tr::tr("In a fight. Empty means full."))
                .sees({Context::Owner})
                .selectedBy("kind", pools)
                .formOnly(),
            Field("regeneration", FieldType::Formula, Tr::tr("Regeneration"),
                  Tr::tr("What it regains each turn or second. Below 0 it drains."))
                .sees({Context::Owner})
                .selectedBy("kind", pools)
                .formOnly(),
            Field("unit", Text, Tr::tr("Unit"), Tr::tr("Shown beside the value.")),
            Field("section", Text, Tr::tr("Section"), Tr::tr("The heading that the character sheet shows it under.")),
            Field("min", FieldType::Formula, Tr::tr("Lowest"), Tr::tr("The final value is raised to this."))
                .sees({Context::Owner}),
            Field("max", FieldType::Formula, Tr::tr("Highest"), Tr::tr("The final value is cut to this."))
                .sees({Context::Owner}),
            Field("stacking", FieldType::Formula, Tr::tr("Stacking"),
                  Tr::tr("How modifiers combine. percent adds the shares up; compound multiplies them."))
                .byDefault("(base + add) * (1 + percent) * multiply")
                .sees({Context::Stacking, Context::Owner}),
        });
}

TableSchema tracksTable() {
    return ruleTable(
        tables::tracks, Tr::tr("Tracks"), Tr::tr("Anything that gains levels: a character, a skill, a reputation."),
        {
            Field("curve", FieldType::Formula, Tr::tr("XP to next level"),
                  Tr::tr("The XP that it takes to leave the given level."))
                .sees({Context::Curve}),
            Field("xp", Map, Tr::tr("Single levels"),
                  Tr::tr("The XP to leave a level, by its number, in place of the formula. With no formula, the last "
                         "of these leads to the highest level."))
                .of(Field({}, Number).atLeast(0))
                .formOnly(),
            Field("start_level", Integer, Tr::tr("First level"), Tr::tr("The level of a new player."))
                .atLeast(0)
                .atMost(100'000)
                .byDefault(1),
            Field("max_level", Integer, Tr::tr("Highest level"), Tr::tr("Empty means no limit.")).atLeast(0),
            Field("points", FieldType::Formula, Tr::tr("Points"),
                  Tr::tr("The perk points earned by the given level. Empty means that perks are free."))
                .sees({Context::Curve}),
            Field("max_perks", Integer, Tr::tr("Most perks"),
                  Tr::tr("How many of its perks a character can have at once."))
                .atLeast(0),
            Field("unlocks", List, Tr::tr("Unlocks"), Tr::tr("Marked on a journey's time line, as perks are."))
                .formOnly()
                .of(subRecord({Field("name", Text, Tr::tr("Name")),
                               Field("level", FieldType::Formula, Tr::tr("At level")).byDefault(10),
                               Field("every", FieldType::Formula, Tr::tr("And every"),
                                     Tr::tr("For milestones. Empty means once."))
                                   .atLeast(1)})),
            tagsField(),
        });
}

TableSchema itemKindsTable() {
    return ruleTable(
        tables::itemKinds, Tr::tr("Item kinds"),
        Tr::tr("Weapon, armour, potion: where such items go and which fields they have."),
        {
            iconField(),
            referencesTo(tables::slotKinds, "slots", Tr::tr("Slots"),
                         Tr::tr("Where it can be equipped. With none, it is only carried.")),
            Field("fields", List, Tr::tr("Fields"),
                  Tr::tr("The fields that items of this kind have, besides the common ones."))
                .of(Field({}, Text).namingFieldOf(tables::items)),
            referenceTo(tables::items, "preset", Tr::tr("Preset"),
                        Tr::tr("A new item of this kind starts as a copy of this one.")),
            Field("vanishes", Boolean, Tr::tr("Gone when taken off"), Tr::tr("It exists only while it is equipped.")),
            Field("statuses_run_down", Boolean, Tr::tr("Statuses run down"),
                  Tr::tr("In a fight, the statuses that it grants last their duration, not while it is equipped."))
                .formOnly(),
            Field("rules", List, Tr::tr("Rules"),
                  Tr::tr("Further conditions for equipping, about owner, item and slot."))
                .formOnly()
                .of(subRecord({
                    Field("condition", FieldType::Formula, Tr::tr("Needs"))
                        .sees({Context::Owner, Context::Equip})
                        .shownAs(Presentation::Condition),
                    Field("otherwise", Choice, Tr::tr("Otherwise"))
                        .options({{"refuse", Tr::tr("it cannot be equipped")},
                                  {"inactive", Tr::tr("it is worn but gives nothing")}}),
                    Field("reason", Text, Tr::tr("Reason"),
                          Tr::tr("What the loadout says when the condition does not hold.")),
                })),
        });
}

TableSchema slotsTable() {
    const QStringList parts{"part"};
    return ruleTable(
        tables::slotKinds, Tr::tr("Slots"),
        Tr::tr("The places where characters hold and wear things, body parts included."),
        {
            iconField(),
            Field("role", Choice, Tr::tr("Role"), Tr::tr("What the resists of the item in it protect."))
                .options({{"worn", Tr::tr("worn: protects the whole body")},
                          {"part", Tr::tr("body part: protects only that part")},
                          {"held", Tr::tr("held: counts when a part is hit")},
                          {"shield", Tr::tr("shield: protects only itself")}}),
            referenceTo(tables::slotKinds, "second_hand", Tr::tr("Second hand"),
                        Tr::tr("The slot that a two-handed item here fills too.")),
            Field("health", FieldType::Formula, Tr::tr("Health")).sees({Context::Owner}).selectedBy("role", parts),
            Field("vital", Boolean, Tr::tr("Vital"), Tr::tr("Its owner falls when it is disabled."))
                .selectedBy("role", parts),
            Field("disabled_at", Number, Tr::tr("Disabled at"),
                  Tr::tr("It stops working at or below this share of its health."))
                .atLeast(0)
                .atMost(0.99)
                .byDefault(0)
                .selectedBy("role", parts)
                .formOnly(),
            Field("exposure", Number, Tr::tr("Exposure"),
                  Tr::tr("How often an attack that aims at no part goes here, relative to the other parts."))
                .atLeast(0)
                .byDefault(1)
                .selectedBy("role", parts)
                .formOnly(),
            tagsField(),
            resistsField(),
            abilitiesField(),
        });
}

} // namespace

std::vector<TableSchema> ruleTables() {
    return {
        constantsTable(),
        formulasTable(),
        statsTable(),
        tracksTable(),
        itemKindsTable(),
        slotsTable(),
        ruleTable(tables::bodies, Tr::tr("Bodies"), Tr::tr("Which slots and body parts a character has."),
                  {referencesTo(tables::slotKinds, "slots", Tr::tr("Slots")), tagsField(), modifiersField(),
                   resistsField(), abilitiesField(), triggersField(), prioritiesField()}),
        ruleTable(tables::damageTypes, Tr::tr("Damage types"), Tr::tr("The kinds of damage that things resist."), {}),
        layersTable(),
        variablesTable(),
        ruleTable(tables::rarities, Tr::tr("Rarities"), Tr::tr("Grades of items, each with the colour of its cards."),
                  {Field("colour", Text, Tr::tr("Colour")).shownAs(Presentation::Colour)}),
        ruleTable(tables::tags, Tr::tr("Tags"), Tr::tr("Labels that rules can test for."), {}),
    };
}

} // namespace steelyard
