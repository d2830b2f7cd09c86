#include "model/fights/engine/shared_rolls.h"

#include "model/fights/engine/decision_luck.h"

#include <ranges>

namespace steelyard {

SharedRolls::Scope::Scope(SharedRolls& rolls, std::span<const PlannedEffect> effects)
    : m_owner(rolls),
      m_outerFirst(std::exchange(rolls.m_first, rolls.m_rolls.size())),
      m_outerEffects(std::exchange(rolls.m_effects, effects)) {}

SharedRolls::Scope::~Scope() {
    m_owner.m_rolls.resize(std::exchange(m_owner.m_first, m_outerFirst));
    m_owner.m_effects = m_outerEffects;
}

bool SharedRolls::isInScope(const PlannedEffect& effect) const {
    return std::ranges::any_of(m_effects, [&effect](const PlannedEffect& it) { return &it == &effect; });
}

/// Marks the registers that arithmetic carries into the result. What goes into a comparison only decides.
void SharedRolls::findAmounts(const Program& program) {
    const auto flagOf = [this](Register place) { return m_isInAmount[static_cast<std::size_t>(place)]; };
    m_isInAmount.assign(program.registers.size(), false);
    flagOf(program.resultPlace) = true;
    for (const Instruction& instruction : program.code | std::views::reverse) {
        const bool carries = instruction.op <= Op::Move && !givesBoolean(instruction.op);
        if (carries && flagOf(instruction.target)) {
            flagOf(instruction.a) = true;
            flagOf(instruction.b) = true;
        }
    }
}

double SharedRolls::run(const PlannedEffect& effect, Machine& machine, const Frames& frames, Chance& chance) {
    const Program& program = machine.program();
    findAmounts(program);
    for (Roll& made : m_rolls)
        made.isTaken = false;
    const int end = static_cast<int>(program.code.size());
    for (int position = machine.advance(0, end, frames, nullptr); position < end;
         position = machine.advance(position + 1, end, frames, nullptr)) {
        const Instruction& instruction = program.code[position];
        if (instruction.op != Op::Chance && m_isInAmount[static_cast<std::size_t>(instruction.target)])
            machine.at(instruction.target) = keptRoll(effect, machine, position, chance);
        else
            machine.advance(position, position + 1, frames, &chance);
    }
    return machine.at(program.resultPlace);
}

double SharedRolls::keptRoll(const PlannedEffect& effect, Machine& machine, int position, Chance& chance) {
    const Instruction& instruction = machine.program().code[position];
    const Failure& site = machine.program().siteOf(position);
    const double a = machine.at(instruction.a);
    const double b = machine.at(instruction.b);
    const bool isDice = instruction.op == Op::Dice;
    // Each type of target has a program of its own, so a roll is known by its place in the formula's text.
    for (Roll& made : std::span(m_rolls).subspan(m_first)) {
        const bool isSame = made.a == a && made.b == b;
        if (made.isTaken || made.effect != &effect || made.site->span != site.span ||
            made.site->origin != site.origin || (isDice && !isSame))
            continue;
        made.isTaken = true;
        return isSame ? made.value : rescaledRoll(made.value, {made.a, made.b}, {a, b});
    }
    const double value = isDice ? rollDiceOf(chance, instruction, a, b) : chance.uniform(instruction.roll, a, b);
    m_rolls.push_back({&effect, &site, a, b, value, true});
    return value;
}

} // namespace steelyard
