#pragma once

#include "model/economy/money_loops.h"
#include "model/simulation/evaluator.h"

namespace steelyard {

/// One box of a recipe's tree, in words.
struct RecipeNode {
    Path record;   ///< The item, or the recipe at the root.
    QString title; ///< With the count.
    QString how;
    QString terms; ///< A recipe's fee and chance.
    QString total; ///< The cost and the time, with its parts.
    bool isLacking = false;
    std::vector<RecipeNode> parts;
};

struct ItemCost {
    RecordId item;
    QString name;
    std::optional<double> cost; ///< In money. Nothing if it cannot be had.
    QString costText;
    QString how;
    std::optional<double> seconds; ///< Nothing if it takes no gathering.
    QString sale;
};

struct RecipeReport {
    std::vector<ItemCost> items; ///< Those that recipes name.
    std::vector<MoneyLoop> loops;

    /// With a header.
    std::vector<QStringList> table() const;
};

// These throw Cancelled.

Result<RecipeReport> recipeReport(Evaluator& evaluator, const Snapshot& snapshot);
/// Of a recipe or an item.
Result<RecipeNode> recipeTree(Evaluator& evaluator, const Snapshot& snapshot, const Path& record, WayAim aim);

} // namespace steelyard
