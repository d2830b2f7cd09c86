#pragma once

#include "views/kit/workspace.h"

#include <QWidget>

namespace steelyard {

/// Where an editor stands. In a cell it has no room for a line of feedback.
enum class EditorHome { Form, Cell };

/// Edits one plain value. Showing a value never changes it: only what the designer does is reported.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// A value that is inherited or a default is shown muted. Ignored while the designer is typing.
    virtual void showValue(const Data& value, bool isOwn) = 0;
    virtual Data value() const = 0;
    virtual bool isModified() const { return false; }
    /// Whether the editor itself says what is wrong with its value.
    virtual bool showsProblems() const { return false; }
    /// Opens a drop-down, or selects the text.
    virtual void beginEditing() {}

signals:
    void typing(const steelyard::Data& value);
    void committed(const steelyard::Data& value);
    /// Enter was pressed, or the focus left, whether or not anything had changed.
    void finished();
    void abandoned();

protected:
    /// Makes `control` the whole of the editor, or its first line.
    void hold(QWidget* control);
    /// For an editor of text: reports the value if it has changed.
    void finishTyping();
    /// Takes back what was typed.
    virtual void revert() {}
    virtual void markUnmodified() {}
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// An editor for any type but a list, a map, a sub-record or a computed field. A formula's names come from `site`.
ValueEditor* createValueEditor(Workspace& workspace, const Path& site, const FieldDef& def, EditorHome home,
                               QWidget* parent = nullptr);

} // namespace steelyard
