// A formula's program, written out as flat code where it is used.
#include "model/fights/engine/call_out.h"

namespace steelyard {

using flat::Symbol;

class StagedFight::ProgramWriter {
public:
    ProgramWriter(StagedFight& fight, int number, const RuleInputs<StagedFight>& inputs)
        : m_fight(fight),
          m_writer(fight.writer()),
          m_number(number),
          m_program(*fight.plan().code.programs[number]),
          m_inputs(inputs),
          m_values(m_program.registers.size(), flat::Place::None) {
        std::vector<int> writes(m_values.size());
        for (const Instruction& instruction : m_program.code) {
            if (instruction.target != Register{} && ++writes[indexOf(instruction.target)] == 2)
                m_variables.try_emplace(instruction.target);
        }
    }

    RuleValue write() {
        const auto end = static_cast<int>(m_program.code.size());
        for (int position = 0; position <= end; ++position) {
            if (position == end || m_landings.contains(position))
                requireFinite();
            if (m_landings.contains(position))
                m_writer.bind(m_landings[position]);
            if (position < end && m_writer.isReached())
                write(m_program.code[position]);
        }
        RuleValue result{valueIn(m_program.resultPlace)};
        for (const Register output : m_program.outputs)
            result.outputs.push_back(valueIn(output));
        return result;
    }

private:
    static std::size_t indexOf(Register place) { return static_cast<std::size_t>(place); }

    Symbol<double> valueIn(Register place) {
        if (m_variables.contains(place))
            return m_variables[place];
        if (m_values[indexOf(place)] != flat::Place::None)
            return Symbol<double>(m_values[indexOf(place)]);
        const double value = m_program.registers[indexOf(place)];
        if (positionOf(m_program.parameters, place, &std::pair<Register, TraceStep>::first) == none)
            return value;
        const auto [known, isNew] = m_fight.m_constants.try_emplace({m_number, place});
        if (isNew) {
            known->second = m_writer.parameter(flat::bitsOf(value), flat::Sort::Number);
            m_fight.parameters.constants.push_back({known->second, m_number, place});
        }
        // A 0 takes much of a formula with it, which is worth compiling again when it changes.
        return value == 0 && m_writer.settledBits(known->second) ? 0 : Symbol<double>(known->second);
    }

    void set(Register place, const Symbol<double>& value) {
        if (m_variables.contains(place))
            m_variables[place] = value;
        else
            m_values[indexOf(place)] = value.place();
    }

    void write(const Instruction& instruction) {
        if (instruction.op == Op::Load) {
            set(instruction.target, load(instruction.frame, instruction.argument));
        } else if (instruction.op == Op::Move) {
            set(instruction.target, valueIn(instruction.a));
        } else if (instruction.op == Op::Jump || instruction.op == Op::JumpUnless) {
            requireFinite();
            if (!m_landings.contains(instruction.argument))
                m_landings[instruction.argument] = m_writer.label();
            const Symbol<bool> jumps = instruction.op == Op::Jump ? true : valueIn(instruction.a) == 0.0;
            m_writer.jumpIf(jumps.place(), true, m_landings[instruction.argument]);
        } else if (instruction.op == Op::Fail) {
            m_writer.giveUp();
        } else if (isChance(instruction.op)) {
            requireFinite();
            set(instruction.target, roll(instruction, valueIn(instruction.a), valueIn(instruction.b)));
        } else {
            set(instruction.target, compute(instruction.op, valueIn(instruction.a), valueIn(instruction.b)));
        }
    }

    Symbol<double> load(Frame frame, int at) {
        if (frame == fightFrame) {
            const Symbol<double> value = m_fight.fightValue(at);
            if (at == inFight::resist) // All other state is kept finite.
                m_unchecked.push_back(value.place());
            return value;
        }
        if (frame == strikeFrame)
            return m_inputs.strike ? (*m_inputs.strike)[at] : m_fight.plan().blankStrike[at];
        const std::array parties{m_inputs.owner, m_inputs.other, m_inputs.recipient};
        const FighterSymbol& party = parties[static_cast<std::size_t>(frame)];
        if (at < std::ssize(m_fight.typeOf(party).frame))
            return m_fight.valueOf(party, at);
        m_writer.giveUp(); // Code is also written for parties that never meet, and this program is for others.
        return 0;
    }

    /// What is not finite stays so through sums and products, so only the last of a chain of them is checked.
    Symbol<double> compute(Op op, const Symbol<double>& a, const Symbol<double>& b) {
        const bool isTimesZero = op == Op::Multiply && (a.known() == 0.0 || b.known() == 0.0);
        const bool passesOnBoth = op <= Op::Multiply && !isTimesZero;
        const bool keepsFinite = op == Op::Min || op == Op::Max || (op >= Op::Equal && op <= Op::Abs);
        const auto take = [this](const Symbol<double>& operand, bool isPassedOn) {
            if (std::erase(m_unchecked, operand.place()) > 0 && !isPassedOn)
                m_writer.requireFinite(operand.place());
        };
        take(b, passesOnBoth);
        take(a, passesOnBoth || op == Op::Divide);
        const Symbol<double> result = isTimesZero ? 0 : flat::applyArithmetic(op, a, b);
        if (!keepsFinite)
            m_unchecked.push_back(result.place());
        return result;
    }

    void requireFinite() {
        for (const flat::Place place : std::exchange(m_unchecked, {}))
            m_writer.requireFinite(place);
    }

    Symbol<double> roll(const Instruction& instruction, const Symbol<double>& a, const Symbol<double>& b) {
        const FighterSymbol roller = m_inputs.owner;
        if (instruction.op == Op::Chance)
            return convert<double>(m_fight.happens(roller, instruction.roll, a));
        if (instruction.op == Op::Uniform) {
            m_writer.giveUpIf((!(a <= b)).place());
            m_writer.requireFinite((b - a).place());
            return m_fight.uniform(roller, instruction.roll, a, b);
        }
        m_writer.giveUpIf((!diceFit(a, b)).place());
        if (instruction.argument != 0)
            return callDirectly(
                m_fight,
                [instruction](Fight& own, int fighter, double count, double sides) {
                    return rollDiceOf(own.chanceOf(fighter), instruction, count, sides);
                },
                roller, a, b);
        constexpr int mostUnrolled = 6;
        const Symbol<int> count = convert<int>(a);
        flat::Variable<int> total = count;
        countUp<StagedFight>(
            0, count,
            [&](const Symbol<int>& /*die*/) { total += convert<int>(m_fight.unit(roller, instruction.roll) * b); },
            mostUnrolled);
        return convert<double>(total);
    }

    StagedFight& m_fight;
    flat::Writer& m_writer;
    int m_number;
    const Program& m_program;
    const RuleInputs<StagedFight>& m_inputs;
    std::vector<flat::Place> m_values;                      ///< By register, for those that are written once.
    std::map<Register, flat::Variable<double>> m_variables; ///< The others.
    std::map<int, flat::Label> m_landings;
    std::vector<flat::Place> m_unchecked;
};

StagedFight::RuleValue StagedFight::run(int program, const RuleInputs<StagedFight>& inputs) {
    if (program == none) // These parties never meet.
        m_writer.giveUp();
    if (!m_writer.isReached())
        return {};
    if (const OutcomeTable* table = plan().tables[program].get(); table && table->rolls()) {
        const std::vector<Symbol<double>> values = draw(inputs.owner, program, false);
        return {values.front(), nullptr, std::vector(values.begin() + 1, values.end())};
    }
    const Program& code = *plan().code.programs[program];
    if (std::ranges::count(code.code, Op::Mean, &Instruction::op) == 0) {
        parameters.programs.insert(program);
        return ProgramWriter(*this, program, inputs).write();
    }
    // A mean follows every branch of its code, which only a Machine can do.
    const Strike<StagedFight> blank(*this);
    for (int place = inFight::round + 1; place < inFight::size; ++place)
        FightParts::fightValue(place) = fightValue(place);
    RuleValue result{callDirectly(
        *this,
        [program](Fight& own, int owner, int other, int recipient, const Strike<Fight>& strike) {
            return own.run(program, {owner, other, recipient, &strike}).value;
        },
        inputs.owner, inputs.other, inputs.recipient, inputs.strike ? *inputs.strike : blank)};
    for (std::size_t output = 0; output < code.outputs.size(); ++output)
        result.outputs.push_back(
            callDirectly(*this, [program, output](Fight& own) { return own.machines[program].output(output); }));
    return result;
}

} // namespace steelyard
