#pragma once

#include "model/inspection/stand_ins.h"
#include "model/simulation/evaluator.h"

namespace steelyard {

/// What a formula gives as it is being typed.
struct Trial {
    QString text; ///< The value, or for dice the mean and range, and whom it was tried on.
    std::optional<Failure> error;
};

/// Tries a formula for the field at `site`, or for a computed field's definition, on stand-ins for whatever a
/// simulation would lend it. `arguments` is formula text for its parameters, separated by commas. Throws Cancelled.
Trial tryFormula(Evaluator& evaluator, const Snapshot& snapshot, const Path& site, const QString& formula,
                 const QString& arguments, Explanation* explanation = nullptr);

struct StepTrial {
    QString name;
    int line = 0; ///< From 0.
    QString text;
    bool isFault = false;
};

/// What each step of a rule gives, up to the first that fails. Throws Cancelled.
std::vector<StepTrial> trySteps(Evaluator& evaluator, const Snapshot& snapshot, const Path& site,
                                const QString& formula, const TrialCast& cast, const QString& arguments = {});
/// Fills what `cast` lacks: an ability that has the rule, a character who has that ability, and another.
TrialCast usualCast(const Snapshot& snapshot, const RecordId& rule, TrialCast cast);

/// Why a field has its value. A character's base stat is explained as far as its final value.
Explanation explainPath(Evaluator& evaluator, const Snapshot& snapshot, const Path& path);

} // namespace steelyard
