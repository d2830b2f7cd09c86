#include "model/store/merge_renames.h"

#include "model/project/builtin_ids.h"
#include "model/project/rename.h"

#include <span>

namespace steelyard {
namespace {

Conflict idConflict(const Path& target, const QString& ours, const QString& theirs) {
    const bool isField = !target.field.isEmpty();
    const QString old = target.lastId();
    if (!isField && target.record.isEmpty())
        return {TableId(ours), {"id"}, old, ours, theirs};
    return {target.table, {isField ? "fields" : "records", ours, "id"}, old, ours, theirs};
}

/// Null if that thing is not among them.
const Rename* renameOf(const std::vector<Rename>& renames, const Path& target) {
    const auto found = std::ranges::find(renames, target, &Rename::target);
    return found == renames.end() ? nullptr : &*found;
}

bool givesId(const std::vector<Rename>& renames, const Path& place) {
    return std::ranges::any_of(renames,
                               [&place](const Rename& it) { return renamedTarget(it.target, it.newId) == place; });
}

/// A version, with what it has renamed since the base.
struct Version {
    Snapshot project;
    std::vector<Rename> renames;

    /// Where it has a thing of the base. Nothing if it has deleted it.
    std::optional<Path> placeOf(const Path& target) const {
        if (const Rename* own = renameOf(renames, target))
            return renamedTarget(target, own->newId);
        return exists(project, target) && !givesId(renames, target) ? std::optional(target) : std::nullopt;
    }
};

/// One round: gives each thing that either side has renamed one id in all three versions.
class RenameFollower {
public:
    explicit RenameFollower(AlignedVersions& aligned)
        : m_aligned(aligned),
          m_versions{Version{aligned.base}, Version{aligned.ours, findRenames(aligned.base, aligned.ours)},
                     Version{aligned.theirs, findRenames(aligned.base, aligned.theirs)}} {}

    /// False if there was nothing to follow.
    bool follow() {
        std::vector<Rename> wanted;
        for (const Version& side : std::span(m_versions).subspan(1)) {
            for (const Rename& made : side.renames) {
                if (!renameOf(wanted, made.target) && !givesId(wanted, renamedTarget(made.target, made.newId)) &&
                    !isLeftForLater(made))
                    wanted.push_back(made);
            }
        }
        // A table's new id changes the paths of all that is in it, so those wait for the next round.
        if (const auto isInner = [](const Rename& it) { return it.target != Path{it.target.table}; };
            !std::ranges::all_of(wanted, isInner))
            std::erase_if(wanted, isInner);
        while (!wanted.empty()) {
            const std::optional<Path> refused = tryToGive(withDisplacedAside(wanted));
            if (!refused)
                break;
            if (std::erase_if(wanted, [&](const Rename& it) { return it.target == *refused; }) == 0)
                wanted.clear();
        }
        for (const Rename& made : wanted) {
            m_aligned.followed.push_back(made);
            if (const Rename* rival = renameOf(m_versions[theirs].renames, made.target);
                rival && rival->newId != made.newId)
                m_aligned.conflicts.push_back(idConflict(made.target, made.newId, rival->newId));
        }
        return !wanted.empty();
    }

    /// A record that one side has renamed and the other has deleted would come back unasked.
    void contestDeletions() {
        for (const int side : {ours, theirs}) {
            const bool isOurs = side == ours;
            for (const Rename& made : m_versions[side].renames) {
                const Path target = renamedTarget(made.target, made.newId);
                if (target.record.isEmpty() || !isLeftForLater(made) ||
                    exists(m_versions[isOurs ? theirs : ours].project, target))
                    continue;
                const RecordPtr record = m_versions[side].project.table(target.table)->share(target.record);
                const Data whole = record->fields.with("id", made.newId);
                m_aligned.conflicts.push_back({target.table,
                                               {"records", made.newId},
                                               made.target.record.text(),
                                               isOurs ? whole : Data(),
                                               isOurs ? Data() : whole});
                if (!isOurs)
                    m_aligned.theirs = m_aligned.theirs.with({{target.table, record, nullptr}});
            }
        }
    }

private:
    static constexpr int base = 0;
    static constexpr int ours = 1;
    static constexpr int theirs = 2;

    /// A side that seems to have deleted the thing may yet turn out to have renamed it too.
    bool isLeftForLater(const Rename& made) const {
        const bool isDeleted = !m_versions[ours].placeOf(made.target) || !m_versions[theirs].placeOf(made.target);
        const bool sharesAnId = exists(m_versions[base].project, renamedTarget(made.target, made.newId)) ||
                                exists(m_versions[ours].project, made.target) ||
                                exists(m_versions[theirs].project, made.target);
        return isDeleted && !sharesAnId;
    }

    QString freeId(const Path& target, const QString& stem) const {
        QString id = stem;
        const auto hasIt = [&](const Version& it) { return exists(it.project, renamedTarget(target, id)); };
        for (int number = 2; std::ranges::any_of(m_versions, hasIt); ++number)
            id = stem + QString::number(number);
        return id;
    }

    /// A thing whose id another has taken over must make way, in the versions that still have it.
    std::vector<Rename> withDisplacedAside(std::vector<Rename> renames) const {
        for (const Rename& made : std::vector(renames)) {
            const Path taken = renamedTarget(made.target, made.newId);
            if (exists(m_versions[base].project, taken) && !renameOf(renames, taken))
                renames.push_back({taken, freeId(taken, made.newId + "_former")});
        }
        return renames;
    }

    /// All or nothing. Gives the thing that cannot have its id, if there is one.
    std::optional<Path> tryToGive(const std::vector<Rename>& renames) {
        std::array<Snapshot, 3> results;
        for (const int side : {base, ours, theirs}) {
            Result<Snapshot> project = m_versions[side].project;
            // One whose id is not free yet goes by way of a spare one.
            std::vector<std::pair<Path, const Rename*>> waiting;
            for (const Rename& made : renames) {
                const std::optional<Path> place = m_versions[side].placeOf(made.target);
                const Path goal = renamedTarget(made.target, made.newId);
                if (!place || *place == goal)
                    continue;
                const QString id = exists(*project, goal) ? freeId(goal, made.newId + "_next") : made.newId;
                if (project = rename(*project, *place, id); !project)
                    return made.target;
                if (id != made.newId)
                    waiting.emplace_back(renamedTarget(goal, id), &made);
            }
            for (const auto& [place, made] : waiting) {
                if (project = rename(*project, place, made->newId); !project)
                    return made->target;
            }
            results[side] = *project;
        }
        std::tie(m_aligned.base, m_aligned.ours, m_aligned.theirs) = std::tuple_cat(results);
        return std::nullopt;
    }

    AlignedVersions& m_aligned;
    std::array<Version, 3> m_versions;
};

} // namespace

AlignedVersions alignRenames(const Snapshot& base, const Snapshot& ours, const Snapshot& theirs) {
    constexpr int mostRounds = 20;
    AlignedVersions versions{base, ours, theirs};
    for (int round = 0; round < mostRounds; ++round) {
        if (RenameFollower follower(versions); !follower.follow()) {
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
