#pragma once

#include "model/base/data.h"
#include "model/formula/number_trace.h"
#include "model/formula/summary.h"

#include <QString>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace steelyard {

class Compiler;
class Object;
using ObjectPtr = std::shared_ptr<const Object>;

/// What a formula gives: nothing, a number, yes or no, text, or an object such as a record.
class Value {
public:
    Value() = default;
    Value(double number) : m_value(number) {}
    Value(bool flag) : m_value(flag) {}
    Value(QString text) : m_value(std::move(text)) {}
    Value(const char*) = delete;
    Value(TracedNumber number) : m_value(number) {}
    Value(ObjectPtr object) : m_value(std::move(object)) {}

    /// Empty as a spreadsheet's cell is: 0 in arithmetic, "" beside text, and left out of sums and averages.
    static Value blank() {
        Value value;
        value.m_value = Blank();
        return value;
    }

    /// True of a blank too.
    bool isEmpty() const { return std::holds_alternative<std::monostate>(m_value) || isBlank(); }
    bool isBlank() const { return std::holds_alternative<Blank>(m_value); }
    bool isBoolean() const { return std::holds_alternative<bool>(m_value) || (traced() && traced()->isBoolean); }
    /// True of booleans too, which count as 1 and 0.
    bool isNumeric() const {
        return std::holds_alternative<double>(m_value) || std::holds_alternative<bool>(m_value) || traced();
    }
    bool isText() const { return std::holds_alternative<QString>(m_value); }

    /// Only for a numeric value. The caller may decide anything by it, so a traced number is fixed.
    double number() const {
        if (traced())
            traced()->trace->fix(traced()->step);
        return currentNumber();
    }
    /// The same without fixing it, for a caller that keeps track of the trace.
    double currentNumber() const {
        if (traced())
            return traced()->value;
        return isBoolean() ? std::get<bool>(m_value) : std::get<double>(m_value);
    }
    /// Null unless a plan is being made, and this follows from the project's numbers.
    const TracedNumber* traced() const { return std::get_if<TracedNumber>(&m_value); }
    /// A copy that may outlive the trace. It fixes the number.
    Value untraced() const;
    /// Null unless this is an object.
    const Object* object() const;
    /// At full precision. A record gives its id, and an empty value no text.
    QString text() const;
    /// The number that it is, or that its text or id spells.
    std::optional<double> spelledNumber() const;
    /// Rounded, for a screen.
    QString displayText() const;

private:
    struct Blank {};

    std::variant<std::monostate, double, bool, TracedNumber, QString, ObjectPtr, Blank> m_value;
};

/// As it would be stored. An object becomes its text.
Data toData(const Value& value);

/// Arithmetic on numeric values, which is traced if either is. A fault gives a number that is not finite.
Value calculate(Op op, const Value& a, const Value& b = 0.0);
/// Whether a comparison holds. Of traced numbers it fixes only the answer, not the numbers.
inline bool compare(const Value& a, Op op, const Value& b) {
    return calculate(op, a, b).number() != 0;
}

enum class Register : std::int32_t {};

/// A value that is not known until the program runs, because it depends on a roll or on a simulation's state.
struct Live {
    Register place{};
    bool isBoolean = false;
    /// If not empty, the value is no number but one of these, and the register holds its position.
    std::vector<Value> choices;
};

/// The compiler's view of an expression: folded to a value where possible, otherwise live.
class Term {
public:
    Term() = default;
    Term(Value value) : m_term(std::move(value)) {}
    Term(double number) : m_term(Value(number)) {}
    Term(bool flag) : m_term(Value(flag)) {}
    Term(QString text) : m_term(Value(std::move(text))) {}
    Term(const char*) = delete;
    Term(Live live) : m_term(std::move(live)) {}

    const Value* known() const { return std::get_if<Value>(&m_term); }
    const Live* live() const { return std::get_if<Live>(&m_term); }
    const Object* object() const { return known() ? known()->object() : nullptr; }
    bool isEmpty() const { return known() && known()->isEmpty(); }
    bool isBlank() const { return known() && known()->isBlank(); }
    bool isText() const { return known() && known()->isText(); }
    bool isNumeric() const { return known() ? known()->isNumeric() : live()->choices.empty(); }
    bool isBoolean() const { return known() ? known()->isBoolean() : live()->isBoolean; }

private:
    std::variant<Value, Live> m_term;
};

/// Anything with parts: a table, a record, a list, a fighter. This is all that formulas know about a project.
/// Each function gives nothing if the object has no such use.
class Object {
public:
    virtual ~Object() = default;

    /// How a formula names this object.
    virtual QString path() const = 0;
    /// The id by which it is compared with text and used as a key.
    virtual std::optional<QString> id() const { return std::nullopt; }
    /// Tells it from everything else in the project. Nothing for what a simulation lends or the rules put together.
    virtual std::optional<QString> identity() const { return std::nullopt; }
    /// Whether it is a table that is large enough for summary() to keep what it is given.
    virtual bool keepsSummaries() const { return false; }
    /// What `make` gives, which is called only if this question has not been answered before.
    virtual SummaryPtr summary(const QString& /*question*/, const MakeSummary& make) const { return make(); }
    /// How it prints as a result.
    virtual QString text() const { return id().value_or(path()); }

    virtual std::optional<Term> member(Compiler& /*compiler*/, const QString& /*name*/) const { return std::nullopt; }
    virtual std::optional<std::vector<Term>> elements(Compiler& /*compiler*/) const { return std::nullopt; }
    virtual std::optional<Term> call(Compiler& /*compiler*/, std::span<const Term> /*arguments*/) const {
        return std::nullopt;
    }
    /// As an entry of a list that changes while a simulation runs: whether it is in the list now.
    virtual std::optional<Term> presence(Compiler& /*compiler*/) const { return std::nullopt; }
    /// Of a table: the record with this number, counted from 1, or past its ends a row of blanks.
    virtual std::optional<Term> row(Compiler& /*compiler*/, int /*number*/) const { return std::nullopt; }
    /// Of a record: those from it to `last`, or with none, to the end of its table.
    virtual std::optional<Term> rowsThrough(Compiler& /*compiler*/, const Object* /*last*/) const {
        return std::nullopt;
    }
    /// Of a record: the field that has this title, in any letter case.
    virtual std::optional<Term> memberTitled(Compiler& /*compiler*/, const QString& /*title*/) const {
        return std::nullopt;
    }
    /// The name that people know it by.
    virtual QString title() const { return text(); }
    /// Whether it holds only plain values, and so may outlive the computation that made it.
    virtual bool standsAlone() const { return false; }
    /// What it stands for when used on its own, as a pool stands for its current value.
    virtual std::optional<Term> settle(Compiler& /*compiler*/) const { return std::nullopt; }
};

template <typename T, typename... Arguments>
Term makeObject(Arguments&&... arguments) {
    return Value(ObjectPtr(std::make_shared<const T>(std::forward<Arguments>(arguments)...)));
}

} // namespace steelyard
