#pragma once

#include <QObject>

class QMenu;
class QTableView;

namespace steelyard {

class RecordTableModel;

/// The widths, order, hiding and colour scales of a grid's columns. They belong to one project on this computer, so
/// they are kept in the settings and not in the project.
class ColumnLayout final : public QObject {
public:
    ColumnLayout(QTableView& grid, RecordTableModel& model, QString settingsGroup);

    /// Call it whenever the model's columns have changed.
    void restore();
    void show(int column);
    /// `column` is -1 beside the columns.
    void fillMenu(QMenu& menu, int column);

private:
    QString keyOf(int column) const;
    QString setting(const char* name) const;
    QStringList listed(const char* name) const;
    void setListed(const char* name, int column, bool isListed);
    void rememberOrder();

    QTableView& m_grid;
    RecordTableModel& m_model;
    QString m_settingsGroup;
    bool m_isRestoring = false;
};

} // namespace steelyard
