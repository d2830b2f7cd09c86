#include "views/kit/value_menu.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/game/number_range.h"
#include "model/project/cell_formula.h"
#include "views/kit/look.h"

#include "model/charts/sliders.h"
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>

namespace steelyard {

void addValueActions(QMenu& menu, Workspace& workspace, const Path& path) {
    const Result<Cell> cell = workspace.snapshot().cell(path);
    if (!cell)
        return;
    const auto add = [&](const QString& icon, const QString& text, bool enabled, const std::function<void()>& action) {
        menu.addAction(lineIcon(icon), text, &workspace, action, Qt::QueuedConnection)->setEnabled(enabled);
    };
    const bool isNumber = valueInEffect(workspace.snapshot(), path).isNumber();
    const bool isWorkedOut = !formulaBehind(cell->def, cell->value).isEmpty() ||
                             (cell->def.type == FieldType::Formula && cell->value.isText());
    add("slider", Tr::tr("Pin as a slider"), isNumber, [&workspace, path] {
        workspace.apply(Tr::tr("Pin %1").arg(describePath(workspace.snapshot(), path)),
                        [&](const Snapshot& now) { return pinSlider(now, path); });
    });
    add("chart", Tr::tr("Chart…"), isNumber || isWorkedOut,
        [&workspace, path] { emit workspace.chartRequested(path); });
    add("table-goals", Tr::tr("Goal…"), isNumber || isWorkedOut,
        [&workspace, path] { emit workspace.goalRequested(path); });
    add("table-tunings", Tr::tr("Tune…"), isNumber, [&workspace, path] { emit workspace.tuningRequested(path); });
    add("explain", Tr::tr("Why this number?"), !cell->def.isComposite(),
        [&workspace, path] { emit workspace.explainRequested(path); });
    menu.addSeparator();
    add("copy", Tr::tr("Copy its name for formulas"), true,
        [path] { QApplication::clipboard()->setText(path.text()); });
    add("close", Tr::tr("Clear"), cell->isOwn, [&workspace, path] { workspace.setValue(path, {}); });
}

void offerValueMenu(QWidget* control, Workspace& workspace, const Path& path) {
    control->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(control, &QWidget::customContextMenuRequested, control,
                     [control, &workspace, path](const QPoint& at) {
                         // The actions are about what has been typed, so that is stored first.
                         const QPointer<QWidget> alive(control);
                         QWidget* window = control->window();
                         const QPoint position = control->mapToGlobal(at);
                         if (control->hasFocus())
                             control->clearFocus();
                         auto* menu = new QMenu(window);
                         menu->setAttribute(Qt::WA_DeleteOnClose);
                         addValueActions(*menu, workspace, path);
                         auto* line = qobject_cast<QLineEdit*>(alive);
                         auto* text = qobject_cast<QPlainTextEdit*>(alive);
                         QMenu* editing = line ? line->createStandardContextMenu() : nullptr;
                         if (!line && text)
                             editing = text->createStandardContextMenu();
                         if (editing) {
                             alive->setFocus();
                             editing->setParent(menu, editing->windowFlags());
                             menu->addSeparator();
                             menu->addActions(editing->actions());
                         }
                         menu->popup(position);
                     });
}

} // namespace steelyard
