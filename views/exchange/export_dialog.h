#pragma once

#include "model/export/export.h"
#include "model/export/profile_export.h"
#include "views/kit/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace steelyard {

class FilePreview;

enum class Exported { Tables, Rules };

/// Exports with no profile: chooses a format and a folder, shows the files as they will be, and writes them.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, Exported what, QWidget* parent);

    void accept() override;
    const std::vector<FileContent>& files() const { return m_files; }

private:
    QLayout* createChoices();
    void fillTables();
    QString settingsKey(const QString& name) const;
    ExportRequest request() const;
    void prepare();
    void showPrepared(const Result<PreparedExport>& prepared);

    Workspace& m_workspace;
    Exported m_what;
    QComboBox* m_format;
    QLineEdit* m_folder;
    QCheckBox* m_split;
    QListWidget* m_tables;
    FilePreview* m_preview;
    QLabel* m_note;
    QPushButton* m_write = nullptr;
    LiveTask m_preparation;
    std::vector<FileContent> m_files;
};

} // namespace steelyard
