#pragma once

#include "views/kit/workspace.h"

#include <QWidget>

class QToolButton;

namespace steelyard {

struct Gauge;
struct Socket;

/// One container's durability, ammo, shield, time left and upgrade slots, each of which can be changed.
class ContainerStrip : public QWidget {
    Q_OBJECT

public:
    using Attempt = std::function<bool(const QString& label, const Edit&)>;

    ContainerStrip(Workspace& workspace, Attempt attempt, QWidget* parent = nullptr);

    /// An empty id shows nothing.
    void showContainer(const RecordId& container);

private:
    QWidget* gaugeEditor(const FieldId& field, const Gauge& gauge);
    QWidget* socketButton(const Socket& socket);
    /// If the upgrade has a ladder.
    void addLevels(QToolButton& button, const Path& upgrade);
    QWidget* eventMenu();
    QString title() const;

    Workspace& m_workspace;
    Attempt m_attempt;
    RecordId m_container;
    QWidget* m_parts = nullptr;
};

} // namespace steelyard
