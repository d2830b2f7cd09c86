#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

/// One line of a card, as a game's tooltip has it: "Damage" and "2d6", or "Armour" and "+3".
struct CardLine {
    QString label;
    QString value; ///< Short, since it is never cut off. Empty for a line that is only words.
    bool isBonus = false;
};

/// What matters most comes first. The price is not among them.
std::vector<CardLine> cardLines(const Snapshot& snapshot, const Path& record);
/// With its currency, if it names one. Empty if it has none.
QString cardPrice(const Snapshot& snapshot, const Path& record);
/// All the lines, for a tooltip.
QString cardText(const Snapshot& snapshot, const Path& record);

} // namespace steelyard
