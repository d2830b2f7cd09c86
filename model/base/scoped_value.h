#pragma once

#include <utility>

namespace steelyard {

/// Gives a variable another value until the end of the scope.
template <typename T>
class [[nodiscard]] ScopedValue {
public:
    ScopedValue(T& variable, std::type_identity_t<T> value)
        : m_variable(variable), m_previous(std::exchange(variable, std::move(value))) {}
    ~ScopedValue() { m_variable = std::move(m_previous); }
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;

private:
    T& m_variable;
    T m_previous;
};

} // namespace steelyard
