#pragma once

#include "model/charts/chart_data.h"
#include "model/project/editing.h"

namespace steelyard {

/// In the order shown: those that break a game come first.
enum class FindingKind {
    MoneyLoop,
    CannotBeWon,
    Wall,
    Spike,
    AboveTheField,
    OutclassedGear,
    PriceOutlier,
    CannotBeLost,
    Unobtainable,
    UnusedAbility,
    IdleStat,
};

/// As files and the command line spell it.
QString findingKindId(FindingKind kind);
QString findingKindTitle(FindingKind kind);

struct Fix {
    QString label;
    Edit edit;
    RecordId tuning; ///< If set, the edit only adds this tuning and its goal, and the tuner has to find the numbers.
};

/// Something in a sound project that its designer probably did not mean.
struct Finding {
    FindingKind kind = FindingKind::MoneyLoop;
    Path place; ///< A record, or the field in it to look at.
    QString sentence;
    std::function<ChartData()> chart;
    std::optional<Fix> fix;
    QString detail; ///< Tells it from others of its kind on its record, in a way that outlasts edits.

    /// The same for as long as the finding stands, whatever its numbers are.
    QString key() const;
    bool isAcceptedIn(const Snapshot& snapshot) const;
    Snapshot withAccepted(const Snapshot& snapshot, bool isAccepted) const;
};

} // namespace steelyard
