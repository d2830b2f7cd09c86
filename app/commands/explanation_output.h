#pragma once

#include "model/base/data.h"
#include "model/formula/explanation.h"

#include <QStringList>

namespace steelyard {

/// A line for it and for each of its parts, indented by depth.
void appendExplanation(const Explanation& explanation, int depth, QStringList& lines);
Data explanationJson(const Explanation& explanation);

} // namespace steelyard
