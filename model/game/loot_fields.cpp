#include "model/game/loot_fields.h"

namespace steelyard {

LootEntryFields::LootEntryFields() = default;
LootFields::LootFields() = default;

Field LootFields::poolFormula(const QString& id, const QString& label, const QString& help) {
    return Field(id, label, help).forRecordsOf("pool").formOnly().group(Tr::tr("Entries from a table"));
}

TableSchema lootTable() {
    return builtInTable<LootFields>(TableGroup::Content, Tr::tr("Loot"),
                                    Tr::tr("Chests, drops, decks and banners, with their exact odds."));
}

} // namespace steelyard
