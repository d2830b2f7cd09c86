// What was seen in the real game, against what is simulated.
#pragma once

#include "model/journeys/journey_result.h"
#include "model/observed/observed_fields.h"
#include "model/observed/sample_intervals.h"
#include "model/simulation/evaluator.h"

namespace steelyard {

/// From the best to the worst.
enum class Agreement { CannotTell, Agrees, Contradicts };

/// One number that was both observed and simulated.
struct ComparedFigure {
    enum class Kind { WinRate, Length, Hours };

    Kind kind = Kind::WinRate;
    QString label;
    std::optional<double> level;
    double count = 0; ///< Of fights or players.
    double observed = 0;
    /// Where the game's true figure may lie, given so few. Nothing if there is no spread to go by.
    std::optional<Interval> plausible;
    std::optional<Estimate> simulated; ///< Nothing if the simulation does not get there.
    Agreement agreement = Agreement::CannotTell;
    bool isJudged = true; ///< Of many levels only some are, so that each is judged more sharply.

    bool isShare() const { return kind == Kind::WinRate; }
    /// "8 of 10", or "3.2 from 5".
    QString observedText() const;
    QString plausibleText() const;
    QString simulatedText() const;
    QString verdictText() const;
};

struct Comparison {
    Path record;
    QString title;
    RecordId track;
    LevelTiming timing = LevelTiming::Reached;
    std::vector<ComparedFigure> figures;
    /// Of fights at no particular level: each length with its count.
    std::vector<std::pair<double, double>> lengths;

    Agreement agreement() const;
    /// A sentence or two.
    QString verdict() const;
};

/// Those that are no drafts, of a fight or a journey.
std::vector<RecordId> observationsOf(const Snapshot& snapshot, const Path& study, ReadSet* reads = nullptr);
/// Empty if it names none.
Path studyOfObservation(const Snapshot& snapshot, const RecordId& observation);

/// Honest observations are found to contradict less than 1 time in 20, over all the figures together. Throws Cancelled.
Result<Comparison> compareObserved(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& observation);
/// The same for a journey that has been played.
Result<Comparison> compareObserved(const JourneyResult& result, const Snapshot& snapshot, const RecordId& observation,
                                   ReadSet* reads = nullptr);

/// The word on the command line, and the one for people.
QString agreementId(Agreement agreement);
QString agreementText(Agreement agreement);

} // namespace steelyard
