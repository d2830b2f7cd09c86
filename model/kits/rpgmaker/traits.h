// Traits, as our modifiers, resists, links and triggers. Those that change nothing in a battle stay in the file.
#pragma once

#include "model/kits/rpgmaker/reader.h"
#include "model/kits/rpgmaker/writer.h"

namespace steelyard::rpgmaker {

/// `fields` with the traits of the game's record.
Data withTraitsRead(Reader& reader, const Entry& entry, Data fields);
/// `record` with the traits of ours. For gear, what it adds to the parameters is written too.
Data withTraitsWritten(Writer& writer, const Data& record);

bool hasTrait(const Data& record, int code, int dataId);

namespace traits {
constexpr int weaponType = 51;
constexpr int armorType = 52;
constexpr int sealSlot = 54;
constexpr int slotType = 55;
constexpr int dualWield = 1;
} // namespace traits

} // namespace steelyard::rpgmaker
