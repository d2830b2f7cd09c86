// Arithmetic: folded, moved to the prologue, found again, or else written.
#include "model/flat/writer.h"

namespace steelyard::flat {
namespace {

bool givesNumber(Opcode op) {
    return op <= Opcode::Function || op == Opcode::Unit || op == Opcode::ToNumber;
}

} // namespace

std::size_t Writer::StepHash::operator()(const Step& step) const {
    Bits sum = static_cast<Bits>(step.op) << 8 | static_cast<Bits>(step.test);
    for (const int part : {static_cast<int>(step.a), static_cast<int>(step.b), static_cast<int>(step.c), step.argument})
        sum = sum * RandomStream::golden + static_cast<Bits>(part);
    return sum;
}

Place Writer::addPlace(const PlaceUse& use, ValueSet values, Place holds) {
    const auto place = static_cast<Place>(m_code.places.size());
    m_code.places.push_back(use);
    m_origins.push_back({.routine = m_open.number});
    m_knowledge.addPlace({place, holds, values});
    return place;
}

Place Writer::constant(Bits bits, Sort sort) {
    const bool isNumber = sort == Sort::Number;
    const auto [known, isNew] = m_code.constants[isNumber ? 1 : 0].try_emplace(bits);
    if (isNew)
        known->second = addPlace({PlaceKind::Constant, isNumber, reserve(1), bits},
                                 isNumber ? ValueSet::any() : ValueSet::only(wholeIn(bits)));
    return known->second;
}

Place Writer::parameter(Bits bits, Sort sort) {
    return addPlace({PlaceKind::Fixed, sort == Sort::Number, reserve(1), bits}, ValueSet::any());
}

std::optional<Bits> Writer::knownBits(Place value) const {
    if (useOf(value).kind == PlaceKind::Constant)
        return useOf(value).bits;
    return m_knowledge.valuesOf(value).single();
}

std::optional<Bits> Writer::settledBits(Place value) {
    const PlaceUse use = useOf(value);
    if (use.kind != PlaceKind::Fixed)
        return knownBits(value);
    compare(Test::EqualWhole, value, constant(use.bits, Sort::Whole));
    return use.bits;
}

bool Writer::mayBe(Place whole, std::int64_t value) const {
    if (const std::optional<Bits> known = knownBits(whole))
        return wholeIn(*known) == value;
    return !(m_knowledge.valuesOf(whole) & ValueSet::only(value)).isEmpty();
}

void Writer::assume(Place whole, ValueSet values) {
    if (useOf(whole).kind == PlaceKind::Temporary)
        m_knowledge.learn({whole, Place::None, m_knowledge.valuesOf(whole) & values});
}

Place Writer::simplest(Place value) {
    if (value == Place::None || useOf(value).kind != PlaceKind::Temporary)
        return value;
    const std::optional<Bits> known = knownBits(value);
    return known ? constant(*known, Sort::Whole) : value;
}

/// A variable that still holds what was read from it is used itself, so that most copies are never needed.
Place Writer::operand(Place value) {
    value = simplest(value);
    if (value == Place::None || useOf(value).kind != PlaceKind::Temporary)
        return value;
    const Origin& origin = originOf(value);
    Q_ASSERT(origin.routine == m_open.number);
    return origin.variable != Place::None && m_knowledge.about(origin.variable).holds == value ? origin.variable
                                                                                               : value;
}

/// The operand that a step would only copy. Adding 0 would change the sign of −0, which nothing can tell.
std::optional<Place> Writer::shortCut(const Step& step) {
    const auto is = [this](Place place, auto value) { return knownBits(place) == std::bit_cast<Bits>(value); };
    const auto otherThan = [&](auto neutral, bool onEitherSide) -> std::optional<Place> {
        if (is(step.b, neutral))
            return step.a;
        return onEitherSide && is(step.a, neutral) ? std::optional(step.b) : std::nullopt;
    };
    const Step& first = originOf(step.a).step;
    switch (step.op) {
    case Opcode::Add:
    case Opcode::Subtract:
        return otherThan(0.0, step.op == Opcode::Add);
    case Opcode::Multiply:
    case Opcode::Divide:
        return otherThan(1.0, step.op == Opcode::Multiply);
    case Opcode::AddWhole:
    case Opcode::SubtractWhole:
        return otherThan(Bits{0}, step.op == Opcode::AddWhole);
    case Opcode::MultiplyWhole:
    case Opcode::And:
        return is(step.a, Bits{0}) || is(step.b, Bits{0}) ? flag(false) : otherThan(Bits{1}, !knownBits(step.b));
    case Opcode::Or:
        return is(step.a, Bits{1}) || is(step.b, Bits{1}) ? flag(true) : otherThan(Bits{0}, true);
    case Opcode::Xor:
        return first.op == Opcode::Xor ? std::optional(first.a) : std::nullopt;
    case Opcode::Min:
    case Opcode::Max:
    case Opcode::MinWhole:
    case Opcode::MaxWhole:
        return step.a == step.b ? std::optional(step.a) : std::nullopt;
    default:
        return std::nullopt;
    }
}

/// Or and Xor are for flags, and the last is always with 1. And is for flags, or with a constant mask of low bits.
Place Writer::compute(Opcode op, Place a, Place b, int argument) {
    const Step step{.op = op, .a = simplest(a), .b = simplest(b), .argument = argument};
    if (const std::optional<Place> same = shortCut(step))
        return *same;
    ValueSet values = op >= Opcode::And && op <= Opcode::Xor ? ValueSet::flag() : ValueSet::any();
    if (op == Opcode::And && knownBits(b))
        values = ValueSet::between(0, wholeIn(*knownBits(b)));
    if (const bool adds = op == Opcode::AddWhole; (adds || op == Opcode::SubtractWhole) && knownBits(b))
        values = m_knowledge.valuesOf(a).plus(wholeIn(adds ? *knownBits(b) : 0 - *knownBits(b)));
    return resultOf(step, givesNumber(op) ? Sort::Number : Sort::Whole, values);
}

Place Writer::resultOf(const Step& step, Sort sort, ValueSet values) {
    const bool isOfFixed = step.op <= Opcode::ToNumber && isFixed(step.a) && isFixed(step.b);
    const Bits bits = isOfFixed ? calculate(step.op, fixedBits(step.a), fixedBits(step.b), step.argument) : 0;
    if (!isReached() || (isOfFixed && knownBits(step.a) && (step.b == Place::None || knownBits(step.b))))
        return constant(bits, sort);
    Place& result = m_results.try_emplace(step, Place::None).first->second;
    if (result != Place::None &&
        (isOfFixed || (originOf(result).isAvailable && originOf(result).routine == m_open.number)))
        return result;
    if (!isOfFixed)
        return result = newTemporary(step, sort, values);
    m_code.prologue.steps.push_back(step);
    return m_code.prologue.steps.back().target = result = parameter(bits, sort);
}

Place Writer::newTemporary(Step step, Sort sort, ValueSet values) {
    step.target = addPlace({PlaceKind::Temporary, sort == Sort::Number}, values);
    originOf(step.target).step = step;
    m_open.available.emplace_back(m_open.steps.size(), step.target);
    append(step);
    return step.target;
}

std::optional<bool> Writer::outcomeOf(const Step& comparison) const {
    const std::optional<Bits> first = knownBits(comparison.a);
    const std::optional<Bits> second = knownBits(comparison.b);
    if (first && second)
        return passes(comparison.test, *first, *second);
    if (comparison.test < Test::EqualWhole)
        return std::nullopt;
    if (comparison.a == comparison.b)
        return passes(comparison.test, 0, 0);
    const auto mayHold = [this](const Step& step) {
        const ValueSet a = m_knowledge.valuesOf(step.a);
        const ValueSet b = m_knowledge.valuesOf(step.b);
        if (const std::optional<Bits> known = knownBits(step.b))
            return !a.passing(step.test, wholeIn(*known), true).isEmpty();
        if (const std::optional<Bits> known = knownBits(step.a))
            return !b.passing(step.test, wholeIn(*known), false).isEmpty();
        return step.test != Test::EqualWhole || !(a & b).isEmpty();
    };
    if (!mayHold(comparison))
        return false;
    return mayHold(negated(comparison)) ? std::nullopt : std::optional(true);
}

Place Writer::compare(Test test, Place a, Place b) {
    Step step{.op = Opcode::Compare, .test = test, .a = simplest(a), .b = simplest(b)};
    if (const std::optional<bool> outcome = outcomeOf(step))
        return flag(*outcome);
    if (isFixed(step.a) && isFixed(step.b)) {
        const bool holds = passes(test, fixedBits(step.a), fixedBits(step.b));
        if (isReached() && m_results.try_emplace(step, flag(holds)).second) {
            step = holds ? negated(step) : step;
            m_code.prologue.steps.push_back(
                {Opcode::Branch, step.test, Place::None, step.a, step.b, Place::None, givingUp});
        }
        return flag(holds);
    }
    // Formulas keep their truths as numbers.
    const Step first = originOf(step.a).step;
    const std::optional<Bits> second = knownBits(step.b);
    if (test <= Test::NotEqual && first.op == Opcode::ToNumber && second == Bits{0})
        return compare(test == Test::Equal ? Test::EqualWhole : Test::NotEqualWhole, first.a, flag(false));
    const bool isOfFlag = second == Bits{0} && m_knowledge.valuesOf(step.a).isWithin(ValueSet::flag());
    if (isOfFlag && (test == Test::NotEqualWhole || test == Test::EqualWhole))
        return test == Test::NotEqualWhole ? step.a : compute(Opcode::Xor, step.a, flag(true));
    // One spelling for both, so that knowing either tells the other.
    if (test == Test::NotEqual || test == Test::NotEqualWhole || test == Test::LessOrEqualWhole) {
        step = negated(step);
        return compute(Opcode::Xor, compare(step.test, step.a, step.b), flag(true));
    }
    return resultOf(step, Sort::Flag, ValueSet::flag());
}

Place Writer::select(Place condition, Place yes, Place no) {
    if (const std::optional<Bits> known = knownBits(condition))
        return *known != 0 ? yes : no;
    if (simplest(yes) == simplest(no))
        return yes;
    if (const Step given = originOf(condition).step; given.op == Opcode::Xor)
        return select(given.a, no, yes);
    return resultOf({.op = Opcode::Select, .a = simplest(yes), .b = simplest(no), .c = condition},
                    useOf(yes).isNumber ? Sort::Number : Sort::Whole,
                    m_knowledge.valuesOf(yes) | m_knowledge.valuesOf(no));
}

void Writer::requireFinite(Place number) {
    if (isFixed(number)) {
        const Place infinity = constant(std::bit_cast<Bits>(HUGE_VAL), Sort::Number);
        giveUpIf(compare(Test::NotLess, compute(Opcode::Abs, number), infinity));
    } else if (const Step check{.op = Opcode::RequireFinite, .a = number}; isReached()) {
        resultOf(check, Sort::Flag, ValueSet::flag());
    }
}

} // namespace steelyard::flat
