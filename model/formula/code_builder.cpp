#include "model/formula/code_builder.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/formula/odds.h"

#include <QScopeGuard>
#include <set>

namespace steelyard {
namespace {

constexpr int maxProgramLength = 500'000;

/// Like chanceOperandsFit(), but it leaves a probability and the ends of a range free to change.
bool canRoll(Op op, const Value& a, const Value& b) {
    if (op == Op::Uniform)
        return compare(a, Op::LessOrEqual, b) && std::isfinite(calculate(Op::Subtract, b, a).currentNumber());
    return op == Op::Chance || chanceOperandsFit(op, a.number(), b.number());
}

/// The signed distance from the place where the operation's result jumps or bends. Nothing if it has none.
std::optional<double> gapOf(Op op, double a, double b) {
    if (op >= Op::Min && op <= Op::GreaterOrEqual)
        return a - b;
    if (op >= Op::Floor && op <= Op::Trunc)
        return a - std::round(a);
    if (op == Op::Round)
        return a - std::floor(a) - 0.5;
    return op == Op::Abs ? std::optional(a) : std::nullopt;
}

} // namespace

// Register 0 is a constant 0, which the operands that an instruction does not use point at.
CodeBuilder::CodeBuilder() {
    newRegister();
}

Term CodeBuilder::apply(Op op, const Term& a, const Term& b) {
    if (a.known() && b.known()) {
        Value result = calculate(op, *a.known(), *b.known());
        if (!std::isfinite(result.currentNumber()))
            fail(arithmeticFault(op, a.known()->number(), b.known()->number()), ErrorKind::BadValue);
        if (const std::optional<double> gap = gaps ? gapOf(op, a.known()->number(), b.known()->number()) : std::nullopt)
            gaps->push_back(*gap);
        return result;
    }
    const Register target = newRegister();
    append({.op = op, .roll = rollKind, .target = target, .a = registerOf(a), .b = registerOf(b)});
    return Live{target, givesBoolean(op)};
}

Term CodeBuilder::roll(Op op, const Term& a, const Term& b) {
    if (!mayRoll)
        fail(fixedNumberCause());
    if (a.known() && b.known() && !canRoll(op, *a.known(), *b.known()))
        fail(chanceFault(op, a.known()->number(), b.known()->number()), ErrorKind::BadValue);
    return apply(op, Live{registerOf(a)}, b);
}

Term CodeBuilder::rollDice(const Term& count, const Term& sides, DiceRule rule) {
    if (rule.explodes && sides.known() && sides.known()->number() == 1)
        fail(Tr::tr("a die with one side would explode for ever"), ErrorKind::BadValue);
    Term rolled = roll(Op::Dice, count, sides);
    m_program.code.back().argument = rule.packed();
    return rolled;
}

Term CodeBuilder::load(Frame frame, int offset) {
    const Register target = newRegister();
    append({.op = Op::Load, .frame = frame, .target = target, .argument = offset});
    return Live{target};
}

Term CodeBuilder::select(int count, const Branch& test, const Branch& outcome) {
    std::vector<Exit> exits;
    std::vector<int> jumpsToEnd;
    bool branched = false;
    const auto deferErrors = [&](const std::function<Term()>& work) -> std::optional<Term> {
        if (!branched)
            return work();
        const int start = here();
        try {
            return work();
        } catch (const Failure& error) {
            if (error.kind == ErrorKind::Limit || error.kind == ErrorKind::MissingContext)
                throw;
            discardFrom(start);
            raiseAt(append({}), error);
            return std::nullopt;
        }
    };
    const auto leaveWith = [&](int index) {
        if (std::optional<Term> term = deferErrors([&] { return outcome(index); }))
            exits.push_back({append({}), std::move(*term)});
    };

    for (int index = 0; index <= count; ++index) {
        const std::optional<Term> holds = index == count ? Term(true) : deferErrors([&] { return test(index); });
        if (!holds)
            break;
        if (const Value* known = holds->known()) {
            if (known->number() == 0)
                continue;
            if (!branched)
                return outcome(index);
            leaveWith(index);
            break;
        }
        branched = true;
        const int skip = append({.op = Op::JumpUnless, .a = holds->live()->place});
        leaveWith(index);
        jumpsToEnd.push_back(append({.op = Op::Jump}));
        m_program.code[skip].argument = here();
    }
    for (const int jump : jumpsToEnd)
        m_program.code[jump].argument = here();
    if (exits.empty())
        throw Failure(m_program.siteOf(here() - 1));
    return merge(exits);
}

Term CodeBuilder::merge(const std::vector<Exit>& exits) {
    if (exits.size() == 1 && exits.front().term.known()) {
        m_program.code[exits.front().move].target = newRegister();
        return exits.front().term;
    }
    const Register target = newRegister();
    const auto isLiveNumber = [](const Exit& exit) { return exit.term.live() && exit.term.isNumeric(); };
    const auto isNumeric = [](const Exit& exit) { return exit.term.isNumeric(); };
    if (std::ranges::none_of(exits, isLiveNumber) && !std::ranges::all_of(exits, isNumeric))
        return mergeChoices(exits, target);

    bool isBoolean = true;
    for (const Exit& exit : exits) {
        if (exit.term.isNumeric() || exit.term.isBlank()) {
            const Register source = registerOf(exit.term.isBlank() ? Term(0.0) : exit.term);
            m_program.code[exit.move] = {.op = Op::Move, .target = target, .a = source};
            isBoolean = isBoolean && exit.term.isBoolean();
        } else {
            Failure error = site();
            error.kind = ErrorKind::BadValue;
            error.cause = Tr::tr("one outcome is a number, but this one is empty or text");
            raiseAt(exit.move, std::move(error));
        }
    }
    return Live{target, isBoolean};
}

Term CodeBuilder::mergeChoices(const std::vector<Exit>& exits, Register target) {
    Live merged{target};
    for (const Exit& exit : exits) {
        const Register offset = newRegister(static_cast<double>(merged.choices.size()));
        const Live* live = exit.term.live();
        m_program.code[exit.move] = {
            .op = Op::Add, .target = target, .a = offset, .b = live ? live->place : Register{}};
        if (live)
            merged.choices.insert(merged.choices.end(), live->choices.begin(), live->choices.end());
        else
            merged.choices.push_back(*exit.term.known());
    }
    if (merged.choices.size() > maxProgramLength)
        fail(Tr::tr("the formula is too large to work out"), ErrorKind::Limit);
    return merged;
}

Term CodeBuilder::choose(const Term& condition, const std::function<Term()>& then,
                         const std::function<Term()>& otherwise) {
    if (condition.known())
        return condition.known()->number() != 0 ? then() : otherwise();
    return select(1, [&](int) { return condition; }, [&](int index) { return index == 0 ? then() : otherwise(); });
}

Term CodeBuilder::branchOnChoice(const Live& live, const std::function<Term(const Term&)>& use) {
    return select(
        static_cast<int>(live.choices.size()) - 1,
        [&](int index) { return apply(Op::Equal, Live{live.place}, static_cast<double>(index)); },
        [&](int index) { return use(live.choices[index]); });
}

Term CodeBuilder::mean(const std::function<Term()>& body) {
    const ScopedValue rolling(mayRoll, true);
    const int head = append({.op = Op::Mean, .target = newRegister()});
    const std::size_t firstParameter = m_program.parameters.size();
    const Term term = body();
    if (term.known() && here() == head + 1) {
        discardFrom(head);
        return apply(Op::Add, term, 0.0);
    }
    const Register result = registerOf(term);
    m_program.code[head].a = result;
    m_program.code[head].argument = here();
    if (dependsOnEarlierCode(head))
        return Live{m_program.code[head].target};
    for (const auto& [place, step] : std::span(m_program.parameters).subspan(firstParameter))
        m_trace->fix(step);
    Machine machine(m_program);
    const double average = exactMean(machine, {head + 1, here(), result}, {});
    discardFrom(head);
    return average;
}

std::optional<Value> CodeBuilder::ifKnown(const std::function<Term()>& work) {
    const int start = here();
    const auto tidy = qScopeGuard([&] { discardFrom(start); });
    try {
        const Term term = work();
        return term.known() && here() == start ? std::optional(*term.known()) : std::nullopt;
    } catch (const Failure& error) {
        if (error.kind == ErrorKind::Limit)
            throw;
        return std::nullopt;
    }
}

Result<Term> CodeBuilder::attempt(const std::function<Term()>& work) {
    const int start = here();
    try {
        return work();
    } catch (const Failure& error) {
        if (error.kind != ErrorKind::BadValue && error.kind != ErrorKind::NotFound)
            throw;
        discardFrom(start);
        return error;
    }
}

bool CodeBuilder::rollsSince(int position) const {
    return std::ranges::any_of(std::span(m_program.code).subspan(position), isChance, &Instruction::op);
}

bool CodeBuilder::restsOn(Rolls rolls, const Term& term) const {
    if (!term.live())
        return false;
    std::set<Register> rolled;
    int meanEnd = 0;
    int branchEnd = 0;
    for (int position = 0; position < here(); ++position) {
        const Instruction& instruction = m_program.code[position];
        const bool isPool =
            instruction.op == Op::Dice && m_program.registers[static_cast<std::size_t>(instruction.a)] != 1;
        const bool isSource = position >= meanEnd && (rolls == Rolls::Any ? isChance(instruction.op) : isPool);
        const bool isRolled =
            isSource || position < branchEnd || rolled.contains(instruction.a) || rolled.contains(instruction.b);
        if (instruction.op == Op::Mean)
            meanEnd = std::max(meanEnd, instruction.argument);
        else if (isRolled && (instruction.op == Op::Jump || instruction.op == Op::JumpUnless))
            branchEnd = std::max(branchEnd, instruction.argument);
        else if (isRolled && instruction.target != Register{})
            rolled.insert(instruction.target);
    }
    return rolled.contains(term.live()->place);
}

bool CodeBuilder::dependsOnEarlierCode(int from) const {
    std::set<Register> earlier;
    for (int position = 0; position < from; ++position)
        earlier.insert(m_program.code[position].target);
    earlier.erase(Register{});
    return std::any_of(m_program.code.begin() + from, m_program.code.end(), [&](const Instruction& instruction) {
        return instruction.op == Op::Load || earlier.contains(instruction.a) || earlier.contains(instruction.b);
    });
}

Program CodeBuilder::finish(const Term& result, std::vector<NamedTerm> steps) {
    m_program.result = result;
    m_program.resultPlace = result.isNumeric() ? registerOf(result) : Register{};
    m_program.steps = std::move(steps);
    return std::move(m_program);
}

void CodeBuilder::fail(const QString& cause, ErrorKind kind) const {
    const Failure at = site();
    throw Failure{kind, cause, at.origin, at.source, at.span};
}

Failure CodeBuilder::site() const {
    return {ErrorKind::Mistake,
            {},
            place.origin ? *place.origin : QString(),
            place.formula ? place.formula->source : QString(),
            place.span};
}

Register CodeBuilder::newRegister(double initial) {
    m_program.registers.push_back(initial);
    return static_cast<Register>(m_program.registers.size() - 1);
}

Register CodeBuilder::registerOf(const Term& term) {
    if (term.live())
        return term.live()->place;
    const Register place = newRegister(term.known()->currentNumber());
    if (const TracedNumber* traced = term.known()->traced()) {
        m_trace = traced->trace;
        m_program.parameters.emplace_back(place, traced->step);
    }
    return place;
}

int CodeBuilder::append(Instruction instruction) {
    if (here() == maxProgramLength)
        fail(Tr::tr("the formula is too large to work out"), ErrorKind::Limit);
    m_program.code.push_back(instruction);
    if (!m_program.sites)
        m_program.sites = std::make_shared<std::vector<Failure>>();
    m_program.siteNumbers.push_back(static_cast<int>(m_program.sites->size()));
    m_program.sites->push_back(site());
    return here() - 1;
}

QString fixedNumberCause() {
    return Tr::tr("this depends on chance, but a fixed number is needed here; put it inside mean() or odds()");
}

void CodeBuilder::discardFrom(int position) {
    m_program.code.resize(position);
    m_program.siteNumbers.resize(position);
    if (m_program.sites)
        m_program.sites->resize(position);
}

void CodeBuilder::raiseAt(int position, Failure error) {
    m_program.code[position] = {.op = Op::Fail};
    (*m_program.sites)[position] = std::move(error);
}

} // namespace steelyard
