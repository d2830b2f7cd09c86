#pragma once

#include "model/fights/plan/fight_plan.h"

namespace steelyard {

/// An attack that confusion or a reflection has turned on a friend sets off triggers as one on an enemy does.
enum class AttackCourse : std::int32_t { Intended, Astray };

/// An action as it was chosen.
struct ChosenAction {
    const PlannedAction* action = nullptr;
    int target = none;
    int weapon = none;
    AttackCourse course = AttackCourse::Intended;
};

enum class Presence : std::uint8_t {
    Standing,
    Fallen,
    Waiting,   ///< A reserve who has not fought yet.
    Recovered, ///< Revived, and waiting for a place.
    Fled,
    Absent, ///< A place that no summons has filled.
};

struct FighterState {
    bool isStanding() const { return presence == Presence::Standing; }
    bool isInReserve() const { return presence == Presence::Waiting || presence == Presence::Recovered; }

    Presence presence = Presence::Standing;
    bool isSurprised = false;
    bool isIdle = false;    ///< It found nothing to do, and looks again when something about it changes.
    bool isWaiting = false; ///< Though idle, it waits for a cooldown, the clock or luck.
    bool isInTurn = false;
    bool hasLanded = false;
    int rank = 0;        ///< Its place in the order.
    int usualRank = 0;   ///< The same, before priorities change the order for one round.
    int choicesLeft = 0; ///< Of the actions that it has chosen ahead.
    int extraActions = 0;
    int stuns = 0;
    int taunts = 0;
    int target = none;
    int hitsTaken = 0;
    int burst = 0; ///< Its actions since time last moved.
    /// Who felled it first, or `none` for no enemy. Like `hitsTaken` it is a statistic, which no rule reads.
    std::optional<int> firstFelledBy;
    ChosenAction doing;
    Ticks clock{};       ///< The turns that it has ended. In seconds, all share the fight's time.
    Ticks since{};       ///< When it entered, by that clock.
    Ticks timer = never; ///< Nothing of its own is due before this.
    Ticks beat = never;  ///< Its next regeneration.
    Ticks finishes = never;
    Ticks acts{};
};

struct StatusState {
    int source = none;
    Ticks since{};
    Ticks ends = never;
    Ticks duration = never;
    Ticks nextTick = never;
    Ticks period{};
};

struct ItemState {
    ContainerState container;
    ItemPlace where = ItemPlace::Gone;
    Ticks ends = never;
};

/// Who runs a list of effects, on whom, and with what.
struct EffectContext {
    int owner = none;
    int other = none;
    int striker = none; ///< Gets the credit: the owner, or for a status's tick whoever applied it.
    int source = none;  ///< Who applied the status that the effects belong to.
    int weapon = none;
    int item = none; ///< The item that a trigger belongs to.
    Subject credit{};
    Subject ability{};
    Subject aim{};
    AttackCourse course = AttackCourse::Intended;
};

struct DelayedEffect {
    const PlannedEffect* effect = nullptr;
    EffectContext context;
    Ticks due{};
    Ticks every{};
    int timesLeft = 1;
};

struct SideState {
    int standing = 0;
    int inReserve = 0;
};

/// Everything that changes during a fight. Flat and copyable, and holds no statistics.
struct FightState {
    std::vector<double> values; ///< Each fighter's frame, one after another.
    std::vector<FighterState> fighters;
    std::vector<StatusState> statuses;
    std::vector<ItemState> items;
    std::vector<Ticks> cooldowns;
    std::vector<DelayedEffect> delayed;
    std::vector<double> delayedStrikes; ///< For each delayed effect, the attack that set it off.
    std::vector<int> order;
    std::vector<int> standing; ///< In the order of the plan, in which each side stands together.
    std::vector<SideState> sides;
    std::vector<ChosenAction> choices; ///< `FightPlan::choicesEach` for each fighter, whose next one is its last.
    int sidesLeft = 0;                 ///< Those who have someone standing or in reserve.
    int actor = none;                  ///< Whose turn or event is being played.
    int taunters = 0;
    Ticks time{};  ///< In turns, the rounds begun.
    Ticks epoch{}; ///< The time that had passed when the clock was last put back to 0.
    Ticks quietSince{};
    int turn = 0;           ///< The step of this round that is under way or next. A turn's is its rank.
    bool mayChange = false; ///< Whether anyone has done or awaits anything in this round.
};

enum class FightEnding : std::uint8_t { Victory, TimeLimit, NobodyCanAct, AllFell };

struct FightOutcome {
    FightEnding ending = FightEnding::Victory;
    std::optional<int> winningSide;
    Ticks duration{};

    bool operator==(const FightOutcome&) const = default;
};

} // namespace steelyard
