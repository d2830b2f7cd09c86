#include "model/fights/engine/fight_layout.h"

namespace steelyard {

FightLayout::FightLayout(const FightPlan& plan) : end(sides) {
    const auto take = [this](std::size_t count, int cellsEach = 1) {
        return std::exchange(end, end + static_cast<int>(count) * cellsEach);
    };
    take(plan.sides.size(), cellsOf<SideState<Fight>>);
    order = take(plan.fighters.size());
    standing = take(plan.fighters.size());
    agendaLeaves = plan.takesTurns() ? 0 : static_cast<int>(std::bit_ceil(plan.fighters.size()));
    agenda = take(agendaLeaves, 2);
    for (const Fighter& fighter : plan.fighters) {
        const FighterType& type = plan.fighterTypes[fighter.type];
        FighterLayout own{&type, fighter.type, fighter.side, fighter.group};
        own.start = take(frame + type.frame.size());
        own.statuses = take(type.statuses.size(), cellsOf<StatusState<Fight>>) - own.start;
        own.items = take(type.items.size(), cellsOf<ItemState<Fight>>) - own.start;
        own.cooldowns = take(type.cooldownTimers) - own.start;
        own.choices = take(plan.choicesEach, cellsOf<Choice<Fight>>) - own.start;
        fighters.push_back(own);
    }
    luck = take(SampledChance::cellsFor(plan.fighters.size()));
    const int groupCells = cellsOf<GroupSums<double>> + 3 * static_cast<int>(plan.subjects.size());
    sums = take(plan.groups.size(), groupCells);
    for (FighterLayout& fighter : fighters)
        fighter.sums = sums + fighter.group * groupCells;
    sideSums = take(plan.sides.size(), cellsOf<SideTally>);
    answers = take(plan.questionNames.size());
    runs = take(1);
    duration = take(1);
}

} // namespace steelyard
