#pragma once

#include "model/links/line_diff.h"
#include "views/exchange/notice_bar.h"
#include "views/kit/workspace.h"

namespace steelyard {

/// Runs export profiles: when asked, and after each change for those that want it. It writes nowhere, and replaces or
/// removes no file, until the designer has agreed to that on this computer, so a stranger's project cannot.
class ExportRunner final : public NoticeBar {
public:
    explicit ExportRunner(Workspace& workspace);

private:
    struct Export {
        PreparedExport prepared;
        std::vector<FileDiff> diffs;
    };
    using Finish = std::function<void(const Result<Export>&)>;

    void prepare(LiveTask& task, const std::vector<RecordId>& profiles, const Finish& finish);
    void run(const std::vector<RecordId>& profiles);
    void finishAsked(const Result<Export>& result);
    void runLiveProfiles();
    QString approvalKey() const;
    /// Whether it goes to a new folder, or changes a file that no export has written.
    bool needsApproval(const Export& result) const;
    bool askApproval(const Export& result);
    /// Gives the warnings.
    Result<QStringList> write(const Export& result);
    void showDiffs(const std::vector<FileDiff>& diffs, const QStringList& edits);

    Workspace& m_workspace;
    LiveTask m_asked;
    LiveTask m_live;
};

} // namespace steelyard
