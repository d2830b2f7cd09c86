#pragma once

#include <QString>

#include <vector>

namespace steelyard::rpgmaker {

enum class ScriptKind {
    Number,
    Name,
    Text,
    Member, ///< children: the owner. `text` is the member's name.
    Index,  ///< children: the owner, the key.
    Call,   ///< children: what is called, then the arguments.
    Unary,
    Binary,
    Choice,      ///< children: the condition, and both values.
    Assignment,  ///< children: the place, the value. `text` is the sign, such as `+=`.
    Declaration, ///< children: assignments.
    If,          ///< children: the condition, a statement, and perhaps another.
    Block,       ///< children: statements, or expressions with commas between them.
};

struct Script {
    ScriptKind kind = ScriptKind::Block;
    QString text;
    double number = 0;
    std::vector<Script> children;
    int depth = 1;
};

/// The JavaScript that damage formulas are written in: expressions, variables, `if` and blocks. Throws Failure.
Script parseScript(const QString& source);

} // namespace steelyard::rpgmaker
