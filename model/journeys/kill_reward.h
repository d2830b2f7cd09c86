#pragma once

#include "model/simulation/evaluator.h"

namespace steelyard {

/// One kill in a journey, with some things chosen by hand.
struct KillQuestion {
    RecordId journey;
    std::size_t activity = 0;
    std::map<RecordId, double> levels; ///< The others are those that the player starts with.
    std::map<RecordId, double> ranks;
    std::map<QString, Data> values; ///< Formulas in place of the activity's values, or the journey's.
};

struct KillReward {
    struct Input {
        QString name;
        Value value;
        Path record; ///< If the value is one.
    };
    struct Award {
        RecordId track;
        QString name;
        double level = 0;
        double xp = 0;
        std::optional<double> needed; ///< For the next level.
        Explanation steps;
    };

    std::vector<Input> inputs;
    std::vector<Award> awards;
    std::map<RecordId, double> levels; ///< Of every track that the rules read or that earns XP.
};

/// The track, its level, the XP, and how many such kills a level takes.
QString awardText(const KillReward::Award& award);

/// Before any reward limit. Dice are rolled from the evaluator's seed.
Result<KillReward> killReward(Evaluator& evaluator, const Snapshot& snapshot, const KillQuestion& question);

} // namespace steelyard
