#include "model/journeys/route_plan.h"

#include "model/journeys/economy_planner.h"

#include <ranges>

namespace steelyard {
namespace {

constexpr double usualWinsToCross = 10;
constexpr double usualReadiness = 0.8;

QString groupTitle(Environment& environment, const std::vector<RecordId>& enemies) {
    QStringList names;
    for (auto enemy = enemies.begin(); enemy != enemies.end(); ++enemy) {
        const auto count = std::ranges::count(enemies, *enemy);
        if (std::ranges::find(enemies, *enemy) == enemy)
            names << (count > 1 ? QString::number(count) + u' ' : QString()) +
                         environment.title(tables::characters, *enemy);
    }
    return names.join(", ");
}

PlannedEncounter planEncounter(Environment& environment, const StoredRecord<AreaFields>& area,
                               const StoredGroup<EncounterFields>& stored) {
    Opponents opponents{
        stored[&EncounterFields::fight].optionalId(), stored[&EncounterFields::enemies].ids(), {}, area.id()};
    if (!opponents.exist())
        stored.fail(Tr::tr("choose its enemies, or a fight"));
    const std::optional<double> lowest = stored[&EncounterFields::level].optional();
    if (const std::optional<double> highest = stored[&EncounterFields::maxLevel].optional(); lowest || highest) {
        opponents.levels = {static_cast<int>(lowest ? *lowest : *highest),
                            static_cast<int>(highest ? *highest : *lowest)};
        if (opponents.levels->first > opponents.levels->second)
            stored[&EncounterFields::maxLevel].fail(Tr::tr("the lower limit is above the upper one"));
    }
    if (opponents.enemies.empty())
        return {NamedRecord{Path{tables::fights, opponents.fight}, environment.title(tables::fights, opponents.fight)},
                opponents};
    if (opponents.fight.isEmpty())
        opponents.fight = area[&AreaFields::rules].optionalId();
    if (opponents.fight.isEmpty()) {
        const std::vector<RecordId> fights = environment.finishedMembers(tables::fights);
        opponents.fight = fights.empty() ? RecordId() : fights.front();
    }
    return {NamedRecord{stored.path(), groupTitle(environment, opponents.enemies)}, opponents};
}

} // namespace

std::vector<PlannedEncounter> planEncounters(Environment& environment, const RecordId& area) {
    const auto record = environment.record<AreaFields>(area);
    const auto entries = record[&AreaFields::encounters].entries();
    std::vector<PlannedEncounter> encounters;
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
        if (const double weight = entries[entry][&EncounterFields::weight].number(); weight > 0) {
            encounters.push_back(planEncounter(environment, record, entries[entry]));
            encounters.back().weight = weight;
            encounters.back().opponents.entry = entry;
        }
    }
    return encounters;
}

std::vector<Ware> planShop(Environment& environment, EconomyPlanner& economy, const RecordId& area) {
    std::vector<Ware> wares;
    for (const auto& ware : environment.record<AreaFields>(area)[&AreaFields::shop].entries()) {
        wares.push_back({ware[&WareFields::item].id(),
                         ware[&WareFields::price].optional(),
                         {},
                         economy.bill(fixedAmounts(ware[&WareFields::materials]))});
        if (const StoredReference currency = ware[&WareFields::currency]; !currency.isEmpty())
            wares.back().currency = economy.resource({tables::currencies, currency.id()});
    }
    return wares;
}

PlannedStage planArea(Environment& environment, EconomyPlanner& economy, const RecordId& area) {
    return {NamedRecord{Path{tables::areas, area}, environment.title(tables::areas, area)},
            planEncounters(environment, area), planShop(environment, economy, area)};
}

PlannedRoute planRoute(Environment& environment, EconomyPlanner& economy, const StoredGroup<ActivityFields>& activity) {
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
            route.stages.push_back(planArea(environment, economy, stage[&StageFields::area].id()));
            route.stages.back().wins = wins;
            continue;
        }
        const NamedRecord source{Path{tables::fights, fight.id()}, environment.title(tables::fights, fight.id())};
        route.stages.push_back({source, std::vector{PlannedEncounter{source, Opponents{fight.id()}}}});
    }
    if (std::ranges::all_of(route.stages, [](const PlannedStage& stage) { return stage.encounters.empty(); }))
        activity[&ActivityFields::route].fail(Tr::tr("a route needs at least one fight"));
    return route;
}

QList<RecordId> enemiesOf(Environment& environment, const Opponents& opponents) {
    QList<RecordId> enemies(opponents.enemies.begin(), opponents.enemies.end());
    if (!enemies.isEmpty())
        return enemies;
    const auto sides = environment.record<FightFields>(opponents.fight)[&FightFields::sides].entries();
    for (const auto& side : sides | std::views::drop(1)) {
        std::ranges::copy(side[&SideFields::members].ids(), std::back_inserter(enemies));
        for (const auto& wave : side[&SideFields::waves].entries())
            std::ranges::copy(wave[&WaveFields::members].ids(), std::back_inserter(enemies));
    }
    return enemies;
}

std::vector<PlannedDrop> dropsOf(Environment& environment, const Opponents& opponents) {
    std::vector<PlannedDrop> drops;
    for (const RecordId& enemy : enemiesOf(environment, opponents)) {
        for (const auto& drop : environment.record<CharacterFields>(enemy)[&CharacterFields::drops].entries())
            drops.push_back({drop[&DropFields::item].id(), drop[&DropFields::chance].fixedNumber()});
    }
    return drops;
}

} // namespace steelyard
