#pragma once

#include "model/game/number_range.h"

#include <QObject>

#include <array>

class QFormLayout;
class QLineEdit;

namespace steelyard {

/// A row of a form: from, to and step.
class RangeEdit : public QObject {
    Q_OBJECT

public:
    explicit RangeEdit(QFormLayout* form);

    void setRange(const NumberRange& range);
    /// `fields` with `from`, `to` and `step`.
    Data addedTo(const Data& fields) const;

signals:
    void changed();

private:
    std::array<QLineEdit*, 3> m_lines{};
};

} // namespace steelyard
