#pragma once

#include "model/flat/code.h"

namespace steelyard::flat {

struct DecodedStep;

/// Runs flat code on any processor. Threads can share it.
class Interpreter {
public:
    /// A run starts with the last of the routines.
    Interpreter(const Code& code, std::span<const Routine> routines);
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;
    ~Interpreter();

    /// False if the code gave up. The memory has the code's cells, and its farthest offset beyond all that it reaches.
    bool run(const Memory& memory, Host& host) const;

private:
    std::vector<DecodedStep> m_steps;
    std::size_t m_start = 0;
    std::size_t m_farthestOffset;
};

} // namespace steelyard::flat
