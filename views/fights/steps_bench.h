#pragma once

#include "model/inspection/trial.h"
#include "views/kit/bench.h"

class QLineEdit;

namespace steelyard {

class FormulaEdit;
class RecordCombo;

/// The selected formula, or the selected ability's rule, in a wide editor. Each step's value stands beside it.
class StepsBench final : public Bench {
public:
    explicit StepsBench(Workspace& workspace);

    bool edits(const Path& place) const override;

private:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    Result<Data> typed() const;
    void tryOut();
    void showSteps(const std::vector<StepTrial>& steps);
    void placeValues();
    void commit();

    Path m_rule; ///< Its text.
    TrialCast m_cast;
    QWidget* m_castLine;
    RecordCombo* m_attacker;
    RecordCombo* m_ability;
    RecordCombo* m_defender;
    QLineEdit* m_arguments;
    FormulaEdit* m_edit;
    QWidget* m_margin;
    std::vector<std::pair<int, QLabel*>> m_values; ///< With their lines.
    LiveTask m_trial;
};

} // namespace steelyard
