#include "model/game/item_kinds.h"

#include "model/game/gear_fields.h"
#include "model/game/rule_fields.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

bool kindLists(const Table& kinds, const Record& kind, const FieldDef& def) {
    const Data listed = kinds.value(kind, idOf(&ItemKindFields::itemFields));
    return std::ranges::count(listed.list(), Data(def.id.text())) > 0;
}

bool anyKindLists(const Table& kinds, const FieldDef& def) {
    return std::ranges::any_of(kinds.records(), [&](const RecordPtr& kind) { return kindLists(kinds, *kind, def); });
}

} // namespace

bool kindHasField(const Snapshot& snapshot, const RecordId& kind, const FieldDef& def) {
    const Table& kinds = *snapshot.table(tables::itemKinds);
    const Record* record = kinds.find(kind);
    if (!record || (def.builtIn && !def.byKind) || kindLists(kinds, *record, def))
        return true;
    return !def.builtIn && !anyKindLists(kinds, def);
}

bool someKindHasField(const Snapshot& snapshot, const FieldDef& def) {
    const Table& kinds = *snapshot.table(tables::itemKinds);
    return !def.byKind || kinds.records().empty() || anyKindLists(kinds, def);
}

Data presetFields(const Snapshot& snapshot, const RecordId& kind) {
    Data fields = Data::Map{};
    const Table& items = *snapshot.table(tables::items);
    if (const Record* preset =
            items.find(RecordId(snapshot.value({tables::itemKinds, kind, idOf(&ItemKindFields::preset)}).text()))) {
        for (const FieldDef& def : items.schema().fields) {
            if (def.inherited && def.id != fields::name && def.id != fields::notes)
                fields = fields.with(def.id.text(), items.inheritedValue(*preset, def));
        }
    }
    return fields.with(idOf(&ItemFields::kind).text(), kind.isEmpty() ? Data() : kind.text());
}

} // namespace steelyard
