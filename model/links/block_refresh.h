#pragma once

#include "model/import/link_finder.h"
#include "model/links/block_edits.h"
#include "model/links/link_refresh.h"

namespace steelyard {

/// Takes what one block's file has changed into `result.after`. Its functions throw Failure.
class BlockRefresher {
public:
    /// `edits` are the project's own, of the block as it is remembered.
    BlockRefresher(const LinkedBlock& base, const PartMemory& memory, const BlockEdits& edits, LinkedBlock& disk,
                   const RefreshRequest& request, Refreshed& result);

    /// First for all blocks, so that values can refer to the records of any.
    void takeRecords();
    /// Adds to `faults` the values that do not fit.
    void takeValues(QStringList& faults);
    /// The remembered row that one of the file's was, or -1.
    int originOf(int row) const { return m_origins[row]; }
    bool fileWins(const FileChange& conflict);
    /// `block` is the file's, read by the project as it has become.
    PartMemory memoryFor(LinkedBlock& block) const;

private:
    bool isChangedInFile(int row) const;
    void takeDeletions();
    void takeRenames();
    void takeAdditions();
    void takeRow(int row, const KeyValues& base, const KeyValues& edits, LinkFinder& links, QStringList& faults);
    Path recordPath(const RecordId& id) const { return {m_mapping.table.id(), id}; }

    const LinkedBlock& m_base;
    const PartMemory& m_memory;
    const BlockEdits& m_edits;
    LinkedBlock& m_disk;
    PartMapping& m_mapping;
    const RefreshRequest& m_request;
    Refreshed& m_result;
    std::vector<int> m_rows;                      ///< For each remembered row, the file's, or -1.
    std::vector<int> m_origins;                   ///< For each of the file's rows, the remembered one, or -1.
    std::set<int> m_leftDeleted;                  ///< The file's rows whose records the project has deleted.
    QSet<std::pair<RecordId, QString>> m_pending; ///< The project's edits that are still to be exported.
    std::vector<std::pair<Path, Data>> m_values;
};

} // namespace steelyard
