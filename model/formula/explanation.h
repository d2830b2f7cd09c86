#pragma once

#include <QString>

#include <vector>

namespace steelyard {

inline constexpr std::size_t maxExplainedParts = 200;

/// A value and what went into it, in the order of evaluation.
struct Explanation {
    QString label;   ///< A step's name, or a name or call as it is written.
    QString value;   ///< Empty if it failed, or only heads its parts.
    QString origin;  ///< The path of the field where it can be changed, if there is one.
    QString formula; ///< The text behind it, if it is worked out.
    std::vector<Explanation> parts;
};

} // namespace steelyard
