#pragma once

#include "model/code/library.h"

namespace steelyard::code {

/// A comparison, a cap, a rounding or a chance, by its place in a formula.
using Edge = std::size_t;

/// One way in which a function is called. The rolls are what the game's function gives, from 0 up to 1.
struct Call {
    std::vector<double> numbers; ///< Those of its inputs, in order, and then the rolls.
    std::size_t rollsFrom = 0;
};

struct Side {
    Edge edge = 0;
    Op op = Op::Move;
    double side = 0; ///< Which way it went: the sign of a difference, or a rounded value.
};

/// Steelyard's result for a function and one set of inputs.
class Probe {
public:
    /// Only the numbers that are `free` can differ between runs. Throws Failure.
    Probe(Library& library, const Function& function, const Data& inputs, const std::vector<bool>& free);

    /// False if the function fails.
    bool run(const Call& call);

    // Of the last run.
    std::vector<Side> sides();
    const std::vector<double>& rolls() const { return m_rolls; }
    /// As the code gives it.
    Data result();
    bool isSlow() const;

private:
    Library& m_library;
    const Function& m_function;
    Program m_program;
    std::optional<Machine> m_machine;
    std::vector<Edge> m_edges; ///< By instruction.
    std::vector<double> m_rolls;
};

} // namespace steelyard::code
