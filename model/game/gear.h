#pragma once

#include "model/game/gear_fields.h"
#include "model/game/rule_fields.h"

namespace steelyard {

/// An affix on one copy of an item.
struct RolledAffix {
    RecordId affix;
    double value = 0;

    bool operator==(const RolledAffix&) const = default;
};

/// A record that acts through a piece of gear.
struct GearPart {
    Path record;
    double times = 1; ///< That its numbers count.
};

/// A field of an item, as its upgrades and affixes change it.
struct ChangedField {
    Term sum; ///< It starts as the item's own value.
    Term share = 1.0;
    Term factor = 1.0;

    void add(Compiler& compiler, ChangeOperation operation, const Term& amount);
    Term total(Compiler& compiler) const;
};

/// An item with the upgrades that are fitted to it. As an object it is the item, with its numbers totalled.
class Gear final : public Object {
public:
    Gear(Environment& environment, RecordId itemId, std::vector<RecordId> upgradeIds = {})
        : item(std::move(itemId)), upgrades(std::move(upgradeIds)), m_environment(&environment) {}
    static Gear inContainer(Environment& environment, const RecordId& container);

    RecordId item;
    std::vector<RecordId> upgrades;
    std::map<RecordId, int> upgradeLevels; ///< Of those that have a ladder.
    std::vector<RolledAffix> affixes;
    RecordId container; ///< Empty for an item that is only being tried.

    QString path() const override;
    std::optional<QString> id() const override { return item.text(); }
    std::optional<Term> member(Compiler& compiler, const QString& name) const override;

    /// The item's own value, without its upgrades.
    template <typename Value>
    Value operator[](Declared<Value> ItemFields::* field) const {
        return decodeAs<Value>(builtInField(*m_environment, tables::items, item, field));
    }
    /// Nothing if the item has no kind.
    std::optional<StoredRecord<ItemKindFields>> kind() const;
    QString title() const override;
    /// One of the item's fields after its upgrades' changes.
    Term total(Compiler& compiler, const FieldId& id) const;
    template <typename Value>
    std::optional<double> number(Compiler& compiler, Declared<Value> ItemFields::* field) const {
        return fixedTotal(compiler, idOf(field));
    }
    /// The item and its upgrades, each of which has modifiers, resists, abilities and slot tags.
    std::vector<Path> parts() const;
    /// The same, each with the effect of its level or its roll. An upgrade at the foot of its ladder is not one.
    std::vector<GearPart> weighedParts() const;
    Term resist(Compiler& compiler, const RecordId& type) const;

    bool isBroken() const;
    /// Whether its kind exists only while it is equipped.
    bool cannotBeCarried() const;
    bool vanishesWhenTakenOff() const;
    /// The slots that its kind names. Nothing if it has no kind.
    std::optional<std::vector<RecordId>> allowedSlots() const;
    /// The tags that a slot must have to take it.
    std::vector<RecordId> neededSlotTags() const;
    /// The other slot that it fills when it is in this one. Empty if there is none.
    RecordId secondSlot(const RecordId& slot) const;

private:
    std::optional<double> fixedTotal(Compiler& compiler, const FieldId& id) const;

    Environment* m_environment;
};

/// The sum of the `resists` of these records, each explained by its name.
Term resistOf(Compiler& compiler, Environment& environment, const std::vector<Path>& records, const RecordId& type);
double affixResist(Environment& environment, const std::vector<RolledAffix>& affixes, const RecordId& type);
/// The entries of one list field in each of these records, without repeats.
std::vector<RecordId> gathered(Environment& environment, const std::vector<Path>& records, const FieldId& list);

inline bool contains(const std::vector<RecordId>& ids, const RecordId& id) {
    return std::ranges::find(ids, id) != ids.end();
}

} // namespace steelyard
