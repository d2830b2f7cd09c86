#pragma once

#include "model/journeys/kill_reward.h"
#include "views/kit/bench.h"
#include "views/kit/live_result.h"

class QScrollArea;

namespace steelyard {

class AwardTree;
class RecordCombo;

/// The kill calculator: one kill of a journey with its values, levels and perks chosen by hand, step by step.
/// It changes nothing in the project.
class KillBench final : public Bench {
public:
    explicit KillBench(Workspace& workspace);

private:
    void refresh() override;
    void ask();
    void present(const Result<KillReward>& reward);
    void buildInputs(const KillReward& reward);
    QWidget* inputFor(const KillReward::Input& input);
    QWidget* perkChooser();

    RecordCombo* m_activity;
    QScrollArea* m_inputs;
    AwardTree* m_awards;
    KillQuestion m_question;
    QStringList m_inputsShown;
    std::vector<std::function<void(const KillReward&)>> m_updates; ///< Each shows a new result in one input.
    LiveResult<KillReward> m_result;
};

} // namespace steelyard
