#pragma once

#include "model/project/snapshot.h"

#include <QObject>

class QFormLayout;

namespace steelyard {

class RecordCombo;

/// Three drop-downs in a form, which lead to one number: a table, a record and a place in it.
class NumberPicker : public QObject {
    Q_OBJECT

public:
    NumberPicker(Snapshot snapshot, QFormLayout* form, const QString& label);

    /// Empty if the project has no numbers.
    Path number() const;
    void choose(const Path& number);

signals:
    void changed();

private:
    void listRecords();
    void listNumbers();

    Snapshot m_snapshot;
    RecordCombo* m_table;
    RecordCombo* m_record;
    RecordCombo* m_number;
};

/// The tables with records that pass a test, for a drop-down.
std::vector<Option> tablesWhere(const Snapshot& snapshot, const std::function<bool(const Table&)>& test);
/// Formulas for a drop-down: the plain results of each fight and journey, then what is worked out for `record`.
std::vector<Option> resultOptions(const Snapshot& snapshot, const Path& record = {});

} // namespace steelyard
