// A run from its start to its end, on either clock.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

/// Adds the run to the fight's tally. Throws Failure, and Cancelled.
FightOutcome playRun(Fight& fight, Chance& chance, const StopToken& stop = {}, FightObserver* observer = nullptr);

/// All of a run after Fight::restart(), which is what gets compiled.
template <typename F>
void playToEnd(F& fight);
/// Of the run that has just ended.
FightOutcome outcomeOf(const Fight& fight);

/// Calls `play` for one run. Questions that read its sums must not see them rounded by those of earlier runs.
template <typename Play>
void withOwnSums(Fight& fight, const Play& play) {
    if (!fight.plan().sumsRuns) {
        play();
        return;
    }
    const std::span<double> sums = fight.sums();
    const std::vector<double> earlier(sums.begin(), sums.end());
    std::ranges::fill(sums, 0);
    play();
    std::ranges::transform(earlier, sums, sums.begin(), std::plus());
}

// The steps of playToEnd(), for following every branch. Each of the middle two is true if the fight has ended, and has
// then left how in its state.
template <typename F>
void beginRun(F& fight);
/// Moves the clock to the next turn or event.
template <typename F>
Flag<F> advanceClock(F& fight, Ticks timeLimit);
template <typename F>
Flag<F> playEvent(F& fight);
template <typename F>
void endRun(F& fight);

template <typename F>
void setTime(F& fight, const Time<F>& time);

} // namespace steelyard
