// Conditions and loops for a template that either does something or writes the flat code that does it. With plain
// values each is just C++'s own statement. With symbols it goes through every way that a run may take.
#pragma once

#include "model/flat/symbols.h"

namespace steelyard {

/// Whether a template's subject writes code, as opposed to acting.
template <typename Subject>
inline constexpr bool isStaged = false;

template <typename Subject, typename T>
using ValueIn = std::conditional_t<isStaged<Subject>, flat::Symbol<T>, T>;

/// What is assigned to under a condition or in a loop must be one of these. Each fills one cell.
template <typename Subject, typename T>
using Var = std::conditional_t<isStaged<Subject>, flat::Variable<T>,
                               std::conditional_t<sizeof(T) == sizeof(flat::Bits), T, flat::Wide<T>>>;

template <typename Subject>
using Number = ValueIn<Subject, double>;
template <typename Subject>
using Whole = ValueIn<Subject, int>;
template <typename Subject>
using Flag = ValueIn<Subject, bool>;

namespace flat {

/// Whatever jumps to it goes on where its scope ends.
class ScopeEnd {
public:
    ScopeEnd() = default;
    ScopeEnd(const ScopeEnd&) = delete;
    ScopeEnd& operator=(const ScopeEnd&) = delete;
    ~ScopeEnd() { Writer::current().bind(m_label); }

    /// True if no run is left here.
    bool when(const Symbol<bool>& condition) const {
        Writer::current().jumpIf(condition.place(), true, m_label);
        return !Writer::current().isReached();
    }

private:
    Label m_label = Writer::current().label();
};

struct PlainScopeEnd {
    static bool when(bool condition) { return condition; }
};

template <typename Part>
Q_ALWAYS_INLINE auto resultOf(const Part& part) {
    if constexpr (std::is_invocable_v<Part>)
        return valueOf(part());
    else
        return valueOf(part);
}

} // namespace flat

/// For `return`, `continue` and `break`: `if (exit.when(condition)) return;`. Declare it in the scope that is left, and
/// use it from no lambda inside that.
template <typename Subject>
using Exit = std::conditional_t<isStaged<Subject>, flat::ScopeEnd, flat::PlainScopeEnd>;

template <typename Condition, typename Then>
Q_ALWAYS_INLINE void when(const Condition& condition, const Then& then) {
    if constexpr (flat::Symbolic<Condition>) {
        if (const flat::ScopeEnd end; !end.when(!condition))
            then();
    } else if (condition) {
        then();
    }
}

template <typename Condition, typename Then, typename Otherwise>
Q_ALWAYS_INLINE void when(const Condition& condition, const Then& then, const Otherwise& otherwise) {
    if constexpr (flat::Symbolic<Condition>) {
        const flat::ScopeEnd end;
        when(condition, [&] {
            then();
            end.when(true);
        });
        if (flat::Writer::current().isReached())
            otherwise();
    } else if (condition) {
        then();
    } else {
        otherwise();
    }
}

/// `condition ? yes : no`. Either may be a function, which is called only if it is chosen.
template <typename Condition, typename Yes, typename No>
Q_ALWAYS_INLINE auto chosenBy(const Condition& condition, const Yes& yes, const No& no) {
    using First = decltype(flat::resultOf(yes));
    using Second = decltype(flat::resultOf(no));
    using Plain = flat::PlainOf<First, Second>;
    if constexpr (flat::Symbolic<Condition>) {
        flat::Variable<Plain> result;
        when(condition, [&] { result = flat::resultOf(yes); }, [&] { result = flat::resultOf(no); });
        return flat::valueOf(result);
    } else {
        using Result = std::conditional_t<flat::SomeSymbolic<First, Second>, flat::Symbol<Plain>, Plain>;
        return condition ? Result(flat::resultOf(yes)) : Result(flat::resultOf(no));
    }
}

/// `&&`, where each may be a function that is called only if those before it hold.
template <typename First, typename... Rest>
Q_ALWAYS_INLINE auto allOf(const First& first, const Rest&... rest) {
    if constexpr (sizeof...(rest) == 0)
        return flat::resultOf(first);
    else
        return chosenBy(flat::resultOf(first), [&] { return allOf(rest...); }, false);
}

/// `||`, likewise.
template <typename First, typename... Rest>
Q_ALWAYS_INLINE auto anyOf(const First& first, const Rest&... rest) {
    if constexpr (sizeof...(rest) == 0)
        return flat::resultOf(first);
    else
        return chosenBy(flat::resultOf(first), true, [&] { return anyOf(rest...); });
}

template <typename GoesOn, typename Body>
Q_ALWAYS_INLINE void repeatWhile(const GoesOn& goesOn, const Body& body) {
    if constexpr (flat::Symbolic<decltype(goesOn())>) {
        const flat::ScopeEnd end;
        flat::Writer::current().loop([&] {
            if (!end.when(!goesOn()))
                body();
        });
    } else {
        while (goesOn())
            body();
    }
}

/// Calls `body` until it gives true.
template <typename Body>
Q_ALWAYS_INLINE void repeatUntil(const Body& body) {
    repeatWhile([&] { return !body(); }, [] {});
}

/// Calls `body` with each whole number from `first` up to before `end`, which must not change meanwhile, for as long as
/// `goesOn` holds. Code for up to `mostUnrolled` calls is written with no loop.
template <typename Subject, typename GoesOn, typename Body>
Q_ALWAYS_INLINE void countUpWhile(int first, const Whole<Subject>& end, const GoesOn& goesOn, const Body& body,
                                  int mostUnrolled = 1) {
    if constexpr (isStaged<Subject>) {
        const flat::ScopeEnd past;
        if (!(end > first + mostUnrolled).known().value_or(true)) {
            for (int count = first;
                 count < first + mostUnrolled && !past.when(end <= count) && !past.when(!flat::resultOf(goesOn));
                 ++count)
                body(flat::Symbol<int>(count));
        } else if (!past.when(end <= first)) {
            flat::Variable<int> counter = first;
            counter.forget();
            flat::Writer::current().loop([&] {
                const flat::Symbol<int> count = counter;
                if (const std::optional<int> last = end.known())
                    flat::Writer::current().assume(count.place(), flat::ValueSet::between(first, *last - 1));
                if (past.when(!flat::resultOf(goesOn)))
                    return;
                body(count);
                past.when(++counter >= end);
            });
        }
    } else {
        for (int count = first; count < end && flat::resultOf(goesOn); ++count)
            body(count);
    }
}

template <typename Subject, typename Body>
Q_ALWAYS_INLINE void countUp(int first, const Whole<Subject>& end, const Body& body, int mostUnrolled = 1) {
    countUpWhile<Subject>(first, end, true, body, mostUnrolled);
}

/// Calls `body` with the value as a plain one. Code is written for each of `cases`, and gives up for any other.
template <typename Value, typename Cases, typename Body>
Q_ALWAYS_INLINE void withCase(const Value& value, const Cases& cases, const Body& body) {
    if constexpr (flat::Symbolic<Value>) {
        const auto now = flat::valueOf(value);
        const flat::ScopeEnd end;
        for (const flat::PlainOf<Value> each : cases()) {
            when(now == each, [&] {
                body(each);
                end.when(true);
            });
        }
        flat::Writer::current().giveUp();
    } else {
        body(flat::valueOf(value));
    }
}

/// Calls `fail`, which throws. Code gives up instead, and leaves the error to a run that acts.
template <typename Condition, typename Fail>
Q_ALWAYS_INLINE void failIf(const Condition& condition, const Fail& fail) {
    if constexpr (flat::Symbolic<Condition>)
        flat::Writer::current().giveUpIf(flat::valueOf(condition).place());
    else if (condition) [[unlikely]]
        fail();
}

} // namespace steelyard
