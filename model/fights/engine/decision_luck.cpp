#include "model/fights/engine/decision_luck.h"

namespace steelyard {

double DecisionLuck::run(Machine& machine, const Frames& frames, Chance& chance) {
    for (Roll& made : m_rolls)
        made.isTaken = false;
    const Program& program = machine.program();
    const int end = static_cast<int>(program.code.size());
    for (int position = machine.advance(0, end, frames, nullptr); position < end;
         position = machine.advance(position + 1, end, frames, nullptr))
        machine.at(program.code[position].target) = roll(machine, position, chance);
    return machine.at(program.resultPlace);
}

double DecisionLuck::roll(Machine& machine, int position, Chance& chance) {
    const Instruction& instruction = machine.program().code[position];
    const Failure& site = machine.program().siteOf(position);
    const double a = machine.at(instruction.a);
    const double b = machine.at(instruction.b);
    // Each type of target has a program of its own, so a roll is known by its place in the formula's text.
    const auto known = std::ranges::find_if(m_rolls, [&](const Roll& it) {
        return !it.isTaken && it.site->span == site.span && it.site->origin == site.origin &&
               (instruction.op != Op::Dice || (it.a == a && it.b == b));
    });
    const bool isNew = known == m_rolls.end();
    Roll& made = isNew ? m_rolls.emplace_back(Roll{&site, a, b}) : *known;
    made.isTaken = true;
    if (instruction.op == Op::Chance) {
        // The chance may differ from target to target. It is still one draw, which each answer narrows down.
        if (isNew || (a > made.low && a < made.high))
            (chance.happens(instruction.roll, (a - made.low) / (made.high - made.low)) ? made.high : made.low) =
                std::clamp(a, 0.0, 1.0);
        return a >= made.high ? 1 : 0;
    }
    if (isNew)
        made.value =
            instruction.op == Op::Dice ? rollDiceOf(chance, instruction, a, b) : chance.uniform(instruction.roll, a, b);
    if (made.a == a && made.b == b)
        return made.value;
    return rescaledRoll(made.value, {made.a, made.b}, {a, b});
}

} // namespace steelyard
