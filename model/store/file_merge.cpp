#include "model/store/file_merge.h"

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/store/list_matching.h"

#include <span>

namespace steelyard {
namespace {

using ByKey = QHash<QString, Data>;

/// The place of a conflict over the order of a table's records.
const QStringList orderPlace{"order"};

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

ByKey entriesByKey(const Data& map) {
    return {map.map().begin(), map.map().end()};
}

QStringList keysOf(const Data& map) {
    QStringList keys;
    for (const auto& entry : map.map())
        keys << entry.first;
    return keys;
}

Data listOfTexts(const QStringList& texts) {
    return Data::List(texts.begin(), texts.end());
}

Data conflictData(const Conflict& conflict) {
    return Data()
        .with("place", listOfTexts(conflict.keys))
        .with("base", conflict.base)
        .with("ours", conflict.ours)
        .with("theirs", conflict.theirs)
        .with("list", conflict.list);
}

/// `lead` with what only `other` has, each after what it follows there. What both add at one place comes lead first.
QStringList interleaved(const QStringList& lead, const QStringList& other) {
    const QSet<QString> inLead(lead.begin(), lead.end());
    const QSet<QString> inOther(other.begin(), other.end());
    QHash<QString, QStringList> following;
    QStringList waiting;
    QStringList* additions = &waiting;
    for (const QString& key : other) {
        if (inLead.contains(key))
            additions = &following[key];
        else
            *additions << key;
    }
    QStringList order;
    for (const QString& key : lead) {
        if (inOther.contains(key))
            order += std::exchange(waiting, following.value(key));
        order << key;
    }
    return order + waiting;
}

struct MergedOrder {
    QStringList keys;
    bool isContested = false; ///< Both sides have moved things, differently. Ours is kept.
};

/// The order of the side that has changed it.
MergedOrder mergedOrder(const Data& base, const Data& ours, const Data& theirs) {
    const std::array sides{entriesByKey(base), entriesByKey(ours), entriesByKey(theirs)};
    const auto shared = [&sides](const Data& map) {
        QStringList keys = keysOf(map);
        keys.removeIf([&](const QString& key) {
            return !std::ranges::all_of(sides, [&key](const ByKey& it) { return it.contains(key); });
        });
        return keys;
    };
    const QStringList old = shared(base);
    const QStringList own = shared(ours);
    const QStringList other = shared(theirs);
    if (own == old && other != old)
        return {interleaved(keysOf(theirs), keysOf(ours))};
    return {interleaved(keysOf(ours), keysOf(theirs)), other != old && other != own};
}

/// An entry that the base has goes by its position there, and a new one by its content, so that what both sides have
/// added alike counts once.
Data keyedEntries(const Data::List& base, const Data::List& side) {
    std::vector<QString> keys(side.size());
    const EntryMatches matches = matchEntries(base, side);
    for (std::size_t old = 0; old < base.size(); ++old) {
        if (matches[old])
            keys[*matches[old]] = QString::number(old);
    }
    QHash<QByteArray, int> copies;
    Data::Map entries;
    for (std::size_t now = 0; now < side.size(); ++now) {
        const QByteArray content = toJson(side[now], JsonLayout::Compact);
        entries.emplace_back(
            keys[now].isEmpty() ? QString::number(++copies[content]) + u' ' + QString::fromUtf8(content) : keys[now],
            side[now]);
    }
    return entries;
}

/// Without a base, two versions of one entry cannot be told from two entries.
bool shareAnEntryUnlike(const Data::List& ours, const Data::List& theirs) {
    return std::ranges::any_of(ours, [&](const Data& own) {
        return own.isMap() && std::ranges::count(theirs, own) == 0 &&
               std::ranges::any_of(theirs, [&](const Data& other) {
                   return subjectOfEntry(own) == subjectOfEntry(other) && std::ranges::count(ours, other) == 0;
               });
    });
}

class Merger {
public:
    Merger(const Data& base, const Data& ours, const Data& theirs)
        : m_baseRecords(entriesByKey(mapById(base[u"records"]))), m_baseFields(mapById(base[u"fields"])) {
        // Git merges the bases of a criss-cross first. Each side has settled what that leaves, perhaps differently.
        const auto lists = [](const Data& file, const Conflict& conflict) {
            return std::ranges::count(conflictsIn({}, file), conflict.keys, &Conflict::keys) > 0;
        };
        for (const Conflict& conflict : conflictsIn({}, base)) {
            if (!lists(ours, conflict) && !lists(theirs, conflict))
                m_unsettled.push_back(conflict.keys);
        }
    }

    std::vector<Conflict> conflicts;

    Data merge(const QStringList& keys, const Data& base, const Data& ours, const Data& theirs) {
        if (isListById(keys))
            return mergeListById(keys, mapById(base), mapById(ours), mapById(theirs));
        const auto holdsUnsettled = [&keys](const QStringList& place) { return place.mid(0, keys.size()) == keys; };
        const bool isUnsettled = std::ranges::any_of(m_unsettled, holdsUnsettled);
        if (!keys.isEmpty() && ours == theirs)
            return ours;
        if (!keys.isEmpty() && !isUnsettled && (theirs == base || ours == base))
            return theirs == base ? ours : theirs;

        // A map with nothing in it is not stored, which is no deletion as that of a record is.
        const bool isWhole = keys.size() == 2 && isListById(keys.first(1));
        const auto isMap = [isWhole](const Data& it) { return it.isMap() || (it.isEmpty() && !isWhole); };
        if (isMap(ours) && isMap(theirs) && (base.isMap() || base.isEmpty()) &&
            std::ranges::count(m_unsettled, keys) == 0) {
            const Data merged = mergeMaps(keys, mergedOrder(base, ours, theirs).keys, base, ours, theirs);
            return merged.map().empty() ? Data() : merged;
        }
        if (ours.isList() && theirs.isList() && !isUnsettled) {
            if (const std::optional<Data> list =
                    mergeLists(keys, base.isEmpty() ? inheritedList(keys) : base, ours, theirs))
                return *list;
        }
        return contested(keys, base, ours, theirs);
    }

private:
    Data contested(const QStringList& keys, const Data& base, const Data& ours, const Data& theirs) {
        conflicts.push_back({{}, keys, base, ours, theirs});
        return ours;
    }

    Data mergeMaps(const QStringList& keys, const QStringList& order, const Data& base, const Data& ours,
                   const Data& theirs) {
        const std::array sides{entriesByKey(base), entriesByKey(ours), entriesByKey(theirs)};
        Data::Map merged;
        for (const QString& key : order) {
            if (Data value =
                    merge(keys + QStringList{key}, sides[0].value(key), sides[1].value(key), sides[2].value(key));
                !value.isEmpty())
                merged.emplace_back(key, std::move(value));
        }
        return merged;
    }

    Data mergeListById(const QStringList& keys, const Data& base, const Data& ours, const Data& theirs) {
        const bool isRecords = keys.front() == u"records";
        const MergedOrder order = mergedOrder(base, ours, theirs);
        const bool isUnsettled = std::ranges::count(m_unsettled, orderPlace) > 0 && keysOf(ours) != keysOf(theirs);
        if (isRecords && (order.isContested || isUnsettled))
            contested(orderPlace, listOfTexts(keysOf(base)), listOfTexts(keysOf(ours)), listOfTexts(keysOf(theirs)));
        const Data merged = listOf(mergeMaps(keys, order.keys, base, ours, theirs));
        return merged.list().empty() && !isRecords ? Data() : merged;
    }

    /// A record gets a list of its own by a change to the one that it had inherited.
    Data inheritedList(const QStringList& keys) const {
        if (keys.size() != 3 || keys.front() != u"records")
            return {};
        QSet<QString> seen;
        for (QString id = keys[1]; m_baseRecords.contains(id) && !seen.contains(id);
             id = m_baseRecords[id][fields::basedOn.text()].text()) {
            if (const Data list = m_baseRecords[id][keys.back()]; !list.isEmpty())
                return list;
            seen << id;
        }
        return m_baseFields[keys.back()][u"default"];
    }

    /// Nothing if the entries cannot be told apart. If one side has changed an entry that the other has removed, or
    /// both have changed the order, the list is a conflict whose sides both have all the other changes.
    std::optional<Data> mergeLists(const QStringList& keys, const Data& base, const Data& ours, const Data& theirs) {
        const Data::List& old = base.list();
        if (old.empty() && shareAnEntryUnlike(ours.list(), theirs.list()))
            return std::nullopt;
        const std::size_t shorter = std::min(ours.list().size(), theirs.list().size());
        if (isPositional(ours.list()) && shorter != old.size())
            return std::nullopt;
        const std::array keyed{keyedEntries(old, old), keyedEntries(old, ours.list()),
                               keyedEntries(old, theirs.list())};
        const std::array sides{entriesByKey(keyed[0]), entriesByKey(keyed[1]), entriesByKey(keyed[2])};
        const MergedOrder order = mergedOrder(keyed[0], keyed[1], keyed[2]);
        const auto isLost = [&](const QString& key) {
            const bool isInBoth = sides[1].contains(key) && sides[2].contains(key);
            return sides[0].contains(key) && !isInBoth &&
                   (isPositional(old) || sides[1].value(key, sides[2].value(key)) != sides[0][key]);
        };
        const bool isDisputed = order.isContested || std::ranges::any_of(order.keys, isLost);
        if (isDisputed && isPositional(old))
            return std::nullopt;
        const auto mergedFor = [&](std::size_t lead, std::size_t other) {
            Data::List merged;
            for (const QString& key : mergedOrder(keyed[0], keyed[lead], keyed[other]).keys) {
                if (!sides[0].contains(key) || (isLost(key) && sides[lead].contains(key)))
                    merged.push_back(sides[lead].value(key, sides[other].value(key)));
                else if (sides[lead].contains(key) && sides[other].contains(key))
                    merged.push_back(merge(keys + QStringList{QString::number(merged.size() + 1)}, sides[0][key],
                                           sides[lead][key], sides[other][key]));
            }
            return merged;
        };
        const std::size_t known = conflicts.size();
        Data::List merged = mergedFor(1, 2);
        if (isDisputed) {
            const Data theirWay = mergedFor(2, 1);
            conflicts.resize(known);
            return contested(keys, base, merged, theirWay);
        }
        for (Conflict& conflict : std::span(conflicts).subspan(known))
            conflict.list = merged;
        return Data(std::move(merged));
    }

    ByKey m_baseRecords;
    Data m_baseFields;
    std::vector<QStringList> m_unsettled;
};

/// Entries may have come and gone since the merge, so each position on the way is looked up again.
std::optional<QStringList> presentPlace(Data now, const Conflict& conflict) {
    QStringList keys = conflict.keys;
    std::optional<Data> then;
    for (QString& key : keys) {
        if (!then && !conflict.list.isEmpty() && now.isList())
            then = conflict.list;
        const Data inner = then ? (*then)[key] : Data();
        if (then && then->isList()) {
            const EntryMatches matches = matchEntries(then->list(), now.list());
            const std::size_t position = key.toUInt() - 1;
            if (position >= matches.size() || !matches[position])
                return std::nullopt;
            key = QString::number(*matches[position] + 1);
        }
        then = then ? std::optional(inner) : std::nullopt;
        now = Data(now[key]);
    }
    return then || conflict.list.isEmpty() ? std::optional(keys) : std::nullopt;
}

Data inOrderOf(const Data& records, const Data& ids) {
    const Data byId = mapById(records);
    QStringList lead;
    for (const Data& id : ids.list())
        lead << id.text();
    const ByKey entries = entriesByKey(byId);
    Data::List ordered;
    for (const QString& id : interleaved(lead, keysOf(byId))) {
        if (entries.contains(id))
            ordered.push_back(entries[id]);
    }
    return ordered;
}

/// The file with a field's definition and values as `source` has them, which may be not at all.
Data withFieldOf(const Data& file, const QString& field, const Data& source) {
    const ByKey sourceRecords = entriesByKey(mapById(source[u"records"]));
    Data::List records = file[u"records"].list();
    for (Data& record : records)
        record = record.with(field, sourceRecords.value(record[u"id"].text())[field]);
    const Data definitions = listOf(mapById(file[u"fields"]).with(field, mapById(source[u"fields"])[field]));
    return file.with("fields", definitions.list().empty() ? Data() : definitions).with("records", records);
}

bool hasChangedField(const Data& base, const Data& side, const QString& field) {
    const Data unchanged = withFieldOf(side, field, base);
    return unchanged[u"fields"] != side[u"fields"] || unchanged[u"records"].list() != side[u"records"].list();
}

Data withConflictsListed(const Data& file, const Data::List& conflicts) {
    return file.with("records", {})
        .with(conflictsKey, conflicts.empty() ? Data() : conflicts)
        .with("records", file[u"records"]);
}

} // namespace

Data mergeById(const Data& base, const Data& ours, const Data& theirs) {
    // Conflicts that either side has still to resolve stay.
    Data::List conflicts;
    for (const Data* side : {&ours, &theirs}) {
        for (const Data& conflict : (*side)[conflictsKey].list()) {
            const auto has = [&conflict](const Data& file) {
                return std::ranges::count(file[conflictsKey].list(), conflict) > 0;
            };
            if ((!has(base) || (has(ours) && has(theirs))) && std::ranges::count(conflicts, conflict) == 0)
                conflicts.push_back(conflict);
        }
    }
    // A field that one side has deleted and the other has changed stays, with all its values, until that is settled.
    Data own = ours.with(conflictsKey, {});
    Data other = theirs.with(conflictsKey, {});
    const ByKey ourFields = entriesByKey(mapById(ours[u"fields"]));
    const ByKey theirFields = entriesByKey(mapById(theirs[u"fields"]));
    for (const Data& definition : base[u"fields"].list()) {
        const QString field = definition[u"id"].text();
        const bool isOursKept = ourFields.contains(field);
        Data& deleting = isOursKept ? other : own;
        if (isOursKept == theirFields.contains(field) || deleting[u"records"].isEmpty() ||
            !hasChangedField(base, isOursKept ? ours : theirs, field))
            continue;
        deleting = withFieldOf(deleting, field, base);
        conflicts.push_back(
            conflictData({{}, {"fields", field}, definition, ourFields.value(field), theirFields.value(field)}));
    }
    Merger merger(base, ours, theirs);
    const Data merged = merger.merge({}, base.with(conflictsKey, {}), own, other);
    std::ranges::transform(merger.conflicts, std::back_inserter(conflicts), conflictData);
    return withConflictsListed(merged, conflicts);
}

Data withConflict(const Data& file, const Conflict& conflict) {
    Data::List conflicts = file[conflictsKey].list();
    conflicts.push_back(conflictData(conflict));
    return withConflictsListed(file, conflicts);
}

Result<Data> withSideTaken(const Data& file, const Conflict& conflict, MergeSide side) {
    if (conflict.keys.size() == 2 && conflict.keys.front() == u"fields" &&
        (side == MergeSide::Ours ? conflict.ours : conflict.theirs).isEmpty())
        return withFieldOf(file, conflict.keys.back(), {});
    // Ours is in place already, and may have been edited since.
    if (side == MergeSide::Ours)
        return file;
    if (conflict.keys == orderPlace)
        return file.with("records", inOrderOf(file[u"records"], conflict.theirs));
    const QString list = conflict.keys.value(0);
    const Data byId = isListById({list}) ? file.with(list, mapById(file[list])) : file;
    const bool isGone = isListById({list}) && conflict.keys.size() > 2 && byId[list][conflict.keys[1]].isEmpty();
    const std::optional<QStringList> place = list.isEmpty() || isGone ? std::nullopt : presentPlace(byId, conflict);
    if (!place)
        return Failure{Tr::tr("%1 has been removed or replaced since the merge; set their value by hand if it is "
                              "wanted, and then keep ours")
                           .arg(conflict.place().text())};
    const Data changed = replacedAt(byId, *place, conflict.theirs);
    return isListById({list}) ? changed.with(list, listOf(changed[list])) : changed;
}

} // namespace steelyard
