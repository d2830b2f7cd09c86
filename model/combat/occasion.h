#pragma once

#include "model/combat/roster.h"

namespace steelyard {

enum class Cause {
    Action,
    Defence,
    Tick,        ///< The other party is whoever applied the status.
    OwnAttack,   ///< A trigger, while its owner attacks.
    EnemyAttack, ///< A trigger, while its owner is attacked.
    Clock,       ///< A trigger with no attack under way.
};

/// What is known beforehand about the times at which a list of effects runs.
struct Occasion {
    Cause cause = Cause::Clock;
    int make = 0;
    Makes others;
    Bearer bearer;
    std::vector<int> weapons{none}; ///< The owner's pieces that may be in use.
    RecordId ability;
    RecordId usedItem;
    bool canAdjust = false;
};

Occasion actionOccasion(Environment& environment, const Roster& roster, int make, const Stored& entry);
Occasion triggerOccasion(const Roster& roster, int make, const Bearer& bearer, Cue cue);
Occasion tickOccasion(const Roster& roster, int make, int status);

/// The ability's effects, then those of the item that is used up.
std::vector<Stored> actionEffects(Environment& environment, const Occasion& occasion);
/// The bearers and body parts that list an ability.
std::vector<Bearer> giversOf(Environment& environment, const Kit& kit, const RecordId& ability);

Recipient recipientOf(const Occasion& occasion, const Stored& effect);
Makes recipientMakes(const Roster& roster, const Occasion& occasion, Recipient recipient);

} // namespace steelyard
