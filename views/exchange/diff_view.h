#pragma once

#include "model/links/line_diff.h"

#include <QPlainTextEdit>

namespace steelyard {

/// Shows what an export changes: the old lines in red and the new in green, with the part that differs marked.
class DiffView final : public QPlainTextEdit {
public:
    DiffView();

    /// Files are named from `folder`, or in full if there is none.
    /// `edits` say in words what the lines mean.
    void showDiffs(const std::vector<FileDiff>& diffs, const QString& folder = {}, const QStringList& edits = {});
};

/// How many lines change, and where.
QString summaryOf(const std::vector<FileDiff>& diffs);

} // namespace steelyard
