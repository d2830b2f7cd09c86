#pragma once

#include "views/kit/workspace.h"

class QFormLayout;

namespace steelyard {

class FormulaEditor;
class RecordCombo;

/// Two rows of a form: a drop-down that writes a formula, and the formula, which can then be edited.
class ResultPicker : public QObject {
    Q_OBJECT

public:
    /// The formula is checked as if it stood at `site` of `draft`.
    ResultPicker(Workspace& workspace, QFormLayout* form, const QString& label, const Snapshot& draft,
                 const Path& site);

    /// Each option's id is its formula. What is chosen or typed stays if `keepsChoice` and it is still on offer.
    void offer(std::vector<Option> options, bool keepsChoice = false);
    void choose(const QString& formula);
    void setDraft(const Snapshot& draft, const Path& site);

    QString formula() const;
    /// The option's name, or the formula if it has been edited.
    QString label() const;

signals:
    void changed();

private:
    RecordCombo* m_choice;
    FormulaEditor* m_formula;
};

} // namespace steelyard
