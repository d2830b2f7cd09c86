// Values and variables of flat code, on which C++'s operators write that code. The functions here take plain values
// too, so that one template can either do something or write the code that does it.
#pragma once

#include "model/flat/writer.h"

#include <chrono>

namespace steelyard::flat {

template <typename T>
constexpr bool isDuration = requires(T time) { time.count(); };

template <typename T>
constexpr Sort sortOf() {
    if constexpr (std::is_same_v<T, bool>)
        return Sort::Flag;
    return std::is_same_v<T, double> ? Sort::Number : Sort::Whole;
}

template <typename T>
constexpr Bits bitsOf(T value) {
    if constexpr (std::is_same_v<T, double>)
        return std::bit_cast<Bits>(value);
    else if constexpr (isDuration<T>)
        return static_cast<Bits>(value.count());
    else
        return static_cast<Bits>(value);
}

template <typename T>
constexpr T fromBits(Bits bits) {
    if constexpr (std::is_same_v<T, double>)
        return std::bit_cast<double>(bits);
    else if constexpr (isDuration<T>)
        return T(static_cast<std::int64_t>(bits));
    else
        return static_cast<T>(bits);
}

/// Lends the operators below to a class of another namespace that stands for a symbol.
struct StandIn {
    static constexpr bool isSymbolic = true;
};

/// A value that the code will have. It never changes.
template <typename T>
class Symbol {
public:
    using Plain = T;
    static constexpr bool isSymbolic = true;

    Symbol(T value = {}) : m_place(Writer::current().constant(bitsOf(value), sortOf<T>())) {}
    explicit Symbol(Place place) : m_place(place) {}
    Symbol(const Symbol&) = default;
    Symbol& operator=(const Symbol&) = delete;
    ~Symbol() = default;

    Place place() const { return m_place; }
    /// If it is the same in every run that gets here.
    std::optional<T> known() const {
        const std::optional<Bits> bits = Writer::current().knownBits(m_place);
        return bits ? std::optional(fromBits<T>(*bits)) : std::nullopt;
    }

private:
    Place m_place;
};

/// While it lives, each new Variable stands for the next cell of state. So a struct of them is laid over its twin.
class StateCursor {
public:
    StateCursor(Place address, int offset) : m_address(address), m_offset(offset) { open() = this; }
    StateCursor(const StateCursor&) = delete;
    StateCursor& operator=(const StateCursor&) = delete;
    ~StateCursor() { open() = nullptr; }

    static StateCursor*& open() {
        thread_local StateCursor* cursor = nullptr;
        return cursor;
    }
    Place next(Sort sort) { return Writer::current().state(m_address, m_offset++, sort); }

private:
    Place m_address;
    int m_offset;
};

/// A variable of the code. Like one of C++'s own, a copy is another variable.
template <typename T>
class Variable {
public:
    using Plain = T;
    static constexpr bool isSymbolic = true;

    Variable(T first = {}) : m_place(StateCursor::open() ? StateCursor::open()->next(sortOf<T>()) : local(first)) {}
    template <std::convertible_to<Symbol<T>> First>
        requires First::isSymbolic
    Variable(const First& first) : m_place(local(first)) {}
    Variable(const Variable& other) : m_place(local(other)) {}
    ~Variable() { Writer::current().retire(m_place); }

    Variable& operator=(const Variable& other) { // NOLINT(bugprone-unhandled-self-assignment): that writes no code.
        return *this = Symbol<T>(other);
    }
    template <std::convertible_to<Symbol<T>> Value>
    Variable& operator=(const Value& value) {
        Writer::current().write(m_place, Symbol<T>(value).place());
        return *this;
    }
    operator Symbol<T>() const { return Symbol<T>(Writer::current().read(m_place)); }
    /// For one that a loop is about to change.
    void forget() const { Writer::current().forget(m_place); }

private:
    static Place local(const Symbol<T>& first) { return Writer::current().variable(first.place(), sortOf<T>()); }

    Place m_place;
};

/// A plain value that fills a whole cell, so that flat code and C++ can share it.
template <typename T>
class Wide {
public:
    using Plain = T;

    Wide() = default;
    constexpr Wide(T value) : m_bits(bitsOf(value)) {}
    constexpr operator T() const { return fromBits<T>(m_bits); }

private:
    Bits m_bits;
};

template <typename T>
concept Symbolic = T::isSymbolic;

template <typename... Values>
concept SomeSymbolic = (Symbolic<Values> || ...);

template <typename T>
struct PlainType {
    using Type = T;
};

template <typename T>
    requires requires { typename T::Plain; }
struct PlainType<T> {
    using Type = T::Plain;
};

template <typename... Values>
using PlainOf = std::common_type_t<typename PlainType<Values>::Type...>;

/// As it is at this moment.
template <typename Value>
Q_ALWAYS_INLINE auto valueOf(const Value& value) {
    if constexpr (Symbolic<Value>)
        return Symbol<PlainOf<Value>>(value);
    else
        return static_cast<PlainOf<Value>>(value);
}

template <typename A, typename B>
auto computed(Opcode onNumbers, Opcode onWholes, const A& a, const B& b, int argument = 0) {
    using Result = Symbol<PlainOf<A, B>>;
    const Opcode op = sortOf<PlainOf<A, B>>() == Sort::Number ? onNumbers : onWholes;
    const Place first = Result(a).place();
    return Result(Writer::current().compute(op, first, Result(b).place(), argument));
}

template <typename A, typename B>
Symbol<bool> compared(Test onNumbers, Test onWholes, const A& a, const B& b) {
    using Operand = Symbol<PlainOf<A, B>>;
    const Test test = sortOf<PlainOf<A, B>>() == Sort::Number ? onNumbers : onWholes;
    const Place first = Operand(a).place();
    return Symbol<bool>(Writer::current().compare(test, first, Operand(b).place()));
}

// clang-format off
template <typename A, typename B> requires SomeSymbolic<A, B>
auto operator+(const A& a, const B& b) { return computed(Opcode::Add, Opcode::AddWhole, a, b); }
template <typename A, typename B> requires SomeSymbolic<A, B>
auto operator-(const A& a, const B& b) { return computed(Opcode::Subtract, Opcode::SubtractWhole, a, b); }
template <typename A, typename B> requires SomeSymbolic<A, B>
auto operator*(const A& a, const B& b) { return computed(Opcode::Multiply, Opcode::MultiplyWhole, a, b); }
template <typename A, typename B> requires SomeSymbolic<A, B> && std::same_as<PlainOf<A, B>, double>
auto operator/(const A& a, const B& b) { return computed(Opcode::Divide, Opcode::Divide, a, b); }
template <Symbolic A>
auto operator-(const A& a) { return a * PlainOf<A>(-1); }

template <typename A, typename B> requires SomeSymbolic<A, B>
Symbol<bool> operator==(const A& a, const B& b) { return compared(Test::Equal, Test::EqualWhole, a, b); }
template <typename A, typename B> requires SomeSymbolic<A, B>
Symbol<bool> operator!=(const A& a, const B& b) { return compared(Test::NotEqual, Test::NotEqualWhole, a, b); }
template <typename A, typename B> requires SomeSymbolic<A, B>
Symbol<bool> operator<(const A& a, const B& b) { return compared(Test::Less, Test::LessWhole, a, b); }
template <typename A, typename B> requires SomeSymbolic<A, B>
Symbol<bool> operator<=(const A& a, const B& b) { return compared(Test::LessOrEqual, Test::LessOrEqualWhole, a, b); }
template <typename A, typename B> requires SomeSymbolic<A, B>
Symbol<bool> operator>(const A& a, const B& b) { return b < a; }
template <typename A, typename B> requires SomeSymbolic<A, B>
Symbol<bool> operator>=(const A& a, const B& b) { return b <= a; }

// These work out both sides, so the second may only read. allOf() and anyOf() are for one that does more, and for one
// that a plain first side has to guard.
template <Symbolic A, typename B> requires std::same_as<PlainOf<A, B>, bool>
Symbol<bool> operator&&(const A& a, const B& b) { return computed(Opcode::And, Opcode::And, a, b); }
template <Symbolic A, typename B> requires std::same_as<PlainOf<A, B>, bool>
Symbol<bool> operator||(const A& a, const B& b) { return computed(Opcode::Or, Opcode::Or, a, b); }
template <Symbolic A> requires std::same_as<PlainOf<A>, bool>
Symbol<bool> operator!(const A& a) { return computed(Opcode::Xor, Opcode::Xor, a, true); }

template <typename T>
concept Changeable = !std::is_const_v<T> && requires { typename T::Plain; };

template <Changeable A, typename B> A& operator+=(A& a, const B& b) { return a = a + b; }
template <Changeable A, typename B> A& operator-=(A& a, const B& b) { return a = a - b; }
template <Changeable A, typename B> A& operator*=(A& a, const B& b) { return a = a * b; }
template <Changeable A> A& operator++(A& a) { return a += 1; }
template <Changeable A> A& operator--(A& a) { return a -= 1; }
// clang-format on

template <typename A, typename B>
Q_ALWAYS_INLINE auto lesser(const A& a, const B& b) {
    if constexpr (SomeSymbolic<A, B>)
        return computed(Opcode::Min, Opcode::MinWhole, a, b);
    else
        return std::min<PlainOf<A, B>>(a, b);
}

template <typename A, typename B>
Q_ALWAYS_INLINE auto greater(const A& a, const B& b) {
    if constexpr (SomeSymbolic<A, B>)
        return computed(Opcode::Max, Opcode::MaxWhole, a, b);
    else
        return std::max<PlainOf<A, B>>(a, b);
}

template <typename Value, typename Low, typename High>
Q_ALWAYS_INLINE auto clamped(const Value& value, const Low& low, const High& high) {
    return lesser(greater(value, low), high);
}

/// `condition ? yes : no`, with both worked out.
template <typename Condition, typename Yes, typename No>
Q_ALWAYS_INLINE auto either(const Condition& condition, const Yes& yes, const No& no) {
    using Result = PlainOf<Yes, No>;
    if constexpr (SomeSymbolic<Condition, Yes, No>)
        return Symbol<Result>(Writer::current().select(Symbol<bool>(condition).place(), Symbol<Result>(yes).place(),
                                                       Symbol<Result>(no).place()));
    else
        return condition ? static_cast<Result>(yes) : static_cast<Result>(no);
}

/// A static_cast, which also takes durations to and from their counts.
template <typename To, typename From>
Q_ALWAYS_INLINE auto convert(const From& value) {
    constexpr bool isFromNumber = sortOf<PlainOf<From>>() == Sort::Number;
    if constexpr (isFromNumber == (sortOf<To>() == Sort::Number)) {
        if constexpr (Symbolic<From>)
            return Symbol<To>(valueOf(value).place());
        else
            return fromBits<To>(bitsOf(valueOf(value)));
    } else if constexpr (Symbolic<From>) {
        return Symbol<To>(
            Writer::current().compute(isFromNumber ? Opcode::ToWhole : Opcode::ToNumber, valueOf(value).place()));
    } else if constexpr (isFromNumber) {
        return fromBits<To>(static_cast<Bits>(static_cast<std::int64_t>(value)));
    } else {
        return static_cast<double>(wholeIn(bitsOf(valueOf(value))));
    }
}

/// Of a whole number that is not below 0.
template <typename Value>
Q_ALWAYS_INLINE auto shiftedDown(const Value& value, int bits) {
    if constexpr (Symbolic<Value>)
        return Symbol<PlainOf<Value>>(
            bits == 0 ? valueOf(value).place()
                      : Writer::current().compute(Opcode::ShiftRight, valueOf(value).place(), Place::None, bits));
    else
        return valueOf(value) >> bits;
}

/// Of a whole number that is not below 0. `count` is above 1.
template <typename Value>
Q_ALWAYS_INLINE auto lowBits(const Value& value, int count) {
    const auto mask = static_cast<PlainOf<Value>>((Bits{1} << count) - 1);
    if constexpr (Symbolic<Value>)
        return computed(Opcode::And, Opcode::And, value, mask);
    else
        return valueOf(value) & mask;
}

/// An operation of formulas, without their check for a result that is not finite.
Symbol<double> applyArithmetic(Op op, const Symbol<double>& a, const Symbol<double>& b);

template <typename Number>
auto floorOf(const Number& number) {
    using steelyard::applyArithmetic;
    return applyArithmetic(Op::Floor, number, 0.0);
}

template <typename Number>
auto roundOf(const Number& number) {
    using steelyard::applyArithmetic;
    return applyArithmetic(Op::Round, number, 0.0);
}

template <typename Base, typename Exponent>
auto powerOf(const Base& base, const Exponent& exponent) {
    using steelyard::applyArithmetic;
    return applyArithmetic(Op::Power, base, exponent);
}

/// std::exchange().
template <typename Held, typename Value>
Q_ALWAYS_INLINE auto exchanged(Held& variable, const Value& value) {
    const auto before = valueOf(variable);
    variable = value;
    return before;
}

} // namespace steelyard::flat

namespace steelyard {

using flat::clamped;
using flat::convert;
using flat::either;
using flat::exchanged;
using flat::floorOf;
using flat::greater;
using flat::lesser;
using flat::lowBits;
using flat::powerOf;
using flat::roundOf;
using flat::shiftedDown;

} // namespace steelyard
