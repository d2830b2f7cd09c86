// A kit is a ready link for the whole data folder of one engine, with that engine's rules as ordinary records.
#pragma once

#include "model/import/source_files.h"
#include "model/simulation/evaluator.h"

namespace steelyard {

/// A game's files, by their names from its data folder. A name that starts with `../` is read and never written.
struct GameFiles {
    QString folder; ///< For messages.
    FileSet bytes;
};

struct KitReading {
    Snapshot game;
    QStringList used; ///< The files that are a part of it.
};

struct KitWriting {
    FileSet files;
    Snapshot before; ///< What the files held.
    Snapshot after;  ///< What they hold now.
    /// The edits that they cannot hold. With any, they must not be saved.
    std::vector<Problem> refusals;
    QStringList warnings;
};

/// Each is a folder of model/kits, and a line in model/catalogue. Its functions throw Failure, which names the file,
/// and Cancelled.
class Kit {
public:
    virtual ~Kit() = default;

    /// As a link stores it.
    virtual QString id() const = 0;
    virtual QString label() const = 0;

    /// Given a game's folder, its data folder or its engine's project file. Empty if it is none of these.
    virtual QString dataFolderAt(const QString& path) const = 0;
    /// Those of a game's files that the data folder has.
    virtual QStringList filesIn(const QString& folder) const = 0;

    virtual KitReading read(const GameFiles& files, const StopToken& stop) const = 0;
    /// Changes only what the project has changed.
    virtual KitWriting write(const Snapshot& project, const GameFiles& files, const StopToken& stop) const = 0;
    /// The file that holds a record. Empty for one that the kit makes up, such as a rule or a chart.
    virtual QString fileOf(const Path& record) const = 0;
    /// The line of each record that a file holds.
    virtual QHash<Path, int> linesOf(const GameFiles& files) const = 0;
};

/// model/catalogue defines it.
const std::vector<const Kit*>& kits();

} // namespace steelyard
