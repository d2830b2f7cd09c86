#pragma once

#include "model/base/failure.h"
#include "model/formula/chance.h"

#include <map>

namespace steelyard {

/// For a fight that is too large, or not discrete enough, to be followed down every branch.
inline Failure beyondExactOdds() {
    return {ErrorKind::Limit, {}};
}

/// Takes one branch of each draw, and on each pass through a step, the next combination of them.
class Branches final : public Chance {
public:
    /// uniform() has this many branches, evenly spread. With none it throws, as very many dice always do.
    explicit Branches(int uniformSteps = 0) : m_uniformOdds(uniformSteps, 1.0) {}

    double odds = 1;

    /// False when every combination has been taken, which also starts afresh.
    bool next();
    void startAfresh();
    /// How many combinations there would be if every pass made the draws of this one.
    double width() const;

    double dice(RollKind kind, int count, int sides) override;
    double pool(RollKind kind, const DicePool& pool) override;
    bool happens(RollKind kind, double probability) override;
    double uniform(RollKind kind, double low, double high) override;
    int among(RollKind kind, std::span<const double> weights) override;
    int draw(const OutcomeTable& table) override;

private:
    int branch(std::span<const double> weights, double total);

    std::vector<double> m_uniformOdds;
    std::vector<std::pair<int, int>> m_path; ///< For each draw of the step: the branch taken, and how many it has.
    std::size_t m_depth = 0;
    std::map<std::pair<int, int>, std::vector<double>> m_dice;
    std::map<std::array<int, 3>, std::vector<double>> m_pools;
};

} // namespace steelyard
