#include "views/gear/comparison_benches.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/character_fields.h"
#include "model/game/derived.h"
#include "model/game/labels.h"
#include "model/project/builtin_ids.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"
#include "views/kit/record_look.h"
#include "views/kit/record_palette.h"
#include "views/plots/chart_plot.h"

#include <QBoxLayout>
#include <QGraphicsLayout>
#include <QLabel>
#include <QScatterSeries>
#include <QToolTip>
#include <QValueAxis>
#include <ranges>

namespace steelyard {
namespace {

/// Offers options and keeps the choice, or else takes the one at `usual`.
void offerKeeping(RecordCombo& combo, const std::vector<Option>& options, std::size_t usual) {
    const QString chosen = combo.currentId();
    const bool hadChoice = combo.count() > 0;
    combo.offer(options);
    if (hadChoice && std::ranges::count(options, chosen, &Option::id) > 0)
        combo.setCurrentId(chosen);
    else
        combo.setCurrentIndex(static_cast<int>(std::min(usual, options.size() - 1)));
}

std::optional<double> meanAt(Evaluator& evaluator, const Snapshot& snapshot, const Path& path) {
    const Result<Answer> answer = evaluator.evaluate(snapshot, {"mean(" + path.text() + u')'});
    return answer ? std::optional(answer->value.number()) : std::nullopt;
}

} // namespace

ClassChartBench::ClassChartBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Side by side"), {tables::classes}), m_section(new RecordCombo), m_plot(new ChartPlot) {
    m_section->setAccessibleName(Tr::tr("Section"));
    m_section->setFixedWidth(220);
    m_plot->setAccessibleName(title());
    auto* column = new QVBoxLayout;
    column->addWidget(m_section);
    column->addWidget(m_plot);
    setContent(column, Tr::tr("Each class's stats, for a new character with no gear."));
    connect(m_section, &QComboBox::activated, this, &ClassChartBench::refresh);
}

void ClassChartBench::refresh() {
    constexpr std::size_t mostClasses = 12;
    std::vector<Path> classes = finishedRecords(snapshot(), tables::classes);
    QStringList leftOut;
    for (const Path& each : classes | std::views::drop(mostClasses))
        leftOut << recordTitle(snapshot(), each);
    if (leftOut.isEmpty())
        advise();
    else
        say(Tr::tr("Only the first %1 classes are compared. Left out: %2.")
                .arg(QString::number(mostClasses), firstOf(leftOut)));
    classes.resize(std::min(classes.size(), mostClasses));
    const RecordId probe = unusedId(*snapshot().table(tables::characters), "probe");
    std::vector<Snapshot> variants;
    for (const Path& each : classes)
        variants.push_back(*addRecord(snapshot(), tables::characters, probe,
                                      Data::Map{{idOf(&CharacterFields::characterClass).text(), each.record.text()}}));

    // A stat in which the classes do not differ says nothing here.
    Evaluator evaluator;
    std::vector<Option> sections;
    std::vector<std::pair<Path, std::vector<std::optional<double>>>> rows;
    for (const Path& stat : finishedRecords(snapshot(), tables::stats)) {
        std::vector<std::optional<double>> values;
        for (const Snapshot& variant : variants)
            values.push_back(
                meanAt(evaluator, variant, Path{tables::characters, probe, derived::natural} / stat.record));
        if (values.empty() || (values.size() > 1 && std::ranges::count(values, values.front()) == std::ssize(values)))
            continue;
        rows.emplace_back(stat, values);
        if (const QString section = snapshot().value(stat / "section").text();
            std::ranges::count(sections, section, &Option::id) == 0)
            sections.push_back({section, section.isEmpty() ? Tr::tr("Stats") : section});
    }
    offerKeeping(*m_section, sections, 0);
    m_section->setVisible(sections.size() > 1);
    ChartData chart{.shape = ChartShape::Bars, .xTitle = Tr::tr("Stat"), .yTitle = Tr::tr("Value")};
    for (const Path& each : classes)
        chart.series.push_back({recordTitle(snapshot(), each)});
    for (const auto& [stat, values] : rows) {
        if (snapshot().value(stat / "section").text() != m_section->currentId())
            continue;
        for (std::size_t i = 0; i < values.size(); ++i)
            chart.series[i].points.push_back({static_cast<double>(chart.categories.size()), values[i]});
        chart.categories << recordTitle(snapshot(), stat);
    }
    if (chart.categories.isEmpty())
        m_plot->showMessage(Tr::tr("The classes do not differ in any stat."), false);
    else
        m_plot->draw(chart, std::nullopt);
}

ScatterBench::ScatterBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Outliers"), {tables::items}),
      m_across(new RecordCombo),
      m_up(new RecordCombo),
      m_view(new QChartView(new QChart)),
      m_task(workspace.background()) {
    m_view->setObjectName("scatter");
    m_view->setAccessibleName(title());
    m_view->setRenderHint(QPainter::Antialiasing);
    QChart* chart = m_view->chart();
    chart->legend()->hide();
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({2, 8, 12, 0});
    chart->setBackgroundBrush(palette().base());
    chart->setBackgroundRoundness(0);
    auto* top = new QHBoxLayout;
    for (const auto& [label, combo] : {std::pair(Tr::tr("Across"), m_across), std::pair(Tr::tr("Up"), m_up)}) {
        combo->setAccessibleName(label);
        combo->setFixedWidth(190);
        top->addWidget(plainLabel(label));
        top->addWidget(combo);
        connect(combo, &QComboBox::activated, this, &ScatterBench::refresh);
    }
    top->addStretch();
    auto* column = new QVBoxLayout;
    column->addLayout(top);
    column->addWidget(m_view);
    setContent(column, Tr::tr("A dot for each item that has both numbers. Click one to open it."));
}

void ScatterBench::refresh() {
    const Table& items = *snapshot().table(tables::items);
    std::vector<Option> numbers;
    for (const FieldDef& def : items.schema().fields) {
        const bool isSet =
            std::ranges::any_of(items.records(), [&def](const RecordPtr& item) { return !(*item)[def.id].isEmpty(); });
        if (def.type == FieldType::Computed || (isSet && (def.isNumeric() || def.type == FieldType::Formula)))
            numbers.push_back({def.id.text(), def.title()});
    }
    offerKeeping(*m_across, numbers, 1);
    offerKeeping(*m_up, numbers, 0);
    m_task.start([this, content = snapshot(), across = m_across->currentId(),
                  up = m_up->currentId()](const Execution& execution, const LiveTask::Deliver& deliver) {
        Evaluator evaluator(std::make_shared<SimulationCache>(), {}, execution);
        std::vector<Dot> dots;
        for (const Path& item : finishedRecords(content, tables::items)) {
            const std::optional<double> x = meanAt(evaluator, content, item / across);
            if (const std::optional<double> y = x ? meanAt(evaluator, content, item / up) : std::nullopt)
                dots.push_back({item.record, {*x, *y}});
        }
        deliver([this, dots] {
            m_dots = dots;
            draw();
        });
    });
}

const ScatterBench::Dot* ScatterBench::dotNear(const QPointF& position) const {
    const auto nearest = std::ranges::min_element(
        m_dots, {}, [&position](const Dot& dot) { return (dot.position - position).manhattanLength(); });
    return nearest == m_dots.end() ? nullptr : &*nearest;
}

void ScatterBench::draw() {
    QChart* chart = m_view->chart();
    chart->removeAllSeries();
    for (const bool selected : {false, true}) {
        auto* series = new QScatterSeries;
        QList<QPointF> points;
        for (const Dot& dot : m_dots) {
            if (!selected || dot.item == record().record)
                points << dot.position;
        }
        series->replace(points);
        series->setMarkerSize(selected ? 15 : 11);
        series->setColor(seriesColour(selected ? 1 : 0));
        series->setBorderColor(palette().color(QPalette::Base));
        connect(series, &QXYSeries::clicked, this, [this](const QPointF& position) {
            emit m_workspace.revealRequested({tables::items, dotNear(position)->item});
        });
        connect(series, &QXYSeries::hovered, this, [this](const QPointF& position, bool isOver) {
            QStringList names;
            for (const Dot& dot : m_dots) {
                if (isOver && names.size() < 10 && dot.position == dotNear(position)->position)
                    names << recordTitle(snapshot(), {tables::items, dot.item}) + ": " + roundedText(dot.position.x()) +
                                 ", " + roundedText(dot.position.y());
            }
            QToolTip::showText(QCursor::pos(), plainToolTip(names.join(u'\n')), m_view);
        });
        chart->addSeries(series);
    }
    chart->createDefaultAxes();
    for (QAbstractAxis* each : chart->axes()) {
        auto* axis = static_cast<QValueAxis*>(each);
        const bool isAcross = axis->orientation() == Qt::Horizontal;
        double low = 0;
        double high = 0;
        for (const Dot& dot : m_dots) {
            low = std::min(low, isAcross ? dot.position.x() : dot.position.y());
            high = std::max(high, isAcross ? dot.position.x() : dot.position.y());
        }
        const double margin = high > low ? (high - low) / 20 : 1;
        axis->setRange(low - margin, high + margin);
        styleAxis(*axis, font());
        setRoundTicks(*axis, isAcross ? 10 : 6, 0);
        axis->setTitleText((isAcross ? m_across : m_up)->currentText().toHtmlEscaped());
    }
}

} // namespace steelyard
