// What a designer may have meant by a name that a formula does not know.
#pragma once

#include "model/project/binder.h"

namespace steelyard {

/// With an id in the place of each name that is written as the window shows it, or in other letters, and can mean only
/// one thing. A name that already means something stays.
QString respelt(const Snapshot& snapshot, const FormulaSite& site, QString source);
/// With one word in the place of each title that has several, such as `Sp. Atk`.
QString withTitlesJoined(const Snapshot& snapshot, const FormulaSite& site, const QString& text);

/// The errors that bindFormula() finds, with the nearest name for one that is unknown.
std::vector<Failure> formulaErrors(const Snapshot& snapshot, const FormulaSite& site, const QString& source);

} // namespace steelyard
