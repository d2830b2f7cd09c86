#include "views/fights/timeline.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/number_range.h"
#include "views/kit/look.h"

#include "model/fights/study/fight_summary.h"
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace steelyard {
namespace {

constexpr int statusLines = 3;
constexpr double nameWidth = 120;

} // namespace

Timeline::Timeline(QWidget* parent) : QWidget(parent) {
    setObjectName("timeline");
    setAccessibleName(Tr::tr("Timeline"));
    setMouseTracking(true);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void Timeline::showLog(std::shared_ptr<const FightLog> log) {
    m_log = std::move(log);
    m_marked = none;
    m_end = std::max(toSeconds(m_log->outcome.duration), 1e-3);
    m_times.clear();
    const std::vector<LoggedEvent>& events = m_log->events;
    for (auto first = events.begin(); first != events.end();) {
        const auto last = std::find_if(first, events.end(), [&](const auto& it) { return it.time != first->time; });
        const bool isRound = m_log->fight.clock == Clock::Turns && first->time > 0;
        for (auto event = first; event != last; ++event)
            m_times.push_back(
                event->time -
                (isRound ? (static_cast<double>(last - event) - 0.5) / static_cast<double>(last - first) : 0));
        first = last;
    }
    layOutLanes();
    const int line = fontMetrics().height();
    const int lanes = static_cast<int>(m_lanes.size());
    setFixedHeight(lanes * std::clamp(120 / lanes, line, 2 * line + 4) + line + 6);
    update();
}

void Timeline::layOutLanes() {
    m_lanes.assign(std::min(m_log->fighters.size(), mostLanes), {});
    const auto shown = [this](int fighter) { return fighter != none && fighter < std::ssize(m_lanes); };
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane)
        m_lanes[lane].health << QPointF(0, m_log->startHealth[lane]);
    for (std::size_t index = 0; index < m_times.size(); ++index) {
        const LoggedEvent& event = m_log->events[index];
        const double time = m_times[index];
        if (event.kind == EventKind::Use && shown(event.actor))
            m_lanes[event.actor].actions.push_back(time);
        if (!shown(event.target))
            continue;
        Lane& lane = m_lanes[event.target];
        if (const double before = lane.health.back().y(); before != event.targetHealth)
            lane.health << QPointF(time, before) << QPointF(time, event.targetHealth);
        const auto isRunning = [this](const Spell& spell) { return spell.to > m_end; };
        if (event.kind == EventKind::StatusOn && event.before == 0) {
            const auto running = static_cast<int>(std::ranges::count_if(lane.statuses, isRunning));
            lane.statuses.push_back({event.subjectName, time, HUGE_VAL, running % statusLines});
        }
        const bool endsStatus = event.kind == EventKind::StatusOff && event.after == 0;
        for (Spell& spell : lane.statuses) {
            if (isRunning(spell) &&
                (event.kind == EventKind::Fall || (endsStatus && spell.status == event.subjectName)))
                spell.to = time;
        }
    }
}

void Timeline::mark(int event) {
    m_marked = event < std::ssize(m_times) ? event : none;
    update();
}

QRectF Timeline::laneRect(int lane) const {
    const double each = (height() - fontMetrics().height() - 6.0) / static_cast<double>(m_lanes.size());
    return {nameWidth, 3 + lane * each, width() - nameWidth - 12, each - 2};
}

double Timeline::xOf(double time) const {
    return nameWidth + std::min(time / m_end, 1.0) * laneRect(0).width();
}

void Timeline::paintLane(QPainter& painter, int index) const {
    const Lane& lane = m_lanes[index];
    const QRectF rect = laneRect(index);
    const QColor colour = seriesColour(m_log->fighters[index].side);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(
        QRectF(4, rect.top(), nameWidth - 10, rect.height()), Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip,
        fontMetrics().elidedText(m_log->fighters[index].name, Qt::ElideRight, static_cast<int>(nameWidth) - 10));
    painter.fillRect(rect, tinted(mutedColour(), 0.08));
    QPolygonF shape{rect.bottomLeft()};
    for (const QPointF& point : lane.health)
        shape << QPointF(xOf(point.x()), rect.bottom() - point.y() * rect.height());
    shape << QPointF(rect.right(), shape.back().y()) << rect.bottomRight();
    painter.setPen(Qt::NoPen);
    painter.setBrush(tinted(colour, 0.5));
    painter.drawPolygon(shape);
    painter.setPen(QPen(colour.darker(130), 1));
    for (const double time : lane.actions)
        painter.drawLine(QPointF(xOf(time), rect.bottom()), QPointF(xOf(time), rect.bottom() - rect.height() / 4));
    for (const Spell& spell : lane.statuses) {
        painter.fillRect(
            QRectF(xOf(spell.from), rect.top() + 1 + 4 * spell.line, std::max(2.0, xOf(spell.to) - xOf(spell.from)), 3),
            palette().color(QPalette::Text));
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (!m_log)
        return;
    QPainter painter(this);
    for (int lane = 0; lane < std::ssize(m_lanes); ++lane)
        paintLane(painter, lane);
    const double bottom = laneRect(static_cast<int>(m_lanes.size()) - 1).bottom();
    const double line = fontMetrics().height();
    painter.setPen(mutedColour());
    painter.drawText(QRectF(4, bottom + 2, nameWidth - 14, line), Qt::AlignRight | Qt::TextDontClip,
                     Tr::tr("Time (%1)").arg(durationUnit(m_log->fight.clock)));
    const double step = std::max(m_log->fight.clock == Clock::Turns ? 1.0 : 0.0, roundStep(m_end / 10));
    for (int tick = 0; tick * step <= m_end; ++tick) {
        const double x = xOf(tick * step);
        painter.drawLine(QPointF(x, bottom), QPointF(x, bottom + 3));
        painter.drawText(QRectF(x - 30, bottom + 2, 60, line), Qt::AlignHCenter,
                         roundedText(withoutNoise(tick * step)));
    }
    if (m_marked != none) {
        painter.setPen(QPen(accentColour(), 2));
        painter.drawLine(QPointF(xOf(m_times[m_marked]), 0), QPointF(xOf(m_times[m_marked]), bottom));
    }
}

/// The first event of the nearest time.
int Timeline::eventAt(const QPointF& position) const {
    const auto nearest =
        std::ranges::min_element(m_times, {}, [&](double time) { return std::abs(xOf(time) - position.x()); });
    return nearest == m_times.end() ? none : static_cast<int>(nearest - m_times.begin());
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (const int chosen = eventAt(event->position()); chosen != none)
        emit eventChosen(chosen);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        mousePressEvent(event);
    QStringList lines;
    for (int index = 0; index < std::ssize(m_lanes); ++index) {
        if (!laneRect(index).contains(event->position()))
            continue;
        const double time = (event->position().x() - nameWidth) / laneRect(index).width() * m_end;
        const Lane& lane = m_lanes[index];
        const auto after = std::ranges::upper_bound(lane.health, time, {}, &QPointF::x);
        lines << m_log->fighters[index].name + ": " + percentText(std::prev(after)->y(), 0);
        for (const Spell& spell : lane.statuses) {
            if (spell.from <= time && time <= spell.to)
                lines << spell.status;
        }
    }
    QToolTip::showText(event->globalPosition().toPoint(), lines.isEmpty() ? QString() : plainToolTip(lines.join(u'\n')),
                       this);
}

} // namespace steelyard
