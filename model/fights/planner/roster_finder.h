#pragma once

#include "model/fights/compile/roster.h"

namespace steelyard {

/// Given each entry's character and sides, follows every effect to find what else can turn up.
void completeRoster(Roster& roster, Environment& environment, QStringList& remarks, const StopToken& stop);

} // namespace steelyard
