#pragma once

#include "model/combat/fight_state.h"
#include "model/combat/sampling.h"
#include "model/combat/tally.h"

#include <map>

namespace steelyard {

/// What a fight tells of a group of its fighters, for one run on average.
enum class GroupMeasure {
    HealthLeft,
    SurvivalRate,
    DamagePerSecond,
    DamageDealt,
    DamageTaken,
    Healing,
    HitsToKill,
    AmmoSpent,
    DurabilitySpent,
    DamageBy,
    Uptime,
};

/// As formulas name them, in their order.
const QStringList& measureNames();
std::optional<GroupMeasure> measureNamed(const FieldId& name);

/// Places in `FightOutline::groups`.
using Groups = std::vector<int>;

/// How many runs ended each way, how long they took, and what was done in them.
struct FightResult : FightOutline {
    /// The runs whose lengths agree to four digits.
    struct Endings {
        std::int64_t wins = 0; ///< The first side's.
        std::int64_t losses = 0;
        std::int64_t draws = 0;
        std::int64_t firstRun = 0;
        Ticks duration{}; ///< Of that run.

        std::int64_t total() const { return wins + losses + draws; }
    };

    std::int64_t runs = 0;
    std::vector<std::int64_t> winsBySide;
    std::map<FightEnding, std::int64_t> byEnding;
    std::map<Ticks, Endings> byDuration;
    /// The runs are dealt out to these in turn. Their spread gives the margins.
    std::vector<Tally> lanes;
    bool isFinal = true;  ///< False for a first estimate.
    bool isExact = false; ///< Nothing in it is left to chance, so one run says all.

    Estimate rateOf(std::int64_t count) const;
    /// The 95% interval of a rate, within 0 to 1.
    std::pair<double, double> intervalOf(std::int64_t count) const;
    std::int64_t losses() const;
    std::int64_t draws() const { return runs - winsBySide.front() - losses(); }
    Estimate winRate(int side = 0) const { return rateOf(winsBySide[side]); }
    Estimate lossRate() const { return rateOf(losses()); }
    Estimate drawRate() const { return rateOf(draws()); }
    Estimate meanDuration() const;
    /// The runs of the shortest length within which at least this share of all runs ends.
    const Endings& atQuantile(double share) const;
    double durationQuantile(double share) const { return toSeconds(atQuantile(share).duration); }

    Groups groupsOnSide(int side) const;
    Groups groupsOf(const RecordId& character) const;
    Groups allGroups() const;
    /// Nothing where there is nothing to divide by, as for hits to kill when nobody is felled.
    std::optional<Estimate> measure(GroupMeasure what, const Groups& of, Subject subject = Subject::None) const;
    /// A sentence for each way in which runs were drawn, then the outline's remarks.
    QStringList explanations() const;
};

/// Throws FormulaError, and Cancelled.
FightResult sampleFight(const FightPlan& plan, const Sampling& sampling, const Execution& execution);

/// Once if nothing in it is left to chance, and else this many times, on the calling thread.
FightResult probeFight(const FightPlan& plan, Seed seed, std::int64_t runs, const std::stop_token& stop);

/// Why a run was a draw, as the end of a sentence.
QString drawCause(const FightOutline& fight, FightEnding ending);

} // namespace steelyard
