#pragma once

#include "model/fights/plan/effect_cause.h"
#include "model/fights/plan/fight_fields.h"
#include "model/fights/plan/frames.h"
#include "model/game/character.h"

#include <deque>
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

/// Something that a type of fighter may do: an entry of its priority list, an ability that it has, or a reaction.
struct RosterAction {
    RecordId ability;
    RecordId item; ///< That it uses up.
    Targeting targeting = Targeting::FirstEnemy;
    std::optional<StoredGroup<PriorityFields>> priority;
    bool keepsCondition = true; ///< False where its side plays by other lights than the list's.
    bool isLastResort = false;
    bool mayBeWasted = false;
};

/// How many of one type may be summoned to stand at once.
struct RosterSummons {
    int type = 0;
    int most = 1;
};

/// All that the fighters of one type have, or may come to have.
struct RosterEntry {
    RecordId character;
    Stored mention; ///< Where the fight first names it.
    Play play = Play::Usual;
    std::set<int> sides;
    std::shared_ptr<const Character> rested;
    FighterTypes allies; ///< With itself.
    FighterTypes enemies;
    FighterTypes foes; ///< Its enemies, and its allies too if attacks can go astray.
    std::vector<FighterSource> innate;
    std::vector<RecordId> types;
    std::vector<RecordId> learned;
    std::vector<RosterAction> actions;
    std::vector<RosterAction> reactions;
    std::vector<RosterSummons> summons;
    QSet<Path> idleTriggers; ///< Their chance is 0 throughout the fight.
    bool hasList = false;    ///< Of priorities. Otherwise its actions are all the abilities that it may come to have.
    std::vector<int> vitalPools;
    std::vector<RosterPart> parts;
    std::vector<RosterItem> items;
    std::vector<RosterStatus> statuses;
    std::set<int> arms;    ///< The items that it uses abilities with.
    std::set<int> wielded; ///< Those of them that are weapons in the plain sense.
    bool changesGear = false;
    int frameSize = 0; ///< Without the places that count uses, which come last.

    int reactionOf(const RecordId& ability) const { return positionOf(reactions, ability, &RosterAction::ability); }
    std::vector<FighterSource> sources() const;
    /// The place in its frame that says how many times a source counts now, or `none` if that never changes.
    int gateOf(const FighterSource& source) const;
    std::vector<int> itemsIn(const RecordId& slot) const;
};

/// The types of fighter in a fight, with the layout of their frames.
struct Roster {
    std::deque<RosterEntry> entries;
    std::vector<RecordId> pools;
    std::vector<RecordId> stocks; ///< The items whose count in an inventory can change.
    std::vector<RecordId> pities; ///< The loot tables with guarantees. A fighter has one place for how each stands.
    std::vector<RecordId> damageTypes;
    std::vector<RecordId> variables;
    QHash<RecordId, QStringList> statusValues;
    bool attacksGoAstray = false;
    bool hasExtraActions = false;

    /// The type of this character for a side that plays so, or `none`.
    int typeOf(const RecordId& character, Play play) const;
    /// The same, but it is added if need be. Fails at `mention` if there are too many.
    int addType(const RecordId& character, Play play, const TypedValue& mention);
    /// Works out each type's allies, enemies and foes from the sides that they are on.
    void relateTypes();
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
    std::optional<TriggerEvent> event;
    FighterTypes unlikely; ///< The others whom only an attack that goes astray involves.
};

} // namespace steelyard
