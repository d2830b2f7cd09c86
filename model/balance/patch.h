#pragma once

#include "model/balance/field_changes.h"
#include "model/balance/goals.h"
#include "model/balance/hit_changes.h"
#include "model/charts/chart_data.h"

namespace steelyard {

/// A result that differs between two versions by more than chance explains.
struct OutcomeChange {
    Path place;
    QString title;
    bool isShare = false;
    std::optional<Estimate> before;
    std::optional<Estimate> after;
    // Of a side that is no number: its text, or its error.
    QString wordsBefore;
    QString wordsAfter;

    QString text() const;
};

struct GoalChange {
    std::optional<GoalResult> before;
    GoalResult after;

    QString text() const;
};

struct ChartChange {
    ChartData after;
    std::optional<ChartData> before;
};

/// A part of a patch in words, for a terminal, a dialog or a page.
struct PatchSection {
    struct Line {
        Path place;
        QString subject;
        QString change; ///< Empty where the subject is a whole sentence.
    };

    QString title;
    std::vector<Line> lines;
};

/// What a patch changes, in the project's fields and in what comes of them.
struct Patch {
    std::vector<FieldChange> fields;
    std::vector<GoalChange> goals; ///< Those whose verdict differs, and new ones that do not pass.
    std::vector<HitsChange> hits;
    QStringList attackersLeftOut;
    std::vector<OutcomeChange> outcomes;
    std::vector<ChartChange> charts; ///< Those that differ, if they were asked for.

    /// Those that have something to say.
    std::vector<PatchSection> sections() const;
};

enum class PatchDepth { Fields, Outcomes, Charts };

/// Both versions meet the same random numbers. Throws Cancelled.
Patch comparePatch(Evaluator& evaluator, const Snapshot& before, const Snapshot& after, PatchDepth depth);

} // namespace steelyard
