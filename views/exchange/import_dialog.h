#pragma once

#include "model/exchange/import.h"
#include "views/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTableView;

namespace steelyard {

class ImportPreview;

/// Shows a file with where each column will go and every bad cell, and imports it as one undo step.
class ImportDialog final : public QDialog {
public:
    ImportDialog(Workspace& workspace, QString path, QWidget* parent);

    void accept() override;

private:
    QLayout* createReadingOptions();
    QLayout* createMiddle();
    void read();
    void takeFile(const Result<std::shared_ptr<const SourceFile>>& file);
    void plan();
    void takeOutcome(const ImportOutcome& outcome, const Snapshot& before);
    void showSheet();
    void showChoices();
    void listFaults();
    TableImport& sheet();
    const TableReport* sheetReport() const;

    Workspace& m_workspace;
    QString m_path;
    std::shared_ptr<const SourceFile> m_file;
    std::vector<TableImport> m_imports; ///< For each of the file's tables, ticked or not.
    std::optional<ImportOutcome> m_outcome;
    Snapshot m_before;
    std::vector<std::pair<std::size_t, BadCell>> m_listed;

    QComboBox* m_encoding;
    QComboBox* m_separator;
    QComboBox* m_decimal;
    QSpinBox* m_headerLine;
    QListWidget* m_sheets;
    QComboBox* m_target;
    QTableView* m_cells;
    ImportPreview* m_preview;
    QListWidget* m_faults;
    QLabel* m_summary;
    QCheckBox* m_keepFaults;
    QCheckBox* m_makeProfile;
    QProgressBar* m_progress;
    QPushButton* m_import = nullptr;
    QTimer m_ticks;
    LiveTask m_task;
};

/// Asks for a file of a kind that can be imported. Empty if the designer cancels.
QString askDataFile(QWidget* parent, const QString& title, const QString& folder);
/// With no path, it asks for one.
void promptImport(QWidget* parent, Workspace& workspace, QString path = {});

} // namespace steelyard
