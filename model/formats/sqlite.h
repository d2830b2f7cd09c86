#pragma once

#include "model/base/data.h"
#include "model/base/result.h"

#include <QVariant>

namespace steelyard {

/// Whether a database has a journal beside it, which SQLite would apply to whatever file has that name.
bool hasSqliteJournal(const QString& path);
/// The database with its journal applied. Both files stay as they are.
Result<QByteArray> readSqliteWithJournal(const QString& path);
/// Has SQLite apply and remove the journal, so that the file can be replaced. Fails while a program has it open.
Result<void> settleSqliteJournal(const QString& path);

/// A name cannot be a bound parameter.
QString sqlName(QString name);
/// A list or a map becomes its JSON text.
QVariant sqlValue(const Data& value);

} // namespace steelyard
