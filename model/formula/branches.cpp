#include "model/formula/branches.h"

namespace steelyard {
namespace {

constexpr double mostSums = 5'000;

} // namespace

bool Branches::next() {
    while (!m_path.empty() && ++m_path.back().first == m_path.back().second)
        m_path.pop_back();
    m_depth = 0;
    odds = 1;
    return !m_path.empty();
}

void Branches::startAfresh() {
    m_path.clear();
    next();
}

double Branches::width() const {
    double product = 1;
    for (const auto& [taken, branches] : m_path)
        product *= branches;
    return product;
}

double Branches::dice(RollKind /*kind*/, int count, int sides) {
    if (static_cast<double>(count) * sides > mostSums)
        throw beyondExactOdds();
    std::vector<double>& sums = m_dice[{count, sides}];
    if (sums.empty())
        sums = diceOdds(count, sides);
    return count + branch(sums, 1);
}

double Branches::pool(RollKind /*kind*/, const DicePool& pool) {
    std::vector<double>& results = m_pools[{pool.count, pool.sides, pool.rule.packed()}];
    if (results.empty())
        results = poolOdds(pool, mostSums);
    if (results.empty())
        throw beyondExactOdds();
    return branch(results, 1);
}

bool Branches::happens(RollKind /*kind*/, double probability) {
    return probability >= 1 || (probability > 0 && branch(std::array{probability, 1 - probability}, 1) == 0);
}

double Branches::uniform(RollKind /*kind*/, double low, double high) {
    if (low >= high)
        return low;
    if (m_uniformOdds.empty())
        throw beyondExactOdds();
    const auto steps = static_cast<double>(m_uniformOdds.size());
    return low + (high - low) * (branch(m_uniformOdds, steps) + 0.5) / steps;
}

int Branches::among(RollKind /*kind*/, std::span<const double> weights) {
    return branch(weights, std::accumulate(weights.begin(), weights.end(), 0.0));
}

int Branches::draw(const OutcomeTable& table) {
    return table.distinctEntries()[branch(table.distinctOdds(), 1)];
}

int Branches::branch(std::span<const double> weights, double total) {
    if (m_depth == m_path.size())
        m_path.emplace_back(0, static_cast<int>(weights.size()));
    int& taken = m_path[m_depth++].first;
    while (weights[taken] == 0 && taken + 1 < std::ssize(weights))
        ++taken;
    odds *= weights[taken] / total;
    return taken;
}

} // namespace steelyard
