// The tables that only fights read.

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/builtin_schema.h"
#include "model/project/field_builder.h"

namespace steelyard {
namespace {

using enum FieldType;

QString clockUnitHelp() {
    return Tr::tr("In the game's turns or seconds.");
}

Field fightResult(const QString& id, const QString& label, const QString& unit = {}) {
    return Field(id, Number, label).unit(unit).readsResults();
}

/// What a fight tells of any group of its fighters.
std::vector<FieldDef> groupResults() {
    return {
        fightResult("health_left", Tr::tr("Health left"), "%"),
        fightResult("survival_rate", Tr::tr("Left standing"), "%"),
        fightResult("damage_per_second", Tr::tr("Damage a second or round")),
        fightResult("damage_dealt", Tr::tr("Damage dealt")),
        fightResult("damage_taken", Tr::tr("Damage taken")),
        fightResult("healing", Tr::tr("Healing done")),
        fightResult("hits_to_kill", Tr::tr("Hits to kill")),
        fightResult("ammo_spent", Tr::tr("Ammo spent")),
        fightResult("durability_spent", Tr::tr("Durability lost")),
        fightResult("damage_by", Tr::tr("Damage by source")).parts({Field("source", Reference)}),
        fightResult("uptime", Tr::tr("Status uptime"), "%").parts({referenceTo(tables::statuses, "status")}),
    };
}

std::vector<FieldDef> fightResults() {
    std::vector<FieldDef> results{
        fightResult("win_rate", Tr::tr("Win rate"), "%"),
        fightResult("loss_rate", Tr::tr("Loss rate"), "%"),
        fightResult("draw_rate", Tr::tr("Draw rate"), "%"),
        fightResult("mean_duration", Tr::tr("Mean length")),
        fightResult("p10_duration", Tr::tr("Short length (P10)")),
        fightResult("median_duration", Tr::tr("Median length")),
        fightResult("p90_duration", Tr::tr("Long length (P90)")),
    };
    for (std::size_t rate = 0; rate < 3; ++rate) {
        const FieldDef of = results[rate];
        results.push_back(fightResult(of.id.text() + "_low", Tr::tr("%1, at least").arg(of.label), "%").rare());
        results.push_back(fightResult(of.id.text() + "_high", Tr::tr("%1, at most").arg(of.label), "%").rare());
    }
    std::vector<FieldDef> group = groupResults();
    results.insert(results.end(), group.begin(), group.end());
    results.push_back(Field("character", Map, Tr::tr("By character"))
                          .keyedBy(tables::characters)
                          .of(subRecord(group))
                          .readsResults());
    group.push_back(results.front());
    results.push_back(Field("side", List, Tr::tr("By side")).of(subRecord(group)).readsResults());
    results.push_back(fightResult("versus", Tr::tr("With other leads"))
                          .parts({Field("a", Text, Tr::tr("First side")), Field("b", Text, Tr::tr("Second side"))})
                          .rare());
    return results;
}

} // namespace

TableSchema abilitiesTable() {
    const QString timing = Tr::tr("Time");
    const QString costs = Tr::tr("Costs");
    return {
        tables::abilities,
        Tr::tr("Abilities"),
        Tr::tr("What characters can do in a fight."),
        TableGroup::Content,
        true,
        {
            referenceTo(tables::formulas, "rule", Tr::tr("Attack rule"),
                        Tr::tr("The formula whose steps hit, crit, blocked and damage decide an attack.")),
            referenceTo(tables::slotKinds, "slot", Tr::tr("Weapon slot"),
                        Tr::tr("The item in this slot is the weapon. Empty means the item that grants the ability.")),
            referenceTo(tables::damageTypes, "damage_type", Tr::tr("Damage type"), Tr::tr("Empty means the weapon's."))
                .formOnly(),
            fightFormula("targets", Tr::tr("Targets"), Tr::tr("How many it reaches. Empty means one."))
                .atLeast(1)
                .formOnly(),
            Field("defensive", Boolean, Tr::tr("Defensive"),
                  Tr::tr("It is used when attacked. Its effects happen if the attack is blocked."))
                .formOnly(),
            Field("granted_only", Boolean, Tr::tr("Must be granted"),
                  Tr::tr("Only for a character whose class, body, perks, gear or statuses give it."))
                .formOnly(),
            tagsField(),
            effectsField(Tr::tr("Effects"), Tr::tr("What happens to the target, in order.")),
            Field("costs", Map, Tr::tr("Costs"), Tr::tr("What it takes from its user's pools."))
                .keyedBy(tables::stats)
                .of(fightFormula({}))
                .formOnly()
                .group(costs),
            fightFormula("ammo_cost", Tr::tr("Ammo used"), Tr::tr("Paid only if the weapon holds ammo.")).group(costs),
            fightFormula("wear", Tr::tr("Wear"), Tr::tr("The durability that the weapon loses, times its wear rate."))
                .formOnly()
                .group(costs),
            fightFormula("use_time", Tr::tr("Use time"), Tr::tr("Until the next action, when the clock is seconds."))
                .atLeast(0)
                .unit(Tr::tr("s"))
                .byDefault(1)
                .group(timing),
            Field("lands", Choice, Tr::tr("Takes effect"), Tr::tr("A stun interrupts an ability that has not landed."))
                .options({{"at_end", Tr::tr("when the use time is over")}, {"at_once", Tr::tr("at once")}})
                .formOnly()
                .group(timing),
            fightFormula("cooldown", Tr::tr("Cooldown"), clockUnitHelp()).atLeast(0).group(timing),
        }};
}

TableSchema statusesTable() {
    const QString stacking = Tr::tr("Stacks");
    const QString periodic = Tr::tr("Over time");
    const auto owned = [](const QString& id, const QString& label = {}, const QString& help = {}) {
        return Field(id, FieldType::Formula, label, help).sees({Context::Owner});
    };
    return {
        tables::statuses,
        Tr::tr("Statuses"),
        Tr::tr("Conditions such as blessed or poisoned."),
        TableGroup::Content,
        true,
        {
            owned("duration", Tr::tr("Duration"), Tr::tr("In the game's turns or seconds. Empty means for ever."))
                .atLeast(0),
            Field("stuns", Boolean, Tr::tr("Stuns"), Tr::tr("Its owner can neither act nor defend.")),
            Field("taunts", Boolean, Tr::tr("Taunts"), Tr::tr("Enemies choose its owner first.")).formOnly(),
            tagsField(),
            modifiersField(),
            resistsField(),
            abilitiesField(),
            triggersField(),
            owned("max_stacks", Tr::tr("Most stacks")).atLeast(1).byDefault(1).group(stacking),
            Field("refresh", Choice, Tr::tr("Applied again, it"))
                .options({{"restart", Tr::tr("starts its time anew")},
                          {"replace", Tr::tr("starts its time and its ticks anew")},
                          {"extend", Tr::tr("adds to its time")},
                          {"keep", Tr::tr("keeps its time")}})
                .formOnly()
                .group(stacking),
            Field("decay", Choice, Tr::tr("When time is up"))
                .options({{"all", Tr::tr("all stacks go")}, {"one", Tr::tr("one stack goes")}})
                .formOnly()
                .group(stacking),
            owned("period", Tr::tr("Ticks every"), clockUnitHelp())
                .atLeast(0.001)
                .byDefault(1)
                .formOnly()
                .group(periodic),
            Field("ticks_at_once", Boolean, Tr::tr("First tick at once")).formOnly().group(periodic),
            effectsField(Tr::tr("On each tick"), Tr::tr("The target is the status's owner.")).group(periodic),
            Field("values", Map, Tr::tr("Values"),
                  Tr::tr("Worked out when it is applied, and read as status.NAME. The effect that applies it may give "
                         "others."))
                .of(owned({}))
                .formOnly()
                .group(periodic),
        }};
}

TableSchema layersTable() {
    const auto layerFormula = [](const QString& id, const QString& label, const QString& help) {
        return fightFormula(id, label, help).sees({Context::Layer, Context::Attack});
    };
    return {
        tables::layers,
        Tr::tr("Layers"),
        Tr::tr("What damage passes on its way to health, in this order: a shield, armour, resists."),
        TableGroup::Rules,
        true,
        {
            layerFormula("condition", Tr::tr("When"), Tr::tr("Empty means always.")).shownAs(Presentation::Condition),
            Field("sources", List, Tr::tr("Sources"), Tr::tr("Their resists add up to the layer's resist."))
                .of(Field({}, Choice)
                        .options({{"own", Tr::tr("the character, its body, class, perks and statuses")},
                                  {"worn", Tr::tr("worn items")},
                                  {"held", Tr::tr("held items")},
                                  {"part", Tr::tr("the struck part and its armour")},
                                  {"shield", Tr::tr("a shield")}})),
            layerFormula("stopped", Tr::tr("Stops"),
                         Tr::tr("How much it stops. The formula can read damage and resist. Below 0 it adds damage.")),
            Field("drains", Choice, Tr::tr("The rest drains"),
                  Tr::tr("While what it drains is empty, the layer does nothing."))
                .options({{"nothing", Tr::tr("nothing")}, {"shield", Tr::tr("a shield")}, {"pool", Tr::tr("a pool")}}),
            referenceTo(tables::stats, "pool", Tr::tr("Pool")).selectedBy("drains", {"pool"}),
            Field("overflow", Choice, Tr::tr("What is left over"))
                .options({{"passes", Tr::tr("passes on")}, {"lost", Tr::tr("is lost")}})
                .selectedBy("drains", {"shield", "pool"})
                .formOnly(),
            layerFormula("wear", Tr::tr("Wear"),
                         Tr::tr("The durability that each item loses, such as stopped * share. Empty means none.")),
        }};
}

TableSchema variablesTable() {
    return {tables::variables,
            Tr::tr("Attack variables"),
            Tr::tr("Numbers that travel with an attack. Triggers adjust them, and rules read them as strike.ID."),
            TableGroup::Rules,
            true,
            {Field("start", FieldType::Formula, Tr::tr("Starts at")).byDefault(0)}};
}

TableSchema fightsTable() {
    return {
        tables::fights,
        Tr::tr("Fights"),
        Tr::tr("Who fights whom. Each fight is played many times."),
        TableGroup::Studies,
        true,
        {
            Field("clock", Choice, Tr::tr("Clock"))
                .options({{"turns", Tr::tr("in turns")}, {"seconds", Tr::tr("in seconds")}}),
            referenceTo(tables::stats, "action_pool", Tr::tr("Action points"),
                        Tr::tr("The pool that refills each turn. Empty means one action a turn."))
                .selectedBy("clock", {"turns"})
                .formOnly(),
            Field("order", Choice, Tr::tr("Order"), Tr::tr("Who acts first. It is settled once, as the fight starts."))
                .options({{"listed", Tr::tr("as listed")},
                          {"shuffled", Tr::tr("shuffled")},
                          {"initiative", Tr::tr("highest initiative first")}})
                .formOnly(),
            fightFormula("initiative", Tr::tr("Initiative"), Tr::tr("Worked out for each character as owner."))
                .selectedBy("order", {"initiative"})
                .formOnly(),
            Field("time_limit", Number, Tr::tr("Time limit"),
                  Tr::tr("In rounds or seconds. A fight that lasts longer is a draw."))
                .atLeast(1)
                .atMost(100'000)
                .byDefault(300),
            Field("sides", List, Tr::tr("Sides"), Tr::tr("The win rate is the first side's."))
                .of(subRecord({
                    Field("name", Text, Tr::tr("Name")),
                    Field("members", List, Tr::tr("Members")).of(referenceTo(tables::characters)),
                    Field("unfailing", Boolean, Tr::tr("Cannot fall"),
                          Tr::tr("Like a training dummy, a member who would fall gets all its health back."))
                        .rare(),
                })),
            Field("settings", Map, Tr::tr("Settings"),
                  Tr::tr("Values that rules read as fight.NAME, such as a distance."))
                .of(Field({}, FieldType::Formula))
                .formOnly(),
        },
        fightResults()};
}

} // namespace steelyard
