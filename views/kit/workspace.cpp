#include "views/kit/workspace.h"

#include "model/base/tr.h"
#include "model/checks/problems.h"
#include "model/game/gear_fields.h"
#include "model/game/labels.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/references.h"
#include "model/project/value_check.h"
#include "model/project/value_text.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace steelyard {
namespace {

QString fieldKey(const Path& path) {
    return Path{path.table, path.record, path.field}.text();
}

} // namespace

Workspace::Workspace(std::unique_ptr<Document> document)
    : m_document(std::move(document)), m_baseline(m_document->snapshot()) {
    connect(m_document.get(), &Document::changed, this, [this](const ChangeSet& changes) {
        m_preview.reset();
        emit edited(changes);
        emit shownChanged();
        findProblemsSoon();
    });
    connect(&m_watch, &QTimer::timeout, this, &Workspace::takeInOutsideChanges);
    m_watch.start(1000);
    // A value that is being typed or dragged needs the cores for its charts.
    connect(this, &Workspace::shownChanged, this, [this] { m_findings.follow(snapshot()); });
    m_findings.follow(snapshot());
    findProblemsSoon();
}

void Workspace::stopWork() {
    m_background.cancelAll();
    m_findings.stop();
}

Workspace::~Workspace() = default;

std::function<Evaluator(const Execution&, Effort)> Workspace::evaluators() const {
    return [cache = m_cache](const Execution& execution, Effort effort) {
        return Evaluator(cache, {.effort = effort}, execution);
    };
}

QString Workspace::inWords(const QString& message) const {
    return inWindowWords(snapshot(), message);
}

bool Workspace::report(const Result<void>& status) {
    if (!status)
        emit failed(inWords(status.error().text()));
    return static_cast<bool>(status);
}

bool Workspace::apply(const QString& label, const Edit& edit) {
    const Result<void> status = m_document->apply(label, edit);
    endPreview();
    return report(status);
}

bool Workspace::setValue(const Path& path, const Data& value) {
    const QString place = describePath(snapshot(), path);
    QString label = Tr::tr("Change %1").arg(place);
    if (value.isEmpty())
        label = Tr::tr("Clear %1").arg(place);
    else if (!value.isList() && !value.isMap() && path.field != idOf(&ItemFields::icon))
        label = place + " = " + valueText(value).simplified().left(60);
    return apply(label, [&](const Snapshot& now) { return steelyard::setValue(now, path, value); });
}

void Workspace::preview(const Path& path, const Data& value) {
    const Result<Cell> cell = snapshot().cell(path);
    if (!cell || value.isEmpty() || valueFault(cell->def, value))
        return;
    if (cell->def.type == FieldType::Formula && value.isText() &&
        !bindFormula(snapshot(), {path, &cell->def}, value.text()).errors.empty())
        return;
    if (isCellFormula(value) &&
        !bindFormula(snapshot(), {path, &cellFormulaSite()}, formulaBehind(cell->def, value)).errors.empty())
        return;
    if (const Result<Snapshot> tried = steelyard::setValue(snapshot(), path, value)) {
        m_preview = *tried;
        emit shownChanged();
    }
}

void Workspace::endPreview() {
    if (std::exchange(m_preview, std::nullopt))
        emit shownChanged();
}

void Workspace::setBaseline(const Snapshot& baseline, const QString& name) {
    m_baseline = baseline;
    m_baselineName = name;
    emit baselineChanged();
    emit shownChanged();
}

void Workspace::select(Path path) {
    if (path == m_selection)
        return;
    m_selection = std::move(path);
    emit selectionChanged();
}

const Problem* Workspace::problemAt(const Path& path) const {
    const Problem* worst = nullptr;
    if (m_problems.empty())
        return nullptr;
    for (const std::size_t index : m_problemsByField.values(fieldKey(path))) {
        const Problem& problem = m_problems[index];
        if (path.contains(problem.place) && (!worst || problem.severity >= worst->severity))
            worst = &problem;
    }
    return worst;
}

void Workspace::findProblemsSoon() {
    m_problemSearch.start([this, content = snapshot()](const Execution& execution, const LiveTask::Deliver& deliver) {
        deliver([this, found = findProblems(content, execution.stop), unread = unreadFields(content)] {
            if (m_problemSearch.isOvertaken() || (found == m_problems && unread == m_unread))
                return;
            m_unread = unread;
            m_problems = found;
            m_problemsByField.clear();
            for (std::size_t i = 0; i < m_problems.size(); ++i)
                m_problemsByField.insert(fieldKey(m_problems[i].place), i);
            emit problemsChanged();
        });
    });
}

void Workspace::takeInOutsideChanges() {
    const Result<void> status = m_document->refresh();
    const QString failure = status ? QString() : status.error().text();
    if (std::exchange(m_watchFailure, failure) != failure && !failure.isEmpty())
        emit failed(failure);
}

QString Workspace::settingsKey() const {
    const QByteArray location = QFileInfo(m_document->location()).absoluteFilePath().toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(location, QCryptographicHash::Sha1).toHex());
}

} // namespace steelyard
