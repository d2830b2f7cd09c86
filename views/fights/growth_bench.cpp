#include "views/fights/growth_bench.h"

#include "model/base/number_text.h"
#include "model/import/grid_edits.h"
#include "views/editors/inspector.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"
#include "views/kit/record_look.h"
#include "views/plots/chart_plot.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QTableWidget>

namespace steelyard {
namespace {

ChartData growthChart(const std::vector<GrowthPoint>& points, const QString& stat) {
    ChartData chart{ChartShape::Lines, {}, Tr::tr("Level"), stat};
    ChartSeries& line = chart.series.emplace_back(stat);
    for (const GrowthPoint& point : points)
        line.points.push_back({point.level, point.value});
    return chart;
}

/// A column or a row of them, or the second of two columns.
QStringList pastedNumbers() {
    const std::vector<QStringList> block = parseClipboard(QApplication::clipboard()->text());
    if (block.size() == 1)
        return block.front();
    QStringList texts;
    for (const QStringList& row : block)
        texts << row.value(row.size() - 1);
    return texts;
}

} // namespace

GrowthBench::GrowthBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Growth"), {tables::classes, tables::characters}),
      m_stat(new RecordCombo),
      m_form(new Inspector(workspace, idOf(&CharacterFields::growth))),
      m_plot(new ChartPlot),
      m_table(new QTableWidget(0, 2)) {
    m_stat->setObjectName("grownStat");
    m_stat->setAccessibleName(Tr::tr("Stat"));
    m_plot->setAccessibleName(title());
    m_table->setObjectName("growth");
    m_table->setAccessibleName(Tr::tr("Values by level"));
    m_table->setHorizontalHeaderLabels({Tr::tr("Level"), Tr::tr("Value")});
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    auto* left = new QVBoxLayout;
    left->addWidget(m_stat);
    left->addWidget(m_form, 1);
    auto* columns = new QHBoxLayout;
    columns->addLayout(left, 8);
    columns->addWidget(m_plot, 8);
    columns->addWidget(m_table, 4);
    setContent(columns, Tr::tr("Give an amount, or type or paste values into the table. With neither, the stat grows "
                               "as its class or the stat itself says."));
    followPreviews();

    connect(m_stat, &QComboBox::activated, this, &GrowthBench::refresh);
    connect(m_table, &QTableWidget::itemChanged, this,
            [this](const QTableWidgetItem* item) { setValues(item->row(), {item->text()}); });
    const auto onKey = [this](QKeySequence::StandardKey keys, const std::function<QStringList()>& texts) {
        m_table
            ->addAction(QString(), keys, this,
                        [this, texts] { setValues(std::max(0, m_table->currentRow()), texts()); })
            ->setShortcutContext(Qt::WidgetShortcut);
    };
    onKey(QKeySequence::Paste, pastedNumbers);
    onKey(QKeySequence::Delete, [] { return QStringList(QString()); });
}

Path GrowthBench::growthPath() const {
    return record() / &CharacterFields::growth / m_stat->currentId();
}

void GrowthBench::setValues(int firstRow, const QStringList& texts) {
    attempt(Tr::tr("Change the growth of %1").arg(recordTitle(snapshot(), record())),
            [&](const Snapshot& now) -> Result<Snapshot> {
                if (firstRow + texts.size() > std::ssize(m_points))
                    return Failure{Tr::tr("there are more values than levels")};
                Data values = now.value(growthPath() / &GrowthFields::values);
                const QString byTable = optionId(&GrowthFields::by, Growth::Table);
                // The ends stay where they were, so that one typed value does not flatten the rest.
                if (now.value(growthPath() / &GrowthFields::by).text() != byTable || values.map().empty()) {
                    values = {};
                    for (const GrowthPoint& end : {m_points.front(), m_points.back()})
                        values = values.with(numberText(end.level), Data::fromNumber(end.value));
                }
                for (qsizetype index = 0; index < texts.size(); ++index) {
                    const Data value = parseTyped({.type = FieldType::Number}, texts[index]);
                    if (!value.isEmpty() && !value.isNumber())
                        return Failure{Tr::tr("\"%1\" is not a number").arg(texts[index])};
                    values = values.with(numberText(m_points[firstRow + index].level), value);
                }
                Data::Map sorted = values.map();
                std::ranges::sort(sorted, {}, [](const auto& entry) { return entry.first.toDouble(); });
                return setValue(now, growthPath(),
                                now.value(growthPath())
                                    .with(fieldKey(&GrowthFields::by), byTable)
                                    .with(fieldKey(&GrowthFields::amount), {})
                                    .with(fieldKey(&GrowthFields::values), sorted));
            });
    fillTable();
}

void GrowthBench::refresh() {
    const RecordId chosen(m_stat->currentId());
    m_stat->offer(snapshot(), tables::stats);
    if (snapshot().record(tables::stats, chosen))
        m_stat->setCurrentId(chosen.text());
    const RecordId stat(m_stat->currentId());
    m_form->showRecord(stat.isEmpty() ? Path() : growthPath());
    const auto pointsIn = [&](const Snapshot& project) {
        return catching([&] { return growthCurve(project, record(), stat); });
    };
    const auto now = pointsIn(m_workspace.shown());
    m_points = now ? *now : std::vector<GrowthPoint>();
    if (!now || now->empty()) {
        m_plot->showMessage(now ? Tr::tr("It has no value for this stat.") : now.error().cause, false);
    } else {
        const auto before = pointsIn(m_workspace.baseline());
        m_plot->draw(growthChart(*now, m_stat->currentText()),
                     before ? std::optional(growthChart(*before, m_stat->currentText())) : std::nullopt);
    }
    fillTable();
}

void GrowthBench::fillTable() {
    const QSignalBlocker quiet(m_table);
    const Data typed = snapshot().value(growthPath() / &GrowthFields::values);
    m_table->setRowCount(static_cast<int>(m_points.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const QStringList texts{numberText(m_points[row].level), roundedText(m_points[row].value, 6)};
        for (int column = 0; column < texts.size(); ++column) {
            if (!m_table->item(row, column))
                m_table->setItem(row, column, new QTableWidgetItem);
            QTableWidgetItem* item = m_table->item(row, column);
            QFont weight = font();
            weight.setBold(column == 1 && !typed[texts.front()].isEmpty());
            item->setText(texts[column]);
            item->setFont(weight);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, column == 1));
        }
    }
}

} // namespace steelyard
