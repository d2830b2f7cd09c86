// Jumps, loops and calls.
#include "model/flat/writer.h"

#include "model/flat/tidy.h"

#include <QScopeGuard>

namespace steelyard::flat {
namespace {

thread_local Writer* currentWriter = nullptr;

} // namespace

Writer::Writer(int stateCells, std::size_t mostSteps)
    : m_outer(std::exchange(currentWriter, this)), m_stepsLeft(mostSteps) {
    m_code.cells = stateCells;
}

Writer::~Writer() {
    currentWriter = m_outer;
}

Writer& Writer::current() {
    return *currentWriter;
}

Code Writer::finish() {
    m_code.routines.push_back(closeRoutine());
    m_code.prologue.steps.push_back({Opcode::Return});
    tidy(m_code);
    return m_code;
}

Routine Writer::closeRoutine() {
    append({Opcode::Return});
    return {std::move(m_open.steps), static_cast<int>(m_open.labels.size())};
}

void Writer::append(Step step) {
    if (!isReached())
        return;
    if (m_stepsLeft-- == 0)
        throw TooMuchCode();
    for (Place* place : {&step.a, &step.b, &step.c})
        *place = operand(*place);
    m_open.steps.push_back(step);
    m_open.isReached = step.goesOn();
}

Label Writer::label() {
    m_open.labels.emplace_back();
    return static_cast<Label>(m_open.labels.size() - 1);
}

void Writer::arrive(Label label) {
    Landing& landing = m_open.labels[static_cast<std::size_t>(label)];
    if (landing.firstJump < 0)
        landing = {m_knowledge.snapshot(), static_cast<int>(m_open.steps.size())};
    else
        m_knowledge.meet(landing.facts);
}

void Writer::jump(Label label) {
    if (isReached())
        arrive(label);
    append({.op = Opcode::Jump, .argument = static_cast<int>(label)});
}

void Writer::bind(Label label) {
    Landing& landing = m_open.labels[static_cast<std::size_t>(label)];
    if (landing.firstJump < 0)
        return;
    if (isReached())
        arrive(label);
    m_knowledge.restore(std::exchange(landing.facts, {}));
    withdrawFrom(landing.firstJump);
    m_open.steps.push_back({.op = Opcode::Label, .argument = static_cast<int>(label)});
    m_open.isReached = true;
}

void Writer::withdrawFrom(int position) {
    for (auto& all = m_open.available; !all.empty() && all.back().first >= position; all.pop_back())
        originOf(all.back().second).isAvailable = false;
}

void Writer::jumpIf(Place flag, bool sense, Label label) {
    branch(flag, sense, static_cast<int>(label));
}

void Writer::giveUp() {
    append({Opcode::GiveUp});
}

void Writer::giveUpIf(Place flag) {
    branch(flag, true, givingUp);
}

void Writer::branch(Place flag, bool sense, int label) {
    if (!isReached())
        return;
    const Step given = originOf(flag).step;
    const Step comparison =
        given.op == Opcode::Compare ? given : Step{Opcode::Compare, Test::NotEqualWhole, flag, flag, this->flag(false)};
    const std::optional<Bits> known = knownBits(flag);
    if (const std::optional<bool> outcome = known ? *known != 0 : outcomeOf(comparison)) {
        if (*outcome == sense)
            label == givingUp ? giveUp() : jump(static_cast<Label>(label));
    } else if (given.op == Opcode::Xor) {
        branch(given.a, !sense, label);
    } else if (given.op == (sense ? Opcode::Or : Opcode::And)) {
        branch(given.a, sense, label);
        branch(given.b, sense, label);
    } else if (given.op == Opcode::Or || given.op == Opcode::And) {
        const Label past = this->label();
        jumpIf(given.a, !sense, past);
        branch(given.b, sense, label);
        bind(past);
    } else {
        Step step = sense ? comparison : negated(comparison);
        append({Opcode::Branch, step.test, Place::None, step.a, step.b, Place::None, label});
        if (label != givingUp) {
            const std::array before{m_knowledge.about(flag), m_knowledge.about(step.a), m_knowledge.about(step.b)};
            learnOutcome(flag, step, sense);
            arrive(static_cast<Label>(label));
            for (const Fact& fact : before)
                m_knowledge.learn(fact);
        }
        learnOutcome(flag, negated(step), !sense);
    }
}

/// For the way on which `comparison` has held.
void Writer::learnOutcome(Place flag, const Step& comparison, bool value) {
    const std::optional<Bits> first = knownBits(comparison.a);
    const std::optional<Bits> second = knownBits(comparison.b);
    if (comparison.test >= Test::EqualWhole && first.has_value() != second.has_value()) {
        const Place open = first ? comparison.b : comparison.a;
        assume(open, ValueSet::any().passing(comparison.test, wholeIn(first ? *first : *second), !first));
    }
    assume(flag, ValueSet::only(value ? 1 : 0));
}

void Writer::loop(const std::function<void()>& body) {
    if (!isReached())
        return;
    // Nearly every loop changes state. Few change a variable from outside, so that is found out by trying.
    forgetWritten({.isAnything = true});
    const auto start = static_cast<int>(m_open.steps.size());
    const auto firstOwn = static_cast<Place>(m_code.places.size());
    for (;;) {
        const Facts atHead = m_knowledge.snapshot();
        const int head = static_cast<int>(label());
        m_open.steps.push_back({.op = Opcode::Label, .argument = head});
        body();
        if (!isReached())
            return;
        Facts atBoth = atHead;
        m_knowledge.meet(atBoth);
        m_knowledge.restore(atHead);
        bool hasHeld = true;
        for (const Fact& fact : atBoth) {
            if (fact.place < firstOwn && useOf(fact.place).kind == PlaceKind::Local &&
                (fact.holds != m_knowledge.about(fact.place).holds ||
                 (fact.holds == Place::None && !fact.values.isWithin(m_knowledge.valuesOf(fact.place))))) {
                hasHeld = false;
                forget(fact.place);
            }
        }
        if (hasHeld) {
            append({.op = Opcode::Jump, .argument = head});
            return;
        }
        m_open.steps.resize(start);
        withdrawFrom(start);
        for (Landing& landing : m_open.labels)
            landing.firstJump = std::min(landing.firstJump, start);
    }
}

void Writer::call(std::pair<const void*, int> key, const std::function<void()>& body) {
    if (!isReached())
        return;
    if (!m_routines.contains(key)) {
        const Facts facts = m_knowledge.facts();
        OpenRoutine caller = std::exchange(m_open, {.number = m_routinesOpened++});
        const auto resume = qScopeGuard([&] {
            m_open = std::move(caller);
            m_knowledge.restore(facts);
        });
        m_knowledge.restore({});
        body();
        m_code.routines.push_back(closeRoutine());
        m_routines[key] = {static_cast<int>(m_code.routines.size()) - 1, std::move(m_open.writes)};
    }
    const auto& [number, writes] = m_routines[key];
    append({.op = Opcode::Call, .argument = number});
    noteWrites(writes);
}

void Writer::callOut(int number, const StateWrites& writes) {
    append({.op = Opcode::CallOut, .argument = number});
    noteWrites(writes);
}

} // namespace steelyard::flat
