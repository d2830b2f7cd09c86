#include "views/journeys/curve_bench.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/import/curve_cells.h"
#include "model/import/grid_edits.h"
#include "model/project/builtin_ids.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"
#include "views/plots/chart_plot.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QTableWidget>
#include <QToolButton>

namespace steelyard {

/// A press takes hold of the nearest level, and letting go sets it.
class CurvePlot final : public ChartPlot {
public:
    std::vector<CurvePoint> points;
    std::function<void(double level)> picked;
    std::function<void(double level, double xp)> moved;

private:
    QPointF valueAt(const QMouseEvent* event) const { return chart()->mapToValue(mapToScene(event->pos())); }

    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton || points.empty() ||
            !chart()->plotArea().adjusted(-8, -8, 8, 8).contains(event->pos()))
            return;
        const double x = valueAt(event).x();
        m_held = std::ranges::min(points, {}, [x](const CurvePoint& point) { return std::abs(point.level - x); });
        m_pressedAt = event->pos();
        m_hasMoved = false;
        picked(m_held->level);
        viewport()->update();
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (!m_held) {
            ChartPlot::mouseMoveEvent(event);
            return;
        }
        m_hasMoved = m_hasMoved || std::abs(event->pos().y() - m_pressedAt.y()) > 3;
        if (m_hasMoved) {
            // A pixel is worth no more than three digits.
            const double xp = QString::number(std::max(0.0, valueAt(event).y()), 'g', 3).toDouble();
            m_held->xp = xp >= 10 ? std::round(xp) : xp;
        }
        viewport()->update();
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override {
        if (const std::optional<CurvePoint> held = std::exchange(m_held, {}); held && m_hasMoved)
            moved(held->level, held->xp);
        viewport()->update();
    }

    void drawForeground(QPainter* painter, const QRectF& rect) override {
        const bool isSparse = chart()->plotArea().width() > 7.0 * static_cast<double>(points.size());
        painter->setPen(Qt::NoPen);
        for (const CurvePoint& point : points) {
            painter->setBrush(seriesColour(point.isSingle ? 1 : 0));
            if (point.isSingle || isSparse)
                painter->drawEllipse(chart()->mapToPosition({point.level, point.xp}), point.isSingle ? 4 : 2.5,
                                     point.isSingle ? 4 : 2.5);
        }
        if (m_held) {
            const QPointF position = chart()->mapToPosition({m_held->level, m_held->xp});
            painter->setBrush(seriesColour(1));
            painter->drawEllipse(position, 5, 5);
            painter->setPen(palette().color(QPalette::Text));
            painter->drawText(chart()->plotArea().adjusted(8, 2, 0, 0),
                              Tr::tr("Level %1: %2").arg(numberText(m_held->level), roundedText(m_held->xp)));
        }
        ChartPlot::drawForeground(painter, rect);
    }

    std::optional<CurvePoint> m_held;
    QPoint m_pressedAt;
    bool m_hasMoved = false;
};

namespace {

ChartData curveChart(const std::vector<CurvePoint>& points, bool logScale) {
    ChartData chart{ChartShape::Lines, {}, Tr::tr("Level"), Tr::tr("XP to next level"), false, logScale};
    ChartSeries& line = chart.series.emplace_back(chart.yTitle);
    for (const CurvePoint& point : points)
        line.points.push_back({point.level, point.xp});
    return chart;
}

} // namespace

CurveBench::CurveBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Curve"), {tables::tracks}),
      m_plot(new CurvePlot),
      m_table(new QTableWidget(0, 4)),
      m_levels(new QSpinBox),
      m_logScale(new QCheckBox(Tr::tr("Log scale"))) {
    m_plot->setObjectName("curve");
    m_plot->setAccessibleName(title());
    m_levels->setRange(2, 2000);
    m_levels->setValue(100);
    m_levels->setKeyboardTracking(false);
    m_levels->setAccessibleName(Tr::tr("Levels shown"));
    m_table->setObjectName("points");
    m_table->setAccessibleName(Tr::tr("XP to next level"));
    m_table->setHorizontalHeaderLabels(
        {Tr::tr("Level"), Tr::tr("XP to next"), Tr::tr("By formula"), Tr::tr("XP so far")});
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    auto* top = new QHBoxLayout;
    top->addWidget(plainLabel(Tr::tr("Levels shown")));
    top->addWidget(m_levels);
    top->addWidget(m_logScale);
    top->addStretch();
    QToolButton* paste =
        addToolButton(top, "copy", Tr::tr("Paste a column"), ButtonLook::Labelled, [this] { pasteColumn(); });
    paste->setObjectName("pasteCurve");
    m_table->addAction(QString(), QKeySequence::Paste, this, [this] { pasteColumn(); })
        ->setShortcutContext(Qt::WidgetShortcut);
    auto* left = new QVBoxLayout;
    left->addLayout(top);
    left->addWidget(m_plot, 1);
    auto* columns = new QHBoxLayout;
    columns->addLayout(left, 6);
    columns->addWidget(m_table, 5);
    setContent(
        columns,
        Tr::tr("Drag a point, or type over its XP, to set that level alone. Delete gives it back to the formula."));
    followPreviews();

    m_plot->picked = [this](double level) {
        m_table->setCurrentCell(static_cast<int>(level - m_points.front().level), 1);
    };
    m_plot->moved = [this](double level, double xp) { setLevel(level, Data::fromNumber(xp)); };
    connect(m_levels, &QSpinBox::valueChanged, this, &CurveBench::refresh);
    connect(m_logScale, &QCheckBox::toggled, this, &CurveBench::refresh);
    connect(m_table, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        const Data xp = parseTyped({.type = FieldType::Number}, item->text());
        if (xp.isEmpty() || (xp.isNumber() && xp.number() >= 0)) {
            setLevel(m_points[item->row()].level, xp);
        } else {
            say(Tr::tr("\"%1\" is not an amount of XP").arg(item->text()), true);
            fillTable();
        }
    });
    m_table
        ->addAction(QString(), QKeySequence::Delete, this,
                    [this] {
                        if (m_table->currentRow() >= 0)
                            setLevel(m_points[m_table->currentRow()].level, {});
                    })
        ->setShortcutContext(Qt::WidgetShortcut);
}

void CurveBench::setLevel(double level, const Data& xp) {
    const QString number = numberText(level);
    attempt(Tr::tr("Set level %1 of %2").arg(number, recordTitle(snapshot(), record())),
            [&](const Snapshot& now) { return setValue(now, record() / "xp" / number, xp); });
}

void CurveBench::pasteColumn() {
    constexpr int totalsColumn = 3;
    CurvePaste how{.decimalMark = QLocale().decimalPoint().front()};
    if (m_table->hasFocus() && m_table->currentRow() >= 0) {
        how.firstLevel = m_points[m_table->currentRow()].level;
        how.meaning = m_table->currentColumn() == totalsColumn ? std::optional(XpMeaning::Total) : std::nullopt;
    }
    attempt(Tr::tr("Paste into %1").arg(recordTitle(snapshot(), record())), [&](const Snapshot& now) {
        return pasteCurve(now, record().record, parseClipboard(QApplication::clipboard()->text()), how);
    });
}

void CurveBench::refresh() {
    const auto pointsIn = [this](const Snapshot& project) -> Result<std::vector<CurvePoint>> {
        try {
            Environment environment(project);
            return curvePoints(environment, record().record, m_levels->value());
        } catch (const Failure& error) {
            return error;
        }
    };
    const auto now = pointsIn(m_workspace.shown());
    const auto before = pointsIn(m_workspace.baseline());
    m_plot->points = m_points = now ? *now : std::vector<CurvePoint>();
    if (!now || now->empty()) {
        m_plot->showMessage(now ? Tr::tr("The track has only one level.") : m_workspace.inWords(now.error().text()),
                            !now);
    } else {
        m_plot->draw(curveChart(*now, m_logScale->isChecked()),
                     before ? std::optional(curveChart(*before, m_logScale->isChecked())) : std::nullopt);
    }
    fillTable();
}

void CurveBench::fillTable() {
    const QSignalBlocker quiet(m_table);
    m_table->setRowCount(static_cast<int>(m_points.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const CurvePoint& point = m_points[row];
        const QStringList texts{numberText(point.level), point.isSingle ? numberText(point.xp) : roundedText(point.xp),
                                point.isSingle && point.byFormula ? roundedText(*point.byFormula) : QString(),
                                roundedText(point.total)};
        for (int column = 0; column < texts.size(); ++column) {
            if (!m_table->item(row, column))
                m_table->setItem(row, column, new QTableWidgetItem);
            QTableWidgetItem* item = m_table->item(row, column);
            QFont weight = font();
            weight.setBold(point.isSingle && column == 1);
            item->setText(texts[column]);
            item->setFont(weight);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, column == 1));
            item->setForeground(column > 1 ? mutedColour() : palette().color(QPalette::Text));
        }
    }
}

} // namespace steelyard
