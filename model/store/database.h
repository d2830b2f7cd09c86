#pragma once

#include "model/base/result.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>

namespace steelyard {

/// One SQLite connection, used by the thread that made it. Values reach SQL only as bound parameters.
class Database {
public:
    explicit Database(const QString& path);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    enum class Access { Read, Write };

    /// Runs `work` as one transaction. If a statement in it fails, nothing is changed and the failure names the file.
    Result<void> transact(Access access, const std::function<Result<void>()>& work);
    /// For statements that SQLite refuses inside a transaction.
    Result<void> attempt(const std::function<Result<void>()>& work);

    // Only inside transact() or attempt().
    QSqlQuery prepare(const QString& sql);
    QSqlQuery run(const QString& sql, const QVariantList& values = {});
    static void run(QSqlQuery& prepared, const QVariantList& values);
    /// Unlike QSqlQuery::next(), tells a damaged page from the end of the rows.
    static bool nextRow(QSqlQuery& query);

    const QString& path() const { return m_path; }

private:
    QString m_path;
    QSqlDatabase m_connection;
};

} // namespace steelyard
