// A table's records by their places in it, as formulas see them. Drafts have no place.
#pragma once

#include "model/game/environment.h"

namespace steelyard {

/// The record with this number, counted from 1. Past the table's ends it is a row of blanks.
Term rowAt(Environment& environment, const TableId& table, int number);
/// A record's `row_number`, `above` or `below`.
Term memberOfPlace(Environment& environment, const Path& record, const FieldId& member);
/// From a record to another, or with no `last`, to the end. Nothing unless both are rows of one table.
std::optional<Term> rowsFrom(Environment& environment, const Path& first, const Object* last);

} // namespace steelyard
