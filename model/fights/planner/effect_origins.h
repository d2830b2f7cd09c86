// Where lists of effects come from, and whom they can reach.
#pragma once

#include "model/fights/compile/roster.h"

namespace steelyard {

EffectOrigin actionOrigin(Environment& environment, const Roster& roster, int type, const RosterAction& action);
/// A reaction may be turned on any foe, whomever its effects suit.
EffectOrigin reactionOrigin(Environment& environment, const Roster& roster, int type, const RosterAction& reaction);
EffectOrigin triggerOrigin(const Roster& roster, int type, const FighterSource& source, TriggerEvent event);
EffectOrigin tickOrigin(const Roster& roster, int type, int status);

/// The ability's effects, then those of the item that is used up.
std::vector<StoredEffect> actionEffects(Environment& environment, const EffectOrigin& origin);
/// The sources and body parts that list an ability, and the character itself if it has learned it.
std::vector<FighterSource> giversOf(Environment& environment, const RosterEntry& entry, const RecordId& ability);

Recipient recipientOf(const EffectOrigin& origin, const StoredEffect& effect);
FighterTypes recipientTypes(const Roster& roster, const EffectOrigin& origin, Recipient recipient);

} // namespace steelyard
