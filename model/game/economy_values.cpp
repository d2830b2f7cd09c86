// What formulas can read from loot tables, ladders and recipes. All of it is exact.

#include "model/game/derived_value.h"
#include "model/game/figure_call.h"
#include "model/game/ladder.h"
#include "model/game/loot_odds.h"
#include "model/game/recipes.h"

namespace steelyard {
namespace {

DerivedValue calledValue(const TableId& table, const QString& id, const QString& label,
                         const std::vector<FieldDef>& parameters, const FigureCall::Answer& answer) {
    return {table, Field(id, FieldType::Number, label).parts(parameters), [=](const DerivedSite& site) {
                return FigureCall::function(site.environment, site.path, parameters, answer);
            }};
}

LootPlan calledLoot(const FigureCall& call) {
    return planLoot(call.compiler, call.environment, call.figure.record);
}

LootOdds calledOdds(const FigureCall& call) {
    return {calledLoot(call), call.record(0)};
}

double finiteOr(const FigureCall& call, double value, const QString& cause) {
    if (!std::isfinite(value))
        call.compiler.fail(cause, ErrorKind::NeverReached);
    return value;
}

double quantileOf(const FigureCall& call, const Wait& wait, double share) {
    return finiteOr(call, wait.quantile(share), Tr::tr("no number is enough for every player"));
}

Wait triesToDrop(const FigureCall& call) {
    Wait wait = calledOdds(call).tries();
    finiteOr(call, wait.mean, Tr::tr("\"%1\" never drops from this table").arg(call.record(0).record.text()));
    return wait;
}

double oddsOfCount(const FigureCall& call, bool orMore) {
    double sum = 0;
    for (const auto& [count, odds] : countOdds(calledLoot(call), call.record(0)))
        sum += count == call.number(1) || (orMore && count > call.number(1)) ? odds : 0;
    return sum;
}

std::vector<DerivedValue> lootValues() {
    const FieldDef item = referenceTo(tables::items, "item");
    const FieldDef count = Field("count", FieldType::Number);
    const auto value = std::bind_front(calledValue, tables::loot);
    return {
        value("odds", Tr::tr("Real odds"), std::vector{item},
              [](const FigureCall& call) { return calledOdds(call).share(); }),
        value("mean_count", Tr::tr("Mean count in an opening"), std::vector{item},
              [](const FigureCall& call) { return calledOdds(call).meanCount(); }),
        value("mean_tries", Tr::tr("Mean tries"), std::vector{item},
              [](const FigureCall& call) { return triesToDrop(call).mean; }),
        value("median_tries", Tr::tr("Median tries"), std::vector{item},
              [](const FigureCall& call) { return triesToDrop(call).quantile(0.5); }),
        value("tries_for", Tr::tr("Tries for a share of players"), std::vector<FieldDef>{item, shareParameter()},
              [](const FigureCall& call) { return quantileOf(call, triesToDrop(call), call.share(1)); }),
        value("within", Tr::tr("Odds within some tries"),
              std::vector<FieldDef>{item, Field("tries", FieldType::Number)},
              [](const FigureCall& call) { return calledOdds(call).tries().within(call.number(1)); }),
        value("exactly", Tr::tr("Odds of exactly so many"), std::vector{item, count},
              [](const FigureCall& call) { return oddsOfCount(call, false); }),
        value("at_least", Tr::tr("Odds of at least so many"), std::vector{item, count},
              [](const FigureCall& call) { return oddsOfCount(call, true); }),
    };
}

/// The ladder and the level that a call asks about.
struct Climb {
    explicit Climb(const FigureCall& asked) : call(asked), ladder(planLadder(asked.environment, asked.figure.record)) {
        const double wanted = call.number(0);
        if (wanted < 0 || wanted > ladder.top() || wanted != std::floor(wanted))
            call.compiler.fail(Tr::tr("this ladder has the levels 0 to %1").arg(ladder.top()), ErrorKind::NeverReached);
        level = static_cast<int>(wanted);
    }

    /// The one that the call names, or else the first that the ladder costs.
    Path resource(std::size_t index) const {
        const std::vector<Path> all = ladder.resources(ladder.top());
        if (call.has(index))
            return call.record(index);
        return all.empty() ? Path() : all.front();
    }
    double reached(double value) const { return finiteOr(call, value, Tr::tr("level %1 is never reached").arg(level)); }
    double quantile(const Wait& wait, double share) const {
        reached(wait.mean);
        return quantileOf(call, wait, share);
    }

    const FigureCall& call;
    Ladder ladder;
    int level = 0;
};

std::vector<DerivedValue> ladderValues() {
    const FieldDef level = Field("level", FieldType::Number);
    const FieldDef resource = referenceTo(tables::currencies, "currency").rare();
    const auto value = [](const QString& id, const QString& label, const std::vector<FieldDef>& parameters,
                          double (*answer)(const Climb&)) {
        return calledValue(tables::upgrades, id, label, parameters,
                           [answer](const FigureCall& call) { return answer(Climb(call)); });
    };
    return {
        value("mean_tries", Tr::tr("Mean tries"), {level},
              [](const Climb& it) { return it.reached(it.ladder.meanTries(it.level)); }),
        value("median_tries", Tr::tr("Median tries"), {level},
              [](const Climb& it) { return it.quantile(it.ladder.tries(it.level), 0.5); }),
        value("tries_for", Tr::tr("Tries for a share of players"), {level, shareParameter()},
              [](const Climb& it) { return it.quantile(it.ladder.tries(it.level), it.call.share(1)); }),
        value("within", Tr::tr("Odds within some tries"), {level, Field("tries", FieldType::Number)},
              [](const Climb& it) { return it.ladder.tries(it.level).within(it.call.number(1)); }),
        value("mean_cost", Tr::tr("Mean cost"), {level, resource},
              [](const Climb& it) { return it.reached(it.ladder.meanSpent(it.level, it.resource(1))); }),
        value("cost_for", Tr::tr("Cost for a share of players"), {level, shareParameter(), resource},
              [](const Climb& it) { return it.quantile(it.ladder.cost(it.level, it.resource(2)), it.call.share(1)); }),
        value("mean_breaks", Tr::tr("Items broken, on average"), {level},
              [](const Climb& it) { return it.reached(it.ladder.meanBreaks(it.level)); }),
    };
}

Way wholeWay(const DerivedSite& site, WayAim aim) {
    const WayPtr way = site.path.table == tables::items
                           ? wayTo(site.environment, site.path.record, aim)
                           : std::make_shared<const Way>(wayOfRecipe(site.environment, site.path.record, aim));
    if (!way || way->lacks)
        site.compiler.fail(lackingCause(site.environment, way ? *way->lacks : site.path.record),
                           ErrorKind::NeverReached);
    return *way;
}

double profitOf(const DerivedSite& site) {
    const Way way = wholeWay(site, WayAim::Cheapest);
    Amounts takings = way.step.gives;
    for (const auto& [output, count] : way.step.gives) {
        const std::optional<Trade> sale =
            output.table == tables::items ? sellingOf(site.environment, output.record) : std::nullopt;
        addAmounts(takings, sale ? sale->gives : Amounts(), count);
    }
    return worthOf(site.environment, takings) * way.step.chance - way.worth;
}

std::vector<DerivedValue> recipeValues() {
    const auto cost = [](const DerivedSite& site) { return wholeWay(site, WayAim::Cheapest).worth; };
    const auto time = [](const DerivedSite& site) { return wholeWay(site, WayAim::Gathering).seconds; };
    const FieldDef timeField = Field("time_to_gather", FieldType::Number, Tr::tr("Time to gather")).unit(Tr::tr("s"));
    return {
        {tables::items, Field("cheapest_cost", FieldType::Number, Tr::tr("Cheapest cost")), cost},
        {tables::items, timeField, time},
        {tables::recipes, Field("total_cost", FieldType::Number, Tr::tr("Cost with materials")), cost},
        {tables::recipes, Field("profit", FieldType::Number, Tr::tr("Profit")), profitOf},
        {tables::recipes, timeField, time},
    };
}

} // namespace

std::vector<DerivedValue> economyValues() {
    std::vector<DerivedValue> all;
    for (const auto list : {lootValues, ladderValues, recipeValues})
        std::ranges::move(list(), std::back_inserter(all));
    return all;
}

} // namespace steelyard
