#pragma once

#include "model/journeys/route_fields.h"

namespace steelyard {

struct FightChangeFields : FieldSet {
    FightChangeFields();

    FormulaField vary = add(Field("vary", Tr::tr("Number"), Tr::tr("The path of the number that it moves.")).rolls());
    FormulaField value = add(killFormula("value", Tr::tr("Value")).rolls());
};

struct ActivityFields : FieldSet {
    ActivityFields();

    TextField name = add(Field("name", Tr::tr("Name")));
    FormulaField condition = add(playerFormula("condition", Tr::tr("When"), Tr::tr("Empty means always.")).rolls());
    FormulaField weight =
        add(playerFormula("weight", Tr::tr("Weight in a mix"),
                          Tr::tr("It is mixed with the other activities that have a weight and whose conditions hold."))
                .rolls()
                .rare());
    ReferenceField fight = add(
        referenceTo(tables::fights, "fight", Tr::tr("Fight"),
                    Tr::tr("It decides the time and the risk. The player takes the place of its first character.")));
    ReferenceField area = add(
        referenceTo(tables::areas, "area", Tr::tr("Or an area"), Tr::tr("Each try is one of its encounters.")).rare());
    GroupsField<StageFields> route =
        add(Field("route", Tr::tr("Or a route"),
                  Tr::tr("Areas and single fights, in order. Rules read activity.area and activity.fight."))
                .exportedOnceSet()
                .rare()
                .each(Tr::tr("Stage")));
    FormulaField winsToCross =
        add(Field("wins_to_cross", Tr::tr("Wins to cross an area"), Tr::tr("On a route. Empty means 10."))
                .atLeast(1)
                .rare());
    FormulaField readyAt =
        add(Field("ready_at", Tr::tr("Goes on at a win rate of"),
                  Tr::tr("On a route, the player trains in the last area until then. Empty means 80%."))
                .atLeast(0)
                .atMost(1)
                .shownAs(Presentation::Share)
                .rare());
    GroupsField<FightChangeFields> changes =
        add(Field("changes", Tr::tr("Changes to the fight"),
                  Tr::tr("Numbers that are set for each kill, such as the enemy's level."))
                .rare());
    FormulaField killTime =
        add(killFormula("kill_time", Tr::tr("Time per kill"), Tr::tr("With a fight, the time besides it."))
                .unit(Tr::tr("s"))
                .rolls());
    FormulaField xp =
        add(killFormula("xp", Tr::tr("XP for a kill"), Tr::tr("A reward rule reads it as activity.xp.")).rolls());
    MapField<StoredFormula> costs =
        add(formulasBy(tables::currencies,
                       playerFormula("costs", Tr::tr("Each try needs"),
                                     Tr::tr("Such as energy. Without it the player does something else, or waits.")))
                .rare());
    MapField<StoredFormula> materials = add(materialsField().rare());
    MapField<StoredFormula> gives =
        add(formulasBy(tables::currencies, killFormula("gives", Tr::tr("A kill gives")).rolls()).rare());
    FormulaField deathChance =
        add(killFormula("death_chance", Tr::tr("Chance of death"), Tr::tr("With a fight, the risk besides it."))
                .atLeast(0)
                .atMost(1)
                .rolls()
                .rare());
    FormulaField deathTime =
        add(killFormula("death_time", Tr::tr("Time lost by a death")).atLeast(0).unit(Tr::tr("s")).rolls().rare());
    FormulaField deathCost = add(killFormula("death_cost", Tr::tr("Money lost by a death")).rolls().rare());
    MapField<StoredFormula> deathCosts =
        add(formulasBy(tables::currencies, killFormula("death_costs", Tr::tr("A death also costs")).rolls()).rare());
    FormulaField income = add(killFormula("income", Tr::tr("Money for a kill")).rolls().rare());
    FormulaField cost = add(
        killFormula("cost", Tr::tr("Cost of each try"), Tr::tr("Such as an entry fee, or repairs and ammo on average."))
            .rolls()
            .rare());
    ReferenceField loot = add(referenceTo(tables::loot, "loot", Tr::tr("Loot")).rare());
    FormulaField lootChance = add(killFormula("loot_chance", Tr::tr("Chance of loot"), Tr::tr("Empty means always."))
                                      .atLeast(0)
                                      .atMost(1)
                                      .rolls()
                                      .rare());
    FormulaField itemLevel =
        add(killFormula("item_level", Tr::tr("Item level of drops"), Tr::tr("For random gear, in place of its own."))
                .rolls()
                .rare());
    MapField<StoredFormula> lootValues =
        add(Field("loot_values", Tr::tr("Fields of what drops"),
                  Tr::tr("By field id, numbers that a dropped item has in place of its own, such as its level."))
                .of(killFormula({}).rolls())
                .rare());
    MapField<StoredFormula> values =
        add(Field("values", Tr::tr("Values"),
                  Tr::tr("What the reward rule reads as activity.NAME. Each can read those above it."))
                .of(killFormula({}).rolls()));
};

struct RewardLimitFields : FieldSet {
    RewardLimitFields();

    TextField name = add(Field("name", Tr::tr("Name")));
    FormulaField condition = add(killFormula("condition", Tr::tr("When"), Tr::tr("Empty means always.")));
    FormulaField kills = add(Field("kills", Tr::tr("Kills allowed")));
    FormulaField window = add(Field("window", Tr::tr("Window")).unit(Tr::tr("s")));
    FormulaField lock = add(Field("lock", Tr::tr("Lock"), Tr::tr("Empty means one window long.")).unit(Tr::tr("s")));
};

struct UnlockFields : FieldSet {
    UnlockFields();

    TextField name = add(Field("name", Tr::tr("Name")));
    ReferenceField earned = add(referenceTo(tables::currencies, "earned", Tr::tr("Has earned")));
    ReferenceField owns = add(referenceTo(tables::purchases, "owns", Tr::tr("Or owns")).rare());
    ReferenceField found = add(referenceTo(tables::items, "found", Tr::tr("Or has found")).rare());
    FormulaField amount = add(Field("amount", Tr::tr("Amount"), Tr::tr("Empty means 1.")).atLeast(0));
    FormulaField condition = add(playerFormula("condition", Tr::tr("When")));
};

enum class Mixing { ByChance, Rotation };
enum class PerkPolicy { None, InOrder, Evenly, Best };
enum class GearPolicy { Keep, Best };
enum class BuyPolicy { Cheapest, Payback, InOrder, None };
enum class TimeUnit { Days, Hours, Minutes, Seconds };

struct JourneyFields : FieldSet {
    static inline const TableId& table = tables::journeys;
    JourneyFields();

    ReferencesField tracks =
        add(referencesTo(tables::tracks, "tracks", Tr::tr("Tracks"),
                         Tr::tr("The tracks that earn XP. The others stay at their first level.")));
    ReferenceField character =
        add(referenceTo(tables::characters, "character", Tr::tr("Player"),
                        Tr::tr("The levels, perks and gear that the player starts with. Rules read it as owner.")));
    MapField<StoredNumber> startLevels = add(numbersBy(tables::tracks, "start_levels", Tr::tr("Starts at level"),
                                                       Tr::tr("In place of the player's own, or the track's first."))
                                                 .exportedOnceSet());
    ReferencesField companions =
        add(referencesTo(tables::characters, "companions", Tr::tr("Companions"),
                         Tr::tr("With the player, they are the first side of every fight. They keep up with its level, "
                                "and share its money."))
                .exportedOnceSet()
                .formOnly()
                .rare());
    ReferenceField reward = add(
        referenceTo(tables::formulas, "reward", Tr::tr("Reward rule"),
                    Tr::tr("The formula that gives the XP for a kill. It runs once for each track. Its steps named "
                           "lost_… count as XP lost to a cap. Empty means the XP of the activity or the encounter.")));
    FormulaField until = add(playerFormula("until", Tr::tr("Play until"), Tr::tr("The journey ends when this holds.")));
    FormulaField lasts = add(Field("lasts", Tr::tr("Or lasts"),
                                   Tr::tr("On the calendar, with the breaks. It takes the place of the time limit."))
                                 .atLeast(0));
    ChoiceField<TimeUnit> lastsUnit = add(Field("lasts_unit", Tr::tr("Counted in"))
                                              .options({{TimeUnit::Days, "days", Tr::tr("days")},
                                                        {TimeUnit::Hours, "hours", Tr::tr("hours")},
                                                        {TimeUnit::Minutes, "minutes", Tr::tr("minutes")},
                                                        {TimeUnit::Seconds, "seconds", Tr::tr("seconds")}})
                                              .exportedOnceSet());
    NumberField maxHours = add(Field("max_hours", Tr::tr("Time limit"), Tr::tr("The journey ends here at the latest."))
                                   .unit(Tr::tr("hours"))
                                   .atLeast(0)
                                   .atMost(1'000'000)
                                   .byDefault(10'000));
    IntegerField players =
        add(Field("players", Tr::tr("Players"), Tr::tr("With more than one, results are the median player's."))
                .atLeast(1)
                .atMost(100'000)
                .byDefault(1));
    GroupsField<ActivityFields> activities =
        add(Field("activities", Tr::tr("Activities"), Tr::tr("The player does the first whose condition holds."))
                .each(Tr::tr("Activity")));

    ChoiceField<Mixing> mixing = add(Field("mixing", Tr::tr("Activities mix"))
                                         .options({{Mixing::ByChance, "chance", Tr::tr("by chance")},
                                                   {Mixing::Rotation, "rotation", Tr::tr("in rotation")}})
                                         .formOnly()
                                         .group(Tr::tr("Habits")));
    FormulaField hoursPerDay = add(Field("hours_per_day", Tr::tr("Hours a day"),
                                         Tr::tr("Empty means without a break, and 0 for as long as there is something "
                                                "to do. It is rolled once for each player."))
                                       .rolls()
                                       .formOnly()
                                       .group(Tr::tr("Habits")));
    IntegerField sessionsPerDay = add(Field("sessions_per_day", Tr::tr("Sessions a day"),
                                            Tr::tr("Equal, and evenly spread. Reward limits run on between them."))
                                          .atLeast(1)
                                          .atMost(1000)
                                          .byDefault(1)
                                          .formOnly()
                                          .group(Tr::tr("Habits")));
    GroupsField<DailyRewardFields> dailyRewards =
        add(Field("daily_rewards", Tr::tr("Daily rewards"),
                  Tr::tr("One for each day's first login, and then from the top again."))
                .exportedOnceSet()
                .formOnly()
                .group(Tr::tr("Habits")));
    MapField<StoredFormula> values =
        add(Field("values", Tr::tr("Values"), Tr::tr("Worked out once for each player, and read as journey.NAME."))
                .of(Field().rolls())
                .formOnly()
                .group(Tr::tr("Habits")));

    ChoiceField<PerkPolicy> perkPolicy =
        add(Field("perk_policy", Tr::tr("Takes perks"))
                .options({{PerkPolicy::None, "none", Tr::tr("never")},
                          {PerkPolicy::InOrder, "in_order", Tr::tr("in order, each in full")},
                          {PerkPolicy::Evenly, "evenly", Tr::tr("evenly")},
                          {PerkPolicy::Best, "best", Tr::tr("for the most power")}})
                .formOnly()
                .group(Tr::tr("Build")));
    ReferencesField perks = add(referencesTo(tables::perks, "perks", Tr::tr("From these perks"),
                                             Tr::tr("Empty means all on the journey's tracks."))
                                    .selectedBy("perk_policy", {"in_order", "evenly", "best"})
                                    .formOnly()
                                    .group(Tr::tr("Build")));
    ChoiceField<GearPolicy> gearPolicy =
        add(Field("gear_policy", Tr::tr("Gear"))
                .options({{GearPolicy::Keep, "keep", Tr::tr("stays as it is")},
                          {GearPolicy::Best, "best", Tr::tr("the best that can be used")}})
                .formOnly()
                .group(Tr::tr("Build")));
    FormulaField power =
        add(killFormula("power", Tr::tr("Power"),
                        Tr::tr("How good a build is, from owner or outcome. Empty means the price of its gear."))
                .formOnly()
                .group(Tr::tr("Build")));
    ReferenceField powerStat = add(referenceTo(tables::stats, "power_stat", Tr::tr("Or the stat"),
                                               Tr::tr("Power is this stat, if it has no formula."))
                                       .formOnly()
                                       .group(Tr::tr("Build")));
    ReferenceField benchmark = add(referenceTo(tables::fights, "benchmark", Tr::tr("Benchmark fight"),
                                               Tr::tr("The fight that Power reads as outcome."))
                                       .formOnly()
                                       .group(Tr::tr("Build")));
    IntegerField fightRuns =
        add(Field("fight_runs", Tr::tr("Runs of each fight"),
                  Tr::tr("The fewest, for each build and enemy whose fight cannot be solved exactly."))
                .atLeast(1)
                .atMost(1'000'000)
                .byDefault(200)
                .formOnly()
                .group(Tr::tr("Build")));
    FormulaField roundTime = add(Field("round_time", Tr::tr("A round takes"), Tr::tr("For fights in turns."))
                                     .unit(Tr::tr("s"))
                                     .byDefault(6)
                                     .formOnly()
                                     .group(Tr::tr("Build")));
    FlagField carryOver = add(Field("carry_over", Tr::tr("Wear and ammo carry over"),
                                    Tr::tr("Each fight is played by itself, with what the last one left."))
                                  .formOnly()
                                  .group(Tr::tr("Build")));

    FormulaField startMoney =
        add(Field("start_money", Tr::tr("At the start")).byDefault(0).formOnly().group(Tr::tr("Money")));
    ChoiceField<BuyPolicy> buyPolicy =
        add(Field("buy_policy", Tr::tr("Buys"), Tr::tr("How the player chooses among purchases, ladders and recipes."))
                .options({{BuyPolicy::Cheapest, "cheapest", Tr::tr("the cheapest")},
                          {BuyPolicy::Payback, "payback", Tr::tr("the quickest to pay back")},
                          {BuyPolicy::InOrder, "in_order", Tr::tr("in order")},
                          {BuyPolicy::None, "none", Tr::tr("nothing")}})
                .exportedOnceSet()
                .formOnly()
                .group(Tr::tr("Money")));
    GroupsField<WishFields> buys = add(Field("buys", Tr::tr("From this list"), Tr::tr("Empty means all the purchases."))
                                           .selectedBy("buy_policy", {"cheapest", "payback", "in_order"})
                                           .exportedOnceSet()
                                           .formOnly()
                                           .group(Tr::tr("Money")));
    FormulaField sellShare =
        add(Field("sell_share", Tr::tr("Loot sells for"), Tr::tr("A share of its price, such as 25%."))
                .atLeast(0)
                .atMost(1)
                .byDefault(0)
                .formOnly()
                .group(Tr::tr("Money")));
    ReferencesField shop =
        add(referencesTo(tables::items, "shop", Tr::tr("Shop"), Tr::tr("Gear that the player buys if it adds power."))
                .selectedBy("gear_policy", {"best"})
                .formOnly()
                .group(Tr::tr("Money")));
    FormulaField repairBelow =
        add(Field("repair_below", Tr::tr("Repairs below"),
                  Tr::tr("A share of an item's durability. Empty means never. For wear that carries over."))
                .atLeast(0)
                .atMost(1)
                .formOnly()
                .group(Tr::tr("Money")));
    FormulaField repairPrice = add(
        Field("repair_price", Tr::tr("Price of a repair"), Tr::tr("For each point of durability. It can read item."))
            .atLeast(0)
            .sees({Context::Equip})
            .byDefault(0)
            .formOnly()
            .group(Tr::tr("Money")));
    ReferenceField repairCurrency = add(referenceTo(tables::currencies, "repair_currency",
                                                    Tr::tr("Repairs are paid in"), Tr::tr("Empty means the money."))
                                            .formOnly()
                                            .rare()
                                            .group(Tr::tr("Money")));
    FormulaField repairPerItem = add(
        Field("repair_per_item", Tr::tr("A repair item restores"),
              Tr::tr("Points of durability. Gear that names such an item then uses those up, in place of the price."))
            .atLeast(1e-6)
            .formOnly()
            .rare()
            .group(Tr::tr("Money")));
    MapField<StoredNumber> supplies =
        add(numbersBy(tables::items, "supplies", Tr::tr("Supplies"),
                      Tr::tr("How many the player buys up to after each fight that carries over."))
                .formOnly()
                .group(Tr::tr("Money")));

    GroupsField<RewardLimitFields> limits =
        add(Field("limits", Tr::tr("Reward limits"),
                  Tr::tr("Too many kills within a window of time lock all rewards for a while."))
                .formOnly()
                .group(Tr::tr("Limits and unlocks")));
    GroupsField<UnlockFields> unlocks =
        add(Field("unlocks", Tr::tr("Unlocks"),
                  Tr::tr("Milestones. Each is marked on the time line when it is first reached."))
                .formOnly()
                .group(Tr::tr("Limits and unlocks"))
                .each(Tr::tr("Unlock")));
};

/// Without its results.
TableSchema journeysTable();

} // namespace steelyard
