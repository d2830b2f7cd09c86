#pragma once

#include "views/kit/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;

namespace steelyard {

class PaletteModel;

/// A searchable list of records to drag somewhere. Enter or a double click picks one without dragging.
class RecordPalette : public QWidget {
    Q_OBJECT

public:
    using Test = std::function<bool(const Path&)>;

    explicit RecordPalette(Workspace& workspace, QWidget* parent = nullptr);

    /// Those that `isPossible` rejects are greyed, but can still be tried, to learn why.
    void offer(std::vector<Path> records, Test isPossible = {});

signals:
    void pointedAt(const steelyard::Path& record);
    void left();
    void picked(const steelyard::Path& record);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applySearch();

    Workspace& m_workspace;
    QLineEdit* m_search;
    QListView* m_list;
    PaletteModel* m_model;
    QLabel* m_emptyHint;
    std::vector<Path> m_offered;
};

/// A table's records without its drafts.
std::vector<Path> finishedRecords(const Snapshot& snapshot, const TableId& table);

} // namespace steelyard
