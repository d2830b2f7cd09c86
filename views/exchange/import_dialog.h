#pragma once

#include "model/links/new_link.h"
#include "views/kit/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QTableView;

namespace steelyard {

class ImportPreview;
class SheetPreview;

/// Shows a file with its blocks, where each column will go and every bad cell, and imports it as one undo step.
class ImportDialog final : public QDialog {
public:
    ImportDialog(Workspace& workspace, QString path, QWidget* parent);

    void accept() override;

private:
    struct Plan {
        Snapshot before;
        std::vector<int> blocks; ///< For each table of the outcome.
        ImportOutcome outcome;
        std::vector<NewMemory> memories;
    };

    QLayout* createReadingOptions();
    QLayout* createMiddle();
    QWidget* createRecordsPane();
    void read();
    void takeSource(const Result<std::shared_ptr<const SourceFiles>>& source, const std::vector<BlockLayout>& blocks);
    void listBlock(const TableImport& table);
    void markBlock(const BlockLayout& layout, bool isNew);
    void plan();
    void showBlock();
    void showChoices();
    void listFaults();
    void say(const QString& text, bool isRefusal);
    int currentBlock() const;
    bool isChosen(int block) const;

    Workspace& m_workspace;
    QString m_path;
    std::shared_ptr<const SourceFiles> m_source;
    std::vector<TableImport> m_imports; ///< For each of the file's blocks, ticked or not.
    std::optional<Plan> m_plan;
    std::vector<std::pair<int, BadCell>> m_listed;

    QComboBox* m_encoding;
    QComboBox* m_separator;
    QComboBox* m_decimal;
    QListWidget* m_blocks;
    SheetPreview* m_sheet;
    QComboBox* m_target;
    QTableView* m_cells;
    ImportPreview* m_preview;
    QListWidget* m_faults;
    QLabel* m_summary;
    QCheckBox* m_keepFaults;
    QCheckBox* m_link;
    QProgressBar* m_progress;
    QPushButton* m_import = nullptr;
    QTimer m_ticks;
    LiveTask m_task;
};

} // namespace steelyard
