#pragma once

#include "model/fights/plan/effect_cause.h"
#include "model/fights/plan/frames.h"
#include "model/game/character.h"

#include <set>

namespace steelyard {

/// Places in a roster, which are also those in `FightPlan::fighterTypes`.
using FighterTypes = std::set<int>;

/// One item in one slot.
struct RosterItem {
    Gear gear;
    RecordId slot;
    ItemPlace start = ItemPlace::Gone;
    bool isIdle = false;
    bool isFixed = false; ///< It works from start to end, so rules need not ask.
    int at = 0;
};

struct RosterStatus {
    RecordId id;
    FighterTypes appliers;
    int at = 0;
};

struct RosterPart {
    RecordId slot;
    double health = 0;
    int at = 0;
};

/// A record whose modifiers, resists, abilities and triggers act on a fighter, always or at times.
struct FighterSource {
    Path record;
    double times = 1;
    int item = none;
    int status = none;
};

/// All that the fighters of one type have, or may come to have.
struct RosterEntry {
    RecordId character;
    std::shared_ptr<const Character> rested;
    FighterTypes allies; ///< With itself.
    FighterTypes enemies;
    std::vector<FighterSource> innate;
    std::vector<StoredGroup<PriorityFields>> priorities;
    std::vector<int> vitalPools;
    std::vector<RosterPart> parts;
    std::vector<RosterItem> items;
    std::vector<RosterStatus> statuses;
    std::set<int> arms;    ///< The items that it uses abilities with.
    std::set<int> wielded; ///< Those of them that are weapons in the plain sense.
    bool changesGear = false;
    int frameSize = 0;

    std::vector<FighterSource> sources() const;
    /// The place in its frame that says how many times a source counts now, or `none` if that never changes.
    int gateOf(const FighterSource& source) const;
    std::vector<int> itemsIn(const RecordId& slot) const;
};

/// The types of fighter in a fight, with the layout of their frames.
struct Roster {
    std::vector<RosterEntry> entries;
    std::vector<RecordId> pools;
    std::vector<RecordId> stocks; ///< The items whose count in an inventory can change.
    std::vector<RecordId> pities; ///< The loot tables with guarantees. A fighter has one place for how each stands.
    std::vector<RecordId> damageTypes;
    std::vector<RecordId> variables;
    QHash<RecordId, QStringList> statusValues;

    int stockAt(int stock) const { return inFighter::pool(static_cast<int>(pools.size())) + stock; }
    int pityAt(int pity) const { return stockAt(static_cast<int>(stocks.size())) + pity; }
};

/// What is known beforehand about the times at which a list of effects runs.
struct EffectOrigin {
    EffectCause cause = EffectCause::Clock;
    int owner = 0; ///< Its type.
    FighterTypes others;
    FighterSource source;
    std::vector<int> weapons{none}; ///< The owner's items that may be in use.
    RecordId ability;
    RecordId usedItem;
    bool canAdjust = false;
};

} // namespace steelyard
