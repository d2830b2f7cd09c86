#pragma once

#include "model/base/cancel.h"
#include "model/formula/code_builder.h"
#include "model/formula/explanation.h"
#include "model/formula/scope.h"

#include <QStringList>

namespace steelyard {

/// Walks syntax trees, resolving names and inlining the formulas that they lead to. Builds one program.
/// Throws Failure, and Cancelled.
class Compiler : public CodeBuilder {
public:
    using Bindings = std::vector<NamedTerm>;

    explicit Compiler(StopToken stop = {}, Explanation* explanation = nullptr)
        : m_stop(std::move(stop)), m_explanation(explanation) {}

    /// For a value that is worked out apart, but in the course of `outer`'s work, whose stack it shares.
    Compiler(const Compiler& outer, bool isExplained)
        : m_stop(outer.m_stop), m_explanation(isExplained ? outer.m_explanation : nullptr), m_depth(outer.m_depth) {}

    /// A formula's value. `origin` is the path of the field that holds it.
    Term inlineFormula(const Formula& formula, const QString& origin, const Scope& scope, Bindings parameters = {},
                       Bindings* namedSteps = nullptr);

    /// Runs `work`, unless the thing called `name` is already being worked out, which is a cycle.
    Term guardCycle(const QString& name, const std::function<Term()>& work);

    /// If set, gathers the hash of each name that guardCycle() is given.
    std::vector<std::size_t>* guardedNames = nullptr;
    /// Whether one of these names, given as sorted hashes, is being worked out.
    bool isWorkingOnAny(std::span<const std::size_t> names) const;

    /// Makes what `work` reads the parts of one line of the explanation, if one is being written.
    Term explain(const QString& label, const std::function<Term()>& work);
    /// The same, for a label that is not worth making unless it is shown.
    Term explainAs(const std::function<QString()>& label, const std::function<Term()>& work) {
        return m_explanation ? explain(label(), work) : work();
    }
    /// Keeps what `work` reads out of the explanation.
    Term unexplained(const std::function<Term()>& work);
    /// Says which stored field the current line of the explanation comes from.
    void explainOrigin(const std::function<QString()>& origin);
    /// Gives the current line parts that no formula shows, such as a simulation's.
    void explainBy(const std::function<std::vector<Explanation>()>& parts);

    Term value(const Node& node);
    Term number(const Node& node);
    Term truth(const Node& node);
    /// Like value(), but a pool is still a pool and a function still a function.
    Term unsettled(const Node& node);

    /// Like unsettled(), where a table, a list or a record is needed.
    Term owner(const Node& node);
    /// Like value(), where a table or a list is needed.
    Term collection(const Node& node);
    /// `what` names the term in the error if it is not numeric.
    Term toNumber(const Term& term, const QString& what);
    Term toTruth(const Term& number);
    Term settle(Term term);
    Term member(const Term& owner, const Term& key);
    Term equals(const Term& a, const Term& b);
    std::vector<Term> elements(const Term& list);

    /// Runs `work` with a scope but no formula.
    Term within(const Scope& scope, const std::function<Term()>& work);
    /// Runs `work` with one more local name.
    Term withLocal(const QString& name, Term term, const std::function<Term()>& work);
    /// False while each step of the work is being watched.
    bool mayTakeShortCuts() const { return !m_explanation && !gaps; }
    bool isExplaining() const { return m_explanation != nullptr; }
    /// How many parts of formulas it is inside, and has evaluated.
    int depth() const { return m_depth; }
    std::int64_t work() const { return m_work; }
    /// Rises whenever a simulation's result is read, also by way of a step.
    int resultsRead = 0;

    const Scope& scope() const { return *m_activation->scope; }
    QString textOf(const Node& node) const { return place.formula->textOf(node); }

private:
    struct Activation {
        const Scope* scope = nullptr;
        Bindings locals;
        QStringList stepsWithResults;
    };

    Term dispatch(const Node& node);
    Term name(const Node& node);
    std::optional<Term> hiddenTable(const Node& node) const;
    Term call(const Node& node);
    Term operation(const Node& node);
    Term memberByName(const Term& owner, const QString& key);
    Term memberByLiveNumber(const Term& owner, const Term& key);
    const Term* local(const QString& name) const;
    bool isWorthExplaining(const Node& node) const;

    StopToken m_stop;
    Explanation* m_explanation;
    Activation* m_activation = nullptr;
    std::vector<QString> m_underWay;
    std::vector<std::size_t> m_hashesUnderWay;
    int m_depth = 0;
    std::int64_t m_work = 0;
};

QString unknownNameCause(const QString& name);
QString unknownMemberCause(const QString& owner, const QString& member);
QString notAFunctionCause(const QString& callee);
QString resultsForbiddenCause();
QString cycleCause(std::span<const QString> chain);

} // namespace steelyard
