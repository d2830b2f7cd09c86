#pragma once

#include "model/fights/results/fight_log.h"

#include <QWidget>

namespace steelyard {

/// One run at a glance: for each fighter its health, a tick for each action, and a line for each status.
class Timeline : public QWidget {
    Q_OBJECT

public:
    static constexpr std::size_t mostLanes = 12;

    explicit Timeline(QWidget* parent = nullptr);

    void showLog(std::shared_ptr<const FightLog> log);
    void mark(int event);

signals:
    void eventChosen(int event);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Spell {
        QString status;
        double from = 0;
        double to = 0;
        int line = 0;
    };
    struct Lane {
        QList<QPointF> health; ///< Time and share.
        std::vector<double> actions;
        std::vector<Spell> statuses;
    };

    void layOutLanes();
    QRectF laneRect(int lane) const;
    double xOf(double time) const;
    int eventAt(const QPointF& position) const;
    void paintLane(QPainter& painter, int index) const;

    std::shared_ptr<const FightLog> m_log;
    std::vector<double> m_times; ///< Of each event. Those of one round are spread over it.
    std::vector<Lane> m_lanes;
    double m_end = 1;
    int m_marked = none;
};

} // namespace steelyard
