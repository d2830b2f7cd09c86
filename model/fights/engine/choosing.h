// Picking among what a fighter can do: by weight, by score, at random, or by expected effect.
#pragma once

#include "model/fights/engine/fight.h"

#include <QVarLengthArray>

namespace steelyard {

/// An action that a fighter can take now.
struct ActionOption {
    ChosenAction chosen;
    double actionPoints = 0;
    QVarLengthArray<int, 4> targets; ///< Several only if the best of them, or one by chance, is still to be picked.
};

/// As the fighter's type chooses. It has no action if none is worth taking.
ChosenAction chooseAmong(Fight& fight, int fighter, std::span<ActionOption> options);

} // namespace steelyard
