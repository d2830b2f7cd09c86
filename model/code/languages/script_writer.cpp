#include "model/code/languages/script_writer.h"

namespace steelyard::code {
namespace {

QString typeInWords(const Type& type) {
    switch (type.kind) {
    case Kind::Nothing:
        return "nothing";
    case Kind::Number:
        return "a number";
    case Kind::Flag:
    case Kind::MaybeFlag:
        return "true or false";
    case Kind::Text:
        return "text";
    case Kind::Id:
        return "an id from " + type.table.text();
    case Kind::List:
        return "a list, each entry " + typeInWords(*type.element);
    case Kind::Structure:
        break;
    }
    const Structure& structure = *type.structure;
    if (structure.sort != Structure::Sort::Map)
        return u'<' + nameOfOne(structure) + u'>';
    return (structure.members.empty() ? "a value" : typeInWords(structure.members.front().type)) + " for each " +
           (structure.table.isEmpty() ? "name" : "id from " + structure.table.text());
}

} // namespace

QString ScriptWriter::keyed(const QString& owner, const QString& key) const {
    return owner + (isPlainKey(key) ? u'.' + key : u'[' + text(key) + u']');
}

QString ScriptWriter::composite(const Data& value, const Type& /*type*/, bool isFloat) {
    QStringList entries;
    for (const Data& entry : value.list())
        entries << literalOf(entry, {}, isFloat);
    for (const auto& [key, entry] : value.map())
        entries << pair(key, literalOf(entry, {}, isFloat));
    if (value.isEmpty())
        return m_spelling.empty;
    return value.isList() ? list(entries.join(", ")) : u'{' + entries.join(", ") + u'}';
}

SourceWriter::Code ScriptWriter::special(const Expr& expr) {
    using enum Expr::Form;
    const std::vector<Expr>& parts = expr.parts;
    switch (expr.form) {
    case Constant:
        return {keyed("constants", nameOf(*expr.constant))};
    case Member: {
        const QString& key = expr.members.front()->name;
        const QString owner = code(parts[0], OfAtom);
        if (expr.type.structure && expr.type.structure->sort == Structure::Sort::Lent)
            return {helperCall("group", {optionalKey(owner, key)})};
        return {expr.mayBeEmpty ? optionalKey(owner, key) : keyed(owner, key)};
    }
    case MemberByKey:
    case Entry:
        if (parts[0].form == Rows && !parts[1].mayBeEmpty)
            return {code(parts[0]).text + u'[' + code(parts[1]).text + u']'};
        return {helperCall("at", {listed(parts)})};
    case Rows:
    case Ids:
        return {keyed(expr.form == Rows ? "tables" : "ids", expr.type.table.text())};
    case List:
        return {list(listed(parts))};
    case Made: {
        QStringList pairs;
        for (const code::Member* member : expr.members)
            pairs << pair(member->name, code(parts[pairs.size()]).text);
        return {u'{' + pairs.join(", ") + u'}'};
    }
    case IsEmpty:
        return {code(parts[0], OfSum) + " == " + m_spelling.empty, OfComparison};
    case IsTrue:
        return {helperCall("is_true", {listed(parts)})};
    case Call:
        return {callee(*expr.function) + u'(' + listed(parts) + u')'};
    default:
        return {helperCall(expr.name, {listed(parts)})};
    }
}

void ScriptWriter::writeAbout(const Function& function) {
    comment(aboutOf(function));
    const auto isNumber = [](const Variable* it) { return it->type.kind == Kind::Number; };
    if (function.group == Function::Group::Helpers || std::ranges::all_of(function.parameters, isNumber))
        return;
    QStringList takes;
    for (const Variable* parameter : function.parameters)
        takes << parameter->name + ": " + typeInWords(parameter->type);
    comment("Takes " + takes.join("; "));
}

void ScriptWriter::writeStructures() {
    const std::vector<const Structure*> structures = usedStructures();
    if (!structures.empty())
        heading("What the functions take and give");
    for (const Structure* structure : structures) {
        line();
        comment(u'<' + nameOfOne(*structure) + u'>');
        const auto entry = [this](const QString& words) {
            line(m_spelling.comment + "   " + commentLines(words).join(u' '));
        };
        for (const Member* member : usedMembers(*structure)) {
            const QString about = aboutOf(*member);
            entry(member->name + ": " + typeInWords(member->type) + (about.isEmpty() ? about : " (" + about + u')'));
        }
        if (structure->sort == Structure::Sort::Context && std::ranges::any_of(m_book.functions(), &Function::rolls))
            entry("random: a function that gives a number from 0 up to 1");
    }
}

void ScriptWriter::writeData(const QString& declaration) {
    const auto write = [&](const QString& name, const QString& about, const std::function<void()>& entries) {
        heading(about);
        line();
        line(declaration.arg(name) + " = {");
        indented(entries);
        line("}");
    };
    if (const std::vector<const Constant*> constants = usedConstants(); !constants.empty()) {
        write("constants", "Constants", [&] {
            for (const Constant* constant : constants) {
                comment(aboutOf(*constant));
                line(pair(nameOf(*constant), literalOf(constant->value, constant->type, true)) + u',');
            }
        });
    }
    if (!m_book.needs().rows.empty()) {
        write("tables", "Tables, with the fields that the rules read", [&] {
            for (const TableId& table : m_book.needs().rows) {
                line(pair(table.text(), "{"));
                indented([&] {
                    for (const auto& [id, row] : m_book.rowsOf(table))
                        line(pair(id, literalOf(row, {}, true)) + u',');
                });
                line("},");
            }
        });
    }
    if (!m_book.needs().ids.empty()) {
        write("ids", "The tables that the rules go through, in order", [&] {
            for (const TableId& table : m_book.needs().ids)
                line(pair(table.text(), literalOf(m_book.idsOf(table), {}, true)) + u',');
        });
    }
}

void ScriptWriter::writeFlagParameters(const Function& function) {
    for (const Variable* parameter : function.parameters) {
        if (parameter->type.kind == Kind::Flag)
            indented([&] { line(nameOf(parameter) + " = " + helperCall("is_true", {nameOf(parameter)})); });
    }
}

QString ScriptWriter::argumentsOf(const Function& function, const Case& each, const QString& random) {
    QStringList arguments;
    for (const Data& argument : each.arguments)
        arguments << literalOf(argument, {}, false);
    QStringList context;
    for (const auto& [key, value] : each.context.map())
        context << pair(key, literalOf(value, {}, false));
    if (function.rolls)
        context << pair("random", random.arg(literalOf(each.rolls, {}, true)));
    if (function.context)
        arguments << u'{' + context.join(", ") + u'}';
    return arguments.join(", ");
}

} // namespace steelyard::code
