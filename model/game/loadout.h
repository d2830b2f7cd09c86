#pragma once

#include "model/game/character.h"
#include "model/project/validation.h"

namespace steelyard {

// What may be worn and fitted, and why not. The editor, validation and the commands all ask here.

/// Whether what is in the other hand stands in the way, or would be put away.
enum class Hands { AsTheyAre, Cleared };

/// Why the character cannot have this in that slot, whatever is there now. Empty if it can.
QStringList equipRefusals(Compiler& compiler, Environment& environment, const RecordId& character,
                          const Equipped& wanted, Hands hands = Hands::AsTheyAre);

/// The slot whose two-handed item fills this one too.
std::optional<Equipped> twoHandedOver(const Character& character, const RecordId& slot);

/// Where an item could go. One with no kind goes anywhere if it gives something: a weapon first where a weapon is, and
/// anything else first where nothing is.
std::vector<RecordId> slotsFor(const Character& wearer, const Gear& gear);
/// The first of those, or the chosen one, that takes the item once the hands are free; or why none does. Empty for an
/// item that is only carried.
Result<RecordId> slotForItem(Environment& environment, const RecordId& character, const Gear& gear,
                             const RecordId& chosenSlot = {});

/// Why one more upgrade does not go on this item. Empty if it does.
QStringList fitRefusals(Environment& environment, const Gear& gear, const RecordId& upgrade);

/// One upgrade slot of an item, or an upgrade that needs none.
struct Socket {
    RecordId tag;
    RecordId upgrade; ///< Empty if the slot is free.
};
std::vector<Socket> socketsOf(Environment& environment, const Gear& gear);

std::vector<Problem> loadoutProblems(Compiler& compiler, Environment& environment, const RecordId& character);
std::vector<Problem> containerProblems(Compiler& compiler, Environment& environment, const RecordId& container);

} // namespace steelyard
