#pragma once

#include "model/journeys/wallet.h"

namespace steelyard {

/// One player's balances at even steps of the calendar. The step doubles whenever there are too many, so the steps of
/// all players fit together.
class BalanceLog {
public:
    /// One that keeps nothing.
    BalanceLog() = default;
    BalanceLog(const Wallet& wallet, std::optional<Ticks> length);

    /// Before the wallet passes that time.
    void notePassing(const Wallet& wallet, Ticks from, Ticks time, bool isAway) {
        while (m_next <= from + time)
            note(wallet, m_next - from, isAway);
    }

    bool isKept() const { return m_resources > 0; }
    Ticks step() const { return m_step; }
    /// Just before that time, which is a multiple of the step. Nothing if the journey was over.
    std::optional<double> at(Ticks time, ResourceId resource) const;

private:
    void note(const Wallet& wallet, Ticks ahead, bool isAway);

    std::size_t m_resources = 0;
    Ticks m_step = oneBeat;
    Ticks m_next = Ticks::max();
    std::vector<double> m_balances; ///< By step, and then by resource.
};

} // namespace steelyard
