#pragma once

#include "model/exchange/profile_export.h"
#include "views/workspace.h"

namespace steelyard {

/// Runs export profiles: when asked, and after each change for those that want it. It writes nowhere, and replaces no
/// file, until the designer has agreed to that on this computer, so a stranger's project cannot.
class ExportRunner final : public QObject {
public:
    ExportRunner(Workspace& workspace, QWidget* window);

    void run(const std::vector<RecordId>& profiles);

private:
    using Finish = std::function<void(const Result<PreparedExport>&)>;

    void prepare(LiveTask& task, const std::vector<RecordId>& profiles, const Finish& finish);
    void runLiveProfiles();
    QString approvalKey() const;
    /// Those that go to a new folder, or replace a file that no export has written.
    std::vector<FileContent> unapproved(const std::vector<FileContent>& files) const;
    bool askApproval(const std::vector<FileContent>& files);
    Status write(const PreparedExport& prepared);

    Workspace& m_workspace;
    QWidget* m_window;
    LiveTask m_asked;
    LiveTask m_live;
};

} // namespace steelyard
