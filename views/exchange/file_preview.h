#pragma once

#include "model/links/line_diff.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace steelyard {

class DiffView;

/// Shows what an export changes, and its files as they will be, one at a time.
class FilePreview final : public QWidget {
public:
    explicit FilePreview(QWidget* parent = nullptr);

    /// Names are shown from `folder`. The file that was on show stays so.
    void showFiles(std::vector<FileContent> files, const QString& folder, const std::vector<FileDiff>& diffs = {},
                   const QStringList& edits = {});
    /// Turns to the first file whose name has this pattern.
    void turnTo(const QString& pattern);

private:
    void showChosen();

    QComboBox* m_choice;
    QPlainTextEdit* m_text;
    DiffView* m_diff;
    std::vector<FileContent> m_files;
};

} // namespace steelyard
