// From what a designer types to what is stored. Stored text never comes through here, so it keeps its meaning.
#pragma once

#include "model/base/number_text.h"
#include "model/project/binder.h"

namespace steelyard {

/// In our language. After a leading `=` it is read as Excel reads it. Only that can fail.
Result<QString> inOwnLanguage(const Snapshot& snapshot, const FormulaSite& site, const QString& typed);
/// The same, and with ids for the names that are written as the window shows them.
Result<QString> typedFormula(const Snapshot& snapshot, const FormulaSite& site, const QString& typed);

/// `=` starts a formula in a plain cell too. In one of text it does so only in a column from a workbook with formulas.
bool startsCellFormula(const FieldDef& def, const QString& text);
/// As parseValue() reads it, with each formula in it as typedFormula() gives it. What is typed over a cell's formula
/// needs no `=`.
Result<Data> typedValue(const Snapshot& snapshot, const Path& path, const FieldDef& def, const QString& text,
                        DecimalMark mark = DecimalMark::Point);

/// Whether a cell's formula is its field's, or one that other cells of its column have too.
bool hasColumnsFormula(const Snapshot& snapshot, const Path& cell);
/// Gives every record of a field the formula, but for those that have a value or a formula of their own. If `field` is
/// a cell with its own, it goes to the cells that have the same.
Result<Snapshot> setColumnFormula(const Snapshot& snapshot, const Path& field, const QString& typed);
/// Lets the records of a computed field differ. Any other field stays as it is.
Snapshot withCellsOpened(const Snapshot& snapshot, const Path& field);

} // namespace steelyard
