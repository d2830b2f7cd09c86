// Links to a game's whole data folder, through the kit of its engine.
#pragma once

#include "model/kits/kit.h"
#include "model/links/link_export.h"
#include "model/links/link_refresh.h"

namespace steelyard {

struct FoundGame {
    const Kit* kit = nullptr;
    QString folder; ///< Of its data.
};

/// Nothing if no kit knows the path, or it is a project of ours.
std::optional<FoundGame> findGame(const QString& path);
/// The engines that have a kit, as a phrase.
QString kitNames();
QString noGameCause(const QString& path);

struct OpenedGame {
    FoundGame source;
    FileSet files;
    Snapshot game;

    QString title() const;
};

/// Throws Cancelled.
Result<OpenedGame> openGame(const FoundGame& found, const StopToken& stop = {});
/// A new project, linked to the game by the profile `game`. If it fails, nothing is left behind.
Result<void> createGameProject(const QString& location, const OpenedGame& opened);

bool hasKitLink(const Snapshot& snapshot);
/// Null if the profile has none, or one that is unknown.
const Kit* kitOf(const Profile& profile);
/// The paths of the files that it reads.
QStringList kitPaths(const Profile& profile, const QString& folder);

// As for other links. These throw Failure, and Cancelled.

PreparedExport prepareKitFiles(const Snapshot& snapshot, const Profile& profile, const ExportPlace& place,
                               const StopToken& stop);
void refreshKit(const Profile& profile, const ExportPlace& place, const RefreshRequest& request, Refreshed& result,
                const StopToken& stop);
std::vector<LinkedPlace> kitPlaces(const Profile& profile, const ExportPlace& place, const StopToken& stop);

} // namespace steelyard
