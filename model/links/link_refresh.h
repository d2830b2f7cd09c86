#pragma once

#include "model/export/profile_export.h"
#include "model/links/file_change.h"

namespace steelyard {

enum class LinkSide { File, Project };

struct RefreshRequest {
    /// The side that wins a conflict. With none for one, it stays open.
    std::function<std::optional<LinkSide>(const FileChange&)> choose;
    bool keepsFaults = false;
    bool takesAll = false; ///< The project's own edits give way too, as in an import.
};

struct Refreshed {
    Snapshot after;
    std::vector<FileChange> taken;
    std::vector<FileChange> conflicts; ///< Those that are open. With any, `after` and the memories must not be stored.
    int added = 0;
    int changed = 0;
    int removed = 0;
    QStringList notes;
    std::vector<NewMemory> memories; ///< To be stored once the project is changed.

    QString summary() const;
};

/// Takes in what the linked files of these profiles have changed since they were last exchanged: values, records and
/// keys. They are read from each profile's own folder, or else from `folder`. A failure lists the values that do not
/// fit. Throws Cancelled.
Result<Refreshed> refreshLinks(Evaluator& evaluator, const Snapshot& snapshot, const std::vector<RecordId>& profiles,
                               const QString& location, const RefreshRequest& request = {}, const QString& folder = {});

/// Those that are not drafts.
std::vector<RecordId> linkedProfiles(const Snapshot& snapshot);

} // namespace steelyard
