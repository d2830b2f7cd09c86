// Finds where a journey slows down or stops, and the rule behind that.

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/rule_fields.h"
#include "model/journeys/journey_result.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

constexpr double wallFactor = 2;
/// A level of a kill or two cannot be compared: one more kill doubles it.
constexpr double fewestWallKills = 5;

struct Suspect {
    double factor = 0; ///< How much of the slowdown it accounts for.
    QString cause;
    Path place;
};

double growthOf(double after, double before) {
    return before > 0 ? after / before : 1;
}

std::size_t largest(const std::valarray<double>& values) {
    return std::max_element(std::begin(values), std::end(values)) - std::begin(values);
}

/// The time for a level is the XP needed, over the XP that a kill would give, over the share of it that is kept,
/// times the time of a kill, over the share of time that goes on kills. The factor that grew most is the cause.
Suspect causeOf(const JourneyResult& result, const JourneyResult::Track& track, std::size_t index) {
    const LevelTally& tally = track.levels[index];
    const LevelTally& earlier = track.levels[index - 1];
    const Ledger& now = tally.ledger;
    const Ledger& before = earlier.ledger;
    const double level = track.firstLevel + static_cast<double>(index);
    const auto offered = [](const Ledger& of) { return of.xp + (of.lost.size() > 0 ? of.lost.sum() : 0); };
    const auto killTime = [](const Ledger& of) { return (of.seconds - of.failedSeconds) / of.kills; };
    const auto change = [](double from, double to) { return roundedText(from, 3) + " → " + roundedText(to, 3); };
    const NamedRecord& activity = result.activities[largest(now.activitySeconds)];

    const Path curve = track.singleLevels.contains(level)
                           ? Path{tables::tracks, track.id, idOf(&TrackFields::xp), {numberText(level)}}
                           : Path{tables::tracks, track.id, idOf(&TrackFields::curve)};
    std::vector<Suspect> suspects{
        {growthOf(tally.xpNeeded, earlier.xpNeeded),
         Tr::tr("the XP needed goes %1").arg(change(earlier.xpNeeded, tally.xpNeeded)), curve},
        {growthOf(offered(before) / before.kills, offered(now) / now.kills),
         Tr::tr("the XP for a kill goes %1").arg(change(offered(before) / before.kills, offered(now) / now.kills)),
         result.reward},
        {growthOf(killTime(now), killTime(before)),
         Tr::tr("the seconds for a kill in \"%1\" go %2").arg(activity.name, change(killTime(before), killTime(now))),
         activity.path},
        {growthOf(1 - before.failedSeconds / before.seconds, 1 - now.failedSeconds / now.seconds),
         Tr::tr("failed tries in \"%1\" take %2 of the time")
             .arg(activity.name, percentText(now.failedSeconds / now.seconds, 0)),
         activity.path}};
    if (!result.caps.empty()) {
        const std::size_t cap = largest(now.lost / offered(now) - before.lost / offered(before));
        suspects.push_back({growthOf(before.xp / offered(before), now.xp / offered(now)),
                            Tr::tr("\"%1\" takes %2 of the XP")
                                .arg(result.caps[cap].name, percentText(now.lost[cap] / offered(now), 0)),
                            result.caps[cap].path});
    }
    return std::ranges::max(suspects, {}, &Suspect::factor);
}

void addSlowLevels(JourneyResult& result, std::size_t track) {
    const JourneyResult::Track& of = result.tracks[track];
    const auto seconds = [&of](std::size_t index) {
        return of.levels[index].ledger.seconds / of.levels[index].players;
    };
    const auto margin = [&](std::size_t index) {
        const auto partsOf = [](const LevelTally& tally) { return Ratio{tally.ledger.seconds, tally.players}; };
        return result.isExact ? 0 : result.mean(track, index, partsOf)->margin / seconds(index);
    };
    const auto passed = static_cast<std::size_t>(result.finalLevel(track) - of.firstLevel);
    for (std::size_t index = 2; index < passed; ++index) {
        const double last = seconds(index - 1);
        const double lastButOne = seconds(index - 2);
        if (last <= 0 || lastButOne <= 0 || of.levels[index].ledger.kills < fewestWallKills * of.levels[index].players)
            continue;
        // Levels may well grow steadily, and one quick level does not make the next a wall.
        const double excess =
            seconds(index) /
                (wallFactor * std::max(lastButOne, last * std::clamp(last / lastButOne, 1.0, wallFactor))) -
            1;
        if (std::abs(excess) < std::hypot(margin(index), margin(index - 1)))
            ++result.doubtfulWalls;
        if (excess < 0)
            continue;
        const double level = of.firstLevel + static_cast<double>(index);
        const Suspect cause = causeOf(result, of, index);
        result.walls.push_back({track, level, *result.toReach(track, level, Measure::Hours), seconds(index) / last,
                                cause.cause, cause.place});
    }
}

void addStall(const JourneyResult& result, std::size_t track, std::vector<Wall>& walls) {
    std::vector<Stall> stalls;
    for (const PlayerHistory& player : result.players)
        std::ranges::copy_if(player.stalls, std::back_inserter(stalls),
                             [track](const Stall& it) { return it.track == track; });
    if (2 * stalls.size() <= result.players.size())
        return;
    std::ranges::stable_sort(stalls, {}, &Stall::since);
    const Stall& typical = stalls[(stalls.size() - 1) / 2];
    Wall wall{
        track,        result.finalLevel(track), toHours(typical.since), 0, Tr::tr("the reward rule gives it no XP"),
        result.reward};
    if (typical.cause != Stall::Cause::Reward) {
        const bool isCap = typical.cause == Stall::Cause::Cap;
        const NamedRecord& rule = (isCap ? result.caps : result.activities)[typical.index];
        wall.cause =
            (isCap ? Tr::tr("\"%1\" takes all of its XP") : Tr::tr("the player never wins in \"%1\"")).arg(rule.name);
        if (typical.cause == Stall::Cause::RareWins)
            wall.cause = Tr::tr("the player hardly ever wins in \"%1\"").arg(rule.name);
        else if (!isCap && !result.replays.empty())
            wall.cause = Tr::tr("the player wins none of %1 sampled fights in \"%2\"")
                             .arg(QString::number(result.fightRuns), rule.name);
        wall.place = rule.path;
        if (!isCap && result.median([](const PlayerHistory& player) { return player.total.deaths; }) == 0)
            wall.cause += Tr::tr(", where every fight is a draw");
    }
    walls.push_back(wall);
}

} // namespace

void findWalls(JourneyResult& result) {
    for (std::size_t track = 0; track < result.tracks.size(); ++track) {
        addSlowLevels(result, track);
        addStall(result, track, result.walls);
    }
}

} // namespace steelyard
