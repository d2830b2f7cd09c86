#pragma once

#include "model/base/data.h"
#include "model/project/path.h"

namespace steelyard {

/// A value or a record that a file has changed since the last exchange. It is a conflict if the project has too.
struct FileChange {
    QString place; ///< In the file.
    Path path;
    QString inFile; ///< Each in a few words.
    QString inProject;

    QString text() const;
};

/// A value in a few words.
QString shortText(const Data& value);

} // namespace steelyard
