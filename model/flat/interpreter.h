#pragma once

#include "model/flat/code.h"

namespace steelyard::flat {

/// Runs flat code on any processor. Threads can share it.
class Interpreter {
public:
    /// A run starts with the last of the routines.
    Interpreter(const Code& code, std::span<const Routine> routines);

    /// False if the code gave up. The memory has the code's cells, and its farthest offset beyond all that it reaches.
    bool run(const Memory& memory, Host& host) const { return runFrom(m_start, memory, host); }

private:
    /// With cells for places, and positions for labels and routines.
    struct Decoded {
        std::uint8_t key = 0;
        Test test = Test::Equal;
        std::uint32_t target = 0;
        std::uint32_t a = 0;
        std::uint32_t b = 0;
        std::uint32_t argument = 0; ///< For Select, its condition.
    };

    bool runFrom(std::size_t start, Memory memory, Host& host) const;

    std::vector<Decoded> m_steps;
    std::size_t m_start = 0;
    std::size_t m_farthestOffset;
};

} // namespace steelyard::flat
