#include "model/fights/tiers/tier_list_fields.h"

#include "model/project/drafts.h"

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

bool isPatternOfTierList(const Snapshot& snapshot, const RecordId& fight) {
    return std::ranges::any_of(finishedRecords(snapshot.builtIn(tables::tierLists)), [&](const RecordId& id) {
        const Path list{tables::tierLists, id};
        return snapshot.value(list / &TierListFields::fight).text() == fight.text() &&
               snapshot.value(list / &TierListFields::of).text() == tables::characters.text();
    });
}

} // namespace steelyard
