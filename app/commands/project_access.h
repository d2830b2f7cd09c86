#pragma once

#include "app/commands/invocation.h"
#include "app/commands/progress_line.h"
#include "model/simulation/evaluator.h"
#include "model/store/document.h"

namespace steelyard {

/// The PROJECT argument and the options of a command that only reads.
class Reading {
public:
    explicit Reading(Invocation& call);
    Reading(const Reading&) = delete;
    Reading& operator=(const Reading&) = delete;
    /// Names on standard error what is not simulated and may touch the results.
    ~Reading();
    /// For a command whose output has that already.
    void omitCaveats() { m_omitsCaveats = true; }

    /// With the --set overrides. Call it after parsing.
    Snapshot snapshot() const;
    /// It shows its progress, and must not outlive this object.
    Evaluator evaluator() const;
    /// Whether what it reads differs from what is stored.
    bool isVaried() const { return !m_overrides.isEmpty() || !m_baseline.isEmpty(); }
    const QString& location() const { return m_location; }
    bool wantsJson() const { return m_json; }

    /// Refuses, naming the project, if the result is an error.
    template <typename T>
    T require(Result<T> result) const {
        if (!result)
            fail(result.error().text());
        return std::move(*result);
    }
    [[noreturn]] void fail(const QString& cause) const { refuse(m_location + ": " + cause); }

private:
    QString m_location;
    QStringList m_overrides;
    QString m_baseline;
    QString m_runs;
    QString m_seed = "1";
    QString m_threads;
    bool m_json = false;
    bool m_omitsCaveats = false;
    ProgressLine m_progress;
    mutable std::optional<Evaluator> m_evaluator;
};

/// The PROJECT argument of a command that changes it.
class Writing {
public:
    explicit Writing(Invocation& call);

    /// Adds --force, without which apply() refuses an edit that brings new errors.
    void guardAgainstErrors(Invocation& call);
    std::unique_ptr<Document> open() const { return require(Document::open(m_location)); }
    void apply(const QString& label, const Edit& edit) const;

private:
    QString m_location;
    bool m_force = true;
};

/// A constant stands for its value.
Path fieldMeantBy(const Path& path);
/// Applies `PATH=VALUE` texts in order.
Result<Snapshot> applyAssignments(const Snapshot& snapshot, QStringList assignments);

/// The cells of a CSV file, or of the one sheet of a workbook that `--sheet` must name if there are several.
Result<std::vector<QStringList>> cellsOfSheet(const QString& path, const QString& sheetName);

/// Reads a path as a table, a record or a field. A field is `table.field` or `table.id.field`.
Result<Path> parseTarget(const Snapshot& snapshot, const QString& text);

} // namespace steelyard
