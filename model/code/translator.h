#pragma once

#include "model/code/builder.h"
#include "model/code/library.h"
#include "model/formula/builtins.h"

namespace steelyard::code {

using Names = std::vector<std::pair<QString, Expr>>;

/// Where a formula is stored, which decides what its names mean. With no `def` it is one of ours, and sees only its
/// own names and the built-in functions.
struct Site {
    Path path;
    const FieldDef* def = nullptr;
    std::optional<Expr> record; ///< Whose fields it sees, if that is not the record of `path`.
};

inline Site siteOf(const Stored& formula) {
    return {formula.path(), &formula.def()};
}

/// Fails if it is empty.
QString sourceOf(const Stored& formula);

/// For what `if_error` holds, where the code cannot test it beforehand.
[[noreturn]] void cannotCatch(const QString& what);

/// Turns formulas into the statements of one function, as Compiler turns them into a program. Throws Failure.
class Translator : public Builder {
public:
    Translator(Function& function, Library& library)
        : Builder(function, library.structures(), library.abilities()), m_library(library) {}

    Expr addParameter(const QString& name, const Type& type);
    /// `lent` are those of the field's lent names that are not in the context.
    Expr formula(const QString& source, const Site& site, Names parameters = {}, Names lent = {},
                 Names* steps = nullptr);
    Expr formula(const Stored& stored, Names parameters = {}, Names lent = {});
    /// One of ours. In it a name that begins with an underscore is a helper that gives a number.
    Expr glue(const QString& source, Names names) { return formula(source, {}, std::move(names)); }
    /// Gives a value the designer's name for it.
    Expr step(const QString& name, Expr value);
    /// Returns the value, and notes what the function needs.
    void finish(Expr result);

    Expr value(const Node& node);
    Expr number(const Node& node);
    Expr truth(const Node& node) { return toTruth(value(node), textOf(node)); }
    /// Like value(), where a table, a list or a record is needed.
    Expr owner(const Node& node);
    /// What `for` goes through.
    Expr collection(const Node& node) { return toList(owner(node)); }
    /// Fails unless it is the same at every call.
    Value fixed(const Node& node);
    std::vector<Expr> numbers(Arguments nodes);

    Expr toNumber(Expr value, const QString& what = {});
    Expr toTruth(Expr value, const QString& what = {});
    /// As `concat` spells it.
    Expr toText(Expr value);
    Expr toList(Expr value);
    Expr apply(Op op, Expr a, Expr b = numberLiteral(0));
    Expr equals(Expr a, Expr b);
    Expr member(Expr owner, Expr key);
    Expr member(Expr owner, const QString& name) { return member(std::move(owner), literal(name, textType)); }
    Expr call(const Function& function, std::vector<Expr> arguments);
    /// A helper that draws on chance, and can fall in so many ways.
    Expr roll(const QString& name, const Type& type, std::vector<Expr> arguments, double ways);
    Expr rollDice(Expr count, Expr sides, DiceRule rule, std::optional<Expr> ruleNumber = {});
    /// The exact average of what `body` gives, over its rolls.
    Expr mean(const Make& body);
    void withLocal(const QString& name, Expr value, const std::function<void()>& work);

    /// The type of a lent value of which the project has no example.
    Type guess = numberType;

    Library& library() const { return m_library; }
    Function& function() const { return m_function; }
    bool isBuiltin(const Node& node, QStringView name) const;
    QString textOf(const Node& node) const { return m_frame->formula->textOf(node); }

private:
    struct Frame {
        const Formula* formula = nullptr;
        Site site;
        Names locals;
        Names lent;
    };

    Expr dispatch(const Node& node);
    std::optional<Expr> folded(const Node& node);

    // In translator_calls.cpp.
    Expr callNode(const Node& node);
    Expr callFormula(const RecordId& id, std::vector<Expr> arguments);
    Expr callColumn(const Column& column, const Expr& record, bool isOperand);
    bool isWrittenOut(const Function& function);
    Expr context();

    // In translator_values.cpp.
    Expr comparison(const Node& node);
    Expr checked(Expr number);

    // In translator_names.cpp.
    const Expr* local(const QString& name) const;
    Expr name(const Node& node);
    Expr projectName(const Node& node);
    Expr ownRecord();
    Expr lent(const QString& name);
    Expr table(const TableId& id);
    std::optional<Expr> fixedValue(const Term& term, const QString& path, const QString& about = {});
    std::optional<Expr> knownMember(const Expr& owner, const QString& name);
    Expr memberOfValue(Expr owner, Expr key);
    Expr tableRow(const TableId& table, Expr key);
    Expr listEntry(Expr list, Expr key);
    Expr structureMember(Expr owner, const QString& name);
    Expr memberByKey(Expr owner, Expr key);
    Expr mapEntry(Expr map, Expr key);

    Library& m_library;
    Frame* m_frame = nullptr;
    Variable* m_context = nullptr;
    Variable* m_ways = nullptr; ///< The context inside mean().
    std::vector<std::pair<const Member*, Variable*>> m_lent;
    int m_writtenOut = 0;
    const Node* m_operand = nullptr; ///< The last that number() was asked for.
};

/// The built-in functions, by family. Each gives nothing for a name that is not its own.
std::optional<Expr> translateNumberFunction(Translator& translator, const QString& name, Arguments arguments);
std::optional<Expr> translateLogicFunction(Translator& translator, const QString& name, Arguments arguments);
std::optional<Expr> translateAggregate(Translator& translator, const QString& name, Arguments arguments);
std::optional<Expr> translateLookUp(Translator& translator, const QString& name, Arguments arguments);

} // namespace steelyard::code
