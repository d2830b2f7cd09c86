#include "model/journeys/journey_result.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"

namespace steelyard {
namespace {

double measured(const PlayerHistory& player, const Moment& moment, Measure measure) {
    if (measure == Measure::Kills)
        return static_cast<double>(moment.kills);
    return measure == Measure::Days ? player.daysAt(moment) : toHours(moment.time);
}

/// Of every `stride`th player from `first` on.
std::optional<double> percentileOf(std::span<const PlayerHistory> players, double share, const PlayerFigure& valueOf,
                                   std::size_t first = 0, std::size_t stride = 1) {
    std::vector<double> values;
    values.reserve(players.size() / stride + 1);
    for (std::size_t player = first; player < players.size(); player += stride)
        values.push_back(valueOf(players[player]).value_or(HUGE_VAL));
    const auto count = static_cast<double>(values.size());
    const auto chosen =
        values.begin() + static_cast<std::ptrdiff_t>(std::clamp(std::ceil(share * count - 1e-9), 1.0, count)) - 1;
    std::ranges::nth_element(values, chosen);
    return std::isfinite(*chosen) ? std::optional(*chosen) : std::nullopt;
}

std::optional<double> reached(const PlayerHistory& player, std::size_t track, double gained, Measure measure) {
    const std::vector<Moment>& levelUps = player.levelUps[track];
    if (gained >= static_cast<double>(levelUps.size()))
        return std::nullopt;
    return measured(player, levelUps[static_cast<std::size_t>(std::max(0.0, gained))], measure);
}

/// What a replay's difference counts for. With fewer replays than batches, each stands for several.
double pullPerReplay(std::size_t replays) {
    const auto made = static_cast<double>(std::min(replays, batchCount));
    return std::sqrt(batchCount / made) * studentT(made) / studentT(batchCount - 1) / replayStretch;
}

/// A first estimate from a single player has no spread to show.
Estimate withFightError(const Estimate& ofPlayers, const SampleError& ofFights, bool isUnknown) {
    if (isUnknown)
        return sampledEstimate(ofPlayers.value, 0, {});
    // The two are independent, so only the directions of their pulls are added, and not their sizes.
    const double margin = std::hypot(ofPlayers.margin, ofFights.size());
    SampleError both = *ofPlayers.error;
    std::ranges::transform(both.byBatch, ofFights.byBatch, both.byBatch.begin(), std::plus());
    return sampledEstimate(ofPlayers.value, margin, both.resized(margin));
}

} // namespace

std::optional<std::size_t> JourneyResult::findTrack(const RecordId& id) const {
    const auto found = std::ranges::find(tracks, id, &Track::id);
    return found == tracks.end() ? std::nullopt : std::optional<std::size_t>(found - tracks.begin());
}

PlayerFigure JourneyResult::reaching(std::size_t track, double level, Measure measure) const {
    return [track, measure, gained = std::ceil(level) - tracks[track].firstLevel](const PlayerHistory& player) {
        return reached(player, track, gained, measure);
    };
}

PlayerFigure JourneyResult::atEnd(Measure measure) {
    return [measure](const PlayerHistory& player) { return measured(player, player.end, measure); };
}

SampleError JourneyResult::fightError(const PlayerFigure& figure, double share) const {
    SampleError error;
    for (std::size_t batch = 0; batch < std::min(batchCount, replays.size()); ++batch) {
        const auto played = percentileOf(std::span(players).first(replays.size()), share, figure, batch, batchCount);
        const auto replayed = percentileOf(replays, share, figure, batch, batchCount);
        if (played && replayed)
            error.byBatch[batch] = (*replayed - *played) * pullPerReplay(replays.size());
    }
    return error;
}

std::optional<Estimate> JourneyResult::estimate(const PlayerFigure& figure, double share) const {
    std::vector<Observation> values;
    for (const PlayerHistory& player : players)
        values.push_back({figure(player).value_or(HUGE_VAL), 1, values.size() % batchCount});
    const std::optional<Estimate> found = sampledPercentile(std::move(values), share);
    if (!found)
        return std::nullopt;
    return isExact ? Estimate{found->value}
                   : withFightError(*found, fightError(figure, share), !isFinal && players.size() == 1);
}

Estimate JourneyResult::mean(const std::function<double(const PlayerHistory&)>& valueOf) const {
    std::vector<Observation> values;
    SampleError ofFights;
    const double replaysInBatch = std::max(1.0, static_cast<double>(replays.size()) / batchCount);
    for (std::size_t index = 0; index < players.size(); ++index) {
        values.push_back({valueOf(players[index]), 1, index % batchCount});
        if (index < replays.size())
            ofFights.byBatch[index % batchCount] +=
                (valueOf(replays[index]) - values.back().value) * pullPerReplay(replays.size()) / replaysInBatch;
    }
    const Estimate found = *sampledMean(values);
    return isExact ? Estimate{found.value} : withFightError(found, ofFights, !isFinal && players.size() == 1);
}

std::optional<Estimate> JourneyResult::mean(std::size_t track, std::size_t level,
                                            const std::function<Ratio(const LevelTally&)>& partsOf) const {
    const auto partsIn = [&](const std::vector<std::vector<LevelTally>>& batches) {
        std::vector<Ratio> parts;
        for (const std::vector<LevelTally>& levels : batches)
            parts.push_back(level < levels.size() ? partsOf(levels[level]) : Ratio());
        return parts;
    };
    const std::vector<Ratio> played = partsIn(tracks[track].byBatch);
    const std::optional<Estimate> found = sampledRatio(played);
    if (!found)
        return std::nullopt;
    const std::vector<Ratio> replayed = partsIn(tracks[track].byReplay);
    SampleError ofFights;
    for (std::size_t batch = 0; batch < replayed.size(); ++batch) {
        if (const Ratio& first = played[batch]; first.below > 0 && replayed[batch].below > 0)
            ofFights.byBatch[batch] = (replayed[batch].above / replayed[batch].below - first.above / first.below) *
                                      pullPerReplay(replays.size());
    }
    return isExact ? Estimate{found->value} : withFightError(*found, ofFights, !isFinal && players.size() == 1);
}

std::optional<double> JourneyResult::toReach(std::size_t track, double level, Measure measure, double share) const {
    return percentileOf(players, share, reaching(track, level, measure));
}

std::optional<double> JourneyResult::toPass(std::size_t track, double level, Measure measure, double share) const {
    const double gained = level - tracks[track].firstLevel;
    return percentileOf(players, share, [&](const PlayerHistory& player) -> std::optional<double> {
        const std::optional<double> left = reached(player, track, gained + 1, measure);
        return left ? std::optional(*left - *reached(player, track, gained, measure)) : std::nullopt;
    });
}

PlayerFigure JourneyResult::levelAt(std::size_t track, double amount, Measure measure) const {
    return [track, amount, measure,
            first = tracks[track].firstLevel](const PlayerHistory& player) -> std::optional<double> {
        // Whoever has met the goal is ahead of those still playing. Whoever is stuck stays where they are.
        const bool stays = player.ending == JourneyEnding::TopLevels || player.ending >= JourneyEnding::NoProgress ||
                           player.ending == JourneyEnding::NothingToDo;
        if (amount > measured(player, player.end, measure) && !stays)
            return std::nullopt;
        const std::vector<Moment>& levelUps = player.levelUps[track];
        const auto later =
            std::ranges::upper_bound(levelUps.begin() + 1, levelUps.end(), amount, {},
                                     [&](const Moment& moment) { return measured(player, moment, measure); });
        return first + static_cast<double>(later - levelUps.begin() - 1);
    };
}

std::optional<double> JourneyResult::levelAfter(std::size_t track, double amount, Measure measure, double share) const {
    return percentileOf(players, share, levelAt(track, amount, measure));
}

std::optional<Estimate> JourneyResult::powerAt(std::size_t track, double level) const {
    const double gained = std::ceil(level) - tracks[track].firstLevel;
    if (!hasPower || gained < 0 || gained >= static_cast<double>(tracks[track].levels.size()))
        return std::nullopt;
    return mean(track, static_cast<std::size_t>(gained),
                [](const LevelTally& tally) { return Ratio{tally.power, tally.arrivals}; });
}

double JourneyResult::length(Measure measure, double share) const {
    return *percentileOf(players, share, atEnd(measure));
}

double JourneyResult::median(const std::function<double(const PlayerHistory&)>& valueOf) const {
    return percentileOf(players, 0.5, valueOf).value_or(HUGE_VAL);
}

double JourneyResult::finalLevel(std::size_t track) const {
    return median([&](const PlayerHistory& player) {
        return tracks[track].firstLevel + static_cast<double>(player.levelUps[track].size() - 1);
    });
}

PlayerFigure JourneyResult::moneyFlow(bool isIn) {
    return [isIn](const PlayerHistory& player) {
        double sum = 0;
        for (std::size_t flow = 0; flow < flowCount; ++flow)
            sum += isIncome(static_cast<Flow>(flow)) == isIn ? player.total.money[flow] : 0;
        return sum;
    };
}

JourneyEnding JourneyResult::ending() const {
    std::map<JourneyEnding, int> counts;
    for (const PlayerHistory& player : players)
        ++counts[player.ending];
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

QString JourneyResult::endingCause() const {
    const auto stop = std::ranges::find(walls, 0.0, &Wall::slowdown);
    QString why;
    if (stop != walls.end())
        why = " (" + (stop->isOnRoute ? QString() : tracks[stop->track].name + ": ") + stop->cause + u')';
    switch (ending()) {
    case JourneyEnding::GoalReached:
        return Tr::tr("its goal is reached");
    case JourneyEnding::RouteDone:
        return Tr::tr("its route is finished");
    case JourneyEnding::TopLevels:
        return Tr::tr("every track is at its highest level");
    case JourneyEnding::TimeUp:
        return Tr::tr("its time is up");
    case JourneyEnding::TimeLimit:
        return Tr::tr("its time limit is reached") + why;
    case JourneyEnding::NothingToDo:
        return Tr::tr("no activity's condition holds, or all their weights are 0") +
               (plan->economy.resources.size() > 1 ? Tr::tr(", or the player cannot pay for any") : QString());
    case JourneyEnding::KillLimit:
        return Tr::tr("the limit of %1 kills is reached").arg(maxJourneyKills) + why;
    case JourneyEnding::NoProgress:
        return Tr::tr("no track gains XP any more") + why;
    case JourneyEnding::NeverWins:
        return Tr::tr("%1 tries in a row have failed").arg(maxFruitlessTries) + why;
    }
    return {};
}

QString JourneyResult::describe(const Wall& wall) const {
    if (wall.isOnRoute)
        return wall.cause + u'.';
    const QString level = numberText(wall.level);
    if (wall.slowdown == 0)
        return Tr::tr("%1 stops at level %2: %3.").arg(tracks[wall.track].name, level, wall.cause);
    return Tr::tr("%1: level %2 takes %3 times as long as the one before: %4.")
        .arg(tracks[wall.track].name, level, roundedText(wall.slowdown, 2), wall.cause);
}

} // namespace steelyard
