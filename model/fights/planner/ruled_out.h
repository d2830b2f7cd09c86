#pragma once

#include "model/fights/compile/roster.h"

namespace steelyard {

/// Whether a chance or a condition is 0 whatever happens to a type of fighter, as far as the roster knows it by now.
/// It may read `owner`, and `ability` if one is given. A body can then carry rules that cost nothing to those whom they
/// do not concern.
bool isRuledOut(Environment& environment, const Roster& roster, int type, const StoredFormula& formula,
                const RecordId& ability = {});

} // namespace steelyard
