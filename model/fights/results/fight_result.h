#pragma once

#include "model/fights/plan/tally.h"
#include "model/fights/results/fight_endings.h"
#include "model/simulation/sampling.h"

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
    Kills,
    AmmoSpent,
    DurabilitySpent,
    DamageBy,
    TimesUsed,
    Uptime,
};

/// Places in `FightOutline::groups`.
using Groups = std::vector<int>;

enum class NotableRun { Shortest, Typical, Longest };

/// How a fight ends, how long it takes, and what is done in it.
struct FightResult : FightOutline, FightEndings {
    explicit FightResult(const FightOutline& outline) : FightOutline(outline), FightEndings(outline.sideNames.size()) {}

    std::int64_t runs = 0;  ///< 1 for an exact result, whose endings are then probabilities.
    std::int64_t steps = 0; ///< The work that the runs took.
    std::vector<Tally> batches;
    /// By batch: the wins of each side, and then the draws.
    std::vector<std::vector<double>> endingsByBatch;
    std::array<Estimate, 3> lengthPercentiles; ///< P10, the median and P90.
    std::array<std::int64_t, 3> notableRuns{}; ///< By NotableRun, counted from 0.
    QStringList caveats;
    bool isFinal = true; ///< False for a first estimate.
    bool isExact = false;
    bool isSolved = false; ///< Exact although chance has a say in it.

    Method method() const { return isExact ? Method::Exact : Method::Sampled; }
    void makeExact();
    /// Finds the notable runs and the percentiles, given how each batch has ended.
    void noteRuns(const std::vector<FightEndings>& byBatch);

    Estimate rateOf(double count) const;
    /// The 95% interval of a rate, within 0 to 1.
    std::pair<double, double> intervalOf(double count) const;
    double losses() const;
    double draws() const;
    Estimate winRate(int side = 0) const { return rateOfEndings(side, side + 1); }
    Estimate lossRate() const { return rateOfEndings(1, std::ssize(winsBySide)); }
    Estimate drawRate() const { return rateOfEndings(std::ssize(winsBySide), std::ssize(winsBySide) + 1); }
    Estimate meanDuration() const;
    /// The share of the runs in which something held, given how many of a batch's it held in.
    Estimate oddsOf(const std::function<double(const Tally&)>& count) const;
    /// By its place in `questionNames`.
    Estimate oddsOfQuestion(qsizetype question) const {
        return oddsOf([question](const Tally& batch) { return batch.answers[question]; });
    }
    /// The runs of the shortest length within which at least this share of all runs ends.
    const Length& atQuantile(double share) const;
    double durationQuantile(double share) const { return toSeconds(atQuantile(share).duration); }

    Groups groupsOnSide(int side) const;
    Groups groupsOf(const RecordId& character) const;
    Groups allGroups() const;
    /// Nothing where there is nothing to divide by, as for hits to kill when nobody is felled.
    std::optional<Estimate> measure(GroupMeasure what, const Groups& of, Subject subject = Subject::None) const;
    /// The group's part of the damage that its side deals.
    Estimate damageShare(int group) const;
    /// A sentence for each way in which runs were drawn, then the outline's remarks and the caveats.
    QStringList explanations() const;

private:
    /// From `first` up to `last`, as `endingsByBatch` orders them.
    Estimate rateOfEndings(std::ptrdiff_t first, std::ptrdiff_t last) const;
    std::optional<Estimate> meanOver(const std::function<Ratio(const Tally&)>& partsOf) const;
};

/// Why a run was a draw, as the end of a sentence.
QString drawCause(const FightOutline& fight, FightEnding ending);

} // namespace steelyard
