#pragma once

#include "views/kit/workspace.h"

#include <QStyledItemDelegate>

namespace steelyard {

/// Edits a cell with the same editors as the form, and lets the charts follow the typing.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using PathOf = std::function<Path(const QModelIndex&)>;

    CellDelegate(Workspace& workspace, PathOf pathOf, QObject* parent = nullptr)
        : QStyledItemDelegate(parent), m_workspace(workspace), m_pathOf(std::move(pathOf)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

signals:
    void typed(const steelyard::Path& cell, const steelyard::Data& value);
    /// Enter has closed an editor.
    void entered();

private:
    Workspace& m_workspace;
    PathOf m_pathOf;
};

} // namespace steelyard
