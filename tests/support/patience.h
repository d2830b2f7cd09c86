#pragma once

namespace steelyard::test {

/// How long a test waits before it takes the program to have hung. The sanitizers slow a simulation many times over.
#ifdef STEELYARD_SANITIZED
inline constexpr int patienceMs = 2'700'000;
#else
inline constexpr int patienceMs = 500'000;
#endif

} // namespace steelyard::test
