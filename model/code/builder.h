#pragma once

#include "model/code/code_tree.h"

namespace steelyard::code {

class Structures;

/// What a language can say in one expression.
struct Abilities {
    bool hasConditionalOperator = true;
    std::size_t mostVariables = 100'000;
};

Expr literal(const Data& value, const Type& type);
inline Expr numberLiteral(double number) {
    return literal(Data::fromNumber(number), numberType);
}
Expr valueOf(Variable* variable);
Expr helper(const QString& name, const Type& type, std::vector<Expr> arguments);
/// The operands are numbers, or for a test of equality, of one kind. Fails if they are known and have no result.
Expr operation(Op op, Expr a, Expr b = numberLiteral(0));
Expr negation(Expr flag);
/// Both operands are free of statements.
Expr both(Expr a, Expr b);
Expr either(Expr a, Expr b);
Expr emptiness(Expr value);
Expr memberOf(Expr owner, const Member* member);
Expr isAmong(Expr id, const std::vector<RecordId>& ids);

/// Writes the statements of one function. An expression that needs statements leaves them in the current block, and
/// stands for their result. Throws Failure.
class Builder {
public:
    using Make = std::function<Expr()>;
    using MakeNth = std::function<Expr(int)>;

    Builder(Function& function, Structures& structures, const Abilities& abilities)
        : m_function(function), m_structures(structures), m_abilities(abilities), m_block(&function.body) {}

    Variable* addVariable(const QString& name, const Type& type, bool mayBeEmpty);
    Variable* declare(const QString& name, Expr value);
    /// The value in a variable, unless it is simple already.
    Expr held(const QString& name, Expr value);
    void assign(Variable* variable, Expr value) { add({Statement::Form::Assign, variable, {std::move(value)}}); }
    void add(Statement statement) { m_block->push_back(std::move(statement)); }
    /// What `work` writes, which is not yet added.
    Block captured(const std::function<void()>& work);

    /// So that their rolls stay in this order.
    std::vector<Expr> inOrder(int count, const MakeNth& make);
    /// As CodeBuilder::select(). A mistake in a branch is raised only if the game takes that branch.
    Expr select(int count, const MakeNth& test, const MakeNth& outcome);
    Expr choose(const Make& condition, const Make& then, const Make& otherwise);
    Expr allOf(const Make& first, const Make& second);
    Expr anyOf(const Make& first, const Make& second);
    void when(Expr condition, const std::function<void()>& work);
    void forEach(const QString& name, Expr list, const std::function<void(const Expr& entry)>& work);
    Expr failure(const QString& message);

    Expr converted(Expr value, const Type& type);
    /// The row of its table that an id stands for.
    Expr asStructure(Expr value);
    Expr asId(Expr value);
    /// `fallback` is needed only if the value is empty.
    Expr orElse(Expr value, const Make& fallback);

    /// While a value is being tried, as in `if_error`: the flag that its errors set, and whether all of them do.
    struct Guard {
        Variable* failed = nullptr;
        bool catchesAll = true;
    };
    Guard guard;
    bool isCatchingAll() const { return guard.failed && guard.catchesAll; }
    /// Sets the guard's flag, and gives nothing.
    Expr caught();

protected:
    Function& m_function;
    Structures& m_structures;

private:
    struct Branch {
        Block block;
        Expr value;
    };

    Branch branch(const Make& make);
    Expr logical(Expr::Form form, const Make& first, const Make& second);
    Expr merged(std::vector<Branch> tests, std::vector<Branch> outcomes, const Type& type);

    Abilities m_abilities;
    Block* m_block;
};

} // namespace steelyard::code
