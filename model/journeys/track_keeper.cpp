#include "model/journeys/track_keeper.h"

namespace steelyard {

TrackKeeper::TrackKeeper(RuleRunner& rules, const Ledger& ledger, PlayerHistory& history, LevelTallies& tallies)
    : m_rules(rules), m_ledger(ledger), m_history(history), m_tallies(tallies) {
    m_tracks.assign(plan().tracks.size(), {.gains = ledger, .atLevelStart = ledger});
    m_history.levelUps.assign(plan().tracks.size(), {Moment{}});
}

bool TrackKeeper::isAtTop(const PlannedTrack& track) const {
    return track.maxLevel && m_rules.levels[track.slot] >= *track.maxLevel;
}

bool TrackKeeper::canGrow() const {
    return !std::ranges::all_of(plan().tracks, [this](const PlannedTrack& track) { return isAtTop(track); });
}

bool TrackKeeper::award(const std::vector<RuleId>& rewards, const std::optional<std::size_t>& lock) {
    bool hasGained = false;
    for (std::size_t track = 0; track < m_tracks.size(); ++track)
        hasGained = award(track, rewards[track], lock) || hasGained;
    return hasGained;
}

bool TrackKeeper::award(std::size_t index, RuleId rule, const std::optional<std::size_t>& lock) {
    TrackState& track = m_tracks[index];
    const double xp = m_rules.valueOf(rule);
    if (isAtTop(plan().tracks[index]))
        return false;
    Stall drought{index, track.drought.since};
    double worst = 0;
    for (std::size_t cap = plan().limits.size(); cap < plan().caps.size(); ++cap) {
        const double lost = m_rules.output(rule, cap - plan().limits.size());
        track.gains.lost[cap] += lost;
        if (lost > worst)
            drought = {index, drought.since, Stall::Cause::Cap, cap};
        worst = std::max(worst, lost);
    }
    if (lock && xp > 0) {
        track.gains.lost[*lock] += xp;
        drought = {index, drought.since, Stall::Cause::Cap, *lock};
    }
    track.drought = drought;
    if (lock)
        return false;
    track.gains.xp += xp;
    track.xp = std::max(0.0, track.xp + xp);
    if (xp > 0)
        track.drought.since = m_history.end.time;
    return xp > 0;
}

double TrackKeeper::xpNeeded(const PlannedTrack& track) {
    const double level = m_rules.levels[track.slot];
    if (const auto single = track.singleLevels.find(level); single != track.singleLevels.end())
        return single->second;
    if (!track.curve)
        throw Failure{ErrorKind::BadValue, Tr::tr("a value is needed here"),
                      Path{tables::tracks, track.id, idOf(&TrackFields::curve)}.text()};
    const double needed = m_rules.valueOf(*track.curve);
    if (needed < 0)
        m_rules.fail(*track.curve, Tr::tr("level %1 needs a negative amount of XP").arg(numberText(level)));
    if (level >= maxTrackLevel)
        m_rules.fail(*track.curve,
                     Tr::tr("the level passes %1; is the XP needed too low?").arg(numberText(maxTrackLevel)));
    return needed;
}

LevelTally& TrackKeeper::tallyOf(std::size_t track, std::size_t level) {
    if (level >= m_tallies[track].size())
        m_tallies[track].resize(level + 1, {Ledger(plan().activities.size(), plan().caps.size())});
    return m_tallies[track][level];
}

bool TrackKeeper::levelUp(std::size_t index) {
    const PlannedTrack& track = plan().tracks[index];
    TrackState& state = m_tracks[index];
    const std::size_t before = m_history.levelUps[index].size();
    while (!isAtTop(track)) {
        const double needed = xpNeeded(track);
        if (state.xp < needed)
            break;
        state.xp -= needed;
        Ledger soFar = m_ledger;
        soFar.add(state.gains);
        Ledger spent = soFar;
        spent.add(std::exchange(state.atLevelStart, soFar), -1);
        LevelTally& tally = tallyOf(index, m_history.levelUps[index].size() - 1);
        tally.ledger.add(spent);
        tally.xpNeeded = needed;
        ++tally.players;
        m_rules.gainLevel(track.slot);
        m_history.levelUps[index].push_back(m_history.end);
    }
    return m_history.levelUps[index].size() > before;
}

bool TrackKeeper::levelUp() {
    bool hasLevelled = false;
    for (std::size_t track = 0; track < m_tracks.size(); ++track)
        hasLevelled = levelUp(track) || hasLevelled;
    return hasLevelled;
}

void TrackKeeper::noteFailure(Stall::Cause cause, std::size_t activity, Ticks lastKill, bool isOnAll) {
    for (TrackState& track : m_tracks) {
        if (track.drought.since >= lastKill || isOnAll)
            track.drought = {0, track.drought.since, cause, activity};
    }
}

void TrackKeeper::greetLevels(const std::function<double()>& power) {
    for (std::size_t track = 0; track < m_tracks.size(); ++track) {
        for (std::size_t& level = m_tracks[track].levelsGreeted; level < m_history.levelUps[track].size(); ++level) {
            const double arrivedWith = power();
            ++tallyOf(track, level).arrivals;
            tallyOf(track, level).power += arrivedWith;
        }
    }
}

/// A track has stalled if the journey was given up, or its last quarter brought the track nothing.
void TrackKeeper::noteStall(std::size_t track) {
    const bool isGivenUp = m_history.ending >= JourneyEnding::NoProgress;
    Stall stall = m_tracks[track].drought;
    stall.track = track;
    if (!isAtTop(plan().tracks[track]) && (isGivenUp || (m_history.end.time - stall.since) * 4 > m_history.end.time))
        m_history.stalls.push_back(stall);
}

void TrackKeeper::finish() {
    m_history.total = m_ledger;
    for (std::size_t track = 0; track < m_tracks.size(); ++track) {
        m_history.total.add(m_tracks[track].gains);
        noteStall(track);
        // The last level is not got through, so its time says nothing, but its deaths and money count.
        Ledger& last = tallyOf(track, m_history.levelUps[track].size() - 1).ledger;
        last.deaths += m_ledger.deaths - m_tracks[track].atLevelStart.deaths;
        last.money += m_ledger.money - m_tracks[track].atLevelStart.money;
    }
}

} // namespace steelyard
