#pragma once

#include <exception>
#include <stop_token>

namespace steelyard {

/// Unwinds work whose result nobody wants any more. Whoever handed out the stop token catches it.
struct Cancelled : std::exception {};

inline void throwIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace steelyard
