#include "model/kits/rpgmaker/damage_formulas.h"

#include "model/kits/rpgmaker/script_words.h"

namespace steelyard::rpgmaker {
namespace {

constexpr double mostDice = 20;

/// Empty unless it is `attacker`, `owner`, `target` or `defender`.
QString letterOf(const Node& node) {
    static const QHash<QString, QString> letters{{"attacker", "a"}, {"owner", "a"}, {"target", "b"}, {"defender", "b"}};
    return node.kind == NodeKind::Name ? letters.value(node.text) : QString();
}

/// A chain of members, or a call with one argument, that starts from a battler: its letter, and it as a word has it.
std::pair<QString, QString> asBattlerWord(const Node& node) {
    if (node.kind == NodeKind::Member) {
        const auto [letter, word] = asBattlerWord(node.children.front());
        return {letter, word + u'.' + node.text};
    }
    if (node.kind == NodeKind::Call && node.children.size() == 2)
        return {letterOf(node.children.back()), node.children.front().text + "(@)"};
    return {letterOf(node), "@"};
}

class ScriptWriter {
public:
    ScriptWriter(const Writer& writer, QString place, const Formula& formula)
        : m_writer(writer), m_place(std::move(place)), m_formula(formula) {}

    QString write() {
        QStringList statements;
        for (const Step& step : m_formula.steps) {
            const QString value = phrase(step.value).text;
            const bool isLast = &step == &m_formula.steps.back();
            // The engine has variables of its own where the script runs.
            statements << (isLast ? value : "var _" + step.name + " = " + value);
            m_steps << step.name;
        }
        return statements.join("; ");
    }

private:
    [[noreturn]] void refuse(const Node& node) const {
        const QString text = m_formula.textOf(node);
        if (text.startsWith(u"a.") || text.startsWith(u"b."))
            m_writer.refuse(m_place, Tr::tr("write attacker for a, and target for b"));
        m_writer.refuse(m_place,
                        node.kind == NodeKind::Member && node.text == u"level"
                            ? Tr::tr("for \"%1\" write level_of(…), since the game's enemies have no level").arg(text)
                            : Tr::tr("the game's formulas have nothing like \"%1\"").arg(text));
    }

    bool readsStep(const Node& node) const {
        return (node.kind == NodeKind::Name && m_steps.contains(node.text)) ||
               std::ranges::any_of(node.children, [this](const Node& child) { return readsStep(child); });
    }

    Phrase phrase(const Node& node) {
        std::optional<Phrase> made = spelt(node);
        if (made)
            return *made;
        const std::optional<Value> fixed =
            readsStep(node) ? std::nullopt : m_writer.fixedValue(m_place, m_formula.textOf(node));
        if (!fixed || !fixed->isNumeric())
            refuse(node);
        return numberPhrase(fixed->number());
    }

    std::vector<Phrase> phrases(std::span<const Node> nodes) {
        std::vector<Phrase> all;
        for (const Node& node : nodes)
            all.push_back(phrase(node));
        return all;
    }

    /// Nothing if JavaScript has no words for it.
    std::optional<Phrase> spelt(const Node& node) {
        const auto [letter, ours] = asBattlerWord(node);
        // In the game an enemy's level is no number, and in ours it is 0.
        if (!letter.isEmpty() && ours == u"level_of(@)" && !m_writer.text(m_place).contains(u"is_actor("))
            return Phrase{letter + ".level || 0", Grip::Or};
        if (const auto word = std::ranges::find(battlerWords(), ours, &BattlerWord::ours);
            !letter.isEmpty() && word != battlerWords().end())
            return Phrase{letter + u'.' + word->script, Grip::Whole, word->script.startsWith(u"is")};
        switch (node.kind) {
        case NodeKind::Number:
            return numberPhrase(node.number);
        case NodeKind::Dice:
            return dice(node.number, numberPhrase(node.sides));
        case NodeKind::Name:
            return m_steps.contains(node.text) ? Phrase{u'_' + node.text} : gameValue(node.text);
        case NodeKind::Member:
            return node.children.front().text == tables::constants.text() ? gameValue(node.text) : std::nullopt;
        case NodeKind::Call:
            return call(node.children.front().text.toLower(), std::span(node.children).subspan(1));
        case NodeKind::Operator:
            return operation(node.op, phrases(node.children));
        case NodeKind::And:
        case NodeKind::Or:
            return logic(node.kind == NodeKind::And, phrases(node.children));
        case NodeKind::Text:
        case NodeKind::Index:
        case NodeKind::Each:
        case NodeKind::Assign:
            break;
        }
        return std::nullopt;
    }

    static std::optional<Phrase> gameValue(const QString& constant) {
        if (const std::optional<int> number = numberIn(Sort::Variable, constant))
            return Phrase{"v[" + QString::number(*number) + u']'};
        if (const std::optional<int> number = numberIn(Sort::Switch, constant))
            return Phrase{"$gameSwitches.value(" + QString::number(*number) + u')', Grip::Whole, true};
        return std::nullopt;
    }

    static std::optional<Phrase> dice(double count, const Phrase& sides) {
        if (count < 1 || count > mostDice || count != std::floor(count))
            return std::nullopt;
        Phrase sum = numberPhrase(count);
        for (int die = 0; die < static_cast<int>(count); ++die)
            sum = joined(sum, "+", called("Math.randomInt", {sides}), Grip::Sum);
        return sum;
    }

    /// JavaScript would give one of the values, where we give yes or no.
    static Phrase logic(bool isAnd, const std::vector<Phrase>& operands) {
        const auto truth = [](const Phrase& it) { return it.isTruth ? it : joined(it, "!=", {"0"}, Grip::Comparison); };
        Phrase all = truth(operands.front());
        for (const Phrase& operand : std::span(operands).subspan(1))
            all = joined(all, isAnd ? "&&" : "||", truth(operand), isAnd ? Grip::And : Grip::Or);
        return all;
    }

    static std::optional<Phrase> operation(Op op, const std::vector<Phrase>& operands) {
        static const std::map<Op, std::pair<QString, Grip>> signs{{Op::Add, {"+", Grip::Sum}},
                                                                  {Op::Subtract, {"-", Grip::Sum}},
                                                                  {Op::Multiply, {"*", Grip::Product}},
                                                                  {Op::Divide, {"/", Grip::Product}},
                                                                  {Op::Equal, {"==", Grip::Comparison}},
                                                                  {Op::NotEqual, {"!=", Grip::Comparison}},
                                                                  {Op::Less, {"<", Grip::Comparison}},
                                                                  {Op::LessOrEqual, {"<=", Grip::Comparison}},
                                                                  {Op::Greater, {">", Grip::Comparison}},
                                                                  {Op::GreaterOrEqual, {">=", Grip::Comparison}}};
        if (op == Op::Not || op == Op::Negate)
            return Phrase{(op == Op::Not ? u'!' : u'-') + operands.front().within(Grip::Whole), Grip::Sign,
                          op == Op::Not};
        // MV before 1.6 has no **.
        if (op == Op::Power)
            return called("Math.pow", operands);
        if (!signs.contains(op))
            return std::nullopt;
        return joined(operands.front(), signs.at(op).first, operands.back(), signs.at(op).second);
    }

    static Phrase choice(std::span<const Phrase> parts) {
        if (parts.size() == 1)
            return parts.front();
        return {parts[0].within(Grip::Or) + " ? " + parts[1].within(Grip::Or) + " : " + choice(parts.subspan(2)).text,
                Grip::Choice};
    }

    /// With a battler and one of the game's records.
    std::optional<Phrase> battlerCall(const QString& function, std::span<const Node> arguments) const {
        const QString letter = arguments.size() == 2 ? letterOf(arguments.front()) : QString();
        const QString id = letter.isEmpty() ? QString() : arguments.back().text;
        const auto asking = [&](const QString& method, qsizetype number) {
            return Phrase{letter + u'.' + method + u'(' + QString::number(number) + u')', Grip::Whole,
                          method.startsWith(u"is")};
        };
        if (const auto element = numberIn(Sort::Element, id); element && function == u"rate_against")
            return asking("elementRate", *element);
        if (letter.isEmpty() || function != u"has_status")
            return std::nullopt;
        if (const qsizetype parameter = parameterIds.indexOf(id.section(u'_', 0, 0)); parameter >= 0)
            return asking(id.endsWith(u"_up") ? "isBuffAffected" : "isDebuffAffected", parameter);
        return asking("isStateAffected", m_writer.entryAt(m_place, id, {Sort::State}).number);
    }

    std::optional<Phrase> call(const QString& function, std::span<const Node> arguments) {
        static const QHash<QString, std::size_t> counts{{"clamp", 3},  {"mod", 2},     {"remainder", 2},   {"dice", 2},
                                                        {"chance", 1}, {"uniform", 2}, {"random_below", 1}};
        const bool takesSeveral = function == u"min" || function == u"max";
        if (function == u"if" && arguments.size() % 2 == 1)
            return choice(phrases(arguments));
        if (function == u"round_half_up" && arguments.size() == 1)
            return called("Math.round", phrases(arguments));
        if (mathFunctions().contains(function) && (takesSeveral ? arguments.size() > 1 : arguments.size() == 1))
            return called("Math." + function, phrases(arguments));
        if (!counts.contains(function) || counts[function] != arguments.size())
            return battlerCall(function, arguments);
        const std::vector<Phrase> values = phrases(arguments);
        if (function == u"clamp")
            return called("Math.min", {called("Math.max", {values[0], values[1]}), values[2]});
        if (function == u"random_below")
            return called("Math.randomInt", values);
        if (function == u"dice")
            return dice(values.front().text.toDouble(), values.back());
        const Phrase random{"Math.random()"};
        if (function == u"chance")
            return joined(random, "<", values.front(), Grip::Comparison);
        if (function == u"uniform")
            return values[0].text == u"0" && values[1].text == u"1"
                       ? random
                       : joined(values[0], "+",
                                joined(random, "*", joined(values[1], "-", values[0], Grip::Sum), Grip::Product),
                                Grip::Sum);
        const Phrase remainder = joined(values[0], "%", values[1], Grip::Product);
        return function == u"mod" ? joined(joined(remainder, "+", values[1], Grip::Sum), "%", values[1], Grip::Product)
                                  : remainder;
    }

    const Writer& m_writer;
    QString m_place;
    const Formula& m_formula;
    QStringList m_steps;
};

} // namespace

QString scriptAt(const Writer& writer, const QString& place) {
    const ParsedFormula parsed = writer.project().parse(writer.value(place).isEmpty() ? "0" : writer.text(place));
    if (!parsed)
        writer.refuse(place, parsed.error().textWithinField());
    return ScriptWriter(writer, place, **parsed).write();
}

} // namespace steelyard::rpgmaker
