#pragma once

#include "model/game/container_state.h"
#include "model/game/loadout.h"

namespace steelyard {

/// One number on a character sheet.
struct SheetLine {
    QString section;
    QString label;
    QString unit;
    Path path; ///< What a formula reads to get it, and so what explains it.
    std::optional<double> value;
    QString error; ///< Set if there is no value.
};

struct SlotView {
    RecordId slot;
    QString name;
    RecordId container;
    RecordId item;
    QString itemName;
    QString filledBy; ///< The two-handed item that takes this slot too.
    QString inactive; ///< Why the item gives nothing.
    QStringList refusals;
    std::vector<Socket> sockets;
    ContainerState state;
};

struct Sheet {
    std::vector<SheetLine> lines;
    std::vector<SlotView> loadout;
    QStringList statuses; ///< By name.
    QStringList abilities;
};

/// A number that fails is listed with its error, and spoils nothing else.
Result<Sheet> characterSheet(const Snapshot& snapshot, const RecordId& character);

/// One number before and after a change.
struct Difference {
    QString label;
    std::optional<double> before;
    std::optional<double> after;

    QString text() const;
};

std::vector<Difference> sheetDifferences(const Sheet& before, const Sheet& after);
/// What one more upgrade does to an item's own numbers and resists. Dice count as their mean.
Result<std::vector<Difference>> upgradeDifferences(const Snapshot& snapshot, const RecordId& item,
                                                   const std::vector<RecordId>& fitted, const RecordId& upgrade,
                                                   std::optional<int> level = {});

} // namespace steelyard
