#pragma once

#include "model/game/environment.h"

namespace steelyard {

/// A duel in which an item, an upgrade, a class or a character is tried beside others of its sort.
struct PeerTrial {
    Path subject;
    RecordId wearer;   ///< Who is given the subject. Empty picks one that can have it.
    RecordId opponent; ///< Empty picks one.
    RecordId fight;    ///< Gives the clock and the settings. Empty picks one.
};

/// The table's records without drafts, unless the subject is one.
std::vector<RecordId> finishedBeside(Environment& environment, const TableId& table, const Path& subject);

/// With what it leaves open filled in. Throws Failure.
PeerTrial withPartiesPicked(Environment& environment, const PeerTrial& trial);

} // namespace steelyard
