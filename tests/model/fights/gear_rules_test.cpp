#include "model/fights/engine/run.h"
#include "model/fights/planner/fight_planner.h"
#include "model/game/loadout_edits.h"
#include "model/game/rules_query.h"
#include "tests/model/fights/arena.h"
#include <random>

namespace steelyard::test {

namespace {

std::array<double, 3> gaugesOf(const ContainerState& state) {
    return {state.durability.now, state.ammo.now, state.shield.now};
}

TEST(GearRules, AFightLeavesItemsAsTheGearCommandDoes) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        const auto upTo = [&random](unsigned most) { return 1 + static_cast<int>(random() % most); };
        const int rounds = upTo(6);
        const int shots = upTo(3);
        const int damage = upTo(4);
        const auto setting = [](const char* place, double value) { return QString(place) + u'=' + numberText(value); };
        Snapshot game = arena(
            R"({"items": {"gun": {"kind": "arm"}, "ward": {"kind": "ward", "shield_hp": 50}}, "containers": {"gun": {"item": "gun"}, "ward": {"item": "ward"}},
"layers": {"barrier": {"sources": ["shield"], "drains": "shield"}}})",
            {"characters.a.equipment.hand=gun", "characters.b.equipment.field=ward", "abilities.strike.slot=hand",
             limitOf(rounds), setting("abilities.strike.effects[1].amount", damage),
             setting("abilities.strike.ammo_cost", shots), setting("abilities.strike.wear", shots),
             setting("items.gun.ammo", upTo(12)), setting("items.gun.durability", upTo(12)),
             setting("items.gun.wear_rate", upTo(4) / 2.0)});
        Environment environment(game);
        const auto plan = planFight(environment, RecordId("f"));
        Fight fight(*plan);
        SampledChance chance(Seed{1}, 2);
        playRun(fight, chance);
        for (int round = 0; round < rounds; ++round) {
            if (const Result<Snapshot> used = actOn(game, RecordId("gun"), ContainerAction::Use, shots))
                game = must(actOn(*used, RecordId("ward"), ContainerAction::Hit, damage));
        }
        for (const auto& [fighter, container] : {std::pair(0, RecordId("gun")), std::pair(1, RecordId("ward"))}) {
            const ContainerState edited = must(askRules(game, [&](Compiler& compiler, Environment& after) {
                return ContainerState::read(compiler, after, container);
            }));
            EXPECT_EQ(gaugesOf(fight.containerOf(fighter, 0)), gaugesOf(edited)) << seed;
        }
    }
}

} // namespace

} // namespace steelyard::test
