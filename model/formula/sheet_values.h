// What values mean to a spreadsheet, for the functions that behave as one does.
#pragma once

#include "model/formula/compiler.h"

#include <QRegularExpression>

namespace steelyard {

/// Numbers to 15 digits, `TRUE` and `FALSE`, and a record by its name.
QString sheetText(const Value& value);
/// The number that a text spells, as `1,200`, `15%` or `$5`.
std::optional<double> sheetNumber(const QString& text);

/// Numbers come before texts, and those before yes and no. Letter case does not count, and a blank is the 0, "" or no
/// that the other side calls for.
std::weak_ordering sheetOrder(const Value& a, const Value& b);
/// Whether both are numbers, both texts, or both yes or no.
bool areOfOneKind(const Value& a, const Value& b);
/// Whether the two are level in that order. Either may be live.
Term sheetEquals(Compiler& compiler, const Term& a, const Term& b);

bool hasWildcards(const QString& text);
/// `*` stands for any text and `?` for any letter, unless `~` comes first. Letter case does not count.
QRegularExpression wildcardPattern(const QString& text, bool isWholeText);

/// Fails unless it is the same in every run.
Value fixedValue(Compiler& compiler, const Node& node);
/// The same, without its fraction.
int fixedInteger(Compiler& compiler, const Node& node);

} // namespace steelyard
