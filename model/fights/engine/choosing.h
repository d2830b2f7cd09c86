// Picking among what a fighter can do: by weight, by score, at random, or by expected effect.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

/// One of a fighter's actions, as it could be taken now.
template <typename F>
struct ActionOption {
    const PlannedAction* action = nullptr;
    Var<F, bool> isOpen = false; ///< If not, the rest means nothing.
    Choice<F> chosen;
    Var<F, double> actionPoints = 0;
    ShortList<F, int> targets; ///< Several only if the best of them, or one by chance, is still to be picked.
};

/// As the fighter's type chooses, if that is not by its list. `open` of them are. It has no action if none is worth
/// taking.
template <typename F>
Choice<F> chooseAmong(F& fight, Who<F> fighter, std::span<ActionOption<F>> options, const Whole<F>& open);
template <typename F>
Choice<F> withBestTarget(F& fight, Who<F> fighter, ActionOption<F>& option);

} // namespace steelyard
