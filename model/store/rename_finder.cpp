#include "model/store/rename_finder.h"

#include "model/base/json.h"
#include "model/project/builtin_ids.h"
#include "model/project/references.h"
#include "model/store/format.h"
#include "model/store/list_matching.h"

namespace steelyard {
namespace {

/// Ids that only one of two lists has, between the same two neighbours.
struct IdGap {
    QStringList gone;
    QStringList come;
    bool isAtEnd = false; ///< Where all that is new goes, so the place itself shows nothing.
};

std::vector<IdGap> gapsBetween(const QStringList& before, const QStringList& after) {
    std::map<QString, IdGap> byNeighbour;
    const auto collect = [&](const QStringList& own, const QStringList& other, QStringList IdGap::* side) {
        const QSet<QString> shared(other.begin(), other.end());
        QString neighbour;
        for (const QString& id : own) {
            if (shared.contains(id))
                neighbour = id;
            else
                byNeighbour[neighbour].*side << id;
        }
        byNeighbour[neighbour].isAtEnd = side == &IdGap::come;
    };
    collect(before, after, &IdGap::gone);
    collect(after, before, &IdGap::come);
    std::vector<IdGap> gaps;
    for (const auto& [neighbour, gap] : byNeighbour) {
        if (!gap.gone.isEmpty() && !gap.come.isEmpty())
            gaps.push_back(gap);
    }
    return gaps;
}

QStringList recordIdsOf(const Table& table) {
    QStringList ids;
    for (const RecordPtr& record : table.records())
        ids << record->id.text();
    return ids;
}

QStringList ownFieldIdsOf(const Table& table) {
    QStringList ids;
    for (const FieldDef& def : table.schema().fields) {
        if (!def.builtIn)
            ids << def.id.text();
    }
    return ids;
}

/// One bare value may well be shared by two unrelated things.
bool isDistinctive(const Data& values) {
    constexpr std::size_t mapWithTwoValues = 3;
    return countValues(values) >= mapWithTwoValues || values[u"name"].isText() || values[u"label"].isText();
}

class RenameFinder {
public:
    RenameFinder(const Snapshot& before, const Snapshot& after) : m_before(before), m_after(after) {}

    std::vector<Rename> find() {
        findTables();
        for (const auto finder : {&RenameFinder::findFields, &RenameFinder::findRecords}) {
            if (!m_found.empty())
                break;
            for (const auto& old : m_before.tables()) {
                if (const Table* now = m_after.table(old->id()); now && old->schema().group != TableGroup::Hidden)
                    (this->*finder)(*old, *now);
            }
        }
        return std::move(m_found);
    }

private:
    using IsSame = std::function<bool(const QString& old, const QString& now)>;

    /// Takes the pairs that fit each other and nothing else, or that fit and stand in the same place.
    void pairUp(const IdGap& gap, const IsSame& isSame, const std::function<Path(const QString&)>& pathOf) {
        constexpr qsizetype mostCompared = 200;
        for (qsizetype i = 0; i < gap.gone.size(); ++i) {
            const QString& old = gap.gone[i];
            QStringList fits;
            if (gap.gone.size() == gap.come.size() && isSame(old, gap.come[i])) {
                fits << gap.come[i];
            } else if (gap.gone.size() <= mostCompared && gap.come.size() <= mostCompared) {
                std::ranges::copy_if(gap.come, std::back_inserter(fits),
                                     [&](const QString& now) { return isSame(old, now); });
                if (fits.size() == 1 &&
                    std::ranges::count_if(gap.gone, [&](const QString& it) { return isSame(it, fits.front()); }) > 1)
                    fits.clear();
            }
            if (fits.size() == 1)
                m_found.push_back({pathOf(old), fits.front()});
        }
    }

    void findTables() {
        IdGap gap;
        for (const auto& [own, other, ids] :
             {std::tuple(&m_before, &m_after, &gap.gone), std::tuple(&m_after, &m_before, &gap.come)}) {
            for (const auto& table : own->tables()) {
                if (!other->table(table->id()))
                    *ids << table->id().text();
            }
        }
        const auto isSame = [this](const QString& oldId, const QString& nowId) {
            const Table& old = *m_before.table(TableId(oldId));
            const Table& now = *m_after.table(TableId(nowId));
            const auto kept = std::ranges::count_if(old.records(), [&now](const RecordPtr& it) {
                const Record* found = now.find(it->id);
                return found && likeness(found->fields, it->fields) >= 0.5;
            });
            return old.records().empty() ? m_before.definition(old.id()) == m_after.definition(now.id())
                                         : 2 * kept > std::ssize(old.records());
        };
        pairUp(gap, isSame, [](const QString& id) { return Path{TableId(id)}; });
    }

    /// The share of a field's values that another field holds afterwards. Nothing if it had none.
    static std::optional<double> shareKept(const Table& old, const Table& now, const QString& oldId,
                                           const QString& nowId) {
        double values = 0;
        double kept = 0;
        for (const RecordPtr& record : old.records()) {
            const Record* found = now.find(record->id);
            if (const Data& value = record->fields[oldId]; found && !value.isEmpty()) {
                ++values;
                kept += found->fields[nowId] == value ? 1 : 0;
            }
        }
        return values > 0 ? std::optional(kept / values) : std::nullopt;
    }

    void findFields(const Table& old, const Table& now) {
        const QStringList oldIds = ownFieldIdsOf(old);
        const QStringList nowIds = ownFieldIdsOf(now);
        const std::size_t known = m_found.size();
        // A field keeps its place, so one whose values are there under another id has passed its own on, or taken one
        // over.
        for (qsizetype i = 0; i < std::min(oldIds.size(), nowIds.size()); ++i) {
            if (oldIds[i] == nowIds[i] || (!nowIds.contains(oldIds[i]) && !oldIds.contains(nowIds[i])))
                continue;
            const auto keptIn = [&](const QString& from, const QString& to) {
                return shareKept(old, now, from, to).value_or(0);
            };
            if (keptIn(oldIds[i], nowIds[i]) >
                std::max({0.5, keptIn(oldIds[i], oldIds[i]), keptIn(nowIds[i], nowIds[i])}))
                m_found.push_back({{old.id(), {}, FieldId(oldIds[i])}, nowIds[i]});
        }
        const auto definitionOf = [&old](const Snapshot& snapshot, const QString& id) {
            return storedAt(snapshot, definitionPath(snapshot, old.id(), FieldId(id))).with("id", {});
        };
        for (const IdGap& gap : m_found.size() > known ? std::vector<IdGap>() : gapsBetween(oldIds, nowIds)) {
            const auto isSame = [&](const QString& oldId, const QString& nowId) {
                if (const std::optional<double> kept = shareKept(old, now, oldId, nowId))
                    return *kept > 0.5;
                const Data definition = definitionOf(m_before, oldId);
                return definition == definitionOf(m_after, nowId) && (!gap.isAtEnd || isDistinctive(definition));
            };
            pairUp(gap, isSame, [&old](const QString& id) { return Path{old.id(), {}, FieldId(id)}; });
        }
    }

    /// By name, or with none by all their values. Null where several are alike in that.
    static QHash<QString, const Record*> recordsByMark(const Table& table) {
        QHash<QString, const Record*> found;
        for (const RecordPtr& record : table.records()) {
            const Data& name = (*record)[fields::name];
            const QString mark = QString::fromUtf8(toJson(name.isText() ? name : record->fields, JsonLayout::Compact));
            if (isDistinctive(record->fields))
                found.insert(mark, found.contains(mark) ? nullptr : record.get());
        }
        return found;
    }

    /// Records whose id has passed to another, or who have taken over another's.
    void findPassedIds(const Table& old, const Table& now) {
        const QHash<QString, const Record*> olds = recordsByMark(old);
        const QHash<QString, const Record*> nows = recordsByMark(now);
        const auto likenessOf = [](const Record* a, const Record* b) {
            return a && b ? likeness(a->fields, b->fields) : 0;
        };
        std::map<int, Rename> byPosition;
        for (auto entry = olds.begin(); entry != olds.end(); ++entry) {
            const Record* before = *entry;
            const Record* after = nows.value(entry.key());
            if (!before || !after || before->id == after->id || (!now.find(before->id) && !old.find(after->id)))
                continue;
            // With no name to go by, two records may as well have exchanged their values.
            const bool isBelieved = (*before)[fields::name].isText() || !now.find(before->id) ||
                                    old.positionOf(before->id) == now.positionOf(after->id);
            if (isBelieved && likenessOf(before, after) >= std::max(likenessOf(before, now.find(before->id)),
                                                                    likenessOf(old.find(after->id), after)))
                byPosition[old.positionOf(before->id)] = {Path{old.id(), before->id}, after->id.text()};
        }
        for (const auto& entry : byPosition)
            m_found.push_back(entry.second);
    }

    void findRecords(const Table& old, const Table& now) {
        const std::size_t known = m_found.size();
        findPassedIds(old, now);
        for (const IdGap& gap :
             m_found.size() > known ? std::vector<IdGap>() : gapsBetween(recordIdsOf(old), recordIdsOf(now))) {
            const auto isSame = [&](const QString& oldId, const QString& nowId) {
                const Data& before = old.find(RecordId(oldId))->fields;
                const Data& after = now.find(RecordId(nowId))->fields;
                const Data& name = before[fields::name.text()];
                return (before == after && (!gap.isAtEnd || isDistinctive(before))) ||
                       (name.isText() && name == after[fields::name.text()]) ||
                       (likeness(before, after) >= 0.5 &&
                        isUsedInPlaceOf({old.id(), RecordId(oldId)}, {old.id(), RecordId(nowId)}));
            };
            pairUp(gap, isSame, [&old](const QString& id) { return Path{old.id(), RecordId(id)}; });
        }
    }

    using Uses = QHash<QString, QSet<QString>>;

    /// By record: the places that name it, for the records that only this version has.
    static Uses usesIn(const Snapshot& own, const Snapshot& other) {
        Uses uses;
        for (const Mention& mention : allMentions(
                 own, [&other](const Path& it) { return !it.record.isEmpty() && !other.record(it.table, it.record); }))
            uses[mention.target.text()]
                << (mention.form == MentionForm::MapKey ? mention.where.parent() : mention.where).text();
        return uses;
    }

    bool isUsedInPlaceOf(const Path& old, const Path& now) {
        if (!m_uses)
            m_uses = {usesIn(m_before, m_after), usesIn(m_after, m_before)};
        return m_uses->first.value(old.text()).intersects(m_uses->second.value(now.text()));
    }

    const Snapshot& m_before;
    const Snapshot& m_after;
    std::optional<std::pair<Uses, Uses>> m_uses;
    std::vector<Rename> m_found;
};

} // namespace

std::vector<Rename> findRenames(const Snapshot& before, const Snapshot& after) {
    return RenameFinder(before, after).find();
}

} // namespace steelyard
