#include "model/formula/optimiser.h"

#include <bit>
#include <map>
#include <set>

namespace steelyard {
namespace {

bool isJump(Op op) {
    return op == Op::Jump || op == Op::JumpUnless;
}

bool cannotFail(Op op) {
    return op == Op::Move || op == Op::Load || (op >= Op::Min && op <= Op::Abs);
}

class Optimiser {
public:
    explicit Optimiser(Program& program)
        : m_program(program),
          m_code(program.code),
          m_writes(program.registers.size()),
          m_isFlag(program.registers.size(), true),
          m_same(program.registers.size()) {
        std::map<std::pair<std::uint64_t, std::optional<TraceStep>>, Register> constants;
        for (const Instruction& instruction : m_code)
            m_writes[indexOf(instruction.target)] += instruction.target == Register{} ? 0 : 1;
        // Parameters are not merged by their values, so that compiled fights can keep their code when those change.
        std::vector<std::optional<TraceStep>> traced(m_same.size());
        for (const auto& [place, step] : program.parameters)
            traced[indexOf(place)] = step;
        for (std::size_t i = 0; i < m_same.size(); ++i) {
            const auto own = static_cast<Register>(i);
            const std::pair key(std::bit_cast<std::uint64_t>(program.registers[i]), traced[i]);
            m_same[i] = m_writes[i] > 0 ? own : constants.try_emplace(key, own).first->second;
            m_isFlag[i] = m_writes[i] > 0 || program.registers[i] == 0 || program.registers[i] == 1;
        }
    }

    void run() {
        reuseValues();
        eachResult([this](Register& place) { place = m_same[indexOf(place)]; });
        for (int pass = 0; pass < 2; ++pass) {
            shortenJumps();
            dropUnused();
        }
    }

private:
    static std::size_t indexOf(Register place) { return static_cast<std::size_t>(place); }
    bool isConstant(Register place) const { return m_writes[indexOf(place)] == 0; }
    bool holds(Register place, double value) const {
        return isConstant(place) && m_program.registers[indexOf(place)] == value;
    }
    int end() const { return static_cast<int>(m_code.size()); }
    void erase(int position) { m_code[position] = {.op = Op::Jump, .argument = position + 1}; }

    template <typename Visit>
    void eachResult(Visit visit) {
        const auto visitTerm = [&](Term& term) {
            if (const Live* live = term.live()) {
                Live moved = *live;
                visit(moved.place);
                term = moved;
            }
        };
        visit(m_program.resultPlace);
        visitTerm(m_program.result);
        std::ranges::for_each(m_program.outputs, visit);
        for (NamedTerm& step : m_program.steps)
            visitTerm(step.term);
    }

    /// The operand that an instruction would only copy.
    std::optional<Register> passedThrough(const Instruction& it) const {
        const bool keepsFirst =
            ((it.op == Op::Add || it.op == Op::Subtract) && holds(it.b, 0)) ||
            ((it.op == Op::Multiply || it.op == Op::Divide || it.op == Op::Power) && holds(it.b, 1)) ||
            (it.op == Op::NotEqual && holds(it.b, 0) && m_isFlag[indexOf(it.a)]);
        if (keepsFirst)
            return it.a;
        return (it.op == Op::Add && holds(it.a, 0)) || (it.op == Op::Multiply && holds(it.a, 1)) ? std::optional(it.b)
                                                                                                 : std::nullopt;
    }

    /// A value that was worked out on every path to a place need not be worked out there again. Jumps only go forward,
    /// so a value lasts until the first place that an earlier jump lands on.
    void reuseValues() {
        struct Known {
            Register place{};
            int until = 0;
        };
        std::map<std::tuple<Op, Frame, Register, Register, int>, Known> known;
        std::set<int> landings{end() + 1};
        for (int position = 0; position < end(); ++position) {
            Instruction& instruction = m_code[position];
            instruction.a = m_same[indexOf(instruction.a)];
            instruction.b = m_same[indexOf(instruction.b)];
            landings.erase(position);
            const std::size_t target = indexOf(instruction.target);
            if (isJump(instruction.op))
                landings.insert(instruction.argument);
            else if (target != 0 && !givesBoolean(instruction.op))
                m_isFlag[target] = m_isFlag[target] && instruction.op == Op::Move && m_isFlag[indexOf(instruction.a)];
            if (m_writes[target] != 1 || (instruction.op > Op::Exp && instruction.op != Op::Load))
                continue;
            Known& earlier =
                known[{instruction.op, instruction.frame, instruction.a, instruction.b, instruction.argument}];
            if (const std::optional<Register> same =
                    position < earlier.until ? earlier.place : passedThrough(instruction)) {
                m_same[target] = *same;
                erase(position);
            } else {
                earlier = {instruction.target, *landings.begin()};
            }
        }
    }

    /// Where a run really goes on from `position`, if `moved` has just been set to a constant.
    int destination(int position, const Instruction* moved) const {
        while (position < end()) {
            const Instruction& next = m_code[position];
            if (next.op == Op::JumpUnless && moved && next.a == moved->target)
                position = holds(moved->a, 0) ? next.argument : position + 1;
            else if (next.op == Op::Jump)
                position = next.argument;
            else
                break;
        }
        return position;
    }

    void shortenJumps() {
        std::vector<bool> isLanding(m_code.size() + 1);
        for (const Instruction& instruction : m_code)
            isLanding[isJump(instruction.op) ? instruction.argument : 0] = true;
        for (int position = end() - 1; position >= 0; --position) {
            Instruction& instruction = m_code[position];
            const Instruction* before = position > 0 && !isLanding[position] ? &m_code[position - 1] : nullptr;
            if (isJump(instruction.op))
                instruction.argument = destination(
                    instruction.argument,
                    instruction.op == Op::Jump && before && before->op == Op::Move && isConstant(before->a) ? before
                                                                                                            : nullptr);
        }
    }

    void dropUnused() {
        std::vector<int> reads(m_writes.size());
        eachResult([&reads](Register& place) { ++reads[indexOf(place)]; });
        std::vector<bool> isLanding(m_code.size() + 1);
        for (const Instruction& instruction : m_code) {
            ++reads[indexOf(instruction.a)];
            ++reads[indexOf(instruction.b)];
            isLanding[isJump(instruction.op) ? instruction.argument : 0] = true;
        }
        // From the end, so that what only a dropped instruction read is dropped too.
        std::vector<int> keptFrom(m_code.size() + 1);
        std::vector<bool> isKept(m_code.size());
        for (int position = end() - 1; position >= 0; --position) {
            const Instruction instruction = m_code[position];
            Instruction* before = position > 0 && !isLanding[position] ? &m_code[position - 1] : nullptr;
            const bool writesStraight = instruction.op == Op::Move && before && before->target == instruction.a &&
                                        instruction.a != Register{} && reads[indexOf(instruction.a)] == 1 &&
                                        m_writes[indexOf(instruction.a)] == 1 && !isChance(before->op);
            const bool isIdle = isJump(instruction.op)
                                    ? keptFrom[instruction.argument] == keptFrom[position + 1]
                                    : cannotFail(instruction.op) && reads[indexOf(instruction.target)] == 0;
            if (writesStraight && !isIdle)
                before->target = instruction.target;
            isKept[position] = !isIdle && !writesStraight;
            reads[indexOf(instruction.a)] -= isKept[position] ? 0 : 1;
            reads[indexOf(instruction.b)] -= isKept[position] ? 0 : 1;
            keptFrom[position] = keptFrom[position + 1] + (isKept[position] ? 1 : 0);
        }
        std::size_t next = 0;
        for (std::size_t position = 0; position < isKept.size(); ++position) {
            if (!isKept[position])
                continue;
            m_code[next] = m_code[position];
            if (isJump(m_code[next].op))
                m_code[next].argument = keptFrom.front() - keptFrom[m_code[next].argument];
            m_program.siteNumbers[next++] = m_program.siteNumbers[position];
        }
        m_code.resize(next);
        m_program.siteNumbers.resize(next);
    }

    Program& m_program;
    std::vector<Instruction>& m_code;
    std::vector<int> m_writes;
    std::vector<bool> m_isFlag;   ///< It only ever holds 0 or 1.
    std::vector<Register> m_same; ///< The register that stands in for each.
};

} // namespace

void optimise(Program& program) {
    // The code under a Mean is run out of order, so it is left as it is.
    if (!program.code.empty() && std::ranges::count(program.code, Op::Mean, &Instruction::op) == 0)
        Optimiser(program).run();
}

} // namespace steelyard
