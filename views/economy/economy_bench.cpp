#include "views/economy/economy_bench.h"

#include "model/catalogue/starting_fields.h"
#include "model/charts/economy_charts.h"
#include "model/journeys/journey_study.h"
#include "model/journeys/journey_summary.h"
#include "model/project/value_check.h"
#include "views/kit/display_text.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"
#include "views/kit/note_list.h"
#include "views/kit/prompts.h"
#include "views/kit/record_combo.h"
#include "views/kit/record_look.h"
#include "views/kit/sorting_table.h"
#include "views/plots/chart_tile.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

namespace steelyard {
namespace {

/// The journey, and then the others of its family.
std::vector<RecordId> kindsOfPlayer(const Snapshot& snapshot, const RecordId& journey) {
    constexpr std::size_t mostKinds = 6;
    const Table& table = *snapshot.table(tables::journeys);
    const Record* own = table.find(journey);
    std::vector<RecordId> kinds;
    for (const RecordPtr& other : own ? std::span(table.records()) : std::span<const RecordPtr>()) {
        if (other->id == journey)
            kinds.insert(kinds.begin(), journey);
        else if (table.lineage(*other).back() == table.lineage(*own).back() && !(*other)[fields::draft].isTrue())
            kinds.push_back(other->id);
    }
    kinds.resize(std::min(kinds.size(), mostKinds));
    return kinds;
}

Result<Journeys> playKinds(Evaluator& evaluator, const Snapshot& project, const std::vector<RecordId>& kinds) {
    if (kinds.empty())
        return Failure{ErrorKind::NeverReached, Tr::tr("Add a kind of player, to see what is earned and bought.")};
    Journeys played;
    for (const RecordId& id : kinds) {
        const auto result = evaluator.run<JourneyStudy>(project, id);
        if (result)
            played.push_back(*result);
        else if (played.empty())
            return result.error();
    }
    return played;
}

} // namespace

EconomyBench::EconomyBench(Workspace& workspace)
    : ResultBench(workspace, Tr::tr("Economy"), {tables::journeys, tables::currencies, tables::purchases}),
      m_journey(new RecordCombo),
      m_resource(new RecordCombo),
      m_summary(hintLabel()),
      m_notes(new NoteList(workspace, "economyNotes", title())),
      m_tiles{new ChartTile(workspace), new ChartTile(workspace), new ChartTile(workspace)},
      m_tables{sortingTable("balances", Tr::tr("Currencies"), {}),
               sortingTable("milestones", Tr::tr("Time to each milestone"), {}),
               sortingTable("bought", Tr::tr("Purchases"), {})} {
    showWholeTable();
    m_journey->setAccessibleName(Tr::tr("Journey"));
    m_resource->setAccessibleName(Tr::tr("Currency"));
    m_resource->setObjectName("resource");
    m_summary->setObjectName("economySummary");
    auto* top = new QHBoxLayout;
    top->addWidget(m_journey, 3);
    top->addWidget(m_resource, 2);
    top->addStretch(1);
    addToolButton(top, "add", Tr::tr("Kind of player…"), ButtonLook::Labelled, [this] {
        addKindOfPlayer();
    })->setObjectName("addKind");
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(0, 0, 2, 0);
    grid->setSpacing(4);
    grid->addWidget(m_summary, 0, 0, 1, 2);
    grid->addWidget(m_notes, 1, 0, 1, 2);
    grid->addWidget(m_tiles[0], 2, 0);
    grid->addWidget(m_tiles[1], 2, 1);
    grid->addWidget(m_tables[0], 3, 0, 1, 2);
    grid->addWidget(m_tiles[2], 4, 0, 1, 2);
    grid->addWidget(m_tables[1], 5, 0, 1, 2);
    grid->addWidget(m_tables[2], 6, 0, 1, 2);
    grid->setRowStretch(7, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    for (ChartTile* tile : m_tiles)
        tile->setMinimumHeight(270);
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    auto* column = new QVBoxLayout;
    column->addLayout(top);
    column->addWidget(scroll);
    setContent(column, {});
    connect(m_journey, &QComboBox::activated, this, &EconomyBench::refresh);
    connect(m_resource, &QComboBox::activated, this, &EconomyBench::showCharts);
}

void EconomyBench::refresh() {
    const bool isOfJourneys = record().table == tables::journeys;
    const QString journey = isOfJourneys ? record().record.text() : m_journey->currentId();
    m_journey->offer(snapshot(), tables::journeys);
    if (snapshot().record(tables::journeys, RecordId(journey)))
        m_journey->setCurrentId(journey);
    m_journey->setVisible(!isOfJourneys && m_journey->count() > 0);
    const std::vector<RecordId> kinds = kindsOfPlayer(snapshot(), RecordId(m_journey->currentId()));
    QString question;
    for (const RecordId& kind : kinds)
        question += kind.text() + u'\n';
    ask(question,
        [kinds](Evaluator& evaluator, const Snapshot& project) { return playKinds(evaluator, project, kinds); });
}

void EconomyBench::present(const Result<Journeys>& now, const std::optional<Journeys>& baseline) {
    m_now = now ? *now : Journeys();
    m_baseline = baseline.value_or(Journeys());
    std::vector<Option> resources;
    std::vector<NoteList::Note> notes;
    std::array<std::vector<QStringList>, 3> tables;
    QString summary = now ? journeySummary(*m_now.front()).join(u' ') : m_workspace.inWords(now.error().text());
    if (now) {
        const JourneyResult& own = *m_now.front();
        for (const ResourceId id : resourcesInUse(own))
            resources.emplace_back(QString::number(placeOf(id)), own.plan->economy[id].source.name);
        for (const EconomyNote& note : economyNotes(own))
            notes.push_back({note.text, note.place});
        tables = {resourceTable(own), milestoneTable(m_now), offerTable(own)};
        if (resources.empty())
            summary += u' ' + Tr::tr("Nothing is earned or spent: give a currency an income, or an activity a reward.");
    }
    m_summary->setText(summary);
    setTextColour(m_summary,
                  now || now.error().kind == ErrorKind::NeverReached ? palette().color(QPalette::Text) : errorColour());
    m_notes->showNotes(std::move(notes), warningColour());
    const QString chosen = m_resource->currentText();
    m_resource->offer(resources);
    m_resource->setCurrentIndex(std::max(0, m_resource->findText(chosen)));
    m_resource->setVisible(resources.size() > 1);
    for (std::size_t index = 0; index < tables.size(); ++index) {
        constexpr int mostRows = 25;
        showRows(*m_tables[index], tables[index]);
        fitHeight(*m_tables[index], mostRows);
        m_tables[index]->setVisible(tables[index].size() > 1);
    }
    showCharts();
}

void EconomyBench::showCharts() {
    const bool hasResource = !m_resource->currentId().isEmpty();
    const Path resource =
        hasResource ? m_now.front()->plan->economy.resources[m_resource->currentId().toUInt()].source.path : Path();
    const std::array kinds{JourneyChart::Balance, JourneyChart::Flows, JourneyChart::Milestones};
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const bool canDraw = hasResource || kinds[index] == JourneyChart::Milestones;
        const Result<ChartData> chart = canDraw ? economyChart(m_now, kinds[index], resource) : Failure();
        const Result<ChartData> ghost = economyChart(m_baseline, kinds[index], resource);
        m_tiles[index]->setVisible(static_cast<bool>(chart));
        m_tiles[index]->setTitle(chart ? chart->title : QString());
        m_tiles[index]->draw(chart, ghost && chart && ghost->xTitle == chart->xTitle && ghost->yTitle == chart->yTitle
                                        ? std::optional(*ghost)
                                        : std::nullopt);
    }
}

void EconomyBench::showStale(bool stale) {
    for (ChartTile* tile : m_tiles)
        tile->setStale(stale);
}

/// It is based on the journey on show, so that it follows whatever it does not change.
void EconomyBench::addKindOfPlayer() {
    const Path model{tables::journeys, RecordId(m_journey->currentId())};
    const bool isFirst = model.record.isEmpty();
    FormDialog dialog(window(), Tr::tr("A kind of player"), Tr::tr("Add"));
    const QLineEdit* name = dialog.addLine(Tr::tr("Name"));
    std::vector<std::pair<FieldId, const QLineEdit*>> lines;
    const TableSchema& schema = snapshot().table(tables::journeys)->schema();
    const auto addLine = [&](const FieldId& field, const QString& label, const QString& usual) {
        const Data held = snapshot().value(model / field);
        lines.emplace_back(field, dialog.addLine(label.isEmpty() ? schema.field(field)->title() : label,
                                                 held.isEmpty() ? usual : valueText(held)));
    };
    addLine(idOf(&JourneyFields::hoursPerDay), {}, isFirst ? "1" : "24");
    addLine(idOf(&JourneyFields::sessionsPerDay), {}, "1");
    if (isFirst)
        addLine(idOf(&JourneyFields::lasts), Tr::tr("Days"), "30");
    dialog.form()->addRow(hintLabel(
        Tr::tr("With 0 hours, a session lasts while there is something to do. The journey's form has the rest.")));
    dialog.run([&]() -> Result<void> {
        if (name->text().trimmed().isEmpty())
            return Failure{Tr::tr("%1: a value is needed here").arg(Tr::tr("Name"))};
        Data values = isFirst ? startingFields(snapshot(), tables::journeys)
                              : Data::Map{{fields::basedOn.text(), model.record.text()}};
        for (const auto& [field, line] : lines) {
            const Data typed = parseTyped(*schema.field(field), line->text());
            if (const std::optional<QString> fault = valueFault(*schema.field(field), typed))
                return Failure{schema.field(field)->title() + ": " + *fault};
            if (line->text() != valueText(snapshot().value(model / field)))
                values = values.with(field.text(), typed);
        }
        const Result<RecordId> id =
            addNamedRecord(m_workspace, tables::journeys, values.with(fields::name.text(), name->text()));
        return id ? Result<void>() : id.error();
    });
}

} // namespace steelyard
