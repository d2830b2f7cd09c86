#pragma once

#include "model/export/json_dialects.h"
#include "model/export/profile_records.h"

namespace steelyard {

struct PlannedFile {
    QString name;
    bool isRecordFile = false; ///< Its name comes from its record.
    std::vector<OutputBlock> blocks;
    const ProfilePart* lastPart = nullptr;
    std::vector<KeyRange> ranges;
};

/// Sorts a profile's records into files and blocks. Throws Cancelled.
Result<std::vector<PlannedFile>> planFiles(const Snapshot& snapshot, const Profile& profile, ProfileRecords& records);

} // namespace steelyard
