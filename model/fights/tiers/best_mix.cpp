#include "model/fights/tiers/best_mix.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

namespace steelyard {
namespace {

constexpr double pivotTolerance = 1e-10;

/// The simplex method for the largest sum of y with (edge + 2) y <= 1. Scaled to add up to 1, that y is the mix.
class MixTableau {
public:
    explicit MixTableau(const std::vector<std::vector<double>>& edge)
        : m_size(edge.size()), m_rows(edge), m_basic(m_size), m_free(m_size) {
        for (std::size_t row = 0; row < m_size; ++row) {
            for (double& entry : m_rows[row])
                entry += 2;
            // Bounds that differ a little keep ties from leading round in a circle.
            m_rows[row].push_back(1 + 1e-12 * static_cast<double>(row * row % 997));
            m_basic[row] = m_size + row;
            m_free[row] = row;
        }
        m_rows.emplace_back(m_size, -1.0).push_back(0);
    }

    /// False once nothing can be gained.
    bool improve() {
        const std::vector<double>& gains = m_rows.back();
        const auto column = static_cast<std::size_t>(std::min_element(gains.begin(), gains.end() - 1) - gains.begin());
        const auto room = [&](std::size_t row) { return m_rows[row].back() / m_rows[row][column]; };
        std::optional<std::size_t> tightest;
        for (std::size_t row = 0; row < m_size; ++row) {
            if (m_rows[row][column] > pivotTolerance && (!tightest || room(row) < room(*tightest)))
                tightest = row;
        }
        if (gains[column] > -pivotTolerance || !tightest)
            return false;
        pivot(*tightest, column);
        return true;
    }

    std::vector<double> mix() const {
        std::vector<double> shares(m_size);
        for (std::size_t row = 0; row < m_size; ++row) {
            if (m_basic[row] < m_size && m_rows[row].back() > 1e-7)
                shares[m_basic[row]] = m_rows[row].back();
        }
        const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
        for (double& share : shares)
            share /= sum;
        return shares;
    }

private:
    void pivot(std::size_t row, std::size_t column) {
        std::vector<double>& leaving = m_rows[row];
        const double divisor = std::exchange(leaving[column], 1);
        for (double& entry : leaving)
            entry /= divisor;
        for (std::vector<double>& other : m_rows) {
            if (&other == &leaving)
                continue;
            const double factor = std::exchange(other[column], 0);
            for (std::size_t index = 0; index <= m_size; ++index)
                other[index] -= factor * leaving[index];
        }
        std::swap(m_basic[row], m_free[column]);
    }

    std::size_t m_size;
    std::vector<std::vector<double>> m_rows; ///< Each ends in its bound. The last has the gains.
    std::vector<std::size_t> m_basic;        ///< The variable of each row. Those from `m_size` on are slack.
    std::vector<std::size_t> m_free;         ///< That of each column.
};

} // namespace

std::vector<double> bestMix(const std::vector<std::vector<double>>& edge) {
    MixTableau tableau(edge);
    for (std::size_t steps = 100 * edge.size(); steps > 0 && tableau.improve();)
        --steps;
    return tableau.mix();
}

} // namespace steelyard
