#include "views/records/cell_delegate.h"

#include "model/project/cell_formula.h"
#include "views/editors/formula_editor.h"
#include "views/kit/display_text.h"

#include <QComboBox>
#include <QKeyEvent>

namespace steelyard {
namespace {

/// A view hears only the editor's outer widget, so the keys that leave a cell are caught on the control inside.
class LeavingKeys final : public QObject {
public:
    using Leave = std::function<void(QAbstractItemDelegate::EndEditHint)>;

    LeavingKeys(QWidget* control, Leave leave) : QObject(control), m_leave(std::move(leave)) {
        control->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const auto* formula = qobject_cast<FormulaEdit*>(watched);
        if ((key != Qt::Key_Tab && key != Qt::Key_Backtab) || (formula && formula->isCompleting()))
            return false;
        m_leave(key == Qt::Key_Tab ? QAbstractItemDelegate::EditNextItem : QAbstractItemDelegate::EditPreviousItem);
        return true;
    }

private:
    Leave m_leave;
};

} // namespace

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                    const QModelIndex& index) const {
    const Path path = m_pathOf(index);
    Result<Cell> cell = m_workspace.snapshot().cell(path);
    if (!cell)
        return QStyledItemDelegate::createEditor(parent, option, index);
    if (cell->def.id.isEmpty())
        cell->def.id = FieldId(path.keys.value(0));
    // A faulty yes-or-no holds text, which a check box could not show.
    if (cell->def.type == FieldType::Boolean && !isCellFormula(cell->value))
        return QStyledItemDelegate::createEditor(parent, option, index);

    ValueEditor* editor = createValueEditor(m_workspace, path, cell->def, EditorHome::Cell, parent);
    editor->showValue(editedValue(m_workspace.snapshot(), path, cell->value), true);
    editor->beginEditing();
    auto* self = const_cast<CellDelegate*>(this);
    const auto close = [self, editor](EndEditHint hint) {
        if (!editor->signalsBlocked()) {
            editor->blockSignals(true);
            emit self->closeEditor(editor, hint);
        }
    };
    new LeavingKeys(editor->focusProxy(), [self, editor, close](EndEditHint hint) {
        emit self->commitData(editor);
        close(hint);
    });
    connect(editor, &ValueEditor::typing, self, [this, path](const Data& value) { m_workspace.preview(path, value); });
    connect(editor, &ValueEditor::committed, self, [self, path](const Data& value) { emit self->typed(path, value); });
    connect(editor, &ValueEditor::finished, self, [this, self, editor, close] {
        const bool isByEnter =
            editor->hasFocus() && !editor->signalsBlocked() && !qobject_cast<QComboBox*>(editor->focusProxy());
        m_workspace.endPreview();
        close(NoHint);
        if (isByEnter)
            emit self->entered();
    });
    connect(editor, &ValueEditor::abandoned, self, [this, close] {
        m_workspace.endPreview();
        close(RevertModelCache);
    });
    return editor;
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (!qobject_cast<ValueEditor*>(editor))
        QStyledItemDelegate::setEditorData(editor, index);
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    if (const auto* valueEditor = qobject_cast<ValueEditor*>(editor); !valueEditor)
        QStyledItemDelegate::setModelData(editor, model, index);
    else if (valueEditor->isModified())
        emit const_cast<CellDelegate*>(this)->typed(m_pathOf(index), valueEditor->value());
}

void CellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const {
    QRect place = option.rect;
    if (qobject_cast<FormulaEditor*>(editor)) {
        place.setSize({std::max(place.width(), 260), std::max(place.height(), editor->sizeHint().height())});
        place.moveRight(std::min(place.right(), editor->parentWidget()->width() - 1));
    }
    editor->setGeometry(place);
}

} // namespace steelyard
