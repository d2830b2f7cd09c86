#include "model/balance/field_changes.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/project/builtin_ids.h"
#include "model/project/drafts.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

QStringList keysOfBoth(const Data& a, const Data& b) {
    QStringList keys;
    for (const Data* side : {&b, &a}) {
        for (const auto& entry : side->map())
            keys << entry.first;
    }
    keys.removeDuplicates();
    return keys;
}

void addDifferences(const Path& place, const Data& before, const Data& after, std::vector<FieldChange>& changes) {
    const bool isRecord = place.field.isEmpty();
    const bool areMaps =
        (before.isMap() || (before.isEmpty() && !isRecord)) && (after.isMap() || (after.isEmpty() && !isRecord));
    if (before == after)
        return;
    if (areMaps) {
        for (const QString& key : keysOfBoth(before, after))
            addDifferences(place / key, before[key], after[key], changes);
    } else if (before.isList() && after.isList() && before.list().size() == after.list().size()) {
        for (std::size_t i = 0; i < before.list().size(); ++i)
            addDifferences(place.entry(i), before.list()[i], after.list()[i], changes);
    } else {
        changes.push_back({place, {}, before, after});
    }
}

Data definedFields(const RecordPtr& definition) {
    Data::Map byId;
    for (const Data& field : definition ? definition->fields[u"fields"].list() : Data::List())
        byId.emplace_back(field[u"id"].text(), field);
    return byId;
}

} // namespace

QString FieldChange::text() const {
    if (isWhole() && (before.isEmpty() || after.isEmpty()))
        return before.isEmpty() ? Tr::tr("added") : Tr::tr("removed");
    const auto shown = [](const Data& value) {
        constexpr qsizetype longest = 160;
        const QString whole = value.isEmpty() ? Tr::tr("empty") : valueText(value).simplified();
        return whole.size() > longest ? whole.left(longest) + u'…' : whole;
    };
    return shown(before) + " → " + shown(after);
}

std::vector<FieldChange> fieldChanges(const Snapshot& before, const Snapshot& after) {
    std::vector<FieldChange> changes;
    for (const RecordChange& change : diff(before, after)) {
        if (change.table == tables::definitions) {
            const Data was = definedFields(change.before);
            const Data now = definedFields(change.after);
            for (const QString& field : keysOfBoth(was, now)) {
                if (was[field] != now[field])
                    changes.push_back(
                        {Path{TableId(change.id().text()), {}, FieldId(field)}, {}, was[field], now[field]});
            }
        } else if (change.table != tables::project) {
            addDifferences({change.table, change.id()}, change.before ? change.before->fields : Data(),
                           change.after ? change.after->fields : Data(), changes);
        }
    }
    for (FieldChange& change : changes) {
        const Snapshot& side = change.after.isEmpty() ? before : after;
        change.title =
            (change.isWhole() && !change.place.record.isEmpty() ? describePath(side, {change.place.table}) + " › "
                                                                : QString()) +
            describePath(side, change.place);
    }
    return changes;
}

std::vector<RecordId> finishedInBoth(const Snapshot& before, const Snapshot& after, const TableId& table) {
    std::vector<RecordId> ids = finishedRecords(after.table(table));
    std::erase_if(ids, [&](const RecordId& id) { return !before.record(table, id); });
    return ids;
}

} // namespace steelyard
