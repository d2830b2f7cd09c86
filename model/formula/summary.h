#pragma once

#include <functional>
#include <memory>

namespace steelyard {

/// Something that is worked out from a whole table, and is the same for every record that asks: a sum, or an index.
struct Summary {
    virtual ~Summary() = default;

    bool isReusable = true; ///< False if it rests on more than the project's content.
    std::size_t size = 1;   ///< About how many values it holds.
};

using SummaryPtr = std::shared_ptr<const Summary>;
using MakeSummary = std::function<SummaryPtr()>;

} // namespace steelyard
