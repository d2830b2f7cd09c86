#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

// The samples and presets are data, so their words are translated by a list that is data too: resources/names/.

/// In the program's language if the list has it, and else as it is.
QString localName(const QString& english);
/// Likewise for each name, label, note and description inside a value.
Data inLocalWords(const Data& value);
/// Likewise for each name, label, note and description of a project. Ids and formulas stay.
Snapshot withLocalNames(const Snapshot& project);

} // namespace steelyard
