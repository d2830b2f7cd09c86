#pragma once

#include "model/balance/field_changes.h"
#include "model/simulation/evaluator.h"

namespace steelyard {

/// The enemies that one attacker now fells with the same number of hits more or fewer.
struct HitsChange {
    struct Enemy {
        RecordId id;
        QString title;
        // Nothing where it is not felled.
        std::optional<double> before;
        std::optional<double> after;
    };

    QString attacker;
    double more = 0; ///< Negative for fewer. Infinite if they are felled on one side of the patch only.
    std::vector<Enemy> enemies;

    QString text() const;
};

struct HitChanges {
    std::vector<HitsChange> changes;
    QStringList leftOut; ///< The attackers past the limit on duels.
};

/// Tries on every character those who lead a fight, and those whom the patch arms differently. Throws Cancelled.
HitChanges compareHits(Evaluator& evaluator, const Snapshot& before, const Snapshot& after,
                       const std::vector<FieldChange>& fields);

} // namespace steelyard
