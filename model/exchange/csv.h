#pragma once

#include "model/exchange/source_table.h"

namespace steelyard {

/// The cells of text with `\n` line breaks, empty rows included. Only cells in quotes keep their outer spaces.
Result<std::vector<SourceRow>> splitCells(QStringView text, QChar separator, int firstLine = 1,
                                          std::size_t mostRows = SIZE_MAX, const std::stop_token& stop = {});

/// Takes off the apostrophes that toCsv() puts on for a spreadsheet.
void removeGuards(std::vector<SourceRow>& rows);

/// Finds the separator and the header, unless they are given, and passes over a title and empty rows. A failure gives
/// the line but not the file's name. Throws Cancelled.
Result<SourceTable> readCsv(const QString& text, const ReadOptions& options = {}, const std::stop_token& stop = {});

enum class CsvReader {
    Spreadsheet, ///< Text that it would take for a formula gets a leading apostrophe.
    Program,
};

QString toCsv(const std::vector<QStringList>& rows, QChar separator = u',', CsvReader reader = CsvReader::Spreadsheet);

} // namespace steelyard
