// How a fight goes as its first side gains levels.
#pragma once

#include "model/fights/results/fight_result.h"
#include "model/simulation/evaluator.h"

namespace steelyard {

namespace figures {
inline const FieldId atLevel{"at_level"};
inline const FieldId fairLevel{"fair_level"};
} // namespace figures

/// Those of the main track.
struct LevelRange {
    int first = 1;
    int last = 1;

    /// At most `most` round ones, with both ends, and closer together at the start.
    std::vector<int> roundLevels(int most) const;
};

Result<LevelRange> levelRangeOf(const Snapshot& snapshot);
/// The first side of the fights, if they are several and mostly have the same one, as in a role-playing game.
std::vector<RecordId> sharedParty(const Snapshot& snapshot);
/// With these as the first side of every fight that is no draft.
Result<Snapshot> withParty(const Snapshot& snapshot, const std::vector<RecordId>& members);

// These throw Failure, and Cancelled.

Snapshot withPartyLevel(const Snapshot& snapshot, const RecordId& fight, double level);
/// Good to a few points, since it is one of many.
Estimate roughWinRate(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight, int level);
/// The level from which the first side wins as often as the fight's `fair_at`, found by halving. Its margin covers the
/// levels that are too close to call. Nothing if even the highest level is too low.
std::optional<Estimate> fairLevelOf(Evaluator& evaluator, Environment& environment, const RecordId& fight);

/// One fight in a list of them.
struct Difficulty {
    RecordId fight;
    QString name;
    std::optional<Estimate> fairLevel;
    std::vector<Estimate> winRates; ///< At the levels that were asked for.
    double healthLeft = 0;          ///< At the first of them.
    QStringList caveats;
    QString fault; ///< If there is one, it has no numbers.

    /// Grows as it gets harder.
    double hardness() const;
    QString fairLevelText() const;
    /// Follows its name, if something that is not simulated may touch it.
    QString caveatMark() const { return caveats.isEmpty() ? QString() : QStringLiteral(" †"); }
};

/// What goes under a list of them.
QString difficultyRemark(const Snapshot& snapshot, const std::vector<Difficulty>& rows);

/// Throws only Cancelled.
Difficulty difficultyOf(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight,
                        const std::vector<int>& levels);

std::vector<FieldDef> difficultyFields();

} // namespace steelyard
