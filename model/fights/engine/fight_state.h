// What changes during a fight. Each struct is a template over the fight that it is in, which holds plain values or
// symbols.
#pragma once

#include "model/fights/plan/fight_plan.h"
#include "model/flat/arrays.h"

namespace steelyard {

/// A fighter in code that is being written. Its group is known, but which of the group it is may not be.
class FighterSymbol : public flat::StandIn {
public:
    using Plain = int;

    /// Only `none` converts.
    FighterSymbol(int nobody = none) : m_id(flat::Symbol<int>(nobody).place()) {}
    FighterSymbol(int firstOfGroup, const flat::Symbol<int>& id, flat::Place address)
        : m_firstOfGroup(firstOfGroup), m_id(id.place()), m_address(address) {}

    operator flat::Symbol<int>() const { return flat::Symbol<int>(m_id); }
    int firstOfGroup() const { return m_firstOfGroup; }
    /// Where its cells begin. None for the only one of its group, whose cells are known.
    flat::Place address() const { return m_address; }

private:
    int m_firstOfGroup = none;
    flat::Place m_id;
    flat::Place m_address = flat::Place::None;
};

/// A fighter whose type is at hand. withFighter() makes one of a number that is worked out at run time.
template <typename F>
using Who = std::conditional_t<isStaged<F>, FighterSymbol, int>;

template <typename F>
using Time = ValueIn<F, Ticks>;

inline bool isNobody(int fighter) {
    return fighter == none;
}

inline bool isNobody(const FighterSymbol& fighter) {
    return fighter.firstOfGroup() == none;
}

/// An attack that confusion or a reflection has turned on a friend sets off triggers as one on an enemy does.
enum class AttackCourse : std::int32_t { Intended, Astray };

/// What a fighter has chosen, as it is kept.
template <typename F>
struct Choice {
    Var<F, int> action = none; ///< Its number in the fighter's type.
    Var<F, int> target = none;
    Var<F, int> weapon = none;
    Var<F, AttackCourse> course = AttackCourse::Intended;
};

/// A choice that is being acted on.
template <typename F>
struct ChosenAction {
    const PlannedAction* action = nullptr;
    Who<F> target = none;
    int weapon = none;
    AttackCourse course = AttackCourse::Intended;

    Choice<F> kept() const { return {action->number, target, weapon, course}; }
};

enum class Presence : std::uint8_t {
    Standing,
    Fallen,
    Waiting,   ///< A reserve who has not fought yet.
    Recovered, ///< Revived, and waiting for a place.
    Fled,
    Absent, ///< A place that no summons has filled.
};

/// In place of whoever felled a fighter.
constexpr int notFelled = -2;

/// The highest goes first.
template <typename F>
struct Pace {
    Var<F, double> priority = 0;
    Var<F, double> speed = 0;
};

template <typename F>
struct FighterState {
    Flag<F> isStanding() const { return presence == Presence::Standing; }
    Flag<F> isInReserve() const { return presence == Presence::Waiting || presence == Presence::Recovered; }

    Var<F, Presence> presence = Presence::Standing;
    Var<F, bool> isSurprised = false;
    Var<F, bool> isIdle = false;    ///< It found nothing to do, and looks again when something about it changes.
    Var<F, bool> isWaiting = false; ///< Though idle, it waits for a cooldown, the clock or luck.
    Var<F, bool> isInTurn = false;
    Var<F, bool> hasLanded = false; ///< The action that it is busy with.
    Var<F, int> rank = 0;           ///< Its place in the order.
    Var<F, int> usualRank = 0;      ///< The same, before priorities change the order for one round.
    Var<F, int> choicesLeft = 0;    ///< Of the actions that it has chosen ahead.
    Var<F, int> extraActions = 0;
    Var<F, int> stuns = 0;
    Var<F, int> taunts = 0;
    Var<F, int> target = none;
    Var<F, int> burst = 0; ///< Its actions since time last moved.
    // Two statistics, which no rule reads.
    Var<F, double> hitsTaken = 0;
    Var<F, int> firstFelledBy = notFelled; ///< `none` for no enemy.
    Choice<F> doing;
    Pace<F> pace;                      ///< Only while the order is being settled.
    Var<F, Ticks> clock = Ticks();     ///< The turns that it has ended. In seconds, all share the fight's time.
    Var<F, Ticks> since = Ticks();     ///< When it entered, by that clock.
    Var<F, Ticks> timer = never;       ///< Nothing of its own is due before this.
    Var<F, Ticks> nextDelayed = never; ///< When the first of its delayed effects is due.
    Var<F, Ticks> beat = never;        ///< Its next regeneration.
    Var<F, Ticks> finishes = never;
    Var<F, Ticks> acts = Ticks();
};

template <typename F>
struct StatusState {
    Var<F, int> source = none;
    Var<F, Ticks> since = Ticks();
    Var<F, Ticks> ends = never;
    Var<F, Ticks> duration = never;
    Var<F, Ticks> nextTick = never;
    Var<F, Ticks> period = Ticks();
};

/// Its gauges are in its owner's frame.
template <typename F>
struct ItemState {
    Var<F, ItemPlace> where = ItemPlace::Gone;
    Var<F, double> timeLeft = 0; ///< As it was when it was last taken off.
    Var<F, Ticks> ends = never;
};

template <typename F>
struct SideState {
    Var<F, int> standing = 0;
    Var<F, int> inReserve = 0;
};

enum class FightEnding : std::uint8_t { Victory, TimeLimit, NobodyCanAct, AllFell };

/// What belongs to no fighter and no side.
template <typename F>
struct FightState {
    Var<F, int> sidesLeft = 0; ///< Those who have someone standing or in reserve.
    Var<F, int> actor = none;  ///< Whose turn or event is being played.
    Var<F, int> taunters = 0;
    Var<F, Ticks> time = Ticks();  ///< In turns, the rounds begun.
    Var<F, Ticks> epoch = Ticks(); ///< The time that had passed when the clock was last put back to 0.
    Var<F, Ticks> quietSince = Ticks();
    Var<F, int> turn = 0;            ///< The step of this round that is under way or next. A turn's is its rank.
    Var<F, bool> mayChange = false;  ///< Whether anyone has done or awaits anything in this round.
    Var<F, bool> isReacting = false; ///< A counter is under way, which nothing intercepts or counters in turn.
    Var<F, int> steps = 0;           ///< The work of this run.
    Var<F, int> stepsChecked = 0;
    Var<F, FightEnding> ending = FightEnding::Victory;
    Var<F, int> winner = none;
};

/// Who runs a list of effects, on whom, and with what.
template <typename F>
struct EffectContext {
    Who<F> owner = none;
    Who<F> other = none;
    Who<F> striker = none;  ///< Gets the credit: the owner, or for a status's tick whoever applied it.
    Whole<F> source = none; ///< Who applied the status that the effects belong to.
    int weapon = none;
    int item = none; ///< The item that a trigger belongs to.
    Subject credit{};
    Subject ability{};
    Subject aim{};
    AttackCourse course = AttackCourse::Intended;

    static void eachField(auto& self, const auto& visit) {
        visit(self.owner, self.other, self.striker, self.source, self.weapon, self.item, self.credit, self.ability,
              self.aim, self.course);
    }
};

struct DelayedEffect {
    const PlannedEffect* effect = nullptr;
    EffectContext<Fight> context;
    Ticks due{};
    Ticks every{};
    int timesLeft = 1;
};

struct FightOutcome {
    FightEnding ending = FightEnding::Victory;
    std::optional<int> winningSide;
    Ticks duration{};

    bool operator==(const FightOutcome&) const = default;
};

} // namespace steelyard
