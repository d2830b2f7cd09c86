#pragma once

#include "model/inspection/simple_condition.h"
#include "views/editors/value_editor.h"

class QLineEdit;

namespace steelyard {

class FormulaEditor;
class RecordCombo;

/// A condition as drop-downs that read as a sentence: "when Health is below 30%". Any other formula is shown as one.
class ConditionEditor final : public ValueEditor {
public:
    ConditionEditor(Workspace& workspace, const Path& site, const FieldDef& def, QWidget* parent = nullptr);

    void showValue(const Data& value, bool isOwn) override;
    Data value() const override { return m_value; }
    bool showsProblems() const override;

private:
    /// The usual subjects, and the one that the value has.
    void offerModes(const QString& subject);
    void chooseMode();
    void commitSentence();
    void showSentence(const SimpleCondition& condition);

    Workspace& m_workspace;
    std::vector<Option> m_subjects;
    std::size_t m_usualSubjects = 1;
    std::vector<Option> m_phrases; ///< Whole conditions, by their formulas.
    RecordCombo* m_mode;
    RecordCombo* m_record;
    RecordCombo* m_test;
    QLineEdit* m_amount;
    FormulaEditor* m_formula;
    Data m_value;
    bool m_wantsFormula = false;
};

} // namespace steelyard
