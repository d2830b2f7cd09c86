#include "model/progression/journey.h"

#include "model/base/cancel.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"

#include <deque>

namespace steelyard {
namespace {

/// The kills within a sliding window, and the lock that too many of them start.
class RewardWindow {
public:
    explicit RewardWindow(const PlannedLimit& limit) : m_limit(&limit) {}

    /// Counts a kill, and says whether it pays.
    bool admit(Ticks now) {
        if (now < m_lockedUntil)
            return false;
        while (!m_kills.empty() && now - m_kills.front() >= m_limit->window)
            m_kills.pop_front();
        m_kills.push_back(now);
        if (m_kills.size() <= m_limit->kills)
            return true;
        m_kills.clear();
        m_lockedUntil = now + m_limit->lock;
        return false;
    }

private:
    const PlannedLimit* m_limit;
    std::deque<Ticks> m_kills;
    Ticks m_lockedUntil{};
};

class Player {
public:
    Player(const JourneyPlan& plan, Chance& chance)
        : m_plan(plan),
          m_chance(chance),
          m_levels(plan.startLevels),
          m_xp(plan.tracks.size()),
          m_rewards(plan.tracks.size()),
          m_values(plan.rules.size()),
          m_windows(plan.limits.begin(), plan.limits.end()) {
        for (const JourneyRule& rule : plan.rules)
            m_rules.push_back({Machine(rule.program), rule.varies});
        m_history.levelUps.assign(plan.tracks.size(), {Moment{}});
    }

    PlayerHistory play(const std::stop_token& stop) {
        for (;;) {
            throwIfCancelled(stop);
            if (const std::optional<JourneyEnding> ending = step()) {
                m_history.ending = *ending;
                return std::move(m_history);
            }
        }
    }

private:
    struct RunningRule {
        Machine machine;
        bool varies = false;
        std::int64_t levelsSeen = -1;
        double value = 0;
    };

    double valueOf(RuleId id) {
        RunningRule& rule = m_rules[static_cast<std::size_t>(id)];
        if (rule.varies || rule.levelsSeen != m_levelUps) {
            const std::array clock{toHours(m_history.end.time), static_cast<double>(m_history.end.kills)};
            rule.value = rule.machine.run({m_levels.data(), clock.data(), m_values.data()}, m_chance);
            rule.levelsSeen = m_levelUps;
        }
        return rule.value;
    }

    [[noreturn]] void fail(RuleId rule, const QString& cause) const {
        throw FormulaError{ErrorKind::BadValue, cause, m_plan.rules[static_cast<std::size_t>(rule)].origin};
    }

    bool isAtTop(const PlannedTrack& track) const { return track.maxLevel && m_levels[track.slot] >= *track.maxLevel; }

    /// One kill, unless the journey ends before it.
    std::optional<JourneyEnding> step() {
        Moment& now = m_history.end;
        if (valueOf(m_plan.until) != 0)
            return JourneyEnding::GoalReached;
        if (std::ranges::all_of(m_plan.tracks, [this](const PlannedTrack& track) { return isAtTop(track); }))
            return JourneyEnding::TopLevels;
        if (now.kills == maxJourneyKills)
            return JourneyEnding::KillLimit;
        const auto activity = std::ranges::find_if(
            m_plan.activities, [this](const PlannedActivity& it) { return valueOf(it.condition) != 0; });
        if (activity == m_plan.activities.end())
            return JourneyEnding::NothingToDo;

        for (std::size_t i = 0; i < activity->values.size(); ++i)
            m_values[i] = valueOf(activity->values[i]);
        if (const double seconds = valueOf(activity->killTime); seconds != m_killSeconds) {
            m_killSeconds = seconds;
            m_killTime = ticksFromSeconds(seconds);
        }
        if (m_killTime <= Ticks::zero())
            fail(activity->killTime, Tr::tr("a kill must take some time, not %1 s").arg(numberText(m_killSeconds)));
        if (now.time + m_killTime > m_plan.timeLimit) {
            now.time = m_plan.timeLimit;
            return JourneyEnding::TimeLimit;
        }
        now = {now.time + m_killTime, now.kills + 1};
        if (pays(*activity))
            reward(*activity);
        else
            ++m_history.unpaidKills;
        return std::nullopt;
    }

    bool pays(const PlannedActivity& activity) {
        bool paid = true;
        for (std::size_t i = 0; i < m_windows.size(); ++i) {
            if (valueOf(activity.limitApplies[i]) != 0 && !m_windows[i].admit(m_history.end.time))
                paid = false;
        }
        return paid;
    }

    void reward(const PlannedActivity& activity) {
        // Every track's reward is worked out from the levels before the kill.
        for (std::size_t i = 0; i < m_rewards.size(); ++i)
            m_rewards[i] = valueOf(activity.rewards[i]);
        for (std::size_t i = 0; i < m_rewards.size(); ++i) {
            m_xp[i] = std::max(0.0, m_xp[i] + m_rewards[i]);
            levelUp(i);
        }
    }

    void levelUp(std::size_t index) {
        const PlannedTrack& track = m_plan.tracks[index];
        double& level = m_levels[track.slot];
        while (!isAtTop(track)) {
            const double needed = valueOf(track.curve);
            if (needed < 0)
                fail(track.curve, Tr::tr("level %1 needs a negative amount of XP").arg(numberText(level)));
            if (m_xp[index] < needed)
                return;
            if (level >= maxTrackLevel)
                fail(track.curve,
                     Tr::tr("the level passes %1; is the XP needed too low?").arg(numberText(maxTrackLevel)));
            m_xp[index] -= needed;
            ++level;
            ++m_levelUps;
            m_history.levelUps[index].push_back(m_history.end);
        }
    }

    const JourneyPlan& m_plan;
    Chance& m_chance;
    std::vector<double> m_levels;
    std::vector<double> m_xp;
    std::vector<double> m_rewards;
    std::vector<double> m_values;
    std::vector<RewardWindow> m_windows;
    std::vector<RunningRule> m_rules;
    std::int64_t m_levelUps = 0;
    double m_killSeconds = 0;
    Ticks m_killTime{};
    PlayerHistory m_history;
};

} // namespace

PlayerHistory playJourney(const JourneyPlan& plan, Chance& chance, const std::stop_token& stop) {
    return Player(plan, chance).play(stop);
}

} // namespace steelyard
