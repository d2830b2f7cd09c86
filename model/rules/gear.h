#pragma once

#include "model/rules/environment.h"

namespace steelyard {

/// An item with the upgrades that are fitted to it. As an object it is the item, with its numbers totalled.
class Gear final : public Object {
public:
    Gear(Environment& environment, RecordId itemId, std::vector<RecordId> upgradeIds = {})
        : item(std::move(itemId)), upgrades(std::move(upgradeIds)), m_environment(&environment) {}
    static Gear inContainer(Environment& environment, const RecordId& container);

    RecordId item;
    std::vector<RecordId> upgrades;
    RecordId container; ///< Empty for an item that is only being tried.

    QString path() const override;
    std::optional<QString> id() const override { return item.text(); }
    std::optional<Term> member(Compiler& compiler, const QString& name) const override;

    Stored field(const FieldId& id) const;
    Stored field(const char* id) const { return field(FieldId(id)); }
    /// Empty if the item has no kind.
    std::optional<Stored> kindField(const char* id) const;
    QString title() const;

    /// One of the item's fields after its upgrades' changes.
    Term total(Compiler& compiler, const FieldId& id) const;
    std::optional<double> number(Compiler& compiler, const FieldId& id) const;
    /// The item and its upgrades, each of which has modifiers, resists, abilities and slot tags.
    std::vector<Path> parts() const;
    bool isBroken() const;

private:
    Environment* m_environment;
};

/// The sum of the `resists` of these records, each explained by its name.
Term resistOf(Compiler& compiler, Environment& environment, const std::vector<Path>& records, const RecordId& type);
/// The entries of one list field in each of these records, without repeats.
std::vector<RecordId> gathered(Environment& environment, const std::vector<Path>& records, const FieldId& list);

} // namespace steelyard
