#pragma once

#include "model/combat/terms.h"
#include "model/rules/character.h"

#include <set>

namespace steelyard {

using Makes = std::set<int>;

template <typename List, typename Key, typename Projection = std::identity>
int positionOf(const List& list, const Key& key, Projection projection = {}) {
    const auto found = std::ranges::find(list, key, projection);
    return found == list.end() ? none : static_cast<int>(found - list.begin());
}

struct KitPiece {
    Gear gear;
    RecordId slot;
    Whereabouts start = Whereabouts::Gone;
    bool isIdle = false;
    bool isFixed = false; ///< It works from start to end, so rules need not ask.
    int at = 0;
};

struct KitStatus {
    RecordId id;
    Makes appliers;
    int at = 0;
};

struct KitPart {
    RecordId slot;
    double health = 0;
    int at = 0;
};

/// A record whose modifiers, resists, abilities and triggers act on a make, always or at times.
struct Bearer {
    Path record;
    double times = 1;
    int piece = none;
    int status = none;
};

/// All that the fighters of one make have, or may come to have.
struct Kit {
    RecordId character;
    std::shared_ptr<const Character> rested;
    Makes allies; ///< With itself.
    Makes enemies;
    std::vector<Bearer> innate;
    std::vector<Stored> priorities;
    std::vector<int> vitalPools;
    std::vector<KitPart> parts;
    std::vector<KitPiece> pieces;
    std::vector<KitStatus> statuses;
    std::set<int> arms;    ///< The pieces that it uses abilities with.
    std::set<int> wielded; ///< Those of them that are weapons in the plain sense.
    bool changesGear = false;
    int frameSize = 0;

    std::vector<Bearer> bearers() const;
    /// The place in its frame that says how many times a bearer counts now, or `none` if that never changes.
    int gateOf(const Bearer& bearer) const;
    std::vector<int> piecesIn(const RecordId& slot) const;
};

/// The makes of a fight, with the layout of their frames.
struct Roster {
    std::vector<Kit> kits;
    std::vector<RecordId> pools;
    std::vector<RecordId> stocks; ///< The items whose count in an inventory can change.
    std::vector<RecordId> pities; ///< The loot tables with guarantees. A fighter has one place for how each stands.
    std::vector<RecordId> types;
    std::vector<RecordId> variables;
    QHash<RecordId, QStringList> statusValues;

    int stockAt(int stock) const { return inFighter::pool(static_cast<int>(pools.size())) + stock; }
    int pityAt(int pity) const { return stockAt(static_cast<int>(stocks.size())) + pity; }
};

/// Where an item could go. One with no kind goes anywhere if it gives something: a weapon first where a weapon is, and
/// anything else first where nothing is.
std::vector<RecordId> slotsFor(const Character& wearer, const Gear& gear);

/// Given each kit's character, allies and enemies, follows every effect to find what else can turn up.
void completeRoster(Roster& roster, Environment& environment, QStringList& remarks, const std::stop_token& stop);

} // namespace steelyard
