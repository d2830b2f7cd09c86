#include "model/balance/knob.h"

#include "model/base/tr.h"
#include "model/game/number_range.h"
#include "model/game/record_scope.h"
#include "model/project/value_check.h"
#include "model/project/value_text.h"

namespace steelyard {

double Knob::valueAt(int notch) const {
    const double value = min + notch * step;
    return std::abs(value) < step * 1e-9 ? 0 : withoutNoise(value);
}

Result<Knob> makeKnob(const Snapshot& snapshot, const QString& path, const Data& min, const Data& max,
                      const Data& step) {
    constexpr double mostNotches = 1e9;
    const Result<Path> number = parseNumberPath(snapshot, path);
    if (!number)
        return number.error();
    Cell cell = *snapshot.cell(*number);
    if (const Data shown = valueInEffect(snapshot, *number); shown.isNumber())
        cell.value = shown;
    const auto fail = [&](const QString& cause) { return Failure{number->text() + ": " + cause}; };
    if ((!cell.def.isNumeric() && cell.def.type != FieldType::Formula) ||
        (!cell.value.isNumber() && !cell.value.isEmpty()))
        return Failure{Tr::tr("%1 does not hold a plain number").arg(number->text())};
    if (min.number() > max.number())
        return fail(Tr::tr("the lower limit is above the upper one"));
    if (!step.isEmpty() && step.number() <= 0)
        return fail(Tr::tr("the step must be above 0"));
    const double span = max.number() - min.number();
    const bool isWhole = cell.def.type == FieldType::Integer || ((cell.value.isInteger() || cell.value.isEmpty()) &&
                                                                 min.isInteger() && max.isInteger() && span >= 4);
    const double usualStep = isWhole || span == 0 ? 1 : roundStep(span / 1000);
    Knob knob{*number, min.number(), max.number(), step.isEmpty() ? usualStep : step.number(), !step.isEmpty()};
    knob.isUnset = cell.value.isEmpty();
    knob.now = knob.isUnset ? knob.min + span / 2 : cell.value.number();
    if (span / knob.step > mostNotches)
        return fail(Tr::tr("the step is too fine for this range"));
    for (const int notch : {0, std::min(1, knob.lastNotch()), knob.lastNotch()}) {
        if (const std::optional<QString> fault = valueFault(cell.def, Data::fromNumber(knob.valueAt(notch))))
            return fail(*fault);
    }
    return knob;
}

Result<Knob> parseKnob(const Snapshot& snapshot, const QString& text) {
    const qsizetype sign = text.lastIndexOf(u'=');
    const QStringList parts = text.mid(sign + 1).split(u':');
    const QStringList ends = parts.front().split("..");
    const std::optional<Data> min = parseNumber(ends.front());
    const std::optional<Data> max = parseNumber(ends.back());
    const std::optional<Data> step = parts.size() == 1 ? Data() : parseNumber(parts.back());
    if (sign <= 0 || parts.size() > 2 || ends.size() != 2 || !min || !max || !step)
        return Failure{Tr::tr("\"%1\" is not a range; write PATH=LOW..HIGH, or PATH=LOW..HIGH:STEP").arg(text)};
    return makeKnob(snapshot, text.left(sign), *min, *max, *step);
}

} // namespace steelyard
