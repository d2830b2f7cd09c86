#pragma once

#include "model/project/validation.h"
#include "model/simulation/background.h"
#include "model/simulation/evaluator.h"
#include "model/store/document.h"
#include "views/kit/finding_watch.h"

namespace steelyard {

/// What all the views of one open project share: the document, the value being tried, the baseline, the selection
/// and the problems. Views talk to it and never to each other. It must outlive them.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(std::unique_ptr<Document> document);
    ~Workspace() override;

    Document& document() { return *m_document; }
    /// Tells this project from others in the computer's settings.
    QString settingsKey() const;
    const Snapshot& snapshot() const { return m_document->snapshot(); }
    /// With the value that is being typed or dragged, if any. This is what charts draw.
    const Snapshot& shown() const { return m_preview ? *m_preview : snapshot(); }
    Background& background() { return m_background; }
    /// Makes an evaluator on a worker thread. All of them share one cache.
    std::function<Evaluator(const Execution&, Effort)> evaluators() const;

    /// One undo step. A failure is announced by failed().
    bool apply(const QString& label, const Edit& edit);
    bool setValue(const Path& path, const Data& value);
    bool report(const Result<void>& status);

    /// Tries a value out without storing it, until the next edit or endPreview(). A faulty value is not tried.
    void preview(const Path& path, const Data& value);
    void endPreview();
    bool isPreviewing() const { return m_preview.has_value(); }

    const Snapshot& baseline() const { return m_baseline; }
    /// Empty while the baseline is the project as it was opened.
    const QString& baselineName() const { return m_baselineName; }
    void setBaseline(const Snapshot& baseline, const QString& name);

    /// A table, a record, or a place inside one. Empty on the overview.
    const Path& selection() const { return m_selection; }
    void select(Path path);

    const std::vector<Problem>& problems() const { return m_problems; }
    /// The worst problem at or inside a field; null if there is none.
    const Problem* problemAt(const Path& path) const;
    /// Whether the place is in a field of the designer's that no rule reads.
    bool isUnread(const Path& path) const { return std::ranges::count(m_unread, Path{path.table, {}, path.field}) > 0; }

    const FindingWatch& findings() const { return m_findings; }
    /// All that is being worked out, findings too.
    void stopWork();
    /// A message with the places that it names as the window calls them.
    QString inWords(const QString& message) const;

signals:
    void edited(const steelyard::ChangeSet& changes);
    /// After an edit, a preview, or a change of baseline.
    void shownChanged();
    void baselineChanged();
    void selectionChanged();
    void problemsChanged();
    void failed(const QString& message);
    /// Something worth a line in the status bar.
    void noticed(const QString& message);

    // Requests that the window passes to the view concerned.
    void revealRequested(const steelyard::Path& path);
    void explainRequested(const steelyard::Path& path);
    void chartRequested(const steelyard::Path& number);
    /// The charts that read this number should be the ones on show.
    void sliderMoved(const steelyard::Path& number);
    void goalRequested(const steelyard::Path& number);
    void goalAdded();
    void importRequested();
    /// A file of observations has been added.
    void observed(const steelyard::RecordId& observation);
    void tuningRequested(const steelyard::Path& number);
    /// Shows a tuning or a build search, and starts it.
    void searchRequested(const steelyard::Path& record);
    void exportRequested(const std::vector<steelyard::RecordId>& profiles);
    /// Takes in what has changed in these profiles' linked files.
    void refreshRequested(const std::vector<steelyard::RecordId>& profiles);
    void chartAdded(const steelyard::RecordId& chart);

private:
    void findProblemsSoon();
    void takeInOutsideChanges();

    std::unique_ptr<Document> m_document;
    std::shared_ptr<SimulationCache> m_cache = std::make_shared<SimulationCache>();
    Background m_background;
    LiveTask m_problemSearch{m_background};
    FindingWatch m_findings{evaluators()};
    QTimer m_watch;
    QString m_watchFailure;
    std::optional<Snapshot> m_preview;
    Snapshot m_baseline;
    QString m_baselineName;
    Path m_selection;
    std::vector<Problem> m_problems;
    std::vector<Path> m_unread;
    QMultiHash<QString, std::size_t> m_problemsByField;
};

} // namespace steelyard
