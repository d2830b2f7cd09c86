#pragma once

#include "model/project/ids.h"

#include <optional>

namespace steelyard {

/// The conditions that drop-downs can say. Each is stored as an ordinary formula.
struct SimpleCondition {
    enum class Test { Below, AtMost, AtLeast, Above, HasTag, LacksTag, HasStatus, LacksStatus };

    QString subject; ///< Such as `owner` or `target`.
    Test test = Test::Below;
    RecordId record; ///< The stat, tag or status.
    QString amount;  ///< A number; with a % sign, a share of the pool's maximum.

    bool isComparison() const { return test <= Test::Above; }
    QString formula() const;
    bool operator==(const SimpleCondition&) const = default;
};

/// Nothing unless writing the result back would give the very same text.
std::optional<SimpleCondition> parseSimpleCondition(const QString& formula);

} // namespace steelyard
