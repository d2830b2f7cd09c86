// Plays a journey's population, on any number of threads, to the same digits.

#include "model/base/number_text.h"
#include "model/content/builtin_ids.h"
#include "model/progression/journey_result.h"
#include "model/rules/perks.h"

namespace steelyard {
namespace {

constexpr std::int64_t glancePlayers = 25;
constexpr std::int64_t maxPlayers = 100'000;
/// Player n is added to lane n mod this, in order, so sums are made in one order.
constexpr std::int64_t playerLanes = 16;

void addTallies(std::vector<LevelTally>& sums, const std::vector<LevelTally>& more) {
    for (std::size_t level = 0; level < more.size(); ++level) {
        if (level == sums.size()) {
            sums.push_back(more[level]);
            continue;
        }
        LevelTally& sum = sums[level];
        sum.ledger.add(more[level].ledger);
        sum.players += more[level].players;
        sum.xpNeeded = std::max(sum.xpNeeded, more[level].xpNeeded);
        sum.arrivals += more[level].arrivals;
        sum.power += more[level].power;
    }
}

void addPlayersMarks(JourneyResult& result, TimelineMark::Kind kind) {
    std::map<QString, std::vector<Ticks>> firstTimes;
    for (const PlayerHistory& player : result.players) {
        QSet<QString> seen;
        for (const auto& [name, time] : kind == TimelineMark::Kind::Gear ? player.gear : player.unlocks) {
            if (!seen.contains(name))
                firstTimes[name].push_back(time);
            seen.insert(name);
        }
    }
    const std::size_t middle = (result.players.size() - 1) / 2;
    for (auto& [name, times] : firstTimes) {
        std::ranges::sort(times);
        if (middle < times.size())
            result.marks.push_back({toHours(times[middle]), name, kind});
    }
}

void addMarks(Environment& environment, const RecordId& player, JourneyResult& result) {
    const std::vector<RecordId> perks =
        player.isEmpty()
            ? environment.members(tables::perks)
            : perksOpenTo(environment,
                          RecordId(environment.field(tables::characters, player, fields::characterClass).text()));
    for (std::size_t track = 0; track < result.tracks.size(); ++track) {
        const JourneyResult::Track& of = result.tracks[track];
        for (const TrackUnlock& unlock : trackUnlocks(environment, of.id, perks, result.finalLevel(track))) {
            const std::optional<double> hours = result.toReach(track, unlock.level, Measure::Hours);
            if (hours && unlock.level > of.firstLevel) {
                result.marks.push_back({*hours, of.name + u' ' + numberText(unlock.level) + ": " + unlock.name,
                                        unlock.isMilestone ? TimelineMark::Kind::Milestone : TimelineMark::Kind::Unlock,
                                        track});
            }
        }
    }
    addPlayersMarks(result, TimelineMark::Kind::Unlock);
    addPlayersMarks(result, TimelineMark::Kind::Gear);
    std::ranges::stable_sort(result.marks, {}, &TimelineMark::hours);
}

} // namespace

JourneyResult sampleJourney(Environment& environment, const RecordId& journey, const Sampling& sampling,
                            const Execution& execution) {
    const auto plan = std::make_shared<const JourneyPlan>(planJourney(environment, journey, execution.stop));
    Builds builds(environment, journey, sampling, execution.stop);
    JourneyResult result;
    std::vector<LevelTallies> lanes(playerLanes, LevelTallies(plan->tracks.size()));
    result.players.push_back(playJourney(plan, builds, 0, lanes.front()));

    const std::int64_t wanted =
        sampling.effort == Effort::Glance ? std::min(plan->players, glancePlayers) : plan->players;
    if (result.players.front().hasVaried) {
        result.players.resize(std::min(sampling.runs.value_or(wanted), maxPlayers));
        result.isFinal = sampling.runs || wanted == plan->players;
        forEachInParallel(std::min(playerLanes, std::ssize(result.players)), execution,
                          [&](int /*worker*/, std::int64_t lane) {
                              for (std::int64_t player = lane == 0 ? playerLanes : lane;
                                   player < std::ssize(result.players); player += playerLanes)
                                  result.players[player] = playJourney(plan, builds, player, lanes[lane]);
                          });
    }
    result.isFinal = result.isFinal && !builds.hasGlanced();
    result.name = environment.title(tables::journeys, journey);
    result.caps = plan->caps;
    result.reward = plan->reward;
    result.hasPower = builds.habits().hasPower;
    result.hasSessions = plan->hoursPerDay.has_value();
    for (const PlannedActivity& activity : plan->activities)
        result.activities.push_back(activity.source);
    for (const PlannedTrack& track : plan->tracks) {
        std::vector<LevelTally> levels;
        for (const LevelTallies& lane : lanes)
            addTallies(levels, lane[result.tracks.size()]);
        result.tracks.push_back(
            {track.id, track.name, plan->startLevels[track.slot], std::move(levels), track.singleLevels});
    }
    addMarks(environment, builds.habits().character, result);
    result.walls = findWalls(result);
    return result;
}

} // namespace steelyard
