#pragma once

#include "model/base/failure.h"

#include <optional>
#include <utility>
#include <variant>

namespace steelyard {

/// A value, or why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Failure failure) : m_state(std::in_place_index<1>, std::move(failure)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Failure& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Failure> m_state;
};

/// Default-constructed, it is a success.
template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Failure failure) : m_failure(std::move(failure)) {}

    explicit operator bool() const { return !m_failure; }
    const Failure& error() const { return m_failure.value(); }

private:
    std::optional<Failure> m_failure;
};

/// Turns a Failure that `work` throws into a result.
template <typename Work>
auto catching(Work work) -> Result<decltype(work())> {
    try {
        return work();
    } catch (const Failure& failure) {
        return failure;
    }
}

/// The other way round: the value, or else it throws the Failure.
template <typename T>
T orThrow(Result<T> result) {
    if (!result)
        throw Failure(result.error());
    return std::move(*result);
}

} // namespace steelyard
