#include "model/journeys/timekeeper.h"

#include "model/base/scoped_value.h"

namespace steelyard {

void Timekeeper::begin(double hoursPerDay, bool logsBalances) {
    const JourneyPlan& plan = m_rules.plan();
    const bool isOpenEnded = hoursPerDay == 0 && plan.rewardsWaiting;
    if (!isOpenEnded && (ticksFromSeconds(hoursPerDay * 3600 / plan.sessionsPerDay) < oneBeat || hoursPerDay > 24))
        m_rules.fail(*plan.hoursPerDay,
                     Tr::tr("a day has between a moment and 24 hours of play, not %1").arg(numberText(hoursPerDay)));
    m_clock =
        PlayClock({hoursPerDay, plan.sessionsPerDay, plan.economy.rewardsLogins()}, plan.timeLimit, plan.hasLength);
    if (logsBalances)
        m_log = BalanceLog(m_wallet, plan.hasLength ? std::optional(plan.timeLimit) : std::nullopt);
    logIn();
}

void Timekeeper::pass(Ticks time, bool isAway) {
    m_log.notePassing(m_wallet, m_clock.calendar(), time, isAway);
    if (m_rules.plan().rewardsWaiting && time > Ticks())
        m_wallet.pass(time, isAway);
    if (isAway)
        m_clock.rest(time);
    else
        m_clock.playFor(time);
    m_now.time = m_clock.play();
    m_now.calendar = m_clock.calendar();
}

void Timekeeper::takeBreak(Ticks length) {
    pass(length, true);
    m_clock.logIn();
    logIn();
}

void Timekeeper::logIn() {
    const EconomyPlan& economy = m_rules.plan().economy;
    const auto [day, session] = std::div(m_clock.session(), static_cast<std::int64_t>(m_rules.plan().sessionsPerDay));
    for (std::size_t index = 0; index < economy.resources.size(); ++index) {
        const PlannedResource& resource = economy.resources[index];
        if (const double reward = resource.perLogin + (session == 0 ? resource.daily : 0); reward > 0)
            m_wallet.book(Flow::Logins, static_cast<ResourceId>(index), reward);
    }
    if (session == 0 && !economy.dailyRewards.empty())
        m_spoils.take(economy.dailyRewards[day % std::ssize(economy.dailyRewards)], Flow::Logins);
}

void Timekeeper::play(Ticks time) {
    while (time > m_clock.untilBreak()) {
        time -= m_clock.untilBreak();
        pass(m_clock.untilBreak(), false);
        takeBreak(*m_clock.nextBreak());
    }
    pass(time, false);
}

/// Between events everything only grows, so a condition is taken to change at most once, and is found by halving.
Ticks Timekeeper::untilChange(Ticks longest, const std::vector<RuleId>& conditions) {
    const auto answersAfter = [&](Ticks time) {
        const ScopedValue looking(m_lookAhead, time);
        std::vector<bool> answers;
        answers.reserve(conditions.size());
        for (const RuleId condition : conditions)
            answers.push_back(m_rules.valueOf(condition) != 0);
        return answers;
    };
    const std::vector<bool> now = answersAfter({});
    if (answersAfter(longest) == now)
        return longest;
    for (Ticks unchanged{}; longest - unchanged > Ticks(1);) {
        const Ticks middle = unchanged + (longest - unchanged) / 2;
        (answersAfter(middle) == now ? unchanged : longest) = middle;
    }
    return longest;
}

bool Timekeeper::wait(Ticks time, const std::vector<RuleId>& conditions) {
    if (const Ticks longest = std::min({time, m_clock.room(), m_clock.untilBreak()});
        m_clock.staysToWait() && longest > Ticks()) {
        pass(untilChange(longest, conditions), false);
        return true;
    }
    const std::optional<Ticks> length = m_clock.nextBreak();
    if (length)
        takeBreak(*length);
    return length.has_value();
}

} // namespace steelyard
