#pragma once

#include "model/simulation/evaluator.h"

#include <QSet>

namespace steelyard {

/// A project's record on its way into a game's file. Places are paths inside it, as `stats/atk`, with lists counted
/// from 1. Its functions throw Failure, with the place at fault as its origin.
class HeldRecord {
public:
    HeldRecord(const Snapshot& project, Path path) : m_project(project), m_path(std::move(path)) {}

    const Snapshot& project() const { return m_project; }
    Path pathOf(const QString& place = {}) const;

    /// As it is stored, with what it inherits.
    Data value(const QString& place) const;
    QString text(const QString& place) const;
    bool flag(const QString& place) const;
    /// Of a number, or of a formula that always gives the same.
    double number(const QString& place, double ifEmpty = 0) const;
    /// Refuses one that is not whole after scaling, or is below the lowest.
    qint64 whole(const QString& place, double ifEmpty = 0, double lowest = 0, double scale = 1) const;
    /// The places of a list's or a map's entries.
    QStringList entries(const QString& place) const;
    /// Of a part of the formula at a place. Nothing if it needs a fight or a roll.
    std::optional<Value> fixedValue(const QString& place, const QString& formula) const;

    [[noreturn]] void refuse(const QString& place, const QString& cause) const;

    /// Says that a field has been checked as it was written, since the file spells it in a way of its own.
    void vouchFor(const QString& field) { m_vouched << FieldId(field); }
    /// A problem for each other field in which it means something else than it does in the game that was read back. A
    /// field that only the project has, or that is only shown, is passed over.
    std::vector<Problem> differencesFrom(const Snapshot& game) const;

private:
    const Snapshot& m_project;
    Path m_path;
    QSet<FieldId> m_vouched;
};

} // namespace steelyard
