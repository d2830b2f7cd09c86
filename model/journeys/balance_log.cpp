#include "model/journeys/balance_log.h"

namespace steelyard {
namespace {

constexpr std::size_t mostLoggedSteps = 360;

} // namespace

BalanceLog::BalanceLog(const Wallet& wallet, std::optional<Ticks> length)
    : m_resources(wallet.holdings().size()),
      m_step(length ? std::max(Ticks(1), *length / std::int64_t{mostLoggedSteps}) : oneBeat) {
    note(wallet, {}, false);
}

void BalanceLog::note(const Wallet& wallet, Ticks ahead, bool isAway) {
    for (std::size_t resource = 0; resource < m_resources; ++resource)
        m_balances.push_back(wallet.after(static_cast<ResourceId>(resource), ahead, isAway).left);
    std::size_t steps = m_balances.size() / m_resources;
    if (steps > mostLoggedSteps + 2) {
        steps = (steps + 1) / 2;
        for (std::size_t index = m_resources; index < steps * m_resources; ++index)
            m_balances[index] = m_balances[index + index / m_resources * m_resources];
        m_balances.resize(steps * m_resources);
        m_step *= 2;
    }
    m_next = m_step * static_cast<std::int64_t>(steps);
}

std::optional<double> BalanceLog::at(Ticks time, ResourceId resource) const {
    const std::size_t index = static_cast<std::size_t>(time / m_step) * m_resources + placeOf(resource);
    return index < m_balances.size() ? std::optional(m_balances[index]) : std::nullopt;
}

} // namespace steelyard
