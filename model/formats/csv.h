#pragma once

#include "model/base/result.h"

#include <QStringList>

#include <vector>

namespace steelyard {

/// The cells of text, empty rows included, without the apostrophes that toCsv() puts on for a spreadsheet. Only cells
/// in quotes keep their outer spaces.
Result<std::vector<QStringList>> splitCells(const QString& text, QChar separator);

enum class CsvReader {
    Spreadsheet, ///< Text that it would take for a formula gets a leading apostrophe.
    Program,
};

QString toCsv(const std::vector<QStringList>& rows, QChar separator = u',', CsvReader reader = CsvReader::Spreadsheet);

} // namespace steelyard
