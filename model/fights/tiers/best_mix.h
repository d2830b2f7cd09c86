#pragma once

#include <vector>

namespace steelyard {

/// How often to pick each option so that no answer does better than even: an equilibrium of the game in which both
/// players pick at once. `edge[a][b]` is a's chance to beat b less b's to beat a.
std::vector<double> bestMix(const std::vector<std::vector<double>>& edge);

} // namespace steelyard
