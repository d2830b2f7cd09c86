#pragma once

#include "model/fights/engine/fight_state.h"
#include "model/fights/plan/tally.h"

namespace steelyard {

template <typename T>
constexpr int cellsOf = sizeof(T) / sizeof(flat::Bits);

/// One fighter's parts of the plan, and where its cells lie. Those of one type differ only in where they start.
struct FighterLayout {
    const FighterType* type = nullptr;
    int typeNumber = 0;
    int side = 0;
    int group = 0;
    int sums = 0; ///< Its group's.
    int start = 0;
    // From the start, where its FighterState is. Its frame follows that.
    int statuses = 0;
    int items = 0;
    int cooldowns = 0;
    int choices = 0;
};

/// Where everything lies in a fight's cells, which the engine and compiled code share. The FightState comes first.
struct FightLayout {
    explicit FightLayout(const FightPlan& plan);

    static constexpr int fightValues = cellsOf<FightState<Fight>>;
    static constexpr int sides = fightValues + inFight::size;
    static constexpr int frame = cellsOf<FighterState<Fight>>;

    std::vector<FighterLayout> fighters;
    int order = 0;
    int standing = 0;
    int agenda = 0;
    int agendaLeaves = 0;
    int luck = 0; ///< All before this is the state of a run.
    int sums = 0; ///< In the order of Tally::eachSum().
    int sideSums = 0;
    int answers = 0;
    int runs = 0;
    int duration = 0;
    int end = 0;
};

} // namespace steelyard
