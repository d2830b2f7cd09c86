#include "model/kits/rpgmaker/damage_formulas.h"

#include "model/base/scoped_value.h"
#include "model/formula/builtins.h"
#include "model/formula/lexer.h"
#include "model/kits/rpgmaker/script_parser.h"
#include "model/kits/rpgmaker/script_words.h"
#include "model/project/context_names.h"
#include "model/project/editing.h"

namespace steelyard::rpgmaker {
namespace {

[[noreturn]] void notKnown(const QString& what) {
    throw Failure{Tr::tr("\"%1\" is not understood").arg(what)};
}

/// `Math.floor`, or as much of it as is plain names.
QString dottedName(const Script& node) {
    if (node.kind == ScriptKind::Member)
        return dottedName(node.children.front()) + u'.' + node.text;
    return node.kind == ScriptKind::Name ? node.text : QStringLiteral("…");
}

bool assigns(const Script& node) {
    return node.kind == ScriptKind::Assignment || std::ranges::any_of(node.children, assigns);
}

Phrase chosen(const Phrase& condition, const Phrase& first, const Phrase& second) {
    return called("if", {condition, first, second});
}

class ScriptTranslator {
public:
    explicit ScriptTranslator(Reader& reader) : m_reader(reader) {}

    Translation translate(const Script& script) {
        const std::optional<Phrase> value = statement(script);
        const Phrase last = onlyForActors(value.value_or(Phrase{"0"}));
        return {(m_steps << (m_steps.isEmpty() ? last.text : "result = " + last.text)).join(u'\n'), m_gap};
    }

private:
    /// An enemy has no level, and in the game arithmetic with one gives 0 in the end.
    Phrase onlyForActors(Phrase value) const {
        const QString whole = m_steps.join(u' ') + value.text;
        for (const QString party : {"target", "attacker"}) {
            const auto has = [&](const char* words) { return whole.contains(words + party); };
            const bool asksForLevel = whole.contains("if(level_of(" + party + "),");
            if (has("level_of(") && !asksForLevel && !has("is_actor(") && !has("is_enemy("))
                value = chosen(called("is_actor", {{party}}), value, {"0"});
        }
        return value;
    }

    /// Its value, if it has one. One that cannot be translated is passed over, and counts as 0.
    std::optional<Phrase> statement(const Script& node) {
        std::optional<Phrase> last;
        if (node.kind == ScriptKind::Block || node.kind == ScriptKind::Declaration) {
            for (const Script& child : node.children) {
                const bool isBareName = node.kind == ScriptKind::Declaration && child.kind == ScriptKind::Name;
                if (const std::optional<Phrase> value = isBareName ? std::nullopt : statement(child))
                    last = value;
            }
            return node.kind == ScriptKind::Block ? last : std::nullopt;
        }
        try {
            if (node.kind == ScriptKind::If)
                return branches(node);
            return node.kind == ScriptKind::Assignment ? assignment(node) : expression(node);
        } catch (const Failure& failure) {
            m_gap = m_gap.isEmpty() ? failure.cause : m_gap;
            return Phrase{"0"};
        }
    }

    /// A step's name is new each time, so whatever was worked out from the old value keeps it.
    Phrase addStep(const QString& variable, const Phrase& value) {
        QString base = idFromName(variable);
        if (!isBareName(base) || findContextName(callerContexts(), base) || builtinConstant(base) ||
            base.contains(u'_') || base.size() > 3)
            base.prepend("my_");
        QString name = base;
        for (int number = 2; m_taken.contains(name); ++number)
            name = base + u'_' + QString::number(number);
        m_taken << name;
        m_steps << name + " = " + value.text;
        return {name, Grip::Whole, value.isTruth};
    }

    Phrase branches(const Script& node) {
        Phrase condition = expression(node.children.front());
        if (assigns(node))
            condition = addStep("case", condition);
        const auto branch = [&](std::size_t index, const Phrase& holds) {
            const ScopedValue guarded(m_guard, m_guard ? joined(*m_guard, "and", holds, Grip::And) : holds);
            return (index < node.children.size() ? statement(node.children[index]) : std::nullopt)
                .value_or(Phrase{"0"});
        };
        const Phrase first = branch(1, condition);
        return chosen(condition, first, branch(2, {"not " + condition.within(Grip::Not), Grip::Not, true}));
    }

    Phrase assignment(const Script& node) {
        const Script& place = node.children.front();
        if (place.kind != ScriptKind::Name || QStringList{"a", "b", "v", "item", "sign"}.contains(place.text))
            notKnown(dottedName(place) + u' ' + node.text);
        Phrase value = expression(node.children.back());
        if (node.text != u"=")
            value = operation(node.text.chopped(1), expression(place), value);
        if (m_guard)
            value = chosen(*m_guard, value, m_variables.value(place.text, {"0"}));
        return m_variables[place.text] = addStep(place.text, value);
    }

    static Phrase operation(const QString& sign, const Phrase& left, const Phrase& right) {
        const bool areTruths = left.isTruth && right.isTruth;
        if (sign == u"&&")
            return areTruths ? joined(left, "and", right, Grip::And) : chosen(left, right, {"0"});
        if (sign == u"||")
            return areTruths ? joined(left, "or", right, Grip::Or) : chosen(left, left, right);
        if (sign == u"**")
            return {left.within(Grip::Whole) + " ^ " + right.within(Grip::Whole), Grip::Power};
        if (sign == u"%")
            return called("remainder", {left, right});
        if (sign == u"+" || sign == u"-" || sign == u"*" || sign == u"/")
            return joined(left, sign, right, sign == u"+" || sign == u"-" ? Grip::Sum : Grip::Product);
        if (!QStringList{"==", "!=", "===", "!==", "<", "<=", ">", ">="}.contains(sign))
            throw Failure{sign == u"^" ? Tr::tr("in JavaScript ^ is no power; that is written **")
                                       : Tr::tr("\"%1\" is not understood").arg(sign)};
        return joined(left, sign.left(2), right, Grip::Comparison);
    }

    Phrase expression(const Script& node) {
        switch (node.kind) {
        case ScriptKind::Number:
            return numberPhrase(node.number);
        case ScriptKind::Name:
            return name(node.text);
        case ScriptKind::Member:
            return dottedName(node) == u"Math.PI" ? Phrase{"pi"} : battlerWord(node, {});
        case ScriptKind::Index:
            if (dottedName(node.children.front()) != u"v")
                notKnown(dottedName(node.children.front()) + "[…]");
            return linked(Sort::Variable, node.children.back());
        case ScriptKind::Call:
            return call(node.children.front(), std::span(node.children).subspan(1));
        case ScriptKind::Unary:
            return unary(node.text, expression(node.children.front()));
        case ScriptKind::Binary: {
            const Phrase left = expression(node.children.front());
            return operation(node.text, left, expression(node.children.back()));
        }
        case ScriptKind::Choice:
            return called("if", expressions(node.children));
        case ScriptKind::Text:
        case ScriptKind::Assignment:
        case ScriptKind::Declaration:
        case ScriptKind::If:
        case ScriptKind::Block:
            break;
        }
        notKnown(node.text.isEmpty() ? QStringLiteral(",") : node.text);
    }

    std::vector<Phrase> expressions(std::span<const Script> nodes) {
        std::vector<Phrase> phrases;
        for (const Script& node : nodes)
            phrases.push_back(expression(node));
        return phrases;
    }

    Phrase name(const QString& word) const {
        if (word == u"true" || word == u"false")
            return {word, Grip::Whole, true};
        if (!m_variables.contains(word))
            notKnown(word);
        return m_variables[word];
    }

    static Phrase unary(const QString& sign, const Phrase& operand) {
        if (sign == u"!")
            return {"not " + operand.within(Grip::Not), Grip::Not, true};
        if (sign != u"-" && sign != u"+")
            notKnown(sign);
        return sign == u"+" ? operand : Phrase{u'-' + operand.within(Grip::Power), Grip::Sign};
    }

    Phrase linked(Sort sort, const Script& number) {
        const bool isWhole = number.kind == ScriptKind::Number && number.number == std::floor(number.number);
        const Data id = isWhole ? m_reader.link(sort, Data(number.number)) : Data();
        if (id.isEmpty())
            notKnown(factsOf(sort).prefix + u' ' + number.text);
        const bool isConstant = factsOf(sort).table == tables::constants;
        return {isConstant ? id.text() : factsOf(sort).table.text() + u'.' + id.text(), Grip::Whole,
                sort == Sort::Switch};
    }

    static QString battlerOf(const Script& member) {
        const QString owner = member.kind == ScriptKind::Member ? dottedName(member.children.front()) : QString();
        if (owner != u"a" && owner != u"b")
            notKnown(dottedName(member));
        return owner == u"a" ? "attacker" : "target";
    }

    static Phrase battlerWord(const Script& member, const QString& brackets) {
        const QString battler = battlerOf(member);
        const auto word = std::ranges::find(battlerWords(), member.text + brackets, &BattlerWord::script);
        if (word == battlerWords().end())
            notKnown(dottedName(member));
        return {QString(word->ours).replace(u'@', battler), Grip::Whole, word->script.startsWith(u"is")};
    }

    Phrase battlerCall(const Script& callee, std::span<const Script> arguments) {
        const Phrase battler{battlerOf(callee)};
        if (arguments.size() != 1)
            return battlerWord(callee, arguments.empty() ? "()" : "(…)");
        const Script& argument = arguments.front();
        const auto having = [&battler](const Phrase& status) {
            return Phrase{called("has_status", {battler, status}).text, Grip::Whole, true};
        };
        if (callee.text == u"isStateAffected")
            return having(linked(Sort::State, argument));
        if (callee.text == u"elementRate")
            return called("rate_against", {battler, linked(Sort::Element, argument)});
        const QString parameter =
            argument.kind == ScriptKind::Number ? parameterIds.value(intOf(argument.number)) : QString();
        if (!parameter.isEmpty() && (callee.text == u"isBuffAffected" || callee.text == u"isDebuffAffected"))
            return having({"statuses." + stepStatus(parameter, callee.text == u"isBuffAffected")});
        if (parameter.isEmpty() || callee.text != u"param")
            notKnown(dottedName(callee));
        return battlerWord({ScriptKind::Member, parameter, 0, callee.children}, {});
    }

    Phrase mathCall(const Script& callee, std::span<const Script> arguments) {
        const QString& function = callee.text;
        const std::vector<Phrase> values = expressions(arguments);
        if (function == u"random" && values.empty())
            return {"uniform(0, 1)"};
        if (function == u"randomInt" && values.size() == 1)
            return called("random_below", values);
        if (function == u"round" && values.size() == 1)
            return called("round_half_up", values);
        if (function == u"pow" && values.size() == 2)
            return operation("**", values.front(), values.back());
        const bool takesSeveral = function == u"min" || function == u"max";
        if (!mathFunctions().contains(function) || values.empty() || (values.size() > 1 && !takesSeveral))
            notKnown(dottedName(callee));
        return takesSeveral && values.size() == 1 ? values.front() : called(function, values);
    }

    Phrase call(const Script& callee, std::span<const Script> arguments) {
        const QString function = dottedName(callee);
        if (function == "Math." + callee.text)
            return mathCall(callee, arguments);
        if (arguments.size() == 1 && (function == u"$gameVariables.value" || function == u"$gameSwitches.value"))
            return linked(function == u"$gameSwitches.value" ? Sort::Switch : Sort::Variable, arguments.front());
        if (callee.kind == ScriptKind::Member && callee.text == u"clamp" && arguments.size() == 2) {
            const std::vector<Phrase> limits = expressions(arguments);
            return called("min", {called("max", {expression(callee.children.front()), limits.front()}), limits.back()});
        }
        return battlerCall(callee, arguments);
    }

    Reader& m_reader;
    QStringList m_steps;
    QSet<QString> m_taken{"result"};
    QHash<QString, Phrase> m_variables;
    std::optional<Phrase> m_guard; ///< What must hold for the statement at hand to run.
    QString m_gap;
};

} // namespace

Translation translateScript(Reader& reader, const QString& script) {
    const Result<Translation> translated =
        catching([&] { return ScriptTranslator(reader).translate(parseScript(script)); });
    const ParsedFormula parsed = translated ? parseFormula(translated->formula) : translated.error();
    return parsed ? *translated : Translation{"0", parsed.error().cause};
}

} // namespace steelyard::rpgmaker
