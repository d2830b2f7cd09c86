#pragma once

#include "model/simulation/evaluator.h"

namespace steelyard {

/// From the best to the worst.
enum class Verdict { Pass, TooClose, Fail };

struct GoalRange {
    std::optional<double> min;
    std::optional<double> max;

    /// With neither end, the value is a condition that must hold.
    bool isCondition() const { return !min && !max; }
    /// It passes only if its whole interval is inside.
    Verdict judge(const Estimate& estimate) const;
};

/// One number that a goal asks about.
struct GoalCheck {
    QString label; ///< Whom it is about, for a goal over several records.
    Question question;
};

struct Goal {
    Path place; ///< Empty for one that is stored nowhere.
    QString title;
    GoalRange range;
    bool isShare = false;
    std::vector<GoalCheck> checks;
};

struct CheckResult {
    QString label;
    std::optional<Estimate> value;
    QString fault; ///< Why there is no value.
    Verdict verdict = Verdict::Fail;
};

struct GoalResult {
    Goal goal;
    std::vector<CheckResult> checks;
    QStringList caveats;

    Verdict verdict() const;
    /// "61.2% ± 0.5, wanted 45% to 55%", for the check that does worst.
    QString summary() const;
    QString describe(const CheckResult& check) const;
    QString valueText(const CheckResult& check) const;
    QString rangeText() const;
};

/// Those that are not drafts.
std::vector<RecordId> activeGoals(const Snapshot& snapshot);
Result<Goal> readGoal(const Snapshot& snapshot, const RecordId& id, ReadSet* reads = nullptr);
/// `FORMULA=LOW..HIGH`, split at the last `=`. Either end may be missing.
Result<Goal> parseGoal(const Snapshot& snapshot, const QString& text);

/// Throws Cancelled, as do the next two.
GoalResult measureGoal(Evaluator& evaluator, const Snapshot& snapshot, const Goal& goal);
/// What is too close to call is sampled further. A goal that cannot be read fails.
GoalResult judgeGoal(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& id);
std::vector<GoalResult> judgeGoals(Evaluator& evaluator, const Snapshot& snapshot);

/// The word in files and on the command line, and the one for people.
QString verdictId(Verdict verdict);
QString verdictText(Verdict verdict);

} // namespace steelyard
