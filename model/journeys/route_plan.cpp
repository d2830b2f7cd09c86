#include "model/journeys/route_plan.h"

#include <ranges>

namespace steelyard {
namespace {

constexpr double usualWinsToCross = 10;
constexpr double usualReadiness = 0.8;

PlannedStage areaStage(Environment& environment, const RecordId& id, double wins) {
    const auto area = environment.record<AreaFields>(id);
    PlannedStage stage{.source = NamedRecord{area.path(), area.title()}, .wins = wins};
    for (const auto& encounter : area[&AreaFields::encounters].entries()) {
        if (const double weight = encounter[&EncounterFields::weight].number(); weight > 0)
            stage.encounters.push_back({encounter[&EncounterFields::fight].id(), weight});
    }
    for (const auto& ware : area[&AreaFields::shop].entries())
        stage.shop.push_back({ware[&WareFields::item].id(), ware[&WareFields::price].optional()});
    return stage;
}

} // namespace

PlannedRoute planRoute(Environment& environment, const StoredGroup<ActivityFields>& activity) {
    const auto numberOr = [&activity](FormulaField ActivityFields::* field, double usual) {
        return activity[field].isEmpty() ? usual : activity[field].fixedNumber();
    };
    PlannedRoute route{.readyAt = numberOr(&ActivityFields::readyAt, usualReadiness)};
    const double wins = numberOr(&ActivityFields::winsToCross, usualWinsToCross);
    for (const auto& stage : activity[&ActivityFields::route].entries()) {
        const StoredReference fight = stage[&StageFields::fight];
        if (stage[&StageFields::area].isEmpty() == fight.isEmpty())
            stage.fail(Tr::tr("choose either an area or a fight"));
        if (fight.isEmpty()) {
            route.stages.push_back(areaStage(environment, stage[&StageFields::area].id(), wins));
            continue;
        }
        const NamedRecord source{Path{tables::fights, fight.id()}, environment.title(tables::fights, fight.id())};
        route.stages.push_back({source, std::vector{PlannedEncounter{fight.id()}}});
    }
    if (std::ranges::all_of(route.stages, [](const PlannedStage& stage) { return stage.encounters.empty(); }))
        activity[&ActivityFields::route].fail(Tr::tr("a route needs at least one fight"));
    return route;
}

std::vector<PlannedDrop> dropsOf(Environment& environment, const RecordId& fight) {
    std::vector<PlannedDrop> drops;
    const auto take = [&](const StoredList<StoredReference>& members) {
        for (const RecordId& member : members.ids()) {
            for (const auto& drop : environment.record<CharacterFields>(member)[&CharacterFields::drops].entries())
                drops.push_back({drop[&DropFields::item].id(), drop[&DropFields::chance].fixedNumber()});
        }
    };
    const auto sides = environment.record<FightFields>(fight)[&FightFields::sides].entries();
    for (const auto& side : sides | std::views::drop(1)) {
        take(side[&SideFields::members]);
        for (const auto& wave : side[&SideFields::waves].entries())
            take(wave[&WaveFields::members]);
    }
    return drops;
}

} // namespace steelyard
