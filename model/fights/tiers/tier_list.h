#pragma once

#include "model/game/environment.h"
#include "model/simulation/sampling.h"

namespace steelyard {

constexpr int maxRanked = 1000;
/// How many of the best a heat map shows. They always all meet one another.
constexpr int mostInHeatMap = 30;

struct RankedRecord {
    RecordId id;
    QString name;
    Estimate winRate;               ///< Its mean against the others, from both sides.
    std::optional<double> pickRate; ///< In the mix that rational players would pick. Only among those compared.
};

/// A record that clearly beats one that ranks above it.
struct Counter {
    std::size_t winner = 0; ///< Places in the list.
    std::size_t loser = 0;
    Estimate winRate;
};

struct TierList {
    TableId table;
    std::vector<RankedRecord> records; ///< Best first.
    /// The win rate of each against each, from both sides, for as many of the first as have all met one another.
    std::vector<std::vector<Estimate>> pairs;
    QStringList leftOut;       ///< Each with its cause.
    std::size_t opponents = 0; ///< How many matchups each rate rests on.
    bool playsAllPairs = true;
    QStringList caveats;
    bool isFinal = true;

    Method method() const;
    /// Null if it is not ranked.
    const RankedRecord* find(const RecordId& id) const;
    /// The one that wins most often against the record at this place. Nothing unless it is among those compared.
    std::optional<std::size_t> hardestFor(std::size_t place) const;
    /// The clearest first.
    std::vector<Counter> counters() const;
    /// How it was worked out, and what it leaves out.
    QStringList explanations() const;
};

/// The records that a tier list is about. Throws Failure, and Cancelled.
std::vector<RecordId> contendersOf(Environment& environment, const RecordId& tierList, const StopToken& stop);
/// Throws Failure, and Cancelled.
TierList rankRecords(Environment& environment, const RecordId& tierList, const Sampling& sampling,
                     const Execution& execution);

} // namespace steelyard
