#pragma once

#include "model/project/extra_columns.h"
#include "model/simulation/evaluator.h"

namespace steelyard {

struct ColumnOffer {
    QString group;
    ExtraColumn column;
};

/// What a table's grid could show besides its usual columns: the form's values, final ones, and results.
std::vector<ColumnOffer> columnOffers(const Snapshot& snapshot, const TableId& table);

/// `column` is a field with any keys after dots, or an added column's title or formula. No format takes it away.
Result<Snapshot> setColumnFormat(const Snapshot& snapshot, const TableId& table, const QString& column,
                                 const QString& format);

/// For each record, in order. Throws Cancelled.
std::vector<Result<Answer>> extraColumnValues(Evaluator& evaluator, const Snapshot& snapshot, const TableId& table,
                                              const ExtraColumn& column);
/// In the column's format. A result that is sampled has its margin.
QString answerText(const Answer& answer, const QString& format);

} // namespace steelyard
