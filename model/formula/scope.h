#pragma once

#include "model/formula/value.h"

#include <array>
#include <functional>

namespace steelyard {

/// One `PATH = VALUE` of with(). A path that is a single name has no owner.
struct Variation {
    Value owner;
    QString key;
    Value value;
};

/// Supplies the names that are neither a formula's own steps and parameters nor built in.
class Scope {
public:
    virtual ~Scope() = default;

    virtual std::optional<Term> lookUp(Compiler& compiler, const QString& name) const = 0;
    /// For a name that is used as a table: that table, if the name would otherwise stand for a single value.
    virtual std::optional<Term> lookUpHiddenTable(const QString& /*name*/) const { return std::nullopt; }
    /// Whatever else has its name.
    virtual std::optional<Term> lookUpTable(const QString& /*name*/) const { return std::nullopt; }
    /// For a name before `(`. Kept apart so that a field named `min` does not hide the function.
    virtual std::optional<Term> lookUpFunction(const QString& name) const = 0;
    virtual bool mayReadResults() const = 0;
    /// Evaluates `body` as if the project held other values.
    virtual Term vary(Compiler& compiler, const std::vector<Variation>& variations,
                      const std::function<Term()>& body) const = 0;
    /// Evaluates `body` with two characters as attacker and target, at a level unless that is empty. Nothing if they
    /// are no characters.
    virtual std::optional<Term> between(Compiler& /*compiler*/, const std::array<Term, 2>& /*parties*/,
                                        const Term& /*level*/, const std::function<Term()>& /*body*/) const {
        return std::nullopt;
    }
};

} // namespace steelyard
