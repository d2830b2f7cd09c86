#pragma once

#include "model/checks/record_checks.h"

namespace steelyard {

/// What evaluating a record has shown, and what that rests on besides the record. Records that agree in both share one.
struct TrialResult {
    std::vector<TrialProblem> problems;
    Dependencies dependencies;
};

struct RecordCheck {
    std::vector<Problem> invalid;
    std::shared_ptr<const TrialResult> trial;
};

struct TableChecks {
    Snapshot::TablePtr table;
    std::vector<RecordCheck> records;
};

/// In the order of the snapshot's tables. A hidden one has no checks.
using ProjectChecks = std::vector<TableChecks>;

/// Validates and tries every record, but takes over from the project's last check all that the edits since then
/// cannot have changed. Throws Cancelled.
std::shared_ptr<const ProjectChecks> checkRecords(const Snapshot& snapshot, const StopToken& stop);

/// How many times a record has been tried, for this snapshot and all that it is related to.
std::int64_t recordsTried(const Snapshot& snapshot);

} // namespace steelyard
