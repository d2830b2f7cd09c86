#include "model/simulation/sampling.h"

#include "model/base/cancel.h"

#include <QOperatingSystemVersion>
#include <QScopeGuard>
#include <QThread>

#include <atomic>
#include <mutex>
#include <thread>

namespace steelyard {
namespace {

using Join = std::function<void()>;

Join startHelper(const std::function<void()>& work) {
    // There a std::thread has half a megabyte of stack, which is too little for the deepest formulas.
    if constexpr (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS) {
        const std::shared_ptr<QThread> thread(QThread::create(work));
        thread->setStackSize(16 << 20);
        thread->start();
        return [thread] { thread->wait(); };
    }
    return [thread = std::make_shared<std::thread>(work)] { thread->join(); };
}

} // namespace

int workerCount(const Execution& execution) {
    return execution.threads > 0 ? execution.threads
                                 : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void forEachInParallel(std::int64_t count, const Execution& execution,
                       const std::function<void(int worker, std::int64_t index)>& work) {
    std::atomic<std::int64_t> next = 0;
    std::mutex mutex;
    std::int64_t failedIndex = count;
    std::exception_ptr failure;
    const auto drain = [&](int worker) {
        for (std::int64_t index = next++; index < count; index = next++) {
            try {
                throwIfCancelled(execution.stop);
                work(worker, index);
                if (worker == 0 && execution.progress)
                    execution.progress(static_cast<double>(index + 1) / static_cast<double>(count));
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (index < failedIndex) {
                    failedIndex = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        std::vector<Join> helpers;
        const auto joinAll = qScopeGuard([&helpers] {
            for (const Join& join : helpers)
                join();
        });
        for (int worker = 1; worker < std::min<std::int64_t>(workerCount(execution), count); ++worker)
            helpers.push_back(startHelper([&drain, worker] { drain(worker); }));
        drain(0);
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace steelyard
