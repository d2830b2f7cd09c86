#pragma once

#include "model/kits/rpgmaker/reader.h"
#include "model/kits/rpgmaker/writer.h"

namespace steelyard::rpgmaker {

// Each sort of record has a function that reads it, and one that writes it. A reader gives nothing for a record that
// cannot be one of ours, such as a troop with nobody in it.

Data readActor(Reader& reader, const Entry& entry);
Data writeActor(Writer& writer, const Data& record);
Data readClass(Reader& reader, const Entry& entry);
Data writeClass(Writer& writer, const Data& record);
Data readEnemy(Reader& reader, const Entry& entry);
Data writeEnemy(Writer& writer, const Data& record);
Data readSkill(Reader& reader, const Entry& entry);
Data writeSkill(Writer& writer, const Data& record);
Data readItem(Reader& reader, const Entry& entry);
Data writeItem(Writer& writer, const Data& record);
Data readGear(Reader& reader, const Entry& entry);
Data writeGear(Writer& writer, const Data& record);
Data readState(Reader& reader, const Entry& entry);
Data writeState(Writer& writer, const Data& record);
Data readTroop(Reader& reader, const Entry& entry);
Data writeTroop(Writer& writer, const Data& record);
Data readMap(Reader& reader, const Entry& entry);
Data writeMap(Writer& writer, const Data& record);

/// The actors who fight at the start.
std::vector<int> startingParty(const Database& game);
/// The enemies who take part from the start.
std::vector<int> enemiesIn(const Database& game, int troop);

/// What an item's `kind` is in drops and shops, counted from `first`.
std::optional<Sort> goodsOfKind(int kind, int first);
int kindOfGoods(Sort sort, int first);

} // namespace steelyard::rpgmaker
