#include "views/value_menu.h"

#include "model/analysis/labels.h"
#include "model/analysis/number_range.h"
#include "model/base/tr.h"
#include "views/look.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace steelyard {

void addValueActions(QMenu& menu, Workspace& workspace, const Path& path) {
    const Result<Cell> cell = workspace.snapshot().cell(path);
    if (!cell)
        return;
    const auto add = [&](const QString& icon, const QString& text, bool enabled, const std::function<void()>& action) {
        menu.addAction(lineIcon(icon), text, &workspace, action, Qt::QueuedConnection)->setEnabled(enabled);
    };
    const bool isNumber = cell->value.isNumber();
    const bool isWorkedOut =
        cell->def.type == FieldType::Computed || (cell->def.type == FieldType::Formula && cell->value.isText());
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

} // namespace steelyard
