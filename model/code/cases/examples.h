#pragma once

#include "model/code/library.h"

#include <random>

namespace steelyard::code {

/// Makes up inputs for one function from the project's own records. The same project gives the same ones.
class Examples {
public:
    Examples(Library& library, const Function& function);

    /// A list of its arguments, and last its context. Over the first rounds each record has its turn.
    Data inputs(int round);
    /// How many rounds that takes.
    int rounds() const { return m_rounds; }
    double unit();

private:
    Data valueOf(const Type& type, bool mayBeEmpty, int turn);
    Data structureOf(Structure& structure, int turn);
    Data filled(Data value, Structure& structure);
    Data modifier(bool isChange);
    double number();
    int below(std::size_t count) { return static_cast<int>(m_random() % count); }

    Library& m_library;
    const Function& m_function;
    QStringList m_texts;
    std::mt19937 m_random;
    int m_rounds = 12;
    int m_round = 0;
};

} // namespace steelyard::code
