#include "model/game/stat_stack.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"

namespace steelyard {

void StatStack::add(const StoredGroup<ModifierFields>& modifier, const QString& source, const Term& stacks) {
    Compiler& c = m_compiler;
    const ModifierOperation operation = modifier[&ModifierFields::operation];
    const Term applies = c.choose(
        c.apply(Op::Greater, stacks, 0.0), [&] { return modifier[&ModifierFields::condition].conditionTerm(c); },
        [] { return Term(false); });
    if (applies.known() && applies.known()->number() == 0)
        return;

    const auto label = [&] {
        const std::vector<Option>& options = modifier.at(&ModifierFields::operation).def().options;
        return source + ": " + std::ranges::find(options, static_cast<int>(operation), &Option::value)->label;
    };
    const Term amount = c.choose(
        applies, [&] { return c.explainAs(label, [&] { return modifier[&ModifierFields::amount].numberTerm(c); }); },
        [&] { return Term(operation == ModifierOperation::Multiply ? 1.0 : 0.0); });
    combine(operation, applies, amount, stacks);
}

void StatStack::addRolled(ChangeOperation operation, const QString& affix, double value, const Term& stacks) {
    const Term amount = m_compiler.explain(affix, [value] { return Term(value); });
    if (operation == ChangeOperation::Multiply)
        combine(ModifierOperation::Multiply, true, amount, stacks);
    else
        combine(operation == ChangeOperation::Add ? ModifierOperation::Add : ModifierOperation::Percent, true, amount,
                stacks);
}

void StatStack::combine(ModifierOperation operation, const Term& applies, const Term& amount, const Term& stacks) {
    Compiler& c = m_compiler;
    switch (operation) {
    case ModifierOperation::Add:
        m_add = c.apply(Op::Add, m_add, c.apply(Op::Multiply, amount, stacks));
        break;
    case ModifierOperation::Percent:
        m_percent = c.apply(Op::Add, m_percent, c.apply(Op::Multiply, amount, stacks));
        m_compound = c.apply(Op::Multiply, m_compound, c.apply(Op::Power, c.apply(Op::Add, 1.0, amount), stacks));
        break;
    case ModifierOperation::Multiply:
        m_multiply = c.apply(Op::Multiply, m_multiply, c.apply(Op::Power, amount, stacks));
        break;
    case ModifierOperation::Divide:
        m_multiply = c.apply(Op::Divide, m_multiply, c.apply(Op::Add, 1.0, c.apply(Op::Multiply, amount, stacks)));
        break;
    case ModifierOperation::Highest:
        m_bounds.push_back({Op::Max, applies, amount});
        break;
    case ModifierOperation::Lowest:
        m_bounds.push_back({Op::Min, applies, amount});
        break;
    case ModifierOperation::Override:
        m_bounds.push_back({Op::Move, applies, amount});
        break;
    }
}

Term StatStack::total(Environment& environment, const RecordId& stat) {
    Compiler& c = m_compiler;
    Compiler::Bindings context = environment.context;
    context.insert(
        context.end(),
        {{"base", m_base}, {"add", m_add}, {"percent", m_percent}, {"compound", m_compound}, {"multiply", m_multiply}});
    const auto record = environment.record<StatFields>(stat);
    Term value = c.explainAs([] { return Tr::tr("stacked"); },
                             [&] {
                                 const ScopedValue lending(environment.context, std::move(context));
                                 return record[&StatFields::stacking].numberTerm(c);
                             });
    for (const Op op : {Op::Move, Op::Max, Op::Min}) {
        for (const Bound& bound : m_bounds) {
            if (bound.op != op)
                continue;
            const auto bounded = [&] { return op == Op::Move ? bound.amount : c.apply(op, value, bound.amount); };
            value = c.choose(bound.applies, bounded, [&] { return value; });
        }
    }
    for (const auto& [field, op] : {std::pair(&StatFields::min, Op::Max), std::pair(&StatFields::max, Op::Min)}) {
        if (const StoredFormula limit = record[field]; !limit.isEmpty())
            value = c.apply(op, value, c.explain(limit.def().label, [&] { return limit.numberTerm(c); }));
    }
    return value;
}

} // namespace steelyard
