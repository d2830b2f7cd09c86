#pragma once

#include "model/export/profile.h"

namespace steelyard {

/// A value as a key writes it: with its entries reshaped, in its letters, and of its type. A failure says why it does
/// not fit.
Result<Data> toKeyValue(const ProfileKey& key, const Data& value);

/// Takes back the reshaping of entries, for a field of this type.
Result<Data> fromKeyEntries(const ProfileKey& key, const FieldDef& def, const Data& written);

} // namespace steelyard
