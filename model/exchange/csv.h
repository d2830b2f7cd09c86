#pragma once

#include "model/base/result.h"

#include <QStringList>

#include <vector>

namespace steelyard {

struct CsvRow {
    int line = 0; ///< Where it starts in the file, from 1.
    QStringList cells;
};

struct CsvTable {
    QStringList header;
    std::vector<CsvRow> rows; ///< Each as wide as the header.
};

/// Finds the encoding, the separator and the header, and passes over a title and empty rows. A failure gives the
/// line but not the file's name.
Result<CsvTable> readCsv(const QByteArray& bytes);

/// Text that a spreadsheet would take for a formula gets a leading apostrophe.
QString toCsv(const std::vector<QStringList>& rows, QChar separator = u',');

} // namespace steelyard
