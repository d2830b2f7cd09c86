#pragma once

#include "tests/support/projects.h"

namespace steelyard::test {

using OracleRow = QHash<QString, QString>;

/// A table of tests/data, by its headings. No cell may have a comma.
inline std::vector<OracleRow> oracleTable(const QString& name) {
    const QStringList lines = QString(bytesOf(sourcePath("tests/data/" + name + ".csv"))).trimmed().split(u'\n');
    const QStringList header = lines.front().split(u',');
    std::vector<OracleRow> rows;
    for (const QString& line : lines.mid(1)) {
        OracleRow& row = rows.emplace_back();
        for (qsizetype column = 0; column < header.size(); ++column)
            row[header[column]] = line.section(u',', column, column);
    }
    return rows;
}

} // namespace steelyard::test
