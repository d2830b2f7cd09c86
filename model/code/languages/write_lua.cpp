// For Lua 5.1 to 5.4, and LuaJIT.

#include "model/code/languages/languages.h"
#include "model/code/languages/script_writer.h"

namespace steelyard::code {
namespace {

QString luaEscape(QChar character) {
    QString bytes;
    for (const char byte : QString(character).toUtf8())
        bytes += u'\\' + QString::number(static_cast<uchar>(byte)).rightJustified(3, u'0');
    return bytes;
}

class LuaWriter final : public ScriptWriter {
public:
    LuaWriter(RuleBook& book, const QString& fileName)
        : ScriptWriter(
              book, fileName,
              {"--",
               "    ",
               "nil",
               " and ",
               " or ",
               "not ",
               " ~= ",
               "if %1 then",
               "elseif %1 then",
               "else",
               "end",
               {},
               wordSet("and break do else elseif end false for function goto if in local nil not or repeat return "
                       "then true until while continue"),
               true},
              Helpers("helpers.lua", "--", helperName)) {
        m_reservedInFunctions += wordSet("rules constants tables ids math table ipairs error");
    }

    QString rules() override {
        NamePool functions;
        nameAll(functions, NamePool(m_spelling.reserved));
        QStringList locals;
        writeFunctions([&](const Function& function) {
            const QString parameters = u'(' + enter(function).join(", ") + u')';
            writeAbout(function);
            if (function.group == Function::Group::Helpers)
                locals << nameOf(function);
            const bool isPlain = function.group == Function::Group::Helpers || isPlainKey(nameOf(function));
            line(isPlain ? "function " + callee(function) + parameters : callee(function) + " = function" + parameters);
            writeFlagParameters(function);
            block(function.body);
            line("end");
        });
        const QString body = written();
        writeOpening(
            "It gives a table of functions, by the formulas' ids.\nFighters and items are plain tables, and what is "
            "empty is nil.\nA function that reads a fight, or rolls, takes a <context> last.");
        writeStructures();
        writeData("local %1");
        line();
        line("local rules = {}");
        locals += m_helpers.usedNames();
        for (qsizetype first = 0; first < locals.size(); first += 8)
            line("local " + locals.mid(first, 8).join(", "));
        return written() + body + m_helpers.usedText() + "\nreturn rules\n";
    }

    QString selfTest(const std::vector<FunctionCases>& all, const QString& ownName) override {
        for (const auto& [function, cases] : all) {
            line(QString("test(%1, %2, function(f)")
                     .arg(text(nameOf(*function)), number(toleranceOf(*function), false).text));
            indented([&] {
                for (const Case& each : cases)
                    line("check(f(" + argumentsOf(*function, each, "rolls(%1)") + "), " +
                         literalOf(each.result, {}, false) + u')');
            });
            line("end)");
            line();
        }
        return m_helpers.filled(
            "self test",
            {{"mark", writtenMark}, {"rules", text(m_fileName)}, {"own", text(ownName)}, {"tests", written()}});
    }

private:
    QString text(const QString& value) const override { return quoted(value, luaEscape); }
    QString list(const QString& entries) const override { return u'{' + entries + u'}'; }
    Code asFloat(const Expr& expr) override { return {"1.0 * " + code(expr, OfSign), OfProduct}; }

    QString pair(const QString& key, const QString& value) const override {
        return (isPlainKey(key) ? key : u'[' + text(key) + u']') + " = " + value;
    }

    QString callee(const Function& function) const override {
        return function.group == Function::Group::Helpers ? nameOf(function) : keyed("rules", nameOf(function));
    }

    Code special(const Expr& expr) override {
        const std::vector<Expr>& parts = expr.parts;
        if (expr.form == Expr::Form::Choice)
            return {code(parts[0], OfAnd) + " and " + code(parts[1], OfNot) + " or " + code(parts[2], OfNot), OfChoice};
        if (expr.form == Expr::Form::Helper && expr.name == u"pow")
            return {code(parts[0], OfAtom) + " ^ " + code(parts[1], OfAtom), OfPower};
        return ScriptWriter::special(expr);
    }

    void special(const Statement& statement) override {
        const QString name = nameOf(statement.variable);
        const QString value = statement.values.empty() ? QString() : code(statement.values.front()).text;
        if (statement.form == Statement::Form::Declare)
            return line("local " + name + (value.isEmpty() ? value : " = " + value));
        if (statement.form == Statement::Form::Fail)
            return line("error(" + text(statement.text) + u')');
        const bool repeats = statement.form == Statement::Form::Repeat;
        line(repeats ? "while " + value + " do" : "for _, " + name + " in ipairs(" + value + ") do");
        block(statement.bodies.front());
        line("end");
    }
};

} // namespace

const Language& lua() {
    constexpr std::size_t mostLocals = 180;
    static const Language language{
        ".lua", {false, mostLocals}, "_selftest", "_cases", [](RuleBook& book, const QString& fileName) {
            return std::make_unique<LuaWriter>(book, fileName);
        }};
    return language;
}

} // namespace steelyard::code
