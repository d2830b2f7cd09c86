#include "model/store/merge.h"

#include "model/content/editing.h"
#include "model/store/text_form.h"

#include <QSet>

namespace steelyard {
namespace {

const QString conflictsKey = QStringLiteral("conflicts");

/// Records and definitions of fields are known by their ids, and not by their places in a list.
bool isListById(const QStringList& keys) {
    return keys == QStringList{"records"} || keys == QStringList{"fields"};
}

Data mapById(const Data& list) {
    Data::Map entries;
    for (const Data& entry : list.list())
        entries.emplace_back(entry[u"id"].text(), entry);
    return entries;
}

Data listOf(const Data& map) {
    Data::List entries;
    for (const auto& entry : map.map())
        entries.push_back(entry.second);
    return entries;
}

QHash<QString, Data> entriesByKey(const Data& map) {
    return {map.map().begin(), map.map().end()};
}

/// The order of the side that has changed it. The other's additions follow what they followed there.
QStringList mergedOrder(const Data& base, const Data& ours, const Data& theirs) {
    const auto keysOf = [](const Data& map) {
        QStringList keys;
        for (const auto& entry : map.map())
            keys << entry.first;
        return keys;
    };
    const auto shared = [&, inBase = entriesByKey(base), inOurs = entriesByKey(ours)](const Data& map) {
        QStringList keys = keysOf(map);
        keys.removeIf([&](const QString& key) { return !inBase.contains(key) || !inOurs.contains(key); });
        return keys;
    };
    const bool oursLeads =
        shared(ours) != shared(base) || shared(theirs).size() != shared(base).size() || shared(theirs) == shared(base);
    const QStringList lead = keysOf(oursLeads ? ours : theirs);
    const QSet<QString> known(lead.begin(), lead.end());
    QHash<QString, QStringList> following;
    QStringList order;
    QStringList* additions = &order;
    for (const QString& key : keysOf(oursLeads ? theirs : ours)) {
        if (known.contains(key))
            additions = &following[key];
        else
            *additions << key;
    }
    // What both add at one place comes in the order ours, theirs.
    const QHash<QString, Data> other = entriesByKey(oursLeads ? theirs : ours);
    QStringList waiting = std::exchange(order, {});
    for (const QString& key : lead) {
        if (other.contains(key))
            order += std::exchange(waiting, following.value(key));
        order << key;
    }
    return order + waiting;
}

class Merger {
public:
    Data::List conflicts;

    Data merge(const QStringList& keys, const Data& base, const Data& ours, const Data& theirs) {
        if (isListById(keys)) {
            const Data merged = listOf(mergeMaps(keys, mapById(base), mapById(ours), mapById(theirs)));
            return merged.list().empty() && keys.front() != u"records" ? Data() : merged;
        }
        if (!keys.isEmpty() && (ours == theirs || theirs == base))
            return ours;
        if (!keys.isEmpty() && ours == base)
            return theirs;
        // A map with nothing in it is not stored, which is no deletion as that of a record is.
        const bool isWhole = keys.size() == 2 && isListById(keys.first(1));
        const auto isMap = [isWhole](const Data& it) { return it.isMap() || (it.isEmpty() && !isWhole); };
        if (isMap(ours) && isMap(theirs) && (base.isMap() || base.isEmpty())) {
            const Data merged = mergeMaps(keys, base, ours, theirs);
            return merged.map().empty() ? Data() : merged;
        }
        if (const std::optional<Data> list =
                ours.isList() && theirs.isList() ? mergeLists(keys, base, ours, theirs) : std::nullopt)
            return *list;
        conflicts.push_back(Data()
                                .with("place", Data::List(keys.begin(), keys.end()))
                                .with("base", base)
                                .with("ours", ours)
                                .with("theirs", theirs));
        return ours;
    }

private:
    Data mergeMaps(const QStringList& keys, const Data& base, const Data& ours, const Data& theirs) {
        const std::array sides{entriesByKey(base), entriesByKey(ours), entriesByKey(theirs)};
        Data::Map merged;
        for (const QString& key : mergedOrder(base, ours, theirs)) {
            if (Data value =
                    merge(keys + QStringList{key}, sides[0].value(key), sides[1].value(key), sides[2].value(key));
                !value.isEmpty())
                merged.emplace_back(key, std::move(value));
        }
        return merged;
    }

    /// Entry by entry, if both sides have only changed entries in place and added others at the end.
    std::optional<Data> mergeLists(const QStringList& keys, const Data& base, const Data& ours, const Data& theirs) {
        const Data::List& old = base.list();
        const auto keepsPlaces = [&old](const Data::List& side) {
            for (std::size_t i = 0; i < side.size(); ++i) {
                const bool hasMoved = (i >= old.size() || side[i] != old[i]) &&
                                      std::ranges::count(side, side[i]) <= std::ranges::count(old, side[i]);
                if (hasMoved)
                    return false;
            }
            return side.size() >= old.size();
        };
        if (!keepsPlaces(ours.list()) || !keepsPlaces(theirs.list()))
            return std::nullopt;
        Data::List merged = ours.list();
        for (std::size_t i = 0; i < theirs.list().size(); ++i) {
            const Data& entry = theirs.list()[i];
            if (i < old.size())
                merged[i] = merge(keys + QStringList{QString::number(i + 1)}, old[i], merged[i], entry);
            else if (std::find(ours.list().begin() + std::ssize(old), ours.list().end(), entry) == ours.list().end())
                merged.push_back(entry);
        }
        return Data(std::move(merged));
    }
};

} // namespace

Data mergeFiles(const Data& base, const Data& ours, const Data& theirs) {
    Merger merger;
    // Conflicts that either side has still to resolve stay.
    for (const Data* side : {&ours, &theirs}) {
        for (const Data& conflict : (*side)[conflictsKey].list()) {
            const auto has = [&conflict](const Data& file) {
                return std::ranges::count(file[conflictsKey].list(), conflict) > 0;
            };
            if ((!has(base) || (has(ours) && has(theirs))) && std::ranges::count(merger.conflicts, conflict) == 0)
                merger.conflicts.push_back(conflict);
        }
    }
    Data merged =
        merger.merge({}, base.with(conflictsKey, {}), ours.with(conflictsKey, {}), theirs.with(conflictsKey, {}));
    const Data& records = merged[u"records"];
    return merged.with("records", {})
        .with(conflictsKey, merger.conflicts.empty() ? Data() : merger.conflicts)
        .with("records", records);
}

Result<Snapshot> mergeProjects(const Snapshot& base, const Snapshot& ours, const Snapshot& theirs) {
    const TextFiles old = toTextFiles(base);
    const TextFiles own = toTextFiles(ours);
    const TextFiles other = toTextFiles(theirs);
    TextFiles merged = own;
    merged.insert(other.begin(), other.end());
    const auto fileOf = [](const TextFiles& files, const TableId& table) {
        return files.contains(table) ? files.at(table) : Data();
    };
    for (auto& [table, file] : merged)
        file = mergeFiles(fileOf(old, table), fileOf(own, table), fileOf(other, table));
    // A table that one side has deleted is gone unless the other has left something in it.
    std::erase_if(merged, [&](const auto& entry) {
        const bool isDeleted = !own.contains(entry.first) || !other.contains(entry.first);
        return old.contains(entry.first) && isDeleted && entry.second.with("records", {}).map().empty() &&
               entry.second[u"records"].list().empty();
    });
    return fromTextFiles(merged, ours);
}

Result<Snapshot> resolveConflicts(const Snapshot& snapshot, const std::vector<Conflict>& conflicts, MergeSide side) {
    TextFiles files = toTextFiles(snapshot);
    for (const Conflict& conflict : conflicts) {
        Data& file = files[conflict.table];
        const Data& value = side == MergeSide::Ours ? conflict.ours : conflict.theirs;
        const QString list = conflict.keys.value(0);
        // Ours is in place already, and may have been edited since.
        if (side == MergeSide::Theirs && isListById({list})) {
            const Data byId = mapById(file[list]);
            if (conflict.keys.size() == 2 || !byId[conflict.keys.value(1)].isEmpty())
                file = file.with(list, listOf(replacedAt(byId, conflict.keys.mid(1), value)));
        } else if (side == MergeSide::Theirs && !list.isEmpty()) {
            file = replacedAt(file, conflict.keys, value);
        }
        Data::List left = file[conflictsKey].list();
        std::erase_if(left, [&](const Data& it) {
            return it[u"place"] == Data(Data::List(conflict.keys.begin(), conflict.keys.end()));
        });
        file = file.with(conflictsKey, left.empty() ? Data() : left);
    }
    return fromTextFiles(files, snapshot);
}

} // namespace steelyard
