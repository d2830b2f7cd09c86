#include "model/flat/registers.h"

namespace steelyard::flat {

std::vector<int> assignRegisters(const Code& code, std::span<const int> forWholes, std::span<const int> forNumbers) {
    std::vector<int> assigned(code.places.size(), noRegister);
    const auto registerOf = [&assigned](const Lifetime& it) -> int& {
        return assigned[static_cast<std::size_t>(it.place)];
    };
    for (const Routine& routine : code.routines) {
        std::vector<Lifetime> wholes(forWholes.size(), {.last = -1});
        std::vector<Lifetime> numbers(forNumbers.size(), {.last = -1});
        for (const Lifetime& lifetime : routine.lifetimes) {
            const bool isNumber = code[lifetime.place].isNumber;
            std::vector<Lifetime>& holders = isNumber ? numbers : wholes;
            // A result may take the register of an operand that it is the last to read, which saves a copy.
            const Step& first = routine.steps[lifetime.first];
            auto holder = std::ranges::find_if(holders, [&](const Lifetime& it) {
                return it.last == lifetime.first && first.target == lifetime.place && first.a == it.place;
            });
            if (holder == holders.end())
                holder = std::ranges::find_if(holders, [&](const Lifetime& it) { return it.last < lifetime.first; });
            if (holder == holders.end()) {
                holder = std::ranges::max_element(holders, {}, &Lifetime::last);
                if (holder->last <= lifetime.last)
                    continue;
                registerOf(*holder) = noRegister;
            }
            registerOf(lifetime) = (isNumber ? forNumbers : forWholes)[holder - holders.begin()];
            *holder = lifetime;
        }
    }
    return assigned;
}

} // namespace steelyard::flat
