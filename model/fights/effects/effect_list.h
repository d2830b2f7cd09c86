#pragma once

#include "model/fights/effects/effect_kind.h"

namespace steelyard {

/// Throws Failure if the effect is of no known kind.
const EffectKind& kindOf(const StoredEffect& effect);
/// An attack with no settings of its own, as it is stored.
Data plainAttack();

/// The fields of an effect, of all kinds, for the schema.
std::vector<FieldDef> effectFields();

} // namespace steelyard
