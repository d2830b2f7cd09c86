#pragma once

#include "model/project/editing.h"
#include "model/simulation/evaluator.h"

#include <gtest/gtest.h>

#include <QTemporaryDir>

#include <ostream>

void PrintTo(const QString& text, std::ostream* out);

namespace steelyard {

void PrintTo(const Data& data, std::ostream* out);

namespace test {

/// The value of a result that must have succeeded.
template <typename T>
T must(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().text().toStdString());
    return std::move(*result);
}

void must(const Result<void>& status);

/// The message of a result that should have failed.
template <typename Outcome>
QString refusal(const Outcome& outcome) {
    return outcome ? "(it succeeded)" : outcome.error().text();
}

testing::AssertionResult mentions(const QString& text, const QString& part);

Data json(const QString& text);
Path path(const QString& text);
Snapshot sample(const QString& name);
/// `base` with records added or replaced: {"table": {"id": {fields}}}. "@tables" holds definitions.
Snapshot project(const QString& records, const Snapshot& base = {});
/// Applies `PATH=VALUE` texts.
Snapshot with(Snapshot snapshot, const QStringList& assignments);
/// Whether two projects hold the same records in the same order.
testing::AssertionResult sameContent(const Snapshot& a, const Snapshot& b);

/// A formula's value as `eval` prints it, or "error: " and the error.
QString text(const QString& formula, const Snapshot& snapshot = {});
/// The values of formulas that stand between semicolons, with spaces between them. `own.*.hp` is each record's.
QString texts(const QString& formulas, const Snapshot& snapshot);
double number(const QString& formula, const Snapshot& snapshot = {});
/// Each problem on a line.
QString problems(const Snapshot& snapshot);

QString sourcePath(const QString& relative);
QByteArray bytesOf(const QString& file);

/// A folder that goes away with the test.
class Scratch {
public:
    QString operator/(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
};

} // namespace test
} // namespace steelyard
