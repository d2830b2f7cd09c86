#pragma once

#include "model/project/validation.h"
#include "model/rules/character.h"

namespace steelyard {

// What may be worn and fitted, and why not. The editor, validation and the commands all ask here.

/// Whether what is in the other hand stands in the way, or would be put away.
enum class Hands { AsTheyAre, Cleared };

/// Why the character cannot have this in that slot, whatever is there now. Empty if it can.
QStringList equipRefusals(Compiler& compiler, Environment& environment, const RecordId& character,
                          const Equipped& wanted, Hands hands = Hands::AsTheyAre);

/// The slot whose two-handed item fills this one too.
std::optional<Equipped> twoHandedOver(Environment& environment, const Character& character, const RecordId& slot);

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
