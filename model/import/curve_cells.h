// A track's curve as the cells of a sheet.
#pragma once

#include "model/project/editing.h"

namespace steelyard {

enum class XpMeaning { ToNextLevel, Total };

bool isLevelHeading(const QString& heading);
/// Nothing if the heading does not say.
std::optional<XpMeaning> xpMeaningOf(const QString& heading);

struct CurvePaste {
    std::optional<double> firstLevel; ///< Of a bare column. Nothing means the track's first.
    /// Nothing leaves it to the heading. With none, a column that starts at 0 holds totals.
    std::optional<XpMeaning> meaning;
    QChar decimalMark = u'.';
};

/// Sets a track's single levels from a column of XP, which may have a heading, and the levels before it.
Result<Snapshot> pasteCurve(const Snapshot& snapshot, const RecordId& track, std::vector<QStringList> block,
                            const CurvePaste& how);

} // namespace steelyard
