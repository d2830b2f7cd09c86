#pragma once

#include "views/editors/formula_edit.h"
#include "views/editors/value_editor.h"

class QLabel;
class QLineEdit;

namespace steelyard {

struct Trial;

/// A formula box with its live value, or its error, beneath.
class FormulaEditor final : public ValueEditor {
    Q_OBJECT

public:
    /// `site` need not exist yet: a dialog passes a record to try the formula on and the definition that it will have.
    FormulaEditor(Workspace& workspace, Path site, FieldDef def, EditorHome home, QWidget* parent = nullptr);

    void showValue(const Data& value, bool isOwn) override;
    Data value() const override;
    bool isModified() const override { return m_edit->toPlainText() != m_settledText; }
    bool showsProblems() const override { return m_isFaulty; }
    void beginEditing() override { m_edit->selectAll(); }

    /// For a dialog: the project to try the formula in, where that is not the stored one.
    void setDraft(const Snapshot& draft, const Path& site);
    /// As if the designer had typed it.
    void setText(const QString& text);

private:
    void revert() override;
    void markUnmodified() override { m_settledText = m_edit->toPlainText(); }
    const Snapshot& project() const { return m_draft ? *m_draft : m_workspace.snapshot(); }
    /// What the formula may do: as its field says, or as any cell's formula.
    const FieldDef& rights() const;
    Result<Data> typed() const;
    void check();
    void showTrial(const Trial& trial, const QString& formula, const QStringList& arguments);
    void showFeedback(const QString& text, bool isFaulty, const std::optional<Span>& span = std::nullopt);

    Workspace& m_workspace;
    Path m_site;
    FieldDef m_def;
    EditorHome m_home;
    std::optional<Snapshot> m_draft;
    FormulaEdit* m_edit;
    QLabel* m_feedback;
    QLineEdit* m_arguments;
    LiveTask m_trial;
    Data m_stored;
    QString m_shown;
    QString m_settledText; ///< The box's text when it was last filled or stored.
    bool m_isFaulty = false;
};

} // namespace steelyard
