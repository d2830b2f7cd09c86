#include "views/balance/observed_bench.h"

#include "model/balance/fit.h"
#include "model/game/labels.h"
#include "model/import/source_files.h"
#include "views/balance/goal_list.h"
#include "views/balance/observed_dialog.h"
#include "views/kit/drop_target.h"
#include "views/kit/look.h"
#include "views/plots/chart_tile.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace steelyard {

ObservedBench::ObservedBench(Workspace& workspace)
    : ResultBench(workspace, Tr::tr("Observed"), {tables::fights, tables::journeys, tables::observations}),
      m_choice(new QComboBox),
      m_verdict(hintLabel()),
      m_figures(new PlaceTable(
          workspace,
          {Tr::tr("Figure"), Tr::tr("Observed"), Tr::tr("Which allows"), Tr::tr("Simulated"), Tr::tr("Verdict")}, {})) {
    m_choice->setAccessibleName(Tr::tr("Observations"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_verdict->setObjectName("observedVerdict");
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_figures->setObjectName("observedFigures");
    m_figures->setAccessibleName(Tr::tr("Observed"));
    auto* line = new QHBoxLayout;
    line->addWidget(m_choice);
    addToolButton(line, "import", Tr::tr("Add a file…"), ButtonLook::Labelled, [this] { addFile({}); });
    m_fit = addToolButton(line, "table-tunings", Tr::tr("Fit numbers…"), ButtonLook::Labelled, [this] { fit(); });
    m_fit->setObjectName("fit");
    line->addStretch();
    m_remove = addToolButton(line, "delete", Tr::tr("Remove these observations"), ButtonLook::Icon, [this] {
        const Path observation{tables::observations, chosen()};
        attempt(Tr::tr("Delete %1").arg(describePath(snapshot(), observation)),
                [&](const Snapshot& now) { return removeTarget(now, observation); });
    });
    auto* charts = new QHBoxLayout;
    for (ChartTile*& tile : m_tiles) {
        tile = new ChartTile(workspace);
        tile->setMinimumHeight(250);
        charts->addWidget(tile, 1);
    }
    auto* page = new QWidget;
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins(0, 0, 2, 0);
    rows->addWidget(m_verdict);
    rows->addLayout(charts, 100);
    rows->addWidget(m_figures);
    rows->addStretch(1);
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    auto* column = new QVBoxLayout;
    column->addLayout(line);
    column->addWidget(scroll, 1);
    setContent(column, {});
    connect(m_choice, &QComboBox::activated, this, &ObservedBench::refresh);
    connect(&workspace, &Workspace::observed, this, [this](const RecordId& id) {
        m_choice->addItem({}, id.text());
        m_choice->setCurrentIndex(m_choice->count() - 1);
        if (isVisible() && snapshot().record(record().table, record().record))
            refresh();
    });
    new DropTarget(
        this, [](const QMimeData* mime, const QPoint&) { return droppedDataFiles(mime).size() == 1; },
        [this](const QMimeData* mime, const QPoint&) {
            QTimer::singleShot(0, this, [this, path = droppedDataFiles(mime).front()] { addFile(path); });
        });
}

Path ObservedBench::study() const {
    return record().table == tables::observations ? studyOfObservation(snapshot(), record().record) : record();
}

RecordId ObservedBench::chosen() const {
    return RecordId(m_choice->currentData().toString());
}

void ObservedBench::refresh() {
    const QString before = chosen().text();
    m_choice->clear();
    for (const RecordId& id :
         record().table == tables::observations ? std::vector{record().record} : observationsOf(snapshot(), record()))
        m_choice->addItem(describePath(snapshot(), {tables::observations, id}), id.text());
    m_choice->setCurrentIndex(std::max(0, m_choice->findData(before)));
    m_choice->setVisible(m_choice->count() > 1);
    for (QWidget* each : {m_fit, m_remove})
        each->setVisible(m_choice->count() > 0);
    ask(record().text() + u'\n' + chosen().text(),
        [id = chosen()](Evaluator& evaluator, const Snapshot& project) -> Result<ObservedReport> {
            const Result<Comparison> comparison = id.isEmpty() ? Failure() : compareObserved(evaluator, project, id);
            return comparison ? Result(ObservedReport{*comparison, observedCharts(evaluator, project, *comparison)})
                              : comparison.error();
        });
}

void ObservedBench::present(const Result<ObservedReport>& now, const std::optional<ObservedReport>& /*baseline*/) {
    const QString advice = record().table == tables::fights
                               ? Tr::tr("Does the real game play like this? Drop a CSV file of observed fights here: a "
                                        "row for each, with its outcome, and perhaps its length.")
                               : Tr::tr("Does the real game play like this? Drop a CSV file of level times here: a row "
                                        "for each level that a player has reached, with the time played.");
    const QString fault = chosen().isEmpty() || now ? advice : m_workspace.inWords(now.error().text());
    m_verdict->setText(now ? now->comparison.verdict() : fault);
    const bool isBad = now ? now->comparison.agreement() == Agreement::Contradicts : !chosen().isEmpty();
    setTextColour(m_verdict, isBad ? errorColour() : palette().color(QPalette::Text));
    for (std::size_t index = 0; index < m_tiles.size(); ++index) {
        m_tiles[index]->setVisible(now && index < now->charts.size());
        if (!now || index >= now->charts.size())
            continue;
        Result<ChartData> chart = now->charts[index];
        if (chart)
            chart->remark.clear();
        m_tiles[index]->setTitle(chart ? chart->title : QString());
        m_tiles[index]->draw(chart, std::nullopt);
    }
    m_figures->setVisible(static_cast<bool>(now));
    m_figures->clearRows();
    for (const ComparedFigure& figure : now ? now->comparison.figures : std::vector<ComparedFigure>()) {
        QTreeWidgetItem* row = m_figures->addRow(
            nullptr,
            {figure.label, figure.observedText(), figure.plausibleText(), figure.simulatedText(), figure.verdictText()},
            {});
        if (figure.isJudged)
            row->setIcon(4, verdictIcon(std::array{Verdict::TooClose, Verdict::Pass,
                                                   Verdict::Fail}[static_cast<int>(figure.agreement)]));
    }
    constexpr int mostRowsShown = 12;
    m_figures->setFixedHeight((std::min(m_figures->topLevelItemCount(), mostRowsShown) + 2) *
                              std::max(m_figures->sizeHintForRow(0), fontMetrics().height()));
}

void ObservedBench::showStale(bool stale) {
    for (ChartTile* tile : m_tiles)
        tile->setStale(stale);
    m_figures->setEnabled(!stale);
}

void ObservedBench::addFile(QString path) {
    if (study().table.isEmpty())
        return say(Tr::tr("choose either a fight or a journey"), true);
    if (path.isEmpty())
        path = QFileDialog::getOpenFileName(this, Tr::tr("What was seen in the real game"),
                                            QFileInfo(m_workspace.document().location()).path(),
                                            Tr::tr("Game data") + " (" + importablePatterns().join(u' ') + u')');
    if (!path.isEmpty())
        promptObservations(this, m_workspace, study(), path);
}

void ObservedBench::fit() {
    RecordId tuning;
    const auto add = [&](const Snapshot& now) -> Result<Snapshot> {
        const Result<std::pair<Snapshot, RecordId>> made = withFitOf(now, chosen());
        tuning = made ? made->second : RecordId();
        return made ? Result(made->first) : made.error();
    };
    if (attempt(Tr::tr("Fit to %1").arg(m_choice->currentText()), add))
        emit m_workspace.revealRequested({tables::tunings, tuning});
}

} // namespace steelyard
