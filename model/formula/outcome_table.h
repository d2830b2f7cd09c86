#pragma once

#include "model/formula/dice_pool.h"
#include "model/formula/operation.h"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace steelyard {

class Machine;
struct Program;
enum class RollKind : std::uint8_t;

/// Every way in which the rolls of a program that reads nothing can fall, so that one draw does the work of a run.
/// The entries are in the order of the rolls. So the same random number means the same first roll in every table.
class OutcomeTable {
public:
    struct Roll {
        int before = -1; ///< The roll that led to this one.
        Op op = Op::Dice;
        RollKind kind{};
        double a = 0;
        double b = 0;
        double value = 0;
        DiceRule rule;
    };

    /// Null if the program reads state, uses uniform(), can fail, or has too many ways to fall.
    static std::shared_ptr<const OutcomeTable> of(const Program& program);

    /// The same draws, with the two values that `keep` makes of each entry's. Fewer entries differ then. It has no
    /// rolls to list or replay.
    std::shared_ptr<const OutcomeTable> narrowed(std::array<double, 2> (*keep)(std::span<const double>)) const;

    int size() const { return static_cast<int>(m_bounds.size()); }
    bool rolls() const { return !m_rolls.empty(); }
    /// Of its first roll.
    RollKind kind() const { return m_rolls.front().kind; }

    /// The entry that 64 random bits stand for.
    int pick(std::uint64_t bits) const {
        int entry = m_guide[bits >> (64 - guideBits)];
        while (bits > m_bounds[entry])
            ++entry;
        return entry;
    }

    /// The highest bits that pick it.
    std::uint64_t boundOf(int entry) const { return m_bounds[entry]; }
    /// The program's result, and then its outputs.
    std::span<const double> valuesOf(int entry) const { return {m_values.data() + entry * m_width, m_width}; }
    /// In the order made.
    std::vector<Roll> rollsOf(int entry) const;
    /// Runs the program with an entry's rolls, so that its steps can be read.
    void replay(Machine& machine, int entry) const;

    // One entry for each set of values, with the odds of that set.
    const std::vector<int>& distinctEntries() const { return m_distinct; }
    const std::vector<double>& distinctOdds() const { return m_distinctOdds; }

private:
    static constexpr int guideBits = 12;

    bool follow(Machine& machine, int from, int lastRoll, double odds, std::vector<double>& entryOdds);
    void index(const std::vector<double>& entryOdds);
    void findDistinct(const std::vector<int>& entries, const std::vector<double>& odds);

    std::size_t m_width = 1;
    std::vector<double> m_values;
    std::vector<std::uint64_t> m_bounds; ///< The highest bits that pick each entry.
    std::vector<std::uint16_t> m_guide;  ///< The first entry that the top bits can pick.
    std::vector<Roll> m_rolls;
    std::vector<int> m_lastRolls;
    std::vector<int> m_distinct;
    std::vector<double> m_distinctOdds;
};

/// The odds of each sum of the dice, from the lowest.
std::vector<double> diceOdds(int count, int sides);
/// The chance of each result from 0 up. Empty if there are more than `most`.
std::vector<double> poolOdds(const DicePool& pool, double most);

} // namespace steelyard
