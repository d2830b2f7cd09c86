#pragma once

#include "model/game/gear_fields.h"
#include "model/game/rule_fields.h"

namespace steelyard {

/// Gathers the modifiers of one stat and combines them: the stat's stacking formula, then `override`, `highest` and
/// `lowest`, then the stat's limits.
class StatStack {
public:
    StatStack(Compiler& compiler, Term base) : m_compiler(compiler), m_base(std::move(base)) {}

    /// `source` is what the explanation calls it. Each stack counts as one more copy of the modifier.
    void add(const StoredGroup<ModifierFields>& modifier, const QString& source, const Term& stacks);
    /// One that is known to apply.
    void add(ModifierOperation operation, const Term& amount, const Term& stacks) {
        combine(operation, true, amount, stacks);
    }
    void addRolled(ChangeOperation operation, const QString& affix, double value, const Term& stacks);
    Term total(Environment& environment, const RecordId& stat);

private:
    /// A modifier that acts on the stacked value.
    struct Bound {
        Op op = Op::Move; ///< Move replaces the value.
        Term applies;
        Term amount;
    };

    void combine(ModifierOperation operation, const Term& applies, const Term& amount, const Term& stacks);

    Compiler& m_compiler;
    Term m_base;
    Term m_add = 0.0;
    Term m_percent = 0.0;
    Term m_compound = 1.0;
    Term m_multiply = 1.0;
    std::vector<Bound> m_bounds;
};

} // namespace steelyard
