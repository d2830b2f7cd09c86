#pragma once

#include "views/kit/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace steelyard {

class FormulaEdit;
struct TableColumn;

/// What lies behind the grid's current cell, to be read and edited, and the sum of the selected ones.
class FormulaBar final : public QWidget {
    Q_OBJECT

public:
    explicit FormulaBar(Workspace& workspace, QWidget* parent = nullptr);

    /// `place` is a record for a column that has no field. Ignored while the designer is typing there.
    void showCell(const Path& place, const TableColumn& column);
    /// Nothing is shown for fewer than two.
    void showSelected(const std::vector<Data>& values, const QString& format);

signals:
    /// Enter or Escape was pressed.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Reach { Column, Cell };

    bool isModified() const;
    Result<Snapshot> withTyped(const Snapshot& snapshot) const;
    void refresh();
    void check();
    void commit();
    void fitHeight();

    Workspace& m_workspace;
    Path m_place;
    QString m_addedFormula;
    QString m_shown;
    FormulaEdit* m_edit;
    QComboBox* m_reach;
    QLabel* m_note;
    QString m_summary;
};

} // namespace steelyard
