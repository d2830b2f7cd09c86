#include "model/formula/parser.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/formula/lexer.h"

#include <array>
#include <optional>
#include <span>

namespace steelyard {
namespace {

using Spelling = std::pair<QStringView, Op>;
constexpr std::array<Spelling, 6> comparisons{{{u"==", Op::Equal},
                                               {u"!=", Op::NotEqual},
                                               {u"<", Op::Less},
                                               {u"<=", Op::LessOrEqual},
                                               {u">", Op::Greater},
                                               {u">=", Op::GreaterOrEqual}}};
constexpr std::array<Spelling, 2> additions{{{u"+", Op::Add}, {u"-", Op::Subtract}}};
constexpr std::array<Spelling, 2> multiplications{{{u"*", Op::Multiply}, {u"/", Op::Divide}}};

/// Drops comments, and the line breaks inside brackets, where a long step may wrap.
std::vector<Token> significantTokens(const QString& source) {
    std::vector<Token> tokens;
    int brackets = 0;
    for (Token& token : tokenize(source)) {
        if (token.kind == TokenKind::Symbol)
            brackets += int{token.text == u"(" || token.text == u"["} - int{token.text == u")" || token.text == u"]"};
        if (token.kind != TokenKind::Comment && (token.kind != TokenKind::LineBreak || brackets <= 0))
            tokens.push_back(std::move(token));
    }
    return tokens;
}

class Parser {
public:
    explicit Parser(const QString& source) : m_source(source), m_tokens(significantTokens(source)) {}

    Formula formula() {
        Formula result{m_source, {}};
        skipLineBreaks();
        accept(u"="); // The spreadsheet habit.
        do {
            if (!result.steps.empty() && result.steps.back().name.isEmpty())
                fail(result.steps.back().value.span,
                     Tr::tr("every line but the last needs a name, as in total = a + b"));
            result.steps.push_back(step(result));
            if (peek().kind != TokenKind::LineBreak && peek().kind != TokenKind::End)
                unexpected(Tr::tr("an operator such as + or *"));
            skipLineBreaks();
        } while (peek().kind != TokenKind::End);
        return result;
    }

private:
    const Token& peek(std::size_t ahead = 0) const { return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)]; }
    const Token& take() { return m_tokens[m_next++]; }
    Span lastSpan() const { return m_tokens[m_next - 1].span; }

    bool sees(QStringView text, std::size_t ahead = 0) const {
        const Token& token = peek(ahead);
        return (token.kind == TokenKind::Symbol || token.kind == TokenKind::Keyword) && token.text == text;
    }

    bool accept(QStringView text) {
        const bool seen = sees(text);
        m_next += seen ? 1 : 0;
        return seen;
    }

    std::optional<Op> accept(std::span<const Spelling> spellings) {
        for (const auto& [text, op] : spellings) {
            if (accept(text))
                return op;
        }
        return std::nullopt;
    }

    void expect(QStringView text) {
        if (!accept(text))
            unexpected(u'"' + text.toString() + u'"');
    }

    void skipLineBreaks() {
        while (peek().kind == TokenKind::LineBreak)
            ++m_next;
    }

    [[noreturn]] void fail(Span span, const QString& cause) const {
        throw Failure{ErrorKind::Mistake, cause, {}, m_source, span};
    }

    [[noreturn]] void unexpected(const QString& wanted) const {
        const Token& token = peek();
        if (token.kind == TokenKind::Invalid)
            fail(token.span, token.text);
        if (token.kind == TokenKind::End || token.kind == TokenKind::LineBreak)
            fail(token.span, Tr::tr("the formula ends where %1 is needed").arg(wanted));
        if (sees(u"="))
            fail(token.span, Tr::tr("write == to compare two values"));
        if (sees(u",") && m_next > 0 && m_tokens[m_next - 1].kind == TokenKind::Number &&
            peek(1).kind == TokenKind::Number)
            fail(token.span, Tr::tr("write decimals with a point, as in 1.5"));
        fail(token.span,
             Tr::tr("expected %1, but found \"%2\"").arg(wanted, m_source.mid(token.span.start, token.span.length)));
    }

    void checkDepth(int depth) const {
        if (depth > maxFormulaDepth)
            fail(peek().span, Tr::tr("the formula nests more than %1 deep; split it into steps").arg(maxFormulaDepth));
    }

    void adopt(Node& parent, Node child) const {
        parent.depth = std::max(parent.depth, child.depth + 1);
        checkDepth(parent.depth);
        parent.children.push_back(std::move(child));
        parent.span.length = lastSpan().end() - parent.span.start;
    }

    Node wrap(NodeKind kind, Node first, Span focus) const {
        Node node{.kind = kind, .span = {std::min(first.span.start, focus.start), 0}, .focus = focus};
        adopt(node, std::move(first));
        return node;
    }

    /// Joins `left`, the operator that was just taken, and the operand that follows it.
    Node join(NodeKind kind, Op op, Node left, Node (Parser::*operand)()) {
        Node node = wrap(kind, std::move(left), lastSpan());
        node.op = op;
        adopt(node, (this->*operand)());
        return node;
    }

    Node prefix(Op op, Node (Parser::*operand)()) {
        const Span sign = lastSpan();
        Node node = wrap(NodeKind::Operator, (this->*operand)(), sign);
        node.op = op;
        return node;
    }

    Step step(const Formula& soFar) {
        QString name;
        if (peek().kind == TokenKind::Name && sees(u"=", 1)) {
            name = take().text;
            if (std::ranges::find(soFar.steps, name, &Step::name) != soFar.steps.end())
                fail(lastSpan(), Tr::tr("there is already a step named \"%1\"").arg(name));
            take();
        }
        return {name, expression()};
    }

    Node expression() {
        Node node = conjunction();
        while (accept(u"or"))
            node = join(NodeKind::Or, {}, std::move(node), &Parser::conjunction);
        return node;
    }

    Node conjunction() {
        Node node = negation();
        while (accept(u"and"))
            node = join(NodeKind::And, {}, std::move(node), &Parser::negation);
        return node;
    }

    Node negation() {
        skipLineBreaks();
        if (!accept(u"not"))
            return comparison();
        const ScopedValue nesting(m_nesting, m_nesting + 1);
        checkDepth(m_nesting);
        return prefix(Op::Not, &Parser::negation);
    }

    Node comparison() {
        Node node = sum();
        if (const auto op = accept(comparisons)) {
            node = join(NodeKind::Operator, *op, std::move(node), &Parser::sum);
            if (accept(comparisons))
                fail(lastSpan(), Tr::tr("comparisons do not chain; write a < b and b < c"));
        }
        return node;
    }

    Node sum() {
        Node node = product();
        while (const auto op = accept(additions))
            node = join(NodeKind::Operator, *op, std::move(node), &Parser::product);
        return node;
    }

    Node product() {
        Node node = signedPower();
        while (const auto op = accept(multiplications))
            node = join(NodeKind::Operator, *op, std::move(node), &Parser::signedPower);
        return node;
    }

    Node signedPower() {
        const ScopedValue nesting(m_nesting, m_nesting + 1);
        checkDepth(m_nesting);
        skipLineBreaks(); // A line that ends with an operator goes on.
        if (accept(u"-"))
            return prefix(Op::Negate, &Parser::signedPower);
        if (accept(u"+"))
            return signedPower();
        Node node = postfix();
        if (accept(u"^"))
            return join(NodeKind::Operator, Op::Power, std::move(node), &Parser::signedPower);
        return node;
    }

    Node postfix() {
        Node node = primary();
        for (;;) {
            if (accept(u".")) {
                if (peek().kind != TokenKind::Name && peek().kind != TokenKind::Keyword)
                    unexpected(Tr::tr("a name"));
                const Token& name = take();
                node = wrap(NodeKind::Member, std::move(node), name.span);
                node.text = name.text;
            } else if (accept(u"[")) {
                node = join(NodeKind::Index, {}, std::move(node), &Parser::expression);
                node.focus = node.children.back().span;
                close(node, u"]");
            } else if (accept(u"(")) {
                node = call(std::move(node));
            } else {
                return node;
            }
        }
    }

    void close(Node& node, QStringView bracket) {
        expect(bracket);
        node.span.length = lastSpan().end() - node.span.start;
    }

    Node call(Node callee) {
        const Span focus = callee.focus;
        Node node = wrap(NodeKind::Call, std::move(callee), focus);
        if (!sees(u")")) {
            do {
                adopt(node, argument());
            } while (accept(u","));
        }
        close(node, u")");
        return node;
    }

    Node argument() {
        Node node = expression();
        if (accept(u"="))
            return join(NodeKind::Assign, {}, std::move(node), &Parser::expression);
        return sees(u"for") ? each(std::move(node)) : node;
    }

    Node each(Node body) {
        const ScopedValue nesting(m_nesting, m_nesting + 1);
        checkDepth(m_nesting);
        expect(u"for");
        if (peek().kind != TokenKind::Name)
            unexpected(Tr::tr("a name"));
        const Token& variable = take();
        expect(u"in");
        Node list = expression();
        std::optional<Node> condition;
        if (accept(u"if"))
            condition = expression();
        Node node = wrap(NodeKind::Each, sees(u"for") ? each(std::move(body)) : std::move(body), variable.span);
        node.text = variable.text;
        adopt(node, std::move(list));
        if (condition)
            adopt(node, std::move(*condition));
        return node;
    }

    Node primary() {
        if (accept(u"(")) {
            const int start = lastSpan().start;
            Node inner = expression();
            inner.span.start = start;
            close(inner, u")");
            return inner;
        }
        const auto leaf = [this](NodeKind kind) {
            const Token& token = take();
            return Node{kind, token.span, token.span, token.text, token.number, token.sides, token.rule};
        };
        if (peek().kind == TokenKind::Number)
            return leaf(NodeKind::Number);
        if (peek().kind == TokenKind::Dice)
            return leaf(NodeKind::Dice);
        if (peek().kind == TokenKind::Text)
            return leaf(NodeKind::Text);
        if (peek().kind == TokenKind::Name || (sees(u"if") && sees(u"(", 1)))
            return leaf(NodeKind::Name);
        unexpected(Tr::tr("a value"));
    }

    const QString& m_source;
    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    int m_nesting = 0;
};

} // namespace

ParsedFormula parseFormula(const QString& source) {
    if (source.size() > maxFormulaLength)
        return Failure{ErrorKind::Limit, Tr::tr("the formula is longer than %1 characters").arg(maxFormulaLength)};
    try {
        return std::make_shared<const Formula>(Parser(source).formula());
    } catch (const Failure& error) {
        return error;
    }
}

ParsedFormula ParseCache::parse(const QString& source) {
    constexpr qsizetype capacity = 50'000;
    const std::scoped_lock lock(m_mutex);
    if (auto known = m_formulas.value(source))
        return known;
    ParsedFormula parsed = parseFormula(source);
    if (m_formulas.size() == capacity)
        m_formulas.clear();
    if (parsed)
        m_formulas.insert(source, *parsed);
    return parsed;
}

} // namespace steelyard
