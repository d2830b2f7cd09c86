#include "model/code/languages/source_writer.h"

#include "model/base/number_text.h"
#include "model/base/scoped_value.h"
#include "model/project/builtin_ids.h"

#include <QLocale>

namespace steelyard::code {
namespace {

using Form = Expr::Form;

void visitStatements(const Block& block, const std::function<void(const Statement&)>& use) {
    for (const Statement& statement : block) {
        use(statement);
        for (const Block& body : statement.bodies)
            visitStatements(body, use);
    }
}

} // namespace

QString nameOfOne(const Structure& structure) {
    QStringList words = structure.name.split(u' ');
    if (structure.sort == Structure::Sort::Record || structure.sort == Structure::Sort::Group)
        std::ranges::transform(words, words.begin(), singular);
    return words.join(u' ');
}

SourceWriter::SourceWriter(RuleBook& book, QString fileName, Spelling spelling, Helpers helpers)
    : m_book(book),
      m_fileName(std::move(fileName)),
      m_spelling(std::move(spelling)),
      m_helpers(std::move(helpers)),
      m_reservedInFunctions(m_spelling.reserved) {
    for (const QString& name : m_helpers.allNames())
        m_reservedInFunctions.insert(name);
}

void SourceWriter::line(const QString& text) {
    m_written += (text.isEmpty() ? text : m_spelling.indent.repeated(m_depth) + text) + u'\n';
}

void SourceWriter::comment(const QString& text) {
    for (const QString& each : commentLines(text))
        line((m_spelling.comment + u' ' + each).trimmed());
}

void SourceWriter::heading(const QString& text) {
    line();
    comment("==== " + text + " ====");
}

void SourceWriter::indented(const std::function<void()>& work) {
    const ScopedValue deeper(m_depth, m_depth + 1);
    work();
}

void SourceWriter::block(const Block& statements) {
    indented([&] {
        for (const Statement& each : statements)
            statement(each);
        if (m_spelling.endLine.isEmpty() &&
            std::ranges::count(statements, Statement::Form::Comment, &Statement::form) == std::ssize(statements))
            line("pass");
    });
}

void SourceWriter::statement(const Statement& statement) {
    const auto value = [&] { return code(statement.values.front()).text; };
    switch (statement.form) {
    case Statement::Form::Comment:
        return comment(statement.text);
    case Statement::Form::Assign:
        return line(nameOf(statement.variable) + " = " + value() + m_spelling.lineEnd);
    case Statement::Form::If:
        return ifChain(statement);
    case Statement::Form::Break:
        return line("break" + m_spelling.lineEnd);
    case Statement::Form::Do:
        return line(value() + m_spelling.lineEnd);
    case Statement::Form::Return:
        return line("return " + value() + m_spelling.lineEnd);
    case Statement::Form::Declare:
    case Statement::Form::ForEach:
    case Statement::Form::Repeat:
    case Statement::Form::Fail:
        return special(statement);
    }
}

void SourceWriter::ifChain(const Statement& chain) {
    for (std::size_t i = 0; i < chain.bodies.size(); ++i) {
        if (i == chain.values.size())
            line(m_spelling.elseLine);
        else
            line((i == 0 ? m_spelling.ifLine : m_spelling.elseIfLine).arg(code(chain.values[i]).text));
        block(chain.bodies[i]);
    }
    if (!m_spelling.endLine.isEmpty())
        line(m_spelling.endLine);
}

SourceWriter::Code SourceWriter::number(double value, bool isFloat) const {
    constexpr double largestWhole = 1e6;
    QString text = numberText(value);
    if (std::abs(value) >= 1e15)
        text = QString::number(value, 'e', QLocale::FloatingPointShortest);
    else if ((isFloat || std::abs(value) > largestWhole) && !text.contains(u'.') && !text.contains(u'e'))
        text += ".0";
    return {text, value < 0 ? OfSign : OfAtom};
}

QString SourceWriter::literalOf(const Data& value, const Type& type, bool isFloat) {
    if (value.isBoolean())
        return value.isTrue() ? "true" : "false";
    if (value.isNumber())
        return number(value.number(), isFloat).text;
    return value.isText() ? text(value.text()) : composite(value, type, isFloat);
}

QString SourceWriter::code(const Expr& expr, Level least) {
    const Code inner = code(expr);
    return inner.level < least ? u'(' + inner.text + u')' : inner.text;
}

QString SourceWriter::listed(const std::vector<Expr>& all) {
    QStringList texts;
    for (const Expr& each : all)
        texts << code(each).text;
    return texts.join(", ");
}

QString SourceWriter::helperCall(const QString& name, const QStringList& arguments) {
    return m_helpers.use(name) + u'(' + arguments.join(", ") + u')';
}

SourceWriter::Code SourceWriter::code(const Expr& expr) {
    switch (expr.form) {
    case Form::Literal:
        return expr.literal.isNumber() ? number(expr.literal.number(), false)
                                       : Code{literalOf(expr.literal, expr.type, false)};
    case Form::Variable:
        return {nameOf(expr.variable)};
    case Form::Operator:
        return operation(expr);
    case Form::And:
        return {code(expr.parts[0], OfAnd) + m_spelling.andWord + code(expr.parts[1], OfAnd), OfAnd};
    case Form::Or: {
        // Brackets around `and` help the reader.
        const auto side = [this](const Expr& it) { return code(it, it.form == Form::And ? OfNot : OfOr); };
        const QString left = side(expr.parts[0]);
        return {left + m_spelling.orWord + side(expr.parts[1]), OfOr};
    }
    default:
        return special(expr);
    }
}

SourceWriter::Code SourceWriter::operation(const Expr& expr) {
    static const std::map<Op, std::pair<QString, Level>> signs{{Op::Add, {" + ", OfSum}},
                                                               {Op::Subtract, {" - ", OfSum}},
                                                               {Op::Multiply, {" * ", OfProduct}},
                                                               {Op::Divide, {" / ", OfProduct}},
                                                               {Op::Equal, {" == ", OfComparison}},
                                                               {Op::NotEqual, {{}, OfComparison}},
                                                               {Op::Less, {" < ", OfComparison}},
                                                               {Op::LessOrEqual, {" <= ", OfComparison}},
                                                               {Op::Greater, {" > ", OfComparison}},
                                                               {Op::GreaterOrEqual, {" >= ", OfComparison}}};
    const Expr& a = expr.parts.front();
    const Expr& b = expr.parts.back();
    if (expr.op == Op::Negate)
        return {u'-' + code(a, OfAtom), OfSign};
    if (expr.op == Op::Not) {
        const Code inner = code(a);
        if (a.form == Form::Operator && a.op == Op::Equal && inner.level == OfComparison)
            return {code(a.parts[0], OfSum) + m_spelling.notEqual + code(a.parts[1], OfSum), OfComparison};
        if (a.form == Form::IsEmpty && inner.level == OfComparison)
            return {code(a.parts[0], OfSum) + m_spelling.notEqual + m_spelling.empty, OfComparison};
        return {m_spelling.notWord + code(a, OfAtom), OfNot};
    }
    // Where an empty number is NaN, two of them would differ.
    if (expr.op == Op::Equal && !hasLooseNumbers() && a.type.kind == Kind::Number && a.mayBeEmpty && b.mayBeEmpty)
        return {helperCall("same", {listed(expr.parts)})};
    const auto& [sign, level] = signs.at(expr.op);
    QString left = code(a, level == OfComparison ? OfSum : level);
    QString right = code(b, static_cast<Level>(level + 1));
    // Whole numbers would be divided without a fraction, and their product could wrap around.
    if (level == OfProduct && mayBeWhole(a) && mayBeWhole(b)) {
        if (b.form == Form::Literal && b.literal.isNumber())
            right = number(b.literal.number(), true).text;
        else
            left = a.form == Form::Literal && a.literal.isNumber() ? number(a.literal.number(), true).text
                                                                   : asFloat(a).text;
    }
    return {left + (sign.isEmpty() ? m_spelling.notEqual : sign) + right, level};
}

bool SourceWriter::mayBeWhole(const Expr& expr) const {
    const auto whole = [this](const Expr& it) { return mayBeWhole(it); };
    switch (expr.form) {
    case Form::Literal:
        return expr.literal.isNumber() && expr.literal.number() == std::floor(expr.literal.number());
    case Form::Constant:
        return false;
    case Form::Operator:
        return expr.op != Op::Multiply && expr.op != Op::Divide && std::ranges::all_of(expr.parts, whole);
    case Form::Choice:
        return hasLooseNumbers() ? whole(expr.parts[1]) || whole(expr.parts[2])
                                 : whole(expr.parts[1]) && whole(expr.parts[2]);
    case Form::Variable:
        return hasLooseNumbers() && !m_floats.contains(expr.variable);
    case Form::Helper: {
        static const QSet<QString> giveFloats =
            wordSet("pow sqrt exp log log10 sin cos tan asin acos atan mean added percent compound multiplier changed");
        return hasLooseNumbers() && !giveFloats.contains(expr.name);
    }
    case Form::Call:
        return hasLooseNumbers() && !m_floatResults.contains(expr.function);
    default:
        return hasLooseNumbers();
    }
}

void SourceWriter::findFloats(const Function& function) {
    QSet<const Variable*> assigned;
    visitStatements(function.body, [&](const Statement& it) {
        if (it.form == Statement::Form::Assign)
            assigned.insert(it.variable);
    });
    visitStatements(function.body, [&](const Statement& it) {
        if (it.form == Statement::Form::Declare && !it.values.empty() && !assigned.contains(it.variable) &&
            !mayBeWhole(it.values.front()))
            m_floats.insert(it.variable);
    });
    if (const Statement& last = function.body.back();
        last.form == Statement::Form::Return && !mayBeWhole(last.values.front()))
        m_floatResults.insert(&function);
}

void SourceWriter::nameAll(NamePool& functions, NamePool constants) {
    const bool keepsIds = m_spelling.keepsFunctionsInTable;
    // The library has each function before its callers.
    for (const Function& function : m_book.library().functions())
        findFloats(function);
    NamePool helpers(m_reservedInFunctions);
    // Those that keep the designer's very name come first.
    for (const bool isAsWanted : {true, false}) {
        for (const Function* function : m_book.functions()) {
            if (function->group == Function::Group::Helpers && isAsWanted) {
                m_functionNames[function] = functions.take(helpers.take(m_helpers.spelled(function->name)));
                m_reservedInFunctions.insert(m_functionNames[function]);
            }
            const bool isOwn = function->name == function->origin.record.text() &&
                               (keepsIds || word(function->name) == function->name);
            if (function->group != Function::Group::Helpers && isOwn == isAsWanted)
                m_functionNames[function] = functions.take(keepsIds ? function->name : word(function->name));
        }
        for (const Constant* constant : usedConstants()) {
            if ((word(constant->name) == constant->name) == isAsWanted)
                m_constantNames[constant] = constants.take(word(constant->name));
        }
    }
}

QStringList SourceWriter::enter(const Function& function) {
    m_current = &function;
    NamePool pool(m_reservedInFunctions);
    std::vector<const Variable*> variables(function.parameters.begin(), function.parameters.end());
    if (function.context)
        variables.push_back(function.context);
    const std::size_t parameters = variables.size();
    visitStatements(function.body, [&variables](const Statement& it) {
        if (it.form == Statement::Form::Declare || it.form == Statement::Form::ForEach)
            variables.push_back(it.variable);
    });
    visit(function.body, [&](const Expr& it) {
        if (it.function && !m_spelling.keepsFunctionsInTable)
            pool.reserve(nameOf(*it.function));
    });
    for (const bool isTemporary : {false, true}) {
        for (const Variable* variable : variables) {
            if (variable->isTemporary == isTemporary)
                m_variableNames[variable] = pool.take(word(variable->name));
        }
    }
    QStringList names;
    for (const Variable* parameter : std::span(variables).first(parameters))
        names << nameOf(parameter);
    return names;
}

void SourceWriter::writeOpening(const QString& usage) {
    const QString project = m_book.library().environment().snapshot().about()[fields::name.text()].text();
    comment(writtenMark + " Do not edit it: change the project, and export again.");
    comment(project.isEmpty() ? QString() : "The rules of " + project + u'.');
    line(m_spelling.comment);
    comment(usage);
    if (m_book.leftOut().empty())
        return;
    line(m_spelling.comment);
    comment("Left out, since they cannot be written as code; the export says why:");
    for (const LeftOut& each : m_book.leftOut())
        comment("- " + each.place.text());
}

void SourceWriter::writeFunctions(const std::function<void(const Function&)>& write) {
    static const QStringList headings{"Named formulas", "Formula columns", "Curves",
                                      "Stats",          "Fights",          "Fields that are dice or formulas",
                                      "Helpers"};
    std::optional<Function::Group> group;
    for (const Function* function : m_book.functions()) {
        if (std::exchange(group, function->group) != function->group) {
            heading(headings[static_cast<int>(*group)]);
            if (*group == Function::Group::Stats)
                comment("A stat's final value, given its base and the modifiers that apply, in order.");
        }
        line();
        write(*function);
    }
    if (group != Function::Group::Helpers && !m_helpers.usedNames().isEmpty())
        heading(headings.back());
}

QString SourceWriter::aboutOf(const Function& function) const {
    QStringList lines{function.about};
    const bool isOwn = function.name == function.origin.record.text();
    if (isOwn && nameOf(function) != function.name)
        lines << "In the project: " + function.name;
    const auto isEffectiveness = [](const Member* it) {
        return it->name == u"effectiveness" && it->owner->name == u"strike";
    };
    if (std::ranges::any_of(function.needs.members, isEffectiveness))
        lines << "Do not call it where the effectiveness is 0: such an attack has no effect, whatever this would give.";
    if (function.emptyIsText)
        lines << "It gives nothing where the project shows a text.";
    QStringList read;
    for (const Member* member : usedMembers(*m_book.library().structures().context())) {
        if (function.needs.members.contains(member))
            read << member->name;
    }
    if (function.rolls)
        read << "random";
    if (!read.isEmpty())
        lines << "From the context: " + read.join(", ");
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString SourceWriter::aboutOf(const Constant& constant) const {
    const bool isRenamed = nameOf(constant) != constant.name && !constant.name.contains(u' ');
    return (constant.about + (isRenamed ? "\nIn the project: " + constant.name : QString())).trimmed();
}

QString SourceWriter::aboutOf(const Member& member) {
    switch (member.role) {
    case Member::Role::PoolMax:
        return "the maximum of " + member.of->name;
    case Member::Role::Keys:
        return "the keys of " + member.of->name + ", in order";
    case Member::Role::Changes:
        return "what upgrades do to " + member.of->name + ": add, percent or multiply";
    case Member::Role::Plain:
        break;
    }
    if (!member.ruledRecords.empty())
        return "unless the id has dice or a formula";
    if (member.owner->name == u"modifier" && member.owner->sort == Structure::Sort::Made && member.name != u"amount")
        return member.name == u"stacks" ? "1 if left out"
                                        : "add, percent, multiply, divide, highest, lowest or override";
    return member.fallback ? numberText(*member.fallback) + " if left out" : QString();
}

std::vector<const Structure*> SourceWriter::usedStructures() const {
    std::set<const Structure*> used;
    const std::function<void(const Type&)> note = [&](const Type& type) {
        used.insert(type.structure);
        if (type.element)
            note(*type.element);
    };
    for (const Function* function : m_book.functions()) {
        visit(function->body, [&](const Expr& it) { note(it.type); });
        for (const Variable* parameter : function->parameters)
            note(parameter->type);
    }
    for (const Member* member : m_book.needs().members)
        note(member->type);
    std::vector<const Structure*> inOrder;
    for (const Structure& structure : m_book.library().structures().all()) {
        if (used.contains(&structure) && structure.sort != Structure::Sort::Map)
            inOrder.push_back(&structure);
    }
    return inOrder;
}

std::vector<const Member*> SourceWriter::usedMembers(const Structure& structure) const {
    std::vector<const Member*> members;
    for (const Member& member : structure.members) {
        const bool isId = member.name == fields::id.text() && member.type.kind == Kind::Id;
        if (isId || structure.sort == Structure::Sort::Made || m_book.needs().members.contains(&member))
            members.insert(isId ? members.begin() : members.end(), &member);
    }
    return members;
}

std::vector<const Constant*> SourceWriter::usedConstants() const {
    std::vector<const Constant*> used;
    for (const Constant& constant : m_book.library().constants()) {
        if (m_book.needs().constants.contains(&constant))
            used.push_back(&constant);
    }
    return used;
}

} // namespace steelyard::code
