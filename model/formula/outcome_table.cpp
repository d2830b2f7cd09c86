#include "model/formula/outcome_table.h"

#include "model/formula/program.h"

#include <map>

namespace steelyard {
namespace {

constexpr std::size_t maxTableRolls = 30'000;
constexpr double maxTableSums = 2'000;

} // namespace

std::vector<double> diceOdds(int count, int sides) {
    std::vector<double> odds{1};
    for (int die = 0; die < count; ++die) {
        std::vector<double> next(odds.size() + sides - 1);
        for (std::size_t total = 0; total < odds.size(); ++total) {
            for (int face = 0; face < sides; ++face)
                next[total + face] += odds[total] / sides;
        }
        odds = std::move(next);
    }
    return odds;
}

std::vector<double> poolOdds(const DicePool& pool, double most) {
    const std::optional<std::vector<long double>> odds = pool.odds();
    return odds && static_cast<double>(odds->size()) <= most ? std::vector<double>(odds->begin(), odds->end())
                                                             : std::vector<double>();
}

std::shared_ptr<const OutcomeTable> OutcomeTable::of(const Program& program) {
    const auto standsInTheWay = [](const Instruction& it) {
        return it.op == Op::Load || it.op == Op::Uniform || it.op == Op::Mean;
    };
    if (!program.result.isNumeric() || std::ranges::any_of(program.code, standsInTheWay))
        return nullptr;
    auto table = std::make_shared<OutcomeTable>();
    table->m_width = 1 + program.outputs.size();
    Machine machine(program);
    std::vector<double> entryOdds;
    try {
        if (!table->follow(machine, 0, -1, 1, entryOdds))
            return nullptr;
    } catch (const Failure&) {
        return nullptr;
    }
    table->index(entryOdds);
    return table;
}

/// Code only runs forward and writes each register in one pass, so going back to a roll needs nothing restored.
bool OutcomeTable::follow(Machine& machine, int from, int lastRoll, double odds, std::vector<double>& entryOdds) {
    constexpr int mostCode = 2'000;
    const Program& program = machine.program();
    const int end = static_cast<int>(program.code.size());
    const int position = machine.advance(from, end, {}, nullptr);
    if (position == end) {
        m_values.push_back(machine.at(program.resultPlace));
        for (const Register output : program.outputs)
            m_values.push_back(machine.at(output));
        m_lastRolls.push_back(lastRoll);
        entryOdds.push_back(odds);
        return true;
    }
    const Instruction& instruction = program.code[position];
    Roll roll{lastRoll, instruction.op, instruction.roll, machine.at(instruction.a), machine.at(instruction.b)};
    const bool isDice = roll.op == Op::Dice;
    if (end > mostCode || (isDice && roll.a * roll.b > maxTableSums))
        return false;
    const double likelihood = std::clamp(roll.a, 0.0, 1.0);
    std::vector<double> shares{likelihood, 1 - likelihood};
    if (isDice) {
        const DicePool pool = poolOf(instruction, roll.a, roll.b);
        roll.rule = pool.rule;
        shares = pool.rule.isPlain() ? diceOdds(pool.count, pool.sides) : poolOdds(pool, maxTableSums);
    }
    if (shares.empty())
        return false;
    const double lowest = roll.rule.isPlain() ? roll.a : 0;
    for (std::size_t outcome = 0; outcome < shares.size(); ++outcome) {
        if (shares[outcome] == 0)
            continue;
        machine.at(instruction.target) = roll.value =
            isDice ? lowest + static_cast<double>(outcome) : 1 - static_cast<double>(outcome);
        m_rolls.push_back(roll);
        if (m_rolls.size() > maxTableRolls ||
            !follow(machine, position + 1, static_cast<int>(m_rolls.size()) - 1, odds * shares[outcome], entryOdds))
            return false;
    }
    return true;
}

std::shared_ptr<const OutcomeTable>
OutcomeTable::narrowed(std::array<double, 2> (*keep)(std::span<const double>)) const {
    auto table = std::make_shared<OutcomeTable>();
    table->m_width = 2;
    for (int entry = 0; entry < size(); ++entry)
        std::ranges::copy(keep(valuesOf(entry)), std::back_inserter(table->m_values));
    table->m_bounds = m_bounds;
    table->m_guide = m_guide;
    if (rolls())
        table->m_rolls = {m_rolls.front()};
    table->findDistinct(m_distinct, m_distinctOdds);
    return table;
}

void OutcomeTable::findDistinct(const std::vector<int>& entries, const std::vector<double>& odds) {
    const auto isBefore = [this](int a, int b) {
        return std::ranges::lexicographical_compare(valuesOf(a), valuesOf(b));
    };
    std::map<int, std::size_t, decltype(isBefore)> places(isBefore);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const auto [place, isNew] = places.try_emplace(entries[i], m_distinct.size());
        if (isNew) {
            m_distinct.push_back(entries[i]);
            m_distinctOdds.push_back(0);
        }
        m_distinctOdds[place->second] += odds[i];
    }
}

void OutcomeTable::index(const std::vector<double>& entryOdds) {
    std::vector<int> entries;
    double below = 0;
    for (const double odds : entryOdds) {
        entries.push_back(size());
        below += odds;
        m_bounds.push_back(below >= 1 ? UINT64_MAX : static_cast<std::uint64_t>(below * 0x1p64));
    }
    findDistinct(entries, entryOdds);
    m_bounds.back() = UINT64_MAX;
    std::uint16_t entry = 0;
    for (std::uint64_t top = 0; rolls() && top < 1U << guideBits; ++top) {
        while (top << (64 - guideBits) > m_bounds[entry])
            ++entry;
        m_guide.push_back(entry);
    }
}

std::vector<OutcomeTable::Roll> OutcomeTable::rollsOf(int entry) const {
    std::vector<Roll> made;
    for (int roll = m_lastRolls[entry]; roll >= 0; roll = m_rolls[roll].before)
        made.insert(made.begin(), m_rolls[roll]);
    return made;
}

void OutcomeTable::replay(Machine& machine, int entry) const {
    const std::vector<Instruction>& code = machine.program().code;
    const int end = static_cast<int>(code.size());
    int position = machine.advance(0, end, {}, nullptr);
    for (const Roll& roll : rollsOf(entry)) {
        machine.at(code[position].target) = roll.value;
        position = machine.advance(position + 1, end, {}, nullptr);
    }
}

} // namespace steelyard
