#pragma once

#include "model/project/builtin_ids.h"
#include "model/project/table.h"

namespace steelyard {

/// The records that are not drafts. With no table, none.
inline std::vector<RecordId> finishedRecords(const Table* table) {
    std::vector<RecordId> ids;
    for (std::size_t i = 0; table && i < table->records().size(); ++i) {
        if (const Record& record = *table->records()[i]; !record[fields::draft].isTrue())
            ids.push_back(record.id);
    }
    return ids;
}

} // namespace steelyard
