#pragma once

#include "model/links/link_refresh.h"
#include "views/exchange/notice_bar.h"
#include "views/kit/workspace.h"

#include <QFileSystemWatcher>

namespace steelyard {

/// Watches the linked files, offers to refresh when one has changes to take in, and does so when asked.
class LinkWatcher final : public NoticeBar {
public:
    explicit LinkWatcher(Workspace& workspace);

private:
    void look();
    void present(const Result<Refreshed>& trial, const QStringList& paths);
    void refresh(const std::vector<RecordId>& profiles);

    Workspace& m_workspace;
    QFileSystemWatcher m_files;
    QTimer m_pause;
    LiveTask m_task;
};

} // namespace steelyard
