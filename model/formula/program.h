#pragma once

#include "model/base/failure.h"
#include "model/formula/chance.h"
#include "model/formula/operation.h"
#include "model/formula/value.h"

#include <array>
#include <vector>

namespace steelyard {

/// A block of a simulation's state, such as the attacker's. Code reads by frame and offset, so one program serves
/// every fighter of the same type.
enum class Frame : std::uint8_t {};
using Frames = std::array<const double*, 5>;

struct Instruction {
    Op op = Op::Move;
    RollKind roll{};
    Frame frame{};
    Register target{};
    Register a{};
    Register b{};
    /// The offset of a Load, where a jump lands, where the code that a Mean averages ends, or the rule of Dice.
    std::int32_t argument = 0;

    bool operator==(const Instruction&) const = default;
};

/// For a Dice instruction whose operands fit.
inline DicePool poolOf(const Instruction& dice, double count, double sides) {
    return {static_cast<int>(count), static_cast<int>(sides), DiceRule::unpacked(dice.argument)};
}

template <typename Luck>
Q_ALWAYS_INLINE double rollDiceOf(Luck& luck, const Instruction& dice, double count, double sides) {
    return dice.argument == 0 ? luck.dice(dice.roll, static_cast<int>(count), static_cast<int>(sides))
                              : luck.pool(dice.roll, poolOf(dice, count, sides));
}

struct NamedTerm {
    QString name;
    Term term;
};

/// Flat code over numbered registers, with everything that cannot change folded away. Jumps only go forward.
struct Program {
    std::vector<Instruction> code;
    /// The registers before a run. Those that no instruction writes are the constants.
    std::vector<double> registers;
    /// The errors to raise. Only that of a Fail has its cause filled in beforehand. Copies of the program share them.
    std::shared_ptr<std::vector<Failure>> sites;
    std::vector<int> siteNumbers; ///< By instruction.
    /// The constants that follow from traced numbers.
    std::vector<std::pair<Register, TraceStep>> parameters;
    /// The named steps of the outermost formula.
    std::vector<NamedTerm> steps;
    std::vector<Register> outputs; ///< Further numbers that its user reads after a run.
    Term result;
    Register resultPlace{}; ///< Holds the result if it is numeric.

    const Failure& siteOf(int position) const { return (*sites)[siteNumbers[position]]; }
    bool rolls() const;
    bool reads(Frame frame) const;
};

/// Runs one program again and again without allocating. One thread uses it at a time, and the program outlives it.
class Machine {
public:
    explicit Machine(const Program& program) : m_program(&program), m_registers(program.registers) {}

    /// Gives the result if it is numeric. Throws Failure.
    double run(const Frames& frames, Chance& chance) {
        if (!m_program->code.empty())
            advance(0, static_cast<int>(m_program->code.size()), frames, &chance);
        return at(m_program->resultPlace);
    }

    /// Runs the code from `from` up to `to`. With no chance it stops before the first roll, and says where.
    int advance(int from, int to, const Frames& frames, Chance* chance);

    double output(std::size_t index) { return at(m_program->outputs[index]); }
    double& at(Register place) { return m_registers[static_cast<std::size_t>(place)]; }
    /// A term's value after a run.
    Value valueOf(const Term& term) const;
    const Program& program() const { return *m_program; }
    [[noreturn]] void fail(int position, ErrorKind kind, const QString& cause) const;

private:
    void compute(Op op, const Instruction& instruction, double* registers) const;
    double roll(int position, Chance& chance);
    [[noreturn]] void failArithmetic(const Instruction& instruction) const;

    const Program* m_program;
    std::vector<double> m_registers;
};

} // namespace steelyard
