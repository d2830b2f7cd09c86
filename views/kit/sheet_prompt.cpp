#include "views/kit/sheet_prompt.h"

#include "model/base/tr.h"
#include "model/import/matrix_cells.h"

#include <QFileDialog>
#include <QInputDialog>

namespace steelyard {

std::optional<Result<std::vector<QStringList>>> askSheetCells(QWidget* parent, const QString& title) {
    const QString path = QFileDialog::getOpenFileName(parent, title, {}, "*.csv *.tsv *.txt *.xlsx");
    if (path.isEmpty())
        return std::nullopt;
    const Result<std::vector<SheetCells>> sheets = readSheetCells(path);
    if (!sheets)
        return sheets.error();
    QStringList names;
    std::ranges::transform(*sheets, std::back_inserter(names), &SheetCells::name);
    bool isChosen = true;
    const QString name = names.size() == 1
                             ? names.front()
                             : QInputDialog::getItem(parent, title, Tr::tr("Sheet"), names, 0, false, &isChosen);
    if (!isChosen)
        return std::nullopt;
    return (*sheets)[names.indexOf(name)].rows;
}

} // namespace steelyard
