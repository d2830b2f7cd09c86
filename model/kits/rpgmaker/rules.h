// The engine's rules as ordinary records.
#pragma once

#include "model/kits/rpgmaker/reader.h"

namespace steelyard::rpgmaker {

/// Those of resources/kits/rpgmaker, for this version and battle system, in the program's language.
Snapshot engineRules(const Database& game);
/// The fields of a study that is added only if the game has something for it.
Data studyRecord(const Path& record);

/// An element, a type, a slot, a variable or a switch.
Data readName(Reader& reader, const Entry& entry);
/// Fills in what the rules take from System.json and from the records that have been read.
void completeRules(Reader& reader);

} // namespace steelyard::rpgmaker
