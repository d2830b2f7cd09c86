#include "model/code/code_tree.h"

namespace steelyard::code {

Type Type::wholeTable(const TableId& table) {
    Type list = listOf(idOf(table));
    list.table = table;
    return list;
}

TableId Type::recordTable() const {
    if (kind == Kind::Id)
        return table;
    const bool isRecord =
        structure && (structure->sort == Structure::Sort::Record || structure->sort == Structure::Sort::Fighter);
    return isRecord ? structure->table : TableId();
}

bool Type::operator==(const Type& other) const {
    return kind == other.kind && table == other.table && structure == other.structure &&
           emptyIsBlank == other.emptyIsBlank && (kind != Kind::List || *element == *other.element);
}

std::optional<Type> joined(const Type& a, const Type& b) {
    if (a == b)
        return a;
    if (b.kind < a.kind)
        return joined(b, a);
    if (a.kind == Kind::Nothing) {
        Type wider = b.isFlag() ? Type{Kind::MaybeFlag} : b;
        wider.emptyIsBlank = b.emptyIsBlank || (a.emptyIsBlank && b.kind == Kind::Number);
        return wider;
    }
    if (a.isNumeric() && b.isNumeric())
        return Type{.kind = a.isFlag() ? Kind::MaybeFlag : Kind::Number,
                    .emptyIsBlank = a.emptyIsBlank || b.emptyIsBlank};
    if (a.isText() && b.isText())
        return textType;
    if (a.kind == Kind::Id && b.kind == Kind::Structure && b.structure->sort == Structure::Sort::Record &&
        b.structure->table == a.table)
        return b;
    if (a.kind == Kind::List && (a.element->kind == Kind::Nothing || *a.element == *b.element))
        return Type::listOf(*b.element);
    if (a.kind == Kind::List && b.element->kind == Kind::Nothing)
        return Type::listOf(*a.element);
    return std::nullopt;
}

std::optional<double> Expr::knownNumber() const {
    return known && known->known() && known->isNumeric() ? std::optional(known->known()->number()) : std::nullopt;
}

void Needs::add(const Needs& more) {
    const auto take = [](auto& own, const auto& others) { own.insert(others.begin(), others.end()); };
    take(members, more.members);
    take(anyKeys, more.anyKeys);
    take(constants, more.constants);
    take(functions, more.functions);
    take(rows, more.rows);
    take(ids, more.ids);
    take(helpers, more.helpers);
    take(texts, more.texts);
    for (const auto& [map, names] : more.keys)
        (keys[map] += names).removeDuplicates();
}

void visit(const Expr& expr, const std::function<void(const Expr&)>& use) {
    use(expr);
    for (const Expr& part : expr.parts)
        visit(part, use);
}

void visit(const Block& block, const std::function<void(const Expr&)>& use) {
    for (const Statement& statement : block) {
        for (const Expr& value : statement.values)
            visit(value, use);
        for (const Block& body : statement.bodies)
            visit(body, use);
    }
}

} // namespace steelyard::code
