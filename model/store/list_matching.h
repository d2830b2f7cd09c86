#pragma once

#include "model/base/data.h"

#include <optional>

namespace steelyard {

/// For each entry of an older list, its position in a newer one. Nothing if it is gone, or cannot be told for sure.
using EntryMatches = std::vector<std::optional<std::size_t>>;

/// Entries have no ids, so they are known by their content, by what they are about, and by their neighbours.
EntryMatches matchEntries(const Data::List& before, const Data::List& after);

/// What an entry is about, such as its item or ability: the first of its fields, if that is text.
QString subjectOfEntry(const Data& entry);
/// A list of numbers is a row of values, each of which is known by its position alone.
bool isPositional(const Data::List& list);
/// The share of the plain values in either that both have in the same place.
double likeness(const Data& a, const Data& b);

} // namespace steelyard
