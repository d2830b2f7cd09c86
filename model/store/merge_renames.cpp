#include "model/store/merge_renames.h"

#include "model/content/builtin_ids.h"
#include "model/content/references.h"
#include "model/content/rename.h"
#include "model/store/list_matching.h"

namespace steelyard {
namespace {

/// Ids that only one of two lists has, between the same two neighbours.
struct IdGap {
    QStringList gone;
    QStringList come;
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

/// The renames that lead from one version towards another. More may show once these are made.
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

    void findFields(const Table& old, const Table& now) {
        const auto definitionOf = [&old](const Snapshot& snapshot, const QString& id) {
            return storedAt(snapshot, definitionPath(snapshot, old.id(), FieldId(id))).with("id", {});
        };
        const auto isSame = [&](const QString& oldId, const QString& nowId) {
            int values = 0;
            int kept = 0;
            for (const RecordPtr& record : old.records()) {
                const Record* found = now.find(record->id);
                if (const Data& value = record->fields[oldId]; found && !value.isEmpty()) {
                    ++values;
                    kept += found->fields[nowId] == value ? 1 : 0;
                }
            }
            return values == 0 ? definitionOf(m_before, oldId) == definitionOf(m_after, nowId) : 2 * kept > values;
        };
        for (const IdGap& gap : gapsBetween(ownFieldIdsOf(old), ownFieldIdsOf(now)))
            pairUp(gap, isSame, [&old](const QString& id) { return Path{old.id(), {}, FieldId(id)}; });
    }

    void findRecords(const Table& old, const Table& now) {
        const auto isSame = [&](const QString& oldId, const QString& nowId) {
            const Data& before = old.find(RecordId(oldId))->fields;
            const Data& after = now.find(RecordId(nowId))->fields;
            const Data& name = before[fields::name.text()];
            return (before == after && !before.map().empty()) ||
                   (name.isText() && name == after[fields::name.text()]) ||
                   (likeness(before, after) >= 0.5 &&
                    isUsedInPlaceOf({old.id(), RecordId(oldId)}, {old.id(), RecordId(nowId)}));
        };
        const std::size_t known = m_found.size();
        for (const IdGap& gap : gapsBetween(recordIdsOf(old), recordIdsOf(now)))
            pairUp(gap, isSame, [&old](const QString& id) { return Path{old.id(), RecordId(id)}; });
        // A record may also have handed its id on to another.
        for (std::size_t i = 0; m_found.size() == known && i < std::min(old.records().size(), now.records().size());
             ++i) {
            const Record& before = *old.records()[i];
            const Record& after = *now.records()[i];
            const Record* heir = now.find(before.id);
            if (heir && !old.find(after.id) && after.fields == before.fields && heir->fields != before.fields)
                m_found.push_back({{old.id(), before.id}, after.id.text()});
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

Conflict idConflict(const Path& target, const QString& ours, const QString& theirs) {
    const bool isField = !target.field.isEmpty();
    const QString old = isField                   ? target.field.text()
                        : target.record.isEmpty() ? target.table.text()
                                                  : target.record.text();
    if (!isField && target.record.isEmpty())
        return {TableId(ours), {"id"}, old, ours, theirs};
    return {target.table, {isField ? "fields" : "records", ours, "id"}, old, ours, theirs};
}

class RenameFollower {
public:
    explicit RenameFollower(AlignedVersions& versions) : m_versions(versions) {}

    /// A record that one side has renamed and the other has deleted would come back unasked.
    void contestDeletions() {
        for (const auto& [made, isOurs] : m_againstDeletions) {
            const Path target = renamedTarget(made.target, made.newId);
            Snapshot& renaming = isOurs ? m_versions.ours : m_versions.theirs;
            if (target.record.isEmpty() || exists(isOurs ? m_versions.theirs : m_versions.ours, target))
                continue;
            const Data record = renaming.record(target.table, target.record)->fields.with("id", made.newId);
            m_versions.conflicts.push_back({target.table,
                                            {"records", made.newId},
                                            made.target.record.text(),
                                            isOurs ? record : Data(),
                                            isOurs ? Data() : record});
            if (!isOurs)
                renaming = renaming.with({{target.table, renaming.table(target.table)->share(target.record), nullptr}});
        }
    }

    /// False if there was nothing left to follow.
    bool followSome() {
        m_againstDeletions.clear();
        const std::vector<Rename> ours = RenameFinder(m_versions.base, m_versions.ours).find();
        const std::vector<Rename> theirs = RenameFinder(m_versions.base, m_versions.theirs).find();
        const std::size_t known = m_versions.followed.size();
        for (const Rename& own : ours) {
            const auto rival = std::ranges::find(theirs, own.target, &Rename::target);
            follow(own, m_versions.theirs, rival == theirs.end() ? nullptr : &*rival);
        }
        for (const Rename& other : theirs) {
            if (std::ranges::count(ours, other.target, &Rename::target) == 0)
                follow(other, m_versions.ours, nullptr);
        }
        return m_versions.followed.size() > known;
    }

private:
    void follow(const Rename& made, Snapshot& other, const Rename* rival) {
        const Path inOther = rival ? renamedTarget(made.target, rival->newId) : made.target;
        const bool isDone = (rival && rival->newId == made.newId) || !exists(other, inOther);
        const Result<Snapshot> base =
            exists(m_versions.base, made.target) ? rename(m_versions.base, made.target, made.newId) : Failure{};
        const Result<Snapshot> renamed = isDone ? other : rename(other, inOther, made.newId);
        if (!base || !renamed)
            return;
        // It may yet turn out that the other side has not deleted it, but renamed it too.
        if (!rival && isDone) {
            m_againstDeletions.push_back({made, &other == &m_versions.theirs});
            return;
        }
        m_versions.base = *base;
        other = *renamed;
        m_versions.followed.push_back(made);
        if (rival && !isDone)
            m_versions.conflicts.push_back(idConflict(made.target, made.newId, rival->newId));
    }

    AlignedVersions& m_versions;
    std::vector<std::pair<Rename, bool>> m_againstDeletions; ///< With whether the rename is ours.
};

} // namespace

AlignedVersions alignRenames(const Snapshot& base, const Snapshot& ours, const Snapshot& theirs) {
    constexpr int mostRounds = 20;
    AlignedVersions versions{base, ours, theirs};
    RenameFollower follower(versions);
    for (int round = 0; round < mostRounds; ++round) {
        if (!follower.followSome()) {
            follower.contestDeletions();
            break;
        }
    }
    return versions;
}

std::optional<Path> contestedId(const Conflict& conflict) {
    const QStringList& keys = conflict.keys;
    if (keys == QStringList{"id"} && conflict.table != tables::project)
        return Path{conflict.table};
    if (keys.size() != 3 || keys.back() != u"id")
        return std::nullopt;
    return keys.front() == u"records" ? Path{conflict.table, RecordId(keys[1])}
                                      : Path{conflict.table, {}, FieldId(keys[1])};
}

} // namespace steelyard
