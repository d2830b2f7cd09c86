#pragma once

#include "model/game/environment.h"

namespace steelyard {

/// Asks the rules about a snapshot from outside any formula. An error in what they read becomes a failure.
template <typename Ask>
auto askRules(const Snapshot& snapshot, Ask ask)
    -> Result<decltype(ask(std::declval<Compiler&>(), std::declval<Environment&>()))> {
    try {
        Environment environment(snapshot);
        Compiler compiler;
        return ask(compiler, environment);
    } catch (const Failure& error) {
        return Failure{error.text()};
    }
}

/// The same for an edit, which may itself be refused.
template <typename Change>
Result<Snapshot> editByRules(const Snapshot& snapshot, Change change) {
    Result<Result<Snapshot>> outcome =
        askRules(snapshot, [&](Compiler& compiler, Environment& environment) -> Result<Snapshot> {
            return change(compiler, environment);
        });
    return outcome ? *outcome : outcome.error();
}

} // namespace steelyard
