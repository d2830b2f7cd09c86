#pragma once

#include "model/base/result.h"

#include <QStringList>

class QWidget;

namespace steelyard {

/// Asks for a CSV file or a workbook, and for one of its sheets, and gives its cells. Nothing if that is cancelled.
std::optional<Result<std::vector<QStringList>>> askSheetCells(QWidget* parent, const QString& title);

} // namespace steelyard
