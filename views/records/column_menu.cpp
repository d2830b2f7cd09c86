#include "views/records/column_menu.h"

#include "model/base/number_format.h"
#include "model/base/tr.h"
#include "model/inspection/grid_columns.h"
#include "model/inspection/shown_values.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"
#include "views/editors/formula_editor.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"
#include "views/records/table_columns.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>

namespace steelyard {
namespace {

void promptFormulaColumn(QWidget* parent, Workspace& workspace, const TableId& table) {
    FormDialog dialog(parent, Tr::tr("Show a column"), Tr::tr("OK"));
    QLineEdit* title = dialog.addLine(Tr::tr("Name"));
    auto* formula = new FormulaEditor(workspace, {table}, extraColumnSite(), EditorHome::Form);
    formula->setObjectName("formula");
    dialog.form()->addRow(Tr::tr("Formula"), formula);
    dialog.run([&] {
        return workspace.document().apply(Tr::tr("Show a column"), [&](const Snapshot& now) {
            return addExtraColumn(now, table, {valueText(formula->value()), title->text()});
        });
    });
}

} // namespace

void addFormatMenu(QMenu& menu, Workspace& workspace, const Path& cell, const TableColumn& column) {
    const QString current = column.isWorkedOut() ? column.added.format : formatAt(workspace.snapshot(), cell);
    const auto choose = [&workspace, cell, column](const QString& format) {
        workspace.apply(Tr::tr("Change the number format of %1").arg(column.title), [&](const Snapshot& now) {
            if (cell.table == tables::constants && cell.field == fields::value && !cell.record.isEmpty())
                return setValue(now, cell.recordPath() / fields::format, format.isEmpty() ? Data() : format);
            return setColumnFormat(now, cell.table,
                                   column.isWorkedOut() ? column.added.formula : column.place().join(u'.'), format);
        });
    };
    QMenu* formats = menu.addMenu(Tr::tr("Number format"));
    for (const QString& format : QStringList{"", "0", "0.0", "0.00", "#,##0", "#,##0.00", "0%", "0.0%"}) {
        const QString example =
            format.isEmpty() ? Tr::tr("All digits") : formattedNumber(format.endsWith(u'%') ? 0.95 : 1234.56, format);
        QAction* action = formats->addAction(example, &workspace, [choose, format] { choose(format); });
        action->setObjectName("format " + format);
        action->setCheckable(true);
        action->setChecked(format == current);
    }
    formats->addAction(Tr::tr("Other…"), &workspace, [choose, current, parent = menu.parentWidget()] {
        if (const std::optional<QString> format =
                askText(parent, Tr::tr("Number format"), Tr::tr("As in a spreadsheet"), current))
            choose(*format);
    });
}

void addColumnOffers(QMenu& menu, Workspace& workspace, const TableId& table) {
    const std::vector<TableColumn> shown = columnsOf(workspace.snapshot(), table);
    QHash<QString, QMenu*> groups;
    for (const auto& [group, column] : columnOffers(workspace.snapshot(), table)) {
        const auto isIt = [&, &column = column](const TableColumn& it) {
            return it.added.formula == column.formula || "this." + it.place().join(u'.') == column.formula;
        };
        if (std::ranges::any_of(shown, isIt))
            continue;
        QMenu*& submenu = groups[group];
        submenu = submenu ? submenu : menu.addMenu(withoutMnemonic(group));
        submenu
            ->addAction(withoutMnemonic(column.title), &workspace,
                        [&workspace, table, column = column] {
                            workspace.apply(Tr::tr("Show a column"),
                                            [&](const Snapshot& now) { return addExtraColumn(now, table, column); });
                        })
            ->setObjectName(column.formula);
    }
    menu.addAction(Tr::tr("Any formula…"), &workspace, [&workspace, table, parent = menu.parentWidget()] {
        promptFormulaColumn(parent->window(), workspace, table);
    });
}

void addRemoveColumn(QMenu& menu, Workspace& workspace, const TableId& table, const TableColumn& column) {
    menu.addAction(Tr::tr("Remove this column"), &workspace, [&workspace, table, formula = column.added.formula] {
        workspace.apply(Tr::tr("Remove this column"),
                        [&](const Snapshot& now) { return removeExtraColumn(now, table, formula); });
    });
}

} // namespace steelyard
