#pragma once

#include "model/journeys/balance_log.h"
#include "model/journeys/play_clock.h"
#include "model/journeys/rule_runner.h"
#include "model/journeys/spoils.h"

namespace steelyard {

/// Lets one player's time pass, with its breaks, its incomes and the rewards for logging in.
class Timekeeper {
public:
    /// It keeps the times of `now` current.
    Timekeeper(RuleRunner& rules, Wallet& wallet, Spoils& spoils, Moment& now)
        : m_rules(rules), m_wallet(wallet), m_spoils(spoils), m_now(now) {}

    /// With the first login. Throws Failure.
    void begin(double hoursPerDay, bool logsBalances);

    const PlayClock& clock() const { return m_clock; }
    BalanceLog takeLog() { return std::move(m_log); }
    /// How far beyond now the rules are asked about.
    Ticks lookAhead() const { return m_lookAhead; }

    /// Through any breaks. It fits into the clock's room.
    void play(Ticks time);
    /// With nothing to do for so long: until then, until one of the conditions changes, or until the next session.
    /// False if the journey's time is over.
    bool wait(Ticks time, const std::vector<RuleId>& conditions);
    /// The break from the last session to the end.
    void finish() { pass(m_clock.lastBreak(), true); }

private:
    void pass(Ticks time, bool isAway);
    void takeBreak(Ticks length);
    void logIn();
    Ticks untilChange(Ticks longest, const std::vector<RuleId>& conditions);

    RuleRunner& m_rules;
    Wallet& m_wallet;
    Spoils& m_spoils;
    Moment& m_now;
    PlayClock m_clock;
    BalanceLog m_log;
    Ticks m_lookAhead{};
};

} // namespace steelyard
