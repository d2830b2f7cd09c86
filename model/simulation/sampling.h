#pragma once

#include "model/base/cancel.h"
#include "model/formula/chance.h"
#include "model/simulation/estimate.h"

#include <functional>
#include <optional>

namespace steelyard {

enum class Effort {
    Glance,  ///< A first estimate, soon enough to follow a slider.
    Settled, ///< Until the rates are known to the wanted precision.
};

/// Everything besides the project that a simulation's result depends on.
struct Sampling {
    Seed seed{1};
    std::optional<std::int64_t> runs; ///< Replaces the effort.
    Effort effort = Effort::Settled;
    double precision = 0.005; ///< The margin of a settled rate.

    bool operator==(const Sampling&) const = default;
};

/// How a fight is played. All give the same digits, and the others are there to be compared with the first.
enum class Engine {
    Fastest,     ///< Compiled once that pays, and native where it can be.
    Native,      ///< The same, from the first run.
    Interpreted, ///< Compiled from the first run, but never native.
    Direct,      ///< Never compiled.
    General,     ///< Nor with the short cut for bare attacks.
};

/// How a result was worked out, from the surest to the least sure.
enum class Method { None, Exact, Sampled };

/// How the work is done, which never changes its result.
struct Execution {
    int threads = 0; ///< 0 for one a core.
    StopToken stop;
    /// Told the share that is done, from the calling thread.
    std::function<void(double)> progress;
    Engine engine = Engine::Fastest;
};

/// Calls `work(worker, index)` for each index below `count`, on up to `workerCount()` threads. If some calls throw, the
/// exception of the lowest index is passed on, so the thread count does not change even the error.
void forEachInParallel(std::int64_t count, const Execution& execution,
                       const std::function<void(int worker, std::int64_t index)>& work);
int workerCount(const Execution& execution);

} // namespace steelyard
