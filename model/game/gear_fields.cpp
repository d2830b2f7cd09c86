#include "model/game/gear_fields.h"

namespace steelyard {

ItemFields::ItemFields() = default;
ContainerFields::ContainerFields() = default;
ItemChangeFields::ItemChangeFields() = default;
UpgradeFields::UpgradeFields() = default;
InventoryFields::InventoryFields() = default;
RungFields::RungFields() = default;
AffixFields::AffixFields() = default;

Field rarityField() {
    return referenceTo(tables::rarities, "rarity", Tr::tr("Rarity"));
}

Field priceField() {
    return Field("price", Tr::tr("Price"), Tr::tr("What it costs, in the game's currency.")).atLeast(0);
}

Field descriptionField() {
    return Field("description", Tr::tr("Description"), Tr::tr("What players read about it."))
        .multiline()
        .formOnly()
        .group(Tr::tr("About"));
}

Field slotTagsField() {
    return referencesTo(tables::tags, "slot_tags", Tr::tr("Needs a slot with"),
                        Tr::tr("The slot or body part must have all of these tags."));
}

Field changeOperationField() {
    return Field("operation", Tr::tr("Operation"))
        .options({{ChangeOperation::Add, "add", Tr::tr("add")},
                  {ChangeOperation::Percent, "percent", Tr::tr("add a share")},
                  {ChangeOperation::Multiply, "multiply", Tr::tr("multiply by")}});
}

TableSchema affixesTable() {
    return builtInTable<AffixFields>(
        TableGroup::Content, Tr::tr("Affixes"),
        Tr::tr("The prefixes and suffixes that random gear can roll, a row for each tier."));
}

std::vector<TableSchema> gearTables() {
    return {
        builtInTable<ItemFields>(TableGroup::Content, Tr::tr("Items"),
                                 Tr::tr("Weapons, armour and everything else that can be owned.")),
        builtInTable<ContainerFields>(
            TableGroup::Content, Tr::tr("Containers"),
            Tr::tr("A container is one copy of an item. Editing the item reaches every copy.")),
        builtInTable<UpgradeFields>(TableGroup::Content, Tr::tr("Upgrades"),
                                    Tr::tr("Parts that are fitted to a copy of an item.")),
        builtInTable<InventoryFields>(TableGroup::Content, Tr::tr("Inventories"),
                                      Tr::tr("Bags and chests of containers.")),
    };
}

} // namespace steelyard
