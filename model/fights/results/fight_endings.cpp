#include "model/fights/results/fight_endings.h"

#include <numeric>

namespace steelyard {
namespace {

Ticks toFourDigits(Ticks duration) {
    Ticks::rep scale = 1;
    while (duration.count() >= 10'000 * scale)
        scale *= 10;
    return Ticks(duration.count() / scale * scale);
}

void noteRun(FightEndings::Length& length, std::int64_t run, Ticks duration) {
    if (run < length.firstRun || length.total() == 0) {
        length.firstRun = run;
        length.duration = duration;
    }
}

} // namespace

void FightEndings::count(const FightOutcome& outcome, double weight, std::int64_t run) {
    auto& [duration, length] =
        m_recent.lengths[static_cast<std::uint64_t>(outcome.duration.count()) * RandomStream::golden >> 58];
    if (!length || duration != outcome.duration) {
        duration = outcome.duration;
        length = &byDuration[toFourDigits(duration)];
    }
    noteRun(*length, run, duration);
    byEnding[static_cast<std::size_t>(outcome.ending)] += weight;
    if (const std::optional<int>& side = outcome.winningSide) {
        // By position, since who wins cannot be foreseen and a branch on it would be slow.
        constexpr std::array counts{&Length::wins, &Length::losses};
        length->*counts[std::min(*side, 1)] += weight;
        winsBySide[*side] += weight;
    } else {
        length->draws += weight;
    }
}

void FightEndings::add(const FightEndings& other) {
    std::ranges::transform(winsBySide, other.winsBySide, winsBySide.begin(), std::plus());
    std::ranges::transform(byEnding, other.byEnding, byEnding.begin(), std::plus());
    for (const auto& [bin, theirs] : other.byDuration) {
        Length& own = byDuration[bin];
        noteRun(own, theirs.firstRun, theirs.duration);
        own.wins += theirs.wins;
        own.losses += theirs.losses;
        own.draws += theirs.draws;
    }
}

void FightEndings::normalise() {
    // From the wins themselves, so that a side that always wins gets exactly 1.
    const double total = std::accumulate(winsBySide.begin(), winsBySide.end(),
                                         std::accumulate(byEnding.begin() + 1, byEnding.end(), 0.0));
    for (double& weight : winsBySide)
        weight /= total;
    for (double& weight : byEnding)
        weight /= total;
    for (auto& [bin, length] : byDuration) {
        for (double* weight : {&length.wins, &length.losses, &length.draws})
            *weight /= total;
    }
}

} // namespace steelyard
