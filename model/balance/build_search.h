#pragma once

#include "model/balance/build_space.h"
#include "model/charts/chart_data.h"

namespace steelyard {

struct RankedBuild {
    std::vector<BuildOption> options;
    BuildCost cost;
    Estimate score;

    QString title() const;
};

/// What the search has learnt of one item, upgrade or perk.
struct OptionStanding {
    Path record;
    QString title;
    std::optional<double> alone;    ///< The result with nothing else chosen.
    std::optional<double> bestWith; ///< Of the best build that has it. Nothing if no legal build does.
    std::optional<double> bestWithout;
    bool isInAllStrongest = false;
    /// It is in one of the strongest builds found, or in the best found for some cost.
    bool isAmongBest = false;
    /// Every build was tried, and each one with it is surely matched by one without that costs no more.
    bool isNeverWorthTaking = false;

    /// In a few words. Empty if there is nothing to say.
    QString verdict() const;
};

struct BuildFindings {
    QString resultTitle;
    bool isShare = false;
    std::optional<double> bare; ///< The result with nothing chosen.
    std::vector<RankedBuild> strongest;
    std::vector<OptionStanding> options; ///< The best first.
    int tried = 0;
    bool isComplete = false; ///< Every legal build was tried, and gave a result.
    QStringList gaps;        ///< What keeps it from being complete, in sentences.

    QString scoreText(const std::optional<double>& score) const;
    /// How many builds were tried, what all of the strongest have, and what is never worth taking.
    QStringList summary() const;
};

struct SearchEffort {
    std::size_t strongest = 5;
    /// A space with more builds than this is searched by climbing from several starts.
    std::size_t mostBuilds = 800;
};

/// Every build meets the same random numbers. Throws Cancelled.
Result<BuildFindings> searchBuilds(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& search,
                                   SearchEffort effort = {});

} // namespace steelyard
