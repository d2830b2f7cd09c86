#include "model/fights/tiers/tier_list_fields.h"

namespace steelyard {

TierListFields::TierListFields() = default;

Field rankedRecords(const TableId& table) {
    return referencesTo(table, table.text(), Tr::tr("These"), Tr::tr("Empty means all that are not drafts."))
        .selectedBy("of", {table.text()});
}

TableSchema tierListsTable() {
    return builtInTable<TierListFields>(TableGroup::Studies, Tr::tr("Tier lists"),
                                        Tr::tr("Every character, class or item against all the others, best first."));
}

} // namespace steelyard
