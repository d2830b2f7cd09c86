#pragma once

#include "model/project/schema.h"

#include <span>

namespace steelyard {

/// The names that a context lends, described as fields so that renaming and completion can follow them.
const std::vector<FieldDef>& contextNames(Context context);
/// What a formula may meet when it is written with no one caller in mind.
const std::vector<Context>& callerContexts();
const FieldDef* findContextName(std::span<const Context> contexts, const QString& name);

/// `journey.left` and its like: a number for each record of a table. Null for any other name.
const FieldDef* findJourneyCount(const QString& name);

} // namespace steelyard
