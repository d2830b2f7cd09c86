#include "model/rules/stat_stack.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"

namespace steelyard {

void StatStack::add(const Stored& modifier, const QString& source, const Term& stacks) {
    Compiler& c = m_compiler;
    const Stored operation = modifier["operation"];
    const QString op = operation.text();
    const Term applies = c.choose(
        c.apply(Op::Greater, stacks, 0.0), [&] { return modifier["condition"].conditionTerm(c); },
        [] { return Term(false); });
    if (applies.known() && applies.known()->number() == 0)
        return;
    const QString label = source + ": " + std::ranges::find(operation.def().options, op, &Option::id)->label;
    const Term amount = c.choose(
        applies, [&] { return c.explain(label, [&] { return modifier["amount"].numberTerm(c); }); },
        [&] { return Term(op == u"multiply" ? 1.0 : 0.0); });

    if (op == u"add") {
        m_add = c.apply(Op::Add, m_add, c.apply(Op::Multiply, amount, stacks));
    } else if (op == u"percent") {
        m_percent = c.apply(Op::Add, m_percent, c.apply(Op::Multiply, amount, stacks));
        m_compound = c.apply(Op::Multiply, m_compound, c.apply(Op::Power, c.apply(Op::Add, 1.0, amount), stacks));
    } else if (op == u"multiply") {
        m_multiply = c.apply(Op::Multiply, m_multiply, c.apply(Op::Power, amount, stacks));
    } else {
        m_bounds.push_back({op == u"highest" ? Op::Max : op == u"lowest" ? Op::Min : Op::Move, applies, amount});
    }
}

Term StatStack::total(Environment& environment, const RecordId& stat) {
    Compiler& c = m_compiler;
    Compiler::Bindings context = environment.context;
    context.insert(
        context.end(),
        {{"base", m_base}, {"add", m_add}, {"percent", m_percent}, {"compound", m_compound}, {"multiply", m_multiply}});
    Term value = c.explain(Tr::tr("stacked"), [&] {
        const ScopedValue lending(environment.context, std::move(context));
        return environment.field(tables::stats, stat, "stacking").numberTerm(c);
    });
    for (const Op op : {Op::Move, Op::Max, Op::Min}) {
        for (const Bound& bound : m_bounds) {
            if (bound.op != op)
                continue;
            const auto bounded = [&] { return op == Op::Move ? bound.amount : c.apply(op, value, bound.amount); };
            value = c.choose(bound.applies, bounded, [&] { return value; });
        }
    }
    for (const auto& [field, op] : {std::pair(fields::min, Op::Max), std::pair(fields::max, Op::Min)}) {
        if (const Stored limit = environment.field(tables::stats, stat, field); !limit.isEmpty())
            value = c.apply(op, value, c.explain(limit.def().label, [&] { return limit.numberTerm(c); }));
    }
    return value;
}

} // namespace steelyard
