#pragma once

#include "model/simulation/evaluator.h"

namespace steelyard {

/// C# classes that Unity's JsonUtility can fill: for the whole tables as JSON, and for the files of each profile that
/// writes JSON. Throws Failure, and Cancelled.
QString tableClasses(Evaluator& evaluator, const Snapshot& snapshot, const QString& fileName);

} // namespace steelyard
