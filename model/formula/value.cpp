#include "model/formula/value.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"

#include <cmath>

namespace steelyard {

const Object* Value::object() const {
    const auto* pointer = std::get_if<ObjectPtr>(&m_value);
    return pointer ? pointer->get() : nullptr;
}

QString Value::text() const {
    if (isBoolean())
        return number() != 0 ? QStringLiteral("true") : QStringLiteral("false");
    if (isNumeric())
        return numberText(number());
    if (isText())
        return std::get<QString>(m_value);
    return object() ? object()->text() : QString();
}

std::optional<double> Value::spelledNumber() const {
    if (isNumeric())
        return number();
    bool isNumber = false;
    const double spelled = text().toDouble(&isNumber);
    return isNumber && std::isfinite(spelled) ? std::optional(spelled) : std::nullopt;
}

QString Value::displayText() const {
    if (isBoolean())
        return number() != 0 ? Tr::tr("yes") : Tr::tr("no");
    return isNumeric() ? roundedText(number()) : text();
}

Value Value::untraced() const {
    if (!traced())
        return *this;
    return isBoolean() ? Value(number() != 0) : Value(number());
}

Data toData(const Value& value) {
    if (value.isBoolean())
        return value.number() != 0;
    if (value.isNumeric())
        return Data::fromNumber(value.number());
    return value.isEmpty() ? Data() : value.text();
}

Value calculate(Op op, const Value& a, const Value& b) {
    const double result = applyArithmetic(op, a.currentNumber(), b.currentNumber());
    if (!std::isfinite(result))
        return result;
    if (!a.traced() && !b.traced())
        return givesBoolean(op) ? Value(result != 0) : Value(result);
    NumberTrace* trace = (a.traced() ? a : b).traced()->trace;
    const auto stepOf = [trace](const Value& value) {
        return value.traced() ? value.traced()->step : trace->addNumber(value.number());
    };
    return TracedNumber{result, trace, trace->addOperation(op, stepOf(a), stepOf(b), result), givesBoolean(op)};
}

} // namespace steelyard
