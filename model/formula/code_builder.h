#pragma once

#include "model/base/result.h"
#include "model/formula/program.h"
#include "model/formula/syntax.h"

#include <functional>

namespace steelyard {

/// Does arithmetic and branching on terms. What is known is worked out at once; the rest becomes code. Evaluating a
/// cell is thus the special case of compiling in which nothing is left over. Throws Failure.
class CodeBuilder {
public:
    using Branch = std::function<Term(int)>;

    CodeBuilder();

    /// The operands are numeric.
    Term apply(Op op, const Term& a, const Term& b = 0.0);
    Term roll(Op op, const Term& a, const Term& b = 0.0);
    Term rollDice(const Term& count, const Term& sides, DiceRule rule);
    Term load(Frame frame, int offset);

    /// `outcome(i)` for the first of `count` tests that holds, or else `outcome(count)`. What is not needed is not
    /// evaluated, and an error in a branch is raised only if a run takes that branch.
    Term select(int count, const Branch& test, const Branch& outcome);
    Term choose(const Term& condition, const std::function<Term()>& then, const std::function<Term()>& otherwise);
    /// `use(term)`, or for a live choice, `use` of whichever value the run picks.
    template <typename Use>
    Term forEachChoice(const Term& term, const Use& use) {
        const Live* live = term.live();
        return live && !live->choices.empty() ? branchOnChoice(*live, std::cref(use)) : Term(use(term));
    }
    /// The exact average of a numeric term over the rolls that `body` makes.
    Term mean(const std::function<Term()>& body);

    /// What `work` gives, if that is known without any code and does not fail. It leaves no trace otherwise.
    std::optional<Value> ifKnown(const std::function<Term()>& work);

    /// What `work` gives, or the bad or missing value that it meets. Other failures are thrown on.
    Result<Term> attempt(const std::function<Term()>& work);

    /// The length of the code so far.
    int here() const { return static_cast<int>(m_program.code.size()); }
    bool rollsSince(int position) const;
    enum class Rolls { Any, OfSeveralDice };
    bool restsOn(Rolls rolls, const Term& term) const;

    void addOutput(const Term& number) { m_program.outputs.push_back(registerOf(number)); }
    /// The same number as a live one, so that a traced number can be changed in the finished program.
    Term inRegister(const Term& number) { return Live{registerOf(number), number.isBoolean()}; }
    Program finish(const Term& result, std::vector<NamedTerm> steps = {});

    /// Raises an error at the place that is being compiled.
    [[noreturn]] void fail(const QString& cause, ErrorKind kind = ErrorKind::Mistake) const;

    /// Where errors point. The compiler keeps it current.
    struct Place {
        const QString* origin = nullptr;
        const Formula* formula = nullptr;
        Span span;
    };
    Place place;
    /// If set, gathers for each comparison and rounding of known numbers how far it was from coming out otherwise.
    std::vector<double>* gaps = nullptr;
    bool mayRoll = false;
    RollKind rollKind{};
    RollKind firstRollKind{}; ///< That of the outermost formula's first step.

private:
    /// Where a branch leaves its value.
    struct Exit {
        int move = 0;
        Term term;
    };

    Term branchOnChoice(const Live& live, const std::function<Term(const Term&)>& use);
    Failure site() const;
    Register newRegister(double initial = 0);
    Register registerOf(const Term& term);
    int append(Instruction instruction);
    void discardFrom(int position);
    void raiseAt(int position, Failure error);
    Term merge(const std::vector<Exit>& exits);
    Term mergeChoices(const std::vector<Exit>& exits, Register target);
    bool dependsOnEarlierCode(int from) const;

    Program m_program;
    NumberTrace* m_trace = nullptr; ///< Of the parameters.
};

QString fixedNumberCause();

} // namespace steelyard
