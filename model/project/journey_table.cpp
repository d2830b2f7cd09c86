#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/builtin_schema.h"
#include "model/project/field_builder.h"

namespace steelyard {
namespace {

using enum FieldType;

Field playing(const QString& id, const QString& label = {}, const QString& help = {}) {
    return Field(id, FieldType::Formula, label, help).sees({Context::Journey, Context::Owner});
}

Field killing(const QString& id, const QString& label = {}, const QString& help = {}) {
    return Field(id, FieldType::Formula, label, help).sees({Context::Journey, Context::Owner, Context::Reward});
}

FieldDef activitiesField() {
    return Field("activities", List, Tr::tr("Activities"), Tr::tr("The player does the first whose condition holds."))
        .of(subRecord({
            Field("name", Text, Tr::tr("Name")),
            playing("condition", Tr::tr("When"), Tr::tr("Empty means always.")).rolls(),
            playing("weight", Tr::tr("Weight in a mix"),
                    Tr::tr("It is mixed with the other activities that have a weight and whose conditions hold."))
                .rolls()
                .rare(),
            referenceTo(tables::fights, "fight", Tr::tr("Fight"),
                        Tr::tr("It decides the time and the risk. The player takes the place of its first character.")),
            Field("changes", List, Tr::tr("Changes to the fight"),
                  Tr::tr("Numbers that are set for each kill, such as the enemy's level."))
                .rare()
                .of(subRecord({Field("vary", FieldType::Formula, Tr::tr("Number"),
                                     Tr::tr("The path of the number that it moves."))
                                   .rolls(),
                               killing("value", Tr::tr("Value")).rolls()})),
            killing("kill_time", Tr::tr("Time per kill"), Tr::tr("With a fight, the time besides it."))
                .unit(Tr::tr("s"))
                .rolls(),
            killing("death_chance", Tr::tr("Chance of death"), Tr::tr("With a fight, the risk besides it."))
                .atLeast(0)
                .atMost(1)
                .rolls()
                .rare(),
            killing("death_time", Tr::tr("Time lost by a death")).atLeast(0).unit(Tr::tr("s")).rolls().rare(),
            killing("death_cost", Tr::tr("Money lost by a death")).rolls().rare(),
            killing("income", Tr::tr("Money for a kill")).rolls().rare(),
            killing("cost", Tr::tr("Cost of each try"), Tr::tr("Such as an entry fee, or repairs and ammo on average."))
                .rolls()
                .rare(),
            referenceTo(tables::loot, "loot", Tr::tr("Loot")).rare(),
            killing("loot_chance", Tr::tr("Chance of loot"), Tr::tr("Empty means always."))
                .atLeast(0)
                .atMost(1)
                .rolls()
                .rare(),
            Field("loot_values", Map, Tr::tr("Fields of what drops"),
                  Tr::tr("By field id, numbers that a dropped item has in place of its own, such as its level."))
                .of(killing({}).rolls())
                .rare(),
            Field("values", Map, Tr::tr("Values"),
                  Tr::tr("What the reward rule reads as activity.NAME. Each can read those above it."))
                .of(killing({}).rolls()),
        }));
}

std::vector<FieldDef> buildFields() {
    return {
        Field("perk_policy", Choice, Tr::tr("Takes perks"))
            .options({{"none", Tr::tr("never")},
                      {"in_order", Tr::tr("in order, each in full")},
                      {"evenly", Tr::tr("evenly")},
                      {"best", Tr::tr("for the most power")}}),
        referencesTo(tables::perks, "perks", Tr::tr("From these perks"),
                     Tr::tr("Empty means all on the journey's tracks."))
            .selectedBy("perk_policy", {"in_order", "evenly", "best"}),
        Field("gear_policy", Choice, Tr::tr("Gear"))
            .options({{"keep", Tr::tr("stays as it is")}, {"best", Tr::tr("the best that can be used")}}),
        killing("power", Tr::tr("Power"),
                Tr::tr("How good a build is, from owner or outcome. Empty means the price of its gear.")),
        referenceTo(tables::fights, "benchmark", Tr::tr("Benchmark fight"),
                    Tr::tr("The fight that Power reads as outcome.")),
        Field("fight_runs", Integer, Tr::tr("Runs of each fight"),
              Tr::tr("The fewest, for each build and enemy whose fight cannot be solved exactly."))
            .atLeast(1)
            .atMost(1'000'000)
            .byDefault(200),
        Field("round_time", FieldType::Formula, Tr::tr("A round takes"), Tr::tr("For fights in turns."))
            .unit(Tr::tr("s"))
            .byDefault(6),
        Field("carry_over", Boolean, Tr::tr("Wear and ammo carry over"),
              Tr::tr("Each fight is played by itself, with what the last one left.")),
    };
}

std::vector<FieldDef> moneyFields() {
    return {
        Field("start_money", FieldType::Formula, Tr::tr("At the start")).byDefault(0),
        Field("sell_share", FieldType::Formula, Tr::tr("Loot sells for"), Tr::tr("A share of its price, such as 25%."))
            .atLeast(0)
            .atMost(1)
            .byDefault(0),
        referencesTo(tables::items, "shop", Tr::tr("Shop"), Tr::tr("Gear that the player buys if it adds power."))
            .selectedBy("gear_policy", {"best"}),
        Field("repair_below", FieldType::Formula, Tr::tr("Repairs below"),
              Tr::tr("A share of an item's durability. Empty means never. For wear that carries over."))
            .atLeast(0)
            .atMost(1),
        Field("repair_price", FieldType::Formula, Tr::tr("Price of a repair"),
              Tr::tr("For each point of durability. It can read item."))
            .atLeast(0)
            .sees({Context::Equip})
            .byDefault(0),
        numbersBy(tables::items, "supplies", Tr::tr("Supplies"),
                  Tr::tr("How many the player buys up to after each fight that carries over.")),
    };
}

std::vector<FieldDef> journeyResults() {
    const auto result = [](const QString& id, const QString& label) { return Field(id, Number, label).readsResults(); };
    const FieldDef track = referenceTo(tables::tracks, "track");
    const FieldDef level = Field("level", Number);
    return {
        result("hours_to", Tr::tr("Hours to reach a level")).parts({track, level}),
        result("kills_to", Tr::tr("Kills to reach a level")).parts({track, level}),
        result("days_to", Tr::tr("Days to reach a level")).parts({track, level}),
        result("level_at", Tr::tr("Level after some hours")).parts({track, Field("hours", Number)}),
        result("level_after", Tr::tr("Level after some kills")).parts({track, Field("kills", Number)}),
        result("power_at", Tr::tr("Power at a level")).parts({track, level}),
        result("hours", Tr::tr("Hours played")),
        result("kills", Tr::tr("Kills made")),
        result("days", Tr::tr("Days played")),
        result("deaths", Tr::tr("Deaths")),
        result("money", Tr::tr("Money at the end")),
        result("money_in", Tr::tr("Money earned")),
        result("money_out", Tr::tr("Money spent")),
        result("xp_lost", Tr::tr("XP lost to caps")),
        result("walls", Tr::tr("Walls")),
    };
}

} // namespace

TableSchema journeysTable() {
    std::vector<FieldDef> fields{
        referencesTo(tables::tracks, "tracks", Tr::tr("Tracks"),
                     Tr::tr("The tracks that earn XP. The others stay at their first level.")),
        referenceTo(tables::characters, "character", Tr::tr("Player"),
                    Tr::tr("The levels, perks and gear that the player starts with. Rules read it as owner.")),
        referenceTo(tables::formulas, "reward", Tr::tr("Reward rule"),
                    Tr::tr("The formula that gives the XP for a kill. It runs once for each track. Its steps named "
                           "lost_… count as XP lost to a cap.")),
        playing("until", Tr::tr("Play until"), Tr::tr("The journey ends when this holds.")),
        Field("max_hours", Number, Tr::tr("Time limit"), Tr::tr("The journey ends here at the latest."))
            .unit(Tr::tr("hours"))
            .atLeast(0)
            .atMost(1'000'000)
            .byDefault(10'000),
        Field("players", Integer, Tr::tr("Players"), Tr::tr("With more than one, results are the median player's."))
            .atLeast(1)
            .atMost(100'000)
            .byDefault(1),
        activitiesField(),
    };
    const auto addGroup = [&fields](const QString& group, const std::vector<FieldDef>& added) {
        for (FieldDef def : added) {
            def.group = group;
            def.inGrid = false;
            fields.push_back(std::move(def));
        }
    };
    addGroup(Tr::tr("Habits"), {
                                   Field("mixing", Choice, Tr::tr("Activities mix"))
                                       .options({{"chance", Tr::tr("by chance")}, {"rotation", Tr::tr("in rotation")}}),
                                   Field("hours_per_day", FieldType::Formula, Tr::tr("Hours a day"),
                                         Tr::tr("Empty means without a break. It is rolled once for each player."))
                                       .rolls(),
                                   Field("sessions_per_day", Integer, Tr::tr("Sessions a day"),
                                         Tr::tr("Equal, and evenly spread. Reward limits run on between them."))
                                       .atLeast(1)
                                       .atMost(1000)
                                       .byDefault(1),
                                   Field("values", Map, Tr::tr("Values"),
                                         Tr::tr("Worked out once for each player, and read as journey.NAME."))
                                       .of(Field({}, FieldType::Formula).rolls()),
                               });
    addGroup(Tr::tr("Build"), buildFields());
    addGroup(Tr::tr("Money"), moneyFields());
    addGroup(Tr::tr("Limits and unlocks"),
             {
                 Field("limits", List, Tr::tr("Reward limits"),
                       Tr::tr("Too many kills within a window of time lock all rewards for a while."))
                     .of(subRecord({
                         Field("name", Text, Tr::tr("Name")),
                         killing("condition", Tr::tr("When"), Tr::tr("Empty means always.")),
                         Field("kills", FieldType::Formula, Tr::tr("Kills allowed")),
                         Field("window", FieldType::Formula, Tr::tr("Window")).unit(Tr::tr("s")),
                         Field("lock", FieldType::Formula, Tr::tr("Lock"), Tr::tr("Empty means one window long."))
                             .unit(Tr::tr("s")),
                     })),
                 Field("unlocks", List, Tr::tr("Unlocks"),
                       Tr::tr("Each is marked on the time line when its condition first holds."))
                     .of(subRecord({Field("name", Text, Tr::tr("Name")), playing("condition", Tr::tr("When"))})),
             });
    return {tables::journeys,
            Tr::tr("Journeys"),
            Tr::tr("A virtual player who kills and levels for hours."),
            TableGroup::Studies,
            true,
            std::move(fields),
            journeyResults()};
}

} // namespace steelyard
