// C# 6, which every Unity since 2018 and every .NET compiles.

#include "model/code/languages/csharp_names.h"
#include "model/code/languages/languages.h"
#include "model/project/builtin_ids.h"

#include <QLocale>

namespace steelyard::code {
namespace {

/// Whether the number's shortest spelling lies almost half-way between it and a neighbour.
bool isNearlyATie(double value) {
    constexpr int mostDigits = 19;
    const QString shortest = QString::number(std::abs(value), 'e', QLocale::FloatingPointShortest);
    const quint64 digits = shortest.section(u'e', 0, 0).remove(u'.').leftJustified(mostDigits, u'0').toULongLong();
    const int power = shortest.section(u'e', 1).toInt() - (mostDigits - 1);
    const quint64 nudge = (digits >> 61) + 1; // Less than a hundredth of the way to the neighbour.
    const auto read = [power](quint64 nudged) { return QString("%1e%2").arg(nudged).arg(power).toDouble(); };
    return digits > 0 && read(digits - nudge) != read(digits + nudge);
}

class CSharpWriter final : public SourceWriter {
public:
    CSharpWriter(RuleBook& book, const QString& fileName)
        : SourceWriter(book, fileName,
                       {"//", "    ", "null", " && ", " || ", "!", " != ", "if (%1) {", "} else if (%1) {", "} else {",
                        "}", ";", cSharpLibraryNames() + wordSet("Constants Tables Ids Ways")},
                       Helpers("helpers.cs", "//", capitalised)),
          m_class(cSharpClassOf(fileName)) {
        // A method cannot have the name of its class.
        if (m_helpers.allNames().contains(m_class))
            m_class += "Rules";
    }

    QString rules() override {
        nameClasses();
        writeOpening(
            "Fighters and items are the classes below. An empty number is NaN, and anything else that is empty is "
            "null.\nA function that reads a fight, or rolls, takes a Context last.");
        line();
        line("#pragma warning disable 162, 219, 429, 649, 1717, 1718 // Steps and branches stay, whether or not they "
             "are used.");
        line();
        line("using System;");
        line("using System.Collections.Generic;");
        line();
        line("public static class " + m_class + " {");
        const QString opening = written();
        // The classes depend on what the functions do with them.
        indented([&] { writeFunctions([this](const Function& function) { writeFunction(function); }); });
        const QString functions = written();
        indented([&] {
            writeClasses();
            writeData();
        });
        return opening + (written() + functions).mid(1) + m_helpers.usedText() + "}\n";
    }

    QString selfTest(const std::vector<FunctionCases>& all, const QString& ownName) override {
        m_prefix = m_class + u'.';
        QStringList calls;
        indented([&] {
            for (const auto& [function, cases] : all) {
                const QString test = "Test" + QString::number(calls.size() + 1);
                calls << QString("        Run(%1, %2, %3);")
                             .arg(text(nameOf(*function)), number(toleranceOf(*function), false).text, test);
                line();
                line("static void " + test + "() {");
                indented([&] {
                    for (const Case& each : cases)
                        line("Check(" + callOf(*function, each) + ", " +
                             literalOf(each.result, function->result, true) + ");");
                });
                line("}");
            }
        });
        return m_helpers.filled("self test", {{"mark", writtenMark},
                                              {"class", cSharpClassOf(ownName)},
                                              {"calls", calls.join(u'\n')},
                                              {"tests", written()}});
    }

private:
    QString word(const QString& wanted) const override { return cSharpName(wordOf(wanted)); }
    bool hasLooseNumbers() const override { return false; }
    Code asFloat(const Expr& expr) override { return {"(double)" + code(expr, OfAtom), OfSign}; }

    /// Mono's compiler may take the wrong side of such a tie, as with 76.460839, unless it is given every digit.
    Code number(double value, bool isFloat) const override {
        if (!isNearlyATie(value))
            return SourceWriter::number(value, isFloat);
        return {QString::number(value, 'e', 16), value < 0 ? OfSign : OfAtom};
    }

    void nameClasses() {
        NamePool names(m_reservedInFunctions + QSet{m_class});
        Structures& structures = m_book.library().structures();
        std::vector<const Structure*> all = usedStructures();
        // The helpers name these two.
        for (const Structure* fixed : {structures.modifier(), structures.context()}) {
            std::erase(all, fixed);
            all.insert(all.begin(), fixed);
        }
        for (const Structure* structure : all) {
            QString wanted = capitalised(nameOfOne(*structure));
            wanted += structure->sort == Structure::Sort::Record && structure->table == tables::fights ? "Record" : "";
            const QString name = m_classNames[structure] = names.take(wanted);
            m_reservedInFunctions.insert(name);
            NamePool members(cSharpLibraryNames() + QSet<QString>{name, "Item"});
            for (const Member* member : usedMembers(*structure))
                m_memberNames[member] = members.take(word(member->name));
        }
        NamePool functions(m_reservedInFunctions + QSet{m_class});
        nameAll(functions, NamePool(m_spelling.reserved));
        NamePool tables(m_spelling.reserved);
        for (const auto& table : m_book.library().environment().snapshot().tables())
            m_tableNames[table->id()] = tables.take(word(table->id().text()));
    }

    QString typeOf(const Type& type) const {
        switch (type.kind) {
        case Kind::Nothing:
            return "object";
        case Kind::Number:
            return "double";
        case Kind::Flag:
            return "bool";
        case Kind::MaybeFlag:
            return "bool?";
        case Kind::Text:
        case Kind::Id:
            return "string";
        case Kind::List:
            return "List<" + typeOf(*type.element) + u'>';
        case Kind::Structure:
            break;
        }
        if (type.structure->sort != Structure::Sort::Map)
            return m_prefix + m_classNames[type.structure];
        const std::vector<const Member*> entries = usedMembers(*type.structure);
        const Type entry = entries.empty() ? numberType : entries.front()->type;
        return "Dictionary<string, " + (entry.isFlag() ? "bool?" : typeOf(entry)) + u'>';
    }

    QString composite(const Data& value, const Type& type, bool isFloat) override {
        if (value.isEmpty())
            return type.kind == Kind::Number ? "double.NaN" : "null";
        QStringList entries;
        for (const Data& entry : value.list())
            entries << literalOf(entry, *type.element, isFloat);
        const std::vector<const Member*> members =
            type.structure ? usedMembers(*type.structure) : std::vector<const Member*>();
        for (const auto& [key, entry] : value.map()) {
            if (type.structure->sort == Structure::Sort::Map) {
                entries << "{ " + text(key) + ", " + literalOf(entry, members.front()->type, isFloat) + " }";
            } else {
                const Member* member = *std::ranges::find(members, key, &Member::name);
                entries << m_memberNames[member] + " = " + literalOf(entry, member->type, isFloat);
            }
        }
        return made(type, entries.join(", "));
    }

    QString made(const Type& type, const QString& entries) const {
        return "new " + typeOf(type) + (entries.isEmpty() ? "()" : " { " + entries + " }");
    }

    QString callOf(const Function& function, const Case& each) {
        QStringList arguments;
        for (const Variable* parameter : function.parameters)
            arguments << literalOf(each.arguments[arguments.size()], parameter->type, false);
        if (function.context) {
            QString context = literalOf(each.context, function.context->type, false);
            const QString random = "random = Rolls(" + composite(each.rolls, Type::listOf(numberType), false) + ") }";
            if (function.rolls)
                context = context.chopped(2) + (each.context.map().empty() ? " { " : ", ") + random;
            arguments << context;
        }
        return m_prefix + nameOf(function) + u'(' + arguments.join(", ") + u')';
    }

    void summary(const QString& about) {
        const QStringList lines = commentLines(about);
        for (qsizetype i = 0; i < lines.size(); ++i)
            line(("/// " + QString(i == 0 ? "<summary>" : "") + lines[i].toHtmlEscaped().replace("&quot;", "\"") +
                  (i + 1 == lines.size() ? "</summary>" : ""))
                     .trimmed());
    }

    void writeFunction(const Function& function) {
        QStringList parameters = enter(function);
        for (qsizetype i = 0; i < parameters.size(); ++i)
            parameters[i].prepend(
                typeOf((i < std::ssize(function.parameters) ? function.parameters[i] : function.context)->type) + u' ');
        summary(aboutOf(function));
        line((function.group == Function::Group::Helpers ? "static " : "public static ") + typeOf(function.result) +
             u' ' + nameOf(function) + u'(' + parameters.join(", ") + ") {");
        block(function.body);
        line("}");
    }

    void writeClasses() {
        const std::vector<const Structure*> structures = usedStructures();
        if (!structures.empty())
            heading("What the functions take and give");
        for (const Structure* structure : structures) {
            line();
            line("public class " + m_classNames[structure] + " {");
            indented([&] { writeMembers(*structure); });
            line("}");
        }
    }

    void writeMembers(const Structure& structure) {
        const std::vector<const Member*> members = usedMembers(structure);
        for (const Member* member : members) {
            const Type& type = member->type;
            const bool isThere =
                type.kind == Kind::List || (type.structure && (type.structure->sort == Structure::Sort::Map ||
                                                               type.structure->sort == Structure::Sort::Lent));
            QString start = isThere ? " = " + made(type, {}) : QString();
            if (type.kind == Kind::Number)
                start = " = double.NaN";
            const QString about = commentLines(aboutOf(*member)).join(u' ');
            line("public " + typeOf(type) + u' ' + m_memberNames[member] + start + u';' +
                 (about.isEmpty() ? about : " // " + about));
        }
        if (structure.sort == Structure::Sort::Context) {
            line("public Func<double> random; // from 0 up to 1");
            if (m_helpers.isUsed("all_ways")) {
                line("internal Ways ways;");
                line("internal Context Copy() { return (Context)MemberwiseClone(); }");
            }
        }
        if (!m_keyed.contains(&structure))
            return;
        line("public double this[string id] {");
        line("    get {");
        line("        switch (id) {");
        for (const Member* member : members) {
            if (member->type.kind == Kind::Number)
                line("            case " + text(member->name) + ": return this." + m_memberNames[member] + u';');
        }
        line("            default: return double.NaN;");
        line("        }");
        line("    }");
        line("}");
    }

    void writeData() {
        const auto write = [&](const QString& name, const QString& about, const std::function<void()>& entries) {
            heading(about);
            line();
            line("public static class " + name + " {");
            indented(entries);
            line("}");
        };
        const auto field = [](const QString& type, const QString& name) {
            return "public static readonly " + type + u' ' + name + " = ";
        };
        if (const std::vector<const Constant*> constants = usedConstants(); !constants.empty()) {
            write("Constants", "Constants", [&] {
                for (const Constant* each : constants) {
                    summary(aboutOf(*each));
                    line(field(typeOf(each->type), nameOf(*each)) + literalOf(each->value, each->type, false) + u';');
                }
            });
        }
        if (!m_book.needs().rows.empty()) {
            write("Tables", "Tables, with the fields that the rules read", [&] {
                for (const TableId& table : m_book.needs().rows) {
                    const Type row = Type::of(m_book.library().structures().record(table));
                    const QString type = "Dictionary<string, " + typeOf(row) + u'>';
                    line(field(type, m_tableNames[table]) + "new " + type + " {");
                    for (const auto& [id, values] : m_book.rowsOf(table))
                        indented([&] { line("{ " + text(id) + ", " + literalOf(values, row, false) + " },"); });
                    line("};");
                }
            });
        }
        if (!m_book.needs().ids.empty()) {
            write("Ids", "The tables that the rules go through, in order", [&] {
                for (const TableId& table : m_book.needs().ids)
                    line(field("List<string>", m_tableNames[table]) +
                         literalOf(m_book.idsOf(table), Type::listOf(textType), false) + u';');
            });
        }
    }

    /// With its type, where a bare `null` would not do.
    QString typed(const Expr& expr, Level least) {
        const bool isNull =
            expr.form == Expr::Form::Literal && expr.literal.isEmpty() && expr.type.kind != Kind::Number;
        return isNull ? "default(" + typeOf(expr.type) + u')' : code(expr, least);
    }

    Code special(const Expr& expr) override {
        using enum Expr::Form;
        const std::vector<Expr>& parts = expr.parts;
        switch (expr.form) {
        case Constant:
            return {"Constants." + nameOf(*expr.constant)};
        case Member:
            return {typed(parts[0], OfAtom) + u'.' + m_memberNames[expr.members.front()]};
        case MemberByKey:
            m_keyed.insert(parts[0].type.structure);
            return {typed(parts[0], OfAtom) + u'[' + code(parts[1]).text + u']'};
        case Entry:
            if (parts[0].form == Rows && !parts[1].mayBeEmpty)
                return {code(parts[0]).text + u'[' + code(parts[1]).text + u']'};
            return {helperCall("at", {typed(parts[0], OfChoice), code(parts[1]).text})};
        case Rows:
        case Ids:
            return {(expr.form == Rows ? "Tables." : "Ids.") + m_tableNames[expr.type.table]};
        case List:
            return {made(expr.type, listed(parts)), OfSign};
        case Made: {
            QStringList entries;
            for (const code::Member* member : expr.members)
                entries << m_memberNames[member] + " = " + code(parts[entries.size()]).text;
            return {made(expr.type, entries.join(", ")), OfSign};
        }
        case Choice:
            return {code(parts[0], OfOr) + " ? " + typed(parts[1], OfOr) + " : " + code(parts[2], OfOr), OfChoice};
        case IsEmpty:
            if (parts[0].type.kind == Kind::Number)
                return {"double.IsNaN(" + listed(parts) + u')'};
            return {code(parts[0], OfSum) + " == null", OfComparison};
        case IsTrue:
            return parts[0].type.kind == Kind::Flag ? code(parts[0])
                                                    : Code{code(parts[0], OfSum) + " == true", OfComparison};
        case Call:
            return {nameOf(*expr.function) + u'(' + listed(parts) + u')'};
        default:
            return helperOf(expr);
        }
    }

    Code helperOf(const Expr& expr) {
        const Expr& first = expr.parts.front();
        if (expr.name == u"list")
            return first.form == Expr::Form::Member ? code(first)
                                                    : Code{code(first, OfOr) + " ?? " + made(expr.type, {}), OfChoice};
        if (expr.name == u"id")
            return {typed(first, OfAtom) + "?.id", OfSign};
        if (expr.name == u"length")
            return {code(first, OfAtom) + ".Count"};
        if (expr.name == u"append")
            return {code(first, OfAtom) + ".Add(" + code(expr.parts.back()).text + u')'};
        if (expr.name == u"is_true")
            return {code(first, OfSum) + " != 0", OfComparison};
        if (expr.name == u"default" && first.type.kind != Kind::Number)
            return {typed(first, OfOr) + " ?? " + code(expr.parts.back(), OfOr), OfChoice};
        return {helperCall(expr.name, {listed(expr.parts)})};
    }

    void special(const Statement& statement) override {
        const QString value = statement.values.empty() ? QString() : code(statement.values.front()).text;
        if (statement.form == Statement::Form::Fail)
            return line("throw new InvalidOperationException(" + text(statement.text) + ");");
        const QString variable =
            statement.variable ? typeOf(statement.variable->type) + u' ' + nameOf(statement.variable) : QString();
        if (statement.form == Statement::Form::Declare)
            return line(variable + (value.isEmpty() ? value : " = " + value) + u';');
        line(statement.form == Statement::Form::Repeat ? "while (" + value + ") {"
                                                       : "foreach (" + variable + " in " + value + ") {");
        block(statement.bodies.front());
        line("}");
    }

    QString m_class;
    QString m_prefix; ///< Before the names of the class's own, outside it.
    QHash<const Structure*, QString> m_classNames;
    QHash<const Member*, QString> m_memberNames;
    QHash<TableId, QString> m_tableNames;
    QSet<const Structure*> m_keyed;
};

} // namespace

const Language& cSharp() {
    static const Language language{".cs", {}, "SelfTest", "Cases", [](RuleBook& book, const QString& fileName) {
                                       return std::make_unique<CSharpWriter>(book, fileName);
                                   }};
    return language;
}

} // namespace steelyard::code
