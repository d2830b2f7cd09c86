#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace steelyard {

/// Why something could not be done, in words for the designer: the file, the place and the cause.
struct Failure {
    QString message;
};

template <typename T, typename Error = Failure>
class [[nodiscard]] Result {
public:
    Result(T value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// The result of something that has no value to give. Default-constructed, it is a success.
class [[nodiscard]] Status {
public:
    Status() = default;
    Status(Failure failure) : m_failure(std::move(failure)) {}

    explicit operator bool() const { return !m_failure; }
    const Failure& error() const { return m_failure.value(); }

private:
    std::optional<Failure> m_failure;
};

} // namespace steelyard
