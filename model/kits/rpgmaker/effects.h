#pragma once

#include "model/kits/rpgmaker/reader.h"
#include "model/kits/rpgmaker/writer.h"

namespace steelyard::rpgmaker {

/// Ours for a skill or an item: its roll and its damage, the game's effects, and the TP that it gives.
Data effectsOf(Reader& reader, const Entry& entry);
/// The sum of the chances with which it gives its user's attack states.
double attackStateRateOf(const Data& record);
/// With its effects, its kind of damage and the TP that it gives.
Data withEffectsWritten(const Writer& writer, const Data& record);

/// A skill's `scope`.
enum class Scope : int {
    Nobody,
    Foe,
    Foes,
    RandomFoe,
    FourRandomFoes = 6,
    Friend,
    Friends,
    FallenFriend,
    FallenFriends,
    User,
    AnyFriend,
    AllFriends,
    Everyone
};

inline Scope scopeOf(const Data& record) {
    return static_cast<Scope>(std::clamp(intOf(record[u"scope"]), 0, static_cast<int>(Scope::Everyone)));
}

} // namespace steelyard::rpgmaker
