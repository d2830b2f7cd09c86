#include "views/gear/container_strip.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/gear_fields.h"
#include "model/game/loadout_edits.h"
#include "model/game/rules_query.h"
#include "model/inspection/sheet.h"
#include "model/project/builtin_ids.h"
#include "views/kit/display_text.h"
#include "views/kit/flow_layout.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"
#include "views/kit/record_palette.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QToolButton>

namespace steelyard {

ContainerStrip::ContainerStrip(Workspace& workspace, Attempt attempt, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_attempt(std::move(attempt)) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

QString ContainerStrip::title() const {
    return recordTitle(m_workspace.snapshot(), {tables::containers, m_container});
}

void ContainerStrip::showContainer(const RecordId& container) {
    if (m_parts) {
        m_parts->hide();
        m_parts->deleteLater();
    }
    m_container = container;
    m_parts = new QWidget;
    layout()->addWidget(m_parts);
    auto* column = new QVBoxLayout(m_parts);
    column->setContentsMargins({});
    if (container.isEmpty())
        return;
    const auto read = askRules(m_workspace.snapshot(), [&](Compiler& compiler, Environment& environment) {
        return std::pair(ContainerState::read(compiler, environment, container),
                         socketsOf(environment, Gear::inContainer(environment, container)));
    });
    if (!read) {
        column->addWidget(hintLabel(m_workspace.inWords(read.error().text())));
        return;
    }
    const auto& [state, sockets] = *read;
    auto* gauges = new FlowLayout(nullptr, 8);
    auto* buttons = new FlowLayout;
    column->addLayout(gauges);
    column->addLayout(buttons);
    for (const auto& [field, gauge] : {std::pair(idOf(&ContainerFields::durability), state.durability),
                                       std::pair(idOf(&ContainerFields::ammo), state.ammo),
                                       std::pair(idOf(&ContainerFields::shieldHp), state.shield)}) {
        if (gauge.exists())
            gauges->addWidget(gaugeEditor(field, gauge));
    }
    if (state.timeLeft > 0)
        gauges->addWidget(gaugeEditor(idOf(&ContainerFields::timeLeft), {state.timeLeft, 0}));
    for (const Socket& socket : sockets)
        buttons->addWidget(socketButton(socket));
    if (gauges->count() > 0)
        buttons->addWidget(eventMenu());
}

QWidget* ContainerStrip::gaugeEditor(const FieldId& field, const Gauge& gauge) {
    const Path path{tables::containers, m_container, field};
    const FieldDef def = m_workspace.snapshot().cell(path)->def;
    auto* box = new QWidget;
    auto* value = new QLineEdit(numberText(gauge.now));
    value->setObjectName("gauge " + field.text());
    value->setAccessibleName(def.title());
    value->setFixedWidth(48);
    value->setAlignment(Qt::AlignRight);
    connect(value, &QLineEdit::editingFinished, this, [this, value, path, def] {
        if (value->isModified()) {
            value->setModified(false);
            m_workspace.setValue(path, parseTyped(def, value->text()));
        }
    });
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(plainLabel(def.title()), 0, 0);
    grid->addWidget(value, 0, 1);
    grid->addWidget(plainLabel(gauge.exists() ? "/ " + roundedText(gauge.max) : def.unit), 0, 2);
    if (gauge.exists()) {
        auto* bar = new QProgressBar;
        bar->setValue(static_cast<int>(100 * std::min(1.0, gauge.now / gauge.max)));
        bar->setTextVisible(false);
        bar->setFixedHeight(6);
        grid->addWidget(bar, 1, 0, 1, 3);
    }
    return box;
}

QWidget* ContainerStrip::socketButton(const Socket& socket) {
    const Snapshot& snapshot = m_workspace.snapshot();
    const QString tag = recordTitle(snapshot, {tables::tags, socket.tag});
    const Path fitted{tables::upgrades, socket.upgrade};
    auto* button = new QToolButton;
    button->setObjectName("socket");
    button->setText(withoutMnemonic(socket.upgrade.isEmpty() ? tag : recordTitle(snapshot, fitted)));
    button->setIcon(socket.upgrade.isEmpty() ? lineIcon("add") : recordIcon(snapshot, fitted));
    button->setToolTip(plainToolTip(Tr::tr("Upgrade slot: %1").arg(tag)));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    if (!socket.upgrade.isEmpty()) {
        addLevels(*button, fitted);
        menu->addAction(Tr::tr("Remove"), this, [this, fitted] {
            m_attempt(Tr::tr("Take %1 off %2").arg(recordTitle(m_workspace.snapshot(), fitted), title()),
                      [&](const Snapshot& now) { return removeUpgrade(now, m_container, fitted.record); });
        });
        menu->addAction(Tr::tr("Go to it"), this, [this, fitted] { emit m_workspace.revealRequested(fitted); });
        return button;
    }
    for (const Path& upgrade : finishedRecords(snapshot, tables::upgrades)) {
        if (snapshot.value(upgrade / "slot_tag").text() != socket.tag.text())
            continue;
        menu->addAction(
            recordIcon(snapshot, upgrade), withoutMnemonic(recordTitle(snapshot, upgrade)), this, [this, upgrade] {
                m_attempt(Tr::tr("Fit %1 to %2").arg(recordTitle(m_workspace.snapshot(), upgrade), title()),
                          [&](const Snapshot& now) { return fitUpgrade(now, m_container, upgrade.record); });
            });
    }
    if (menu->isEmpty())
        menu->addAction(Tr::tr("No upgrade has this tag yet"))->setEnabled(false);
    return button;
}

void ContainerStrip::addLevels(QToolButton& button, const Path& upgrade) {
    const Path place = Path{tables::containers, m_container} / &ContainerFields::upgradeLevels / upgrade.record;
    const auto top = std::ssize(m_workspace.snapshot().value(upgrade / &UpgradeFields::ladder).list());
    const qint64 held = m_workspace.snapshot().value(place).integer();
    if (top == 0)
        return;
    button.setText(button.text() + " +" + QString::number(held));
    QMenu* levels = button.menu()->addMenu(Tr::tr("Level"));
    for (qint64 level = 0; level <= top; ++level) {
        QAction* action = levels->addAction(u'+' + QString::number(level), this, [this, place, level] {
            m_attempt(Tr::tr("Change %1").arg(title()),
                      [&](const Snapshot& now) { return setValue(now, place, level); });
        });
        action->setCheckable(true);
        action->setChecked(level == held);
    }
}

QWidget* ContainerStrip::eventMenu() {
    constexpr double trialHit = 10;
    auto* button = new QToolButton;
    button->setText(Tr::tr("Try"));
    button->setToolTip(Tr::tr("Play one event on this copy. Undo takes it back."));
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto add = [&](const QString& text, ContainerAction action, double amount) {
        menu->addAction(text, this, [this, text, action, amount] {
            m_attempt(title() + ": " + text,
                      [&](const Snapshot& now) { return actOn(now, m_container, action, amount); });
        });
    };
    add(Tr::tr("Use once"), ContainerAction::Use, 1);
    add(Tr::tr("Take a hit of %1").arg(trialHit), ContainerAction::Hit, trialHit);
    add(Tr::tr("Repair"), ContainerAction::Repair, HUGE_VAL);
    add(Tr::tr("Reload"), ContainerAction::Reload, HUGE_VAL);
    add(Tr::tr("End the turn"), ContainerAction::EndTurn, 0);
    return button;
}

} // namespace steelyard
