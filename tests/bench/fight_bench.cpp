#include "model/base/json.h"
#include "model/fights/engine/fight.h"
#include "model/project/editing.h"
#include "model/simulation/evaluator.h"
#include "model/store/location.h"

#include "model/fights/engine/run.h"
#include "model/fights/planner/fight_planner.h"
#include "model/fights/solve/fight_sampling.h"
#include <QFile>
#include <benchmark/benchmark.h>

namespace steelyard {
namespace {

Snapshot sampleWith(const QString& name, const QStringList& changes = {}) {
    Snapshot game = *readProject(sampleLocation(name));
    for (const QString& change : changes) {
        const auto [place, value] = *parseAssignment(change);
        game = *setText(game, place, value);
    }
    return game;
}

/// The same content, with no plan or value kept from earlier work.
Snapshot withNothingKept(const Snapshot& game) {
    const Snapshot blank;
    return blank.with(diff(blank, game));
}

void measureFormula(benchmark::State& state, const Snapshot& game, const QString& formula, Sampling sampling,
                    const Execution& execution) {
    while (state.KeepRunning()) {
        state.PauseTiming();
        const Snapshot fresh = withNothingKept(game);
        state.ResumeTiming();
        if (!Evaluator(std::make_shared<SimulationCache>(), sampling, execution).evaluate(fresh, {formula}))
            state.SkipWithError("the formula failed");
    }
    state.SetItemsProcessed(state.iterations() * sampling.runs.value_or(1));
}

void duel(benchmark::State& state, std::int64_t runs, int threads) {
    measureFormula(state, sampleWith("starter"), "fights.duel.win_rate", {.runs = runs}, {threads});
}

void settled(benchmark::State& state, const char* sample, const char* formula, int threads = 0) {
    measureFormula(state, sampleWith(sample), formula, {}, {threads});
}

/// With no chance in it, the journey would be played only once.
void dailyPlayers(benchmark::State& state) {
    measureFormula(
        state,
        sampleWith("idle", {"journeys.daily.players=10000", "journeys.daily.activities[1].gives.gold=run_gold + 1d6"}),
        "journeys.daily.earned(currencies.gold)", {}, {});
}

/// In party.json every hit may poison or stun, and every character heals itself when it is hurt.
Snapshot partyFight(int heroes) {
    QFile file(STEELYARD_SOURCE_DIR "/tests/bench/party.json");
    const Data tables = *parseJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    Snapshot game;
    for (const auto& [table, records] : tables.map()) {
        for (const auto& [id, fields] : records.map())
            game = *addRecord(game, TableId(table), RecordId(id), fields);
    }
    const auto side = [](const char* member, int count) { return Data::Map{{"members", Data::List(count, member)}}; };
    return *addRecord(game, TableId("fights"), RecordId("f"),
                      Data::Map{{"sides", Data::List{side("hero", heroes), side("foe", 3 * heroes)}}});
}

/// Counts what takes a place on the clock or sets off effects. A log has several lines for each.
class EventCounter final : public FightObserver {
public:
    void onEvent(const Fight& /*fight*/, const FightEvent& event) override {
        using enum EventKind;
        events += event.kind == Use || event.kind == Tick || event.kind == Trigger || event.kind == Stunned ||
                          event.kind == StatusOff
                      ? 1
                      : 0;
    }
    std::int64_t events = 0;
};

void party(benchmark::State& state, int heroes) {
    Environment environment(partyFight(heroes));
    const FightPlan plan = *planFight(environment, RecordId("f"));
    Fight fight(plan);
    SampledChance chance(Seed{1}, plan.fighters.size());
    const int runs = 40'000 / heroes;
    EventCounter counter;
    for (int run = 0; run < runs; ++run) {
        chance.beginRun(run);
        playRun(fight, chance, {}, &counter);
    }
    while (state.KeepRunning())
        sampleFight(plan, {.runs = runs}, {.threads = 1});
    state.SetItemsProcessed(state.iterations() * counter.events);
}

BENCHMARK_CAPTURE(duel, million, 1'000'000, 1)->UseRealTime();
BENCHMARK_CAPTURE(duel, tenMillion, 10'000'000, 1)->UseRealTime();
BENCHMARK_CAPTURE(duel, twoThreads, 10'000'000, 2)->UseRealTime();
BENCHMARK_CAPTURE(settled, exactDuel, "starter", "fights.duel.win_rate", 1)->UseRealTime();
BENCHMARK_CAPTURE(settled, elitemobs, "elitemobs", "fights.duel.win_rate")->UseRealTime();
BENCHMARK_CAPTURE(settled, spice, "spice", "fights.duel.win_rate")->UseRealTime();
BENCHMARK_CAPTURE(settled, shooter, "shooter", "fights.equal_gear.win_rate")->UseRealTime();
BENCHMARK_CAPTURE(settled, creatures, "creatures", "fights.duel.win_rate")->UseRealTime();
BENCHMARK_CAPTURE(settled, fenlight, "fenlight", "fights.troop_1.win_rate")->UseRealTime();
BENCHMARK_CAPTURE(settled, swordGrind, "elitemobs", "journeys.sword_grind.hours", 1)->UseRealTime();
BENCHMARK_CAPTURE(settled, league, "creatures", "fights.league.win_rate")->UseRealTime();
BENCHMARK_CAPTURE(settled, tierList, "creatures", "tier_lists.creatures.highest")->UseRealTime();
BENCHMARK(dailyPlayers)->UseRealTime();
BENCHMARK_CAPTURE(party, small, 4)->UseRealTime();
BENCHMARK_CAPTURE(party, large, 40)->UseRealTime();

} // namespace
} // namespace steelyard
