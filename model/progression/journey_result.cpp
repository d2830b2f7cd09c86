#include "model/progression/journey_result.h"

#include "model/base/tr.h"

#include <limits>

namespace steelyard {
namespace {

constexpr std::int64_t glancePlayers = 25;
constexpr std::int64_t maxPlayers = 100'000;

double measured(const Moment& moment, Measure measure) {
    return measure == Measure::Hours ? toHours(moment.time) : static_cast<double>(moment.kills);
}

/// A player with no value counts as later than all who have one.
std::optional<double> medianOf(const std::vector<PlayerHistory>& players,
                               const std::function<std::optional<double>(const PlayerHistory&)>& valueOf) {
    std::vector<double> values;
    values.reserve(players.size());
    for (const PlayerHistory& player : players)
        values.push_back(valueOf(player).value_or(std::numeric_limits<double>::infinity()));
    const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
    std::ranges::nth_element(values, middle);
    return std::isfinite(*middle) ? std::optional(*middle) : std::nullopt;
}

} // namespace

std::optional<std::size_t> JourneyResult::findTrack(const RecordId& id) const {
    const auto found = std::ranges::find(tracks, id, &Track::id);
    return found == tracks.end() ? std::nullopt : std::optional<std::size_t>(found - tracks.begin());
}

std::optional<double> JourneyResult::toReach(std::size_t track, double level, Measure measure) const {
    const double gained = std::max(0.0, std::ceil(level) - tracks[track].firstLevel);
    return medianOf(players, [&](const PlayerHistory& player) -> std::optional<double> {
        const std::vector<Moment>& levelUps = player.levelUps[track];
        if (gained >= static_cast<double>(levelUps.size()))
            return std::nullopt;
        return measured(levelUps[static_cast<std::size_t>(gained)], measure);
    });
}

std::optional<double> JourneyResult::levelAfter(std::size_t track, double amount, Measure measure) const {
    return medianOf(players, [&](const PlayerHistory& player) -> std::optional<double> {
        if (amount > measured(player.end, measure) && player.ending != JourneyEnding::TopLevels)
            return std::nullopt;
        const std::vector<Moment>& levelUps = player.levelUps[track];
        const auto later =
            std::ranges::upper_bound(levelUps.begin() + 1, levelUps.end(), amount, {},
                                     [measure](const Moment& moment) { return measured(moment, measure); });
        return tracks[track].firstLevel + static_cast<double>(later - levelUps.begin() - 1);
    });
}

double JourneyResult::length(Measure measure) const {
    return *medianOf(players, [measure](const PlayerHistory& player) { return measured(player.end, measure); });
}

double JourneyResult::finalLevel(std::size_t track) const {
    return *medianOf(players, [&](const PlayerHistory& player) {
        return tracks[track].firstLevel + static_cast<double>(player.levelUps[track].size() - 1);
    });
}

double JourneyResult::unpaidKills() const {
    return *medianOf(players, [](const PlayerHistory& player) { return static_cast<double>(player.unpaidKills); });
}

JourneyEnding JourneyResult::ending() const {
    std::map<JourneyEnding, int> counts;
    for (const PlayerHistory& player : players)
        ++counts[player.ending];
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

QString describeEnding(JourneyEnding ending) {
    switch (ending) {
    case JourneyEnding::GoalReached:
        return Tr::tr("its goal is reached");
    case JourneyEnding::TopLevels:
        return Tr::tr("every track is at its highest level");
    case JourneyEnding::TimeLimit:
        return Tr::tr("its time limit is reached");
    case JourneyEnding::NothingToDo:
        return Tr::tr("no activity's condition holds");
    case JourneyEnding::KillLimit:
        return Tr::tr("the limit of %1 kills is reached").arg(maxJourneyKills);
    }
    return {};
}

JourneyResult sampleJourney(const JourneyPlan& plan, const Sampling& sampling, const Execution& execution) {
    JourneyResult result;
    for (const PlannedTrack& track : plan.tracks)
        result.tracks.push_back({track.id, track.name, plan.startLevels[track.slot]});
    const bool rolls = std::ranges::any_of(plan.rules, [](const JourneyRule& rule) { return rule.program.rolls(); });
    const std::int64_t wanted =
        sampling.effort == Effort::Glance ? std::min(plan.players, glancePlayers) : plan.players;
    result.players.resize(rolls ? std::min(sampling.runs.value_or(wanted), maxPlayers) : 1);
    result.isFinal = !rolls || sampling.runs || wanted == plan.players;
    forEachInParallel(std::ssize(result.players), execution, [&](int /*worker*/, std::int64_t player) {
        SampledChance chance(sampling.seed, 1);
        chance.beginRun(player);
        result.players[player] = playJourney(plan, chance, execution.stop);
    });
    return result;
}

} // namespace steelyard
