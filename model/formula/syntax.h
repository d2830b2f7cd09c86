#pragma once

#include "model/base/failure.h"
#include "model/formula/dice_pool.h"
#include "model/formula/operation.h"

#include <vector>

namespace steelyard {

enum class NodeKind {
    Number,
    Text,
    Dice,
    Name,
    Member,   ///< children: the owner. `text` is the member's name.
    Index,    ///< children: the owner, the key.
    Call,     ///< children: what is called, then the arguments.
    Operator, ///< children: one or two operands of `op`.
    And,
    Or,
    Each,   ///< `BODY for text in LIST if CONDITION`. children: the body, the list, and perhaps the condition.
    Assign, ///< `PATH = VALUE` among a call's arguments.
};

struct Node {
    NodeKind kind = NodeKind::Number;
    Span span;
    Span focus; ///< The part to point at in a message: the operator, or the member's name.
    QString text;
    double number = 0;
    double sides = 0;
    DiceRule rule;
    Op op = Op::Add;
    int depth = 1;
    std::vector<Node> children;
};

/// A line of a formula. Only the last may have no name.
struct Step {
    QString name;
    Node value;
};

struct Formula {
    QString source;
    std::vector<Step> steps; ///< Never empty.

    QString textOf(const Node& node) const { return source.mid(node.span.start, node.span.length); }
};

} // namespace steelyard
