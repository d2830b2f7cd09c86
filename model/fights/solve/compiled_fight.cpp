#include "model/fights/solve/compiled_fight.h"

#include "model/base/cancel.h"
#include "model/fights/engine/run.h"

namespace steelyard {
namespace {

class CallOutHost final : public flat::Host {
public:
    CallOutHost(const std::vector<StagedFight::CallOut>& callOuts, Fight& fight)
        : m_callOuts(callOuts), m_fight(fight) {}

    /// No exception can pass through native code. The engine meets the same one when it plays the run again.
    bool callOut(int number) noexcept override {
        try {
            m_callOuts[number](m_fight);
            return true;
        } catch (...) {
            return false;
        }
    }

private:
    const std::vector<StagedFight::CallOut>& m_callOuts;
    Fight& m_fight;
};

/// All that code relies on, of a table that may be missing.
std::tuple<bool, bool, RollKind> shapeOf(const std::shared_ptr<const OutcomeTable>& table) {
    const bool rolls = table && table->rolls();
    return {table != nullptr, rolls, rolls ? table->kind() : RollKind()};
}

int rowCellsOf(const OutcomeTable& table) {
    return 1 + static_cast<int>(table.valuesOf(0).size());
}

int cellsOfTable(const FightParameters::Table& used, const FightPlan& plan) {
    return (1 << used.guideBits) + used.in(plan).size() * rowCellsOf(used.in(plan));
}

void layOut(const OutcomeTable& table, int guideBits, const flat::Memory& memory, int first) {
    const int firstRow = first + (1 << guideBits);
    int cell = firstRow;
    for (int entry = 0; entry < table.size(); ++entry) {
        memory.set(cell++, table.boundOf(entry));
        for (const double value : table.valuesOf(entry))
            memory.set(cell++, flat::bitsOf(value));
    }
    int entry = 0;
    for (std::uint64_t top = 0; top < 1U << guideBits; ++top) {
        while (top << (64 - guideBits) > table.boundOf(entry))
            ++entry;
        memory.set(first + top, firstRow + entry * rowCellsOf(table));
    }
}

} // namespace

std::shared_ptr<CompiledFight> CompiledFight::of(const FightPlan& plan, std::size_t mostSteps, const StopToken& stop) {
    // Triggers that set one another off multiply the code, and the deeper ones run least often.
    for (const int depth : {3, 2, 1}) {
        try {
            return std::make_shared<CompiledFight>(plan, mostSteps, depth, stop);
        } catch (const flat::TooMuchCode&) {
            throwIfCancelled(stop);
        }
    }
    return nullptr;
}

CompiledFight::CompiledFight(const FightPlan& plan, std::size_t mostSteps, int mostDepth, const StopToken& stop)
    : m_plan(plan) {
    m_plan.compiled = nullptr;
    StagedFight fight(m_plan, mostSteps, mostDepth);
    steelyard::playToEnd(fight);
    throwIfCancelled(stop);
    m_code = fight.writer().finish();
    m_parameters = std::move(fight.parameters);
    m_callOuts = std::move(fight.callOuts);
    m_prologue.emplace(m_code, std::span(&m_code.prologue, 1));
    m_interpreter.emplace(m_code, m_code.routines);
    m_native = flat::NativeCode::of(m_code);
}

bool CompiledFight::hasProgramsOf(const FightPlan& plan) const {
    for (int program = 0; program < std::ssize(plan.tables); ++program) {
        const Program& own = *m_plan.code.programs[program];
        const Program& other = *plan.code.programs[program];
        if (shapeOf(plan.tables[program]) != shapeOf(m_plan.tables[program]) ||
            (m_parameters.programs.contains(program) &&
             (own.code != other.code || own.resultPlace != other.resultPlace || own.outputs != other.outputs)))
            return false;
    }
    return true;
}

int CompiledFight::cellsFor(const FightPlan& plan) const {
    int cells = m_code.cells + m_code.farthestOffset;
    for (const FightParameters::Table& used : m_parameters.tables)
        cells += cellsOfTable(used, plan);
    return cells;
}

bool CompiledFight::load(Fight& fight) const {
    const FightPlan& plan = fight.plan();
    const flat::Memory memory = fight.memory();
    const auto set = [&](flat::Place place, auto value) { memory.set(m_code[place].cell, flat::bitsOf(value)); };
    for (const flat::PlaceUse& place : m_code.places) {
        if (place.kind == flat::PlaceKind::Constant)
            memory.set(place.cell, place.bits);
    }
    for (const auto& [first, entries] : m_parameters.directories) {
        for (std::size_t entry = 0; entry < entries.size(); ++entry)
            memory.set(first + entry, entries[entry]);
    }
    for (const auto& [place, id] : m_parameters.numbers)
        set(place, plan.code[id]);
    for (const auto& [place, program, source] : m_parameters.constants)
        set(place, plan.code.programs[program]->registers[static_cast<std::size_t>(source)]);
    int next = m_code.cells;
    for (const FightParameters::Table& used : m_parameters.tables) {
        set(used.address, next);
        layOut(used.in(plan), used.guideBits, memory, next);
        next += cellsOfTable(used, plan);
    }
    CallOutHost host(m_callOuts, fight);
    return m_prologue->run(memory, host);
}

bool CompiledFight::playToEnd(Fight& fight, BackEnd backEnd) const {
    CallOutHost host(m_callOuts, fight);
    const bool hasEnded =
        backEnd == BackEnd::Native ? m_native->run(fight.memory(), host) : m_interpreter->run(fight.memory(), host);
    return hasEnded && fight.state().steps <= maxFightSteps;
}

} // namespace steelyard
