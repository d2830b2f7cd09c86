#pragma once

#include "model/game/character_fields.h"
#include "model/game/gear.h"

namespace steelyard {

enum class StatDepth {
    Natural, ///< With the body, the class and perk ranks.
    Sheet,   ///< With gear and statuses too.
};

/// A record whose modifiers, resists, abilities and triggers act on a character.
struct Source {
    Path record;
    double times = 1; ///< Ranks or stacks.
    RecordId slot;    ///< For gear.
    /// In a fight, for a source that comes and goes: how many times it counts now.
    std::function<Term(Compiler&)> timesNow;
    Term status;                      ///< In a fight, for a status: the values that it has captured.
    std::vector<RolledAffix> affixes; ///< Of an item.

    Term count(Compiler& compiler) const { return timesNow ? timesNow(compiler) : Term(times); }
};
using Sources = std::shared_ptr<const std::vector<Source>>;

/// A tag or an ability, with the places among a character's sources of those that give it.
struct Grant {
    RecordId record;
    std::vector<std::size_t> sources;
};

/// What a fight can change about a character, as terms that read the fight's state.
class Situation {
public:
    virtual ~Situation() = default;
    virtual Term pool(Compiler& compiler, const RecordId& stat) const = 0;
    /// All that may act on it at some moment of the fight.
    virtual Sources sources() const = 0;
    /// Those of a character's members that change, such as `statuses` and `items`.
    virtual std::optional<Term> member(Compiler& compiler, const QString& name) const = 0;

    // A fight's rules ask for these again and again.
    mutable QHash<std::pair<RecordId, bool>, Term> fixedStats; ///< By stat, and whether the pools are full.
    mutable QHash<TableId, std::vector<Grant>> grants;
};

/// Which view of a character is wanted.
struct CharacterView {
    StatDepth depth = StatDepth::Sheet;
    RecordId emptiedSlot; ///< Seen as empty, so that an item cannot meet its own requirements.
    std::shared_ptr<const Situation> situation;
    bool hasFullPools = false; ///< Whatever the situation says. A maximum must not follow the current value.
};

struct Equipped {
    RecordId slot;
    Gear gear;
};

using StatusStacks = std::vector<std::pair<RecordId, double>>;

/// A character as rules see it: `attacker`, `defender` or `owner`. Outside a fight its pools are full.
/// It lends itself to formulas, so it must be held by a shared_ptr.
class Character final : public Object, public std::enable_shared_from_this<Character> {
public:
    Character(Environment& environment, RecordId id, CharacterView view = {})
        : m_environment(environment), m_id(std::move(id)), m_view(std::move(view)) {}

    QString path() const override;
    std::optional<QString> id() const override { return m_id.text(); }
    std::optional<Term> member(Compiler& compiler, const QString& name) const override;

    template <typename Value>
    Value operator[](Declared<Value> CharacterFields::* field) const {
        return decodeAs<Value>(builtInField(m_environment, tables::characters, m_id, field));
    }
    /// The final value, which for a pool is its maximum. Empty if nothing gives the character this stat.
    Term stat(Compiler& compiler, const RecordId& stat) const;
    /// The same with full pools, which is how a pool's maximum is worked out.
    Term restedStat(Compiler& compiler, const RecordId& stat) const;
    /// At its level, before any modifier.
    Term grownBase(Compiler& compiler, const RecordId& stat) const;
    /// Its own, or else its class's, or else the stat's.
    StoredGroup<GrowthFields> growthOf(const RecordId& stat) const;
    double level(const RecordId& track) const { return tracedLevel(track).number(); }
    Value tracedLevel(const RecordId& track) const;
    double ranks(const RecordId& perk) const;

    std::optional<RecordId> body() const;
    std::vector<RecordId> bodySlots() const;
    /// Its own, or else its class's, or else its body's. It may be empty.
    StoredList<StoredGroup<PriorityFields>> priorities() const;
    /// Its own, or else its class's.
    std::vector<RecordId> types() const;
    /// Those that it or its class learns by the level that it has.
    std::vector<RecordId> learnedAbilities() const;
    std::vector<Equipped> equipment() const;
    /// The item in a slot with its upgrades, or an empty term.
    Term itemIn(const RecordId& slot) const;
    /// Why an equipped item gives nothing: it is broken, or a soft rule of its kind does not hold.
    std::optional<QString> whyInactive(Compiler& compiler, const Equipped& equipped) const;
    /// The reason of each rule of the item's kind, with this effect, that does not hold.
    QStringList brokenRules(Compiler& compiler, const Equipped& equipped, RuleEffect effect) const;

    Sources sources(Compiler& compiler) const;
    /// Its own and those that its gear grants.
    StatusStacks statuses(Compiler& compiler) const;
    std::vector<RecordId> tags(Compiler& compiler) const;
    std::vector<RecordId> abilities(Compiler& compiler) const;
    /// With no slot, what protects the whole body. With one, what a hit on that part or shield meets.
    Term resist(Compiler& compiler, const RecordId& type, const RecordId& slot = {}) const;
    Term partHealth(Compiler& compiler, const RecordId& slot) const;

    /// The containers in its inventory.
    std::vector<RecordId> carried() const;
    /// How many of an item its inventory holds.
    double stock(const RecordId& item) const;
    /// Of its equipment and its inventory.
    double weight(Compiler& compiler) const;

private:
    KeptKey keyOf(KeptKey::What what, const RecordId& stat = {}) const;
    std::vector<Equipped> activeEquipment(Compiler& compiler) const;
    std::vector<Source> findSources(Compiler& compiler) const;
    std::vector<Grant> findGrants(Compiler& compiler, const TableId& table) const;
    Term heldRecords(Compiler& compiler, const TableId& table) const;
    Term isStunned(Compiler& compiler) const;
    Term workOutStat(Compiler& compiler, const RecordId& stat) const;
    StoredFormula baseFormula(const RecordId& stat) const;
    Term modified(Compiler& compiler, const RecordId& stat, const Term& base) const;
    Term pool(const RecordId& stat) const;
    std::optional<Term> recordMember(Compiler& compiler, const QString& name) const;
    std::optional<Term> restingMember(const QString& name) const;

    Environment& m_environment;
    RecordId m_id;
    CharacterView m_view;
    mutable QString m_path;
};

/// A status's `values` as they are for an owner, for when no fight has captured others.
Term restingStatus(Environment& environment, const RecordId& status);
StatKind statKind(Environment& environment, const RecordId& stat);
SlotRole slotRole(Environment& environment, const RecordId& slot);

} // namespace steelyard
