#pragma once

#include "model/game/amounts.h"

namespace steelyard {

/// One step that turns some things into others.
struct Trade {
    enum class Kind { Buy, Gather, Craft, Sell };

    Kind kind = Kind::Craft;
    Path source; ///< The recipe, the item, or the loot table that it is gathered from.
    Amounts takes;
    Amounts gives; ///< When it succeeds.
    double chance = 1;
    double seconds = 0;
};

// These throw Failure.

Trade planRecipe(Environment& environment, const RecordId& recipe);
/// Nothing if the item has no price, or cannot be bought.
std::optional<Trade> buyingOf(Environment& environment, const RecordId& item);
/// Nothing if the item does not say what it sells for.
std::optional<Trade> sellingOf(Environment& environment, const RecordId& item);

/// How to get one of an item, on average. By-products count for nothing.
struct Way {
    struct Part {
        RecordId item;
        double count = 0;
        std::shared_ptr<const Way> way; ///< Null if there is none.
    };

    Trade step;
    double steps = 1;
    std::vector<Part> parts;
    // With those of its parts.
    Amounts cost;
    double worth = 0;  ///< Of the cost, in money.
    double bought = 0; ///< The part of that which goes on items, and not on fees.
    double seconds = 0;
    QSet<RecordId> uses;
    std::optional<RecordId> lacks; ///< A material that cannot be had.
};
using WayPtr = std::shared_ptr<const Way>;

enum class WayAim {
    Cheapest,  ///< It gathers only what has no price.
    Gathering, ///< It buys only what cannot be gathered or made, and is otherwise the quickest.
};

/// Null if the item is not sold, gathered or made. It is worked out once for a snapshot.
WayPtr wayTo(Environment& environment, const RecordId& item, WayAim aim);
/// For one of the recipe's own turns, whether or not it is the best way to anything.
Way wayOfRecipe(Environment& environment, const RecordId& recipe, WayAim aim);
QString lackingCause(Environment& environment, const RecordId& item);

} // namespace steelyard
