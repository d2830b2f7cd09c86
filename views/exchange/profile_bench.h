#pragma once

#include "model/links/line_diff.h"
#include "views/kit/bench.h"

class QComboBox;
class QPlainTextEdit;
class QTabWidget;
class QToolButton;

namespace steelyard {

class FilePreview;
class Inspector;
class KeyTable;

/// Edits the files of an export profile, beside a preview of them.
class ProfileBench final : public Bench {
public:
    explicit ProfileBench(Workspace& workspace);

private:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    QLayout* createToolbar();
    QWidget* createKeysPage();
    bool isLinked() const;
    /// A kit knows its files, so there are no parts to edit.
    bool hasParts() const;
    Path part() const;
    void showPart();
    void preview();
    void present(const Result<PreparedExport>& prepared, const std::vector<FileDiff>& diffs, const QString& folder);
    void addPart();
    void editKey();
    void moveKeyUp();

    QComboBox* m_parts;
    QToolButton* m_addPart = nullptr;
    QToolButton* m_removePart = nullptr;
    QToolButton* m_readBack = nullptr;
    QToolButton* m_refresh = nullptr;
    QTabWidget* m_pages;
    KeyTable* m_keys;
    Inspector* m_settings;
    QPlainTextEdit* m_template;
    Path m_templatePlace;
    FilePreview* m_preview;
    LiveTask m_task;
};

} // namespace steelyard
