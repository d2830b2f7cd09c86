#pragma once

#include <atomic>
#include <exception>
#include <memory>

namespace steelyard {

/// Tells work whether it is still wanted. It stands in for std::stop_token, which Apple's libc++ lacks.
class StopToken {
public:
    StopToken() = default;
    explicit StopToken(std::shared_ptr<const std::atomic<bool>> flag) : m_flag(std::move(flag)) {}

    bool isRequested() const { return m_flag && *m_flag; }
    bool operator==(const StopToken&) const = default;

private:
    std::shared_ptr<const std::atomic<bool>> m_flag;
};

class StopSource {
public:
    StopToken token() const { return StopToken(m_flag); }
    void request() { *m_flag = true; }
    bool isRequested() const { return *m_flag; }

private:
    std::shared_ptr<std::atomic<bool>> m_flag = std::make_shared<std::atomic<bool>>(false);
};

/// Unwinds work whose result nobody wants any more. Whoever handed out the stop token catches it.
struct Cancelled : std::exception {};

inline void throwIfCancelled(const StopToken& stop) {
    if (stop.isRequested())
        throw Cancelled();
}

} // namespace steelyard
