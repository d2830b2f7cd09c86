#pragma once

#include "model/base/cancel.h"
#include "model/game/recipes.h"

namespace steelyard {

/// A round of buying, making and selling that ends with more of something than it began with.
struct MoneyLoop {
    Path resource;
    double cost = 0; ///< Of one turn, less what its by-products bring.
    double takings = 0;
    std::vector<Trade> steps; ///< The last brings the takings.
    Path place;               ///< The recipe or item to look at first.
    QString sentence;
};

/// Throws Failure, and Cancelled.
std::vector<MoneyLoop> findMoneyLoops(Environment& environment, const StopToken& stop = {});

} // namespace steelyard
