#include "views/economy/roll_bench.h"

#include "model/charts/power_chart.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"
#include "views/kit/sorting_table.h"
#include "views/plots/chart_plot.h"

#include <QBoxLayout>
#include <QLabel>

namespace steelyard {

RollBench::RollBench(Workspace& workspace)
    : ResultBench(workspace, Tr::tr("Rolls"), {tables::randomGear, tables::affixes}),
      m_summary(hintLabel()),
      m_affixes(sortingTable("affixOdds", Tr::tr("Affixes"), {})),
      m_plot(new ChartPlot) {
    showWholeTable();
    m_summary->setObjectName("rollSummary");
    m_plot->setAccessibleName(Tr::tr("Power"));
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_affixes, 1);
    columns->addWidget(m_plot, 1);
    auto* rows = new QVBoxLayout;
    rows->addWidget(m_summary);
    rows->addLayout(columns, 1);
    setContent(rows, Tr::tr("Tick the affixes that a player hopes to get together."));
    connect(m_affixes, &QTableWidget::itemChanged, this,
            [this](const QTableWidgetItem* item) { toggleWanted(item->row()); });
}

/// Beside the affixes it shows the random gear that was selected last.
void RollBench::refresh() {
    const std::vector<Path> all = finishedRecords(snapshot(), tables::randomGear);
    const Path before = m_gear;
    if (record().table == tables::randomGear && snapshot().record(record().table, record().record))
        m_gear = record();
    else if (!snapshot().record(m_gear.table, m_gear.record))
        m_gear = all.empty() ? Path() : all.front();
    // Its ticks are those of the other gear until the result comes.
    if (m_gear != before)
        m_affixes->setEnabled(false);
    ask(m_gear.text(), [id = m_gear.record](Evaluator& evaluator, const Snapshot& project) -> Result<Rolled> {
        if (id.isEmpty()) {
            Environment(project, evaluator.reads).members(tables::randomGear);
            return Failure{ErrorKind::NeverReached,
                           Tr::tr("Add a record to Random gear, to see how an item rolls these affixes.")};
        }
        return evaluator.run<RandomGearStudy>(project, id);
    });
}

void RollBench::present(const Result<Rolled>& now, const std::optional<Rolled>& baseline) {
    const QSignalBlocker quiet(m_affixes);
    m_ids.clear();
    m_affixes->setEnabled(true);
    m_affixes->setVisible(static_cast<bool>(now));
    m_summary->setText(now ? recordTitle(snapshot(), m_gear) + ". " + randomGearSummary(**now).join(u' ') : QString());
    setTextColour(m_summary, palette().color(QPalette::Text));
    if (!now) {
        m_plot->showMessage(m_workspace.inWords(now.error().text()), now.error().kind != ErrorKind::NeverReached);
        return;
    }
    showRows(*m_affixes, affixTable(**now));
    const Data wanted = snapshot().value(m_gear / &RandomGearFields::wanted);
    for (const RandomGearResult::Affix& affix : (*now)->affixes) {
        const bool isWanted = std::ranges::any_of(wanted.list(), [&affix](const Data& it) {
            return it[fieldKey(&WantedAffixFields::affix)].text() == affix.id.text();
        });
        m_affixes->item(static_cast<int>(m_ids.size()), 0)->setCheckState(isWanted ? Qt::Checked : Qt::Unchecked);
        m_ids.push_back(affix.id);
    }
    m_affixes->resizeColumnToContents(0);
    m_plot->draw(powerChart(**now), baseline ? std::optional(powerChart(**baseline)) : std::nullopt);
}

void RollBench::showStale(bool stale) {
    m_plot->setStale(stale);
}

/// Another tier of the same group gives way to it.
void RollBench::toggleWanted(int row) {
    const auto groupOf = [this](const QString& id) {
        const QString group = snapshot().value(Path{tables::affixes, RecordId(id)} / &AffixFields::group).text();
        return group.isEmpty() ? u'\n' + id : group.simplified().toCaseFolded();
    };
    const QString& key = fieldKey(&WantedAffixFields::affix);
    const Path place = m_gear / &RandomGearFields::wanted;
    Data::List wanted = snapshot().value(place).list();
    std::erase_if(wanted, [&](const Data& it) { return groupOf(it[key].text()) == groupOf(m_ids[row].text()); });
    if (m_affixes->item(row, 0)->checkState() == Qt::Checked)
        wanted.emplace_back(Data::Map{{key, m_ids[row].text()}});
    attempt(Tr::tr("Change %1").arg(Tr::tr("The wanted roll")),
            [&](const Snapshot& now) { return setValue(now, place, wanted.empty() ? Data() : wanted); });
}

} // namespace steelyard
