#include "model/game/gear_fields.h"

namespace steelyard {

ItemFields::ItemFields() = default;
ContainerFields::ContainerFields() = default;
ItemChangeFields::ItemChangeFields() = default;
UpgradeFields::UpgradeFields() = default;
InventoryFields::InventoryFields() = default;
LootEntryFields::LootEntryFields() = default;
LootFields::LootFields() = default;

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
        builtInTable<LootFields>(TableGroup::Content, Tr::tr("Loot"),
                                 Tr::tr("Each opening picks one entry, by weight.")),
    };
}

} // namespace steelyard
