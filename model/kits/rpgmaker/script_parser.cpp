#include "model/kits/rpgmaker/script_parser.h"

#include "model/base/failure.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace steelyard::rpgmaker {
namespace {

constexpr int deepestScript = 100;

struct ScriptToken {
    enum class Kind { End, Number, Word, Text, Sign };

    Kind kind = Kind::End;
    QString text;
    bool startsLine = false;
};

std::vector<ScriptToken> scriptTokens(const QString& source) {
    static const QRegularExpression next(
        R"((\s++|//[^\n]*+|/\*[\s\S]*?\*/)|(0[xX][0-9a-fA-F]++|(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?))"
        R"(|([\p{L}_$][\p{L}0-9_$]*+)|("(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'))"
        R"(|(===|!==|\*\*=|>>>|\*\*|\+\+|--|&&|\|\||<<|>>|[-+*/%<>=!]=|[\s\S]))",
        QRegularExpression::UseUnicodePropertiesOption);
    std::vector<ScriptToken> tokens;
    bool startsLine = false;
    for (const QRegularExpressionMatch& match : next.globalMatch(source)) {
        if (match.lastCapturedIndex() == 1)
            startsLine = startsLine || match.captured().contains(u'\n');
        else
            tokens.push_back({static_cast<ScriptToken::Kind>(match.lastCapturedIndex() - 1), match.captured(),
                              std::exchange(startsLine, false)});
    }
    tokens.emplace_back();
    return tokens;
}

/// 0 for what is no operator.
int bindingOf(const ScriptToken& token) {
    static const std::vector<QStringList> loosestFirst{{"||"},
                                                       {"&&"},
                                                       {"|"},
                                                       {"^"},
                                                       {"&"},
                                                       {"==", "!=", "===", "!=="},
                                                       {"<", "<=", ">", ">="},
                                                       {"<<", ">>", ">>>"},
                                                       {"+", "-"},
                                                       {"*", "/", "%"},
                                                       {"**"}};
    for (std::size_t level = 0; token.kind == ScriptToken::Kind::Sign && level < loosestFirst.size(); ++level) {
        if (loosestFirst[level].contains(token.text))
            return static_cast<int>(level) + 1;
    }
    return 0;
}

class ScriptParser {
public:
    explicit ScriptParser(const QString& source) : m_tokens(scriptTokens(source)) {}

    Script parse() {
        std::vector<Script> statements;
        while (peek().kind != ScriptToken::Kind::End)
            statements.push_back(statement());
        return node(ScriptKind::Block, {}, std::move(statements));
    }

private:
    const ScriptToken& peek() const { return m_tokens[m_position]; }

    bool accept(QStringView text) {
        const bool isThere = peek().text == text;
        m_position += isThere ? 1 : 0;
        return isThere;
    }

    [[noreturn]] void fail() const {
        throw Failure{peek().kind == ScriptToken::Kind::End ? Tr::tr("it ends too soon")
                                                            : Tr::tr("\"%1\" is not understood").arg(peek().text)};
    }

    void expect(QStringView text) {
        if (!accept(text))
            fail();
    }

    static void checkDepth(int depth) {
        if (depth > deepestScript)
            throw Failure{Tr::tr("it is nested too deeply")};
    }

    static Script node(ScriptKind kind, QString text, std::vector<Script> children) {
        Script made{kind, std::move(text), 0, std::move(children)};
        for (const Script& child : made.children)
            made.depth = std::max(made.depth, child.depth + 1);
        checkDepth(made.depth);
        return made;
    }

    static Script pair(ScriptKind kind, QString text, Script first, Script second) {
        std::vector<Script> both;
        both.push_back(std::move(first));
        both.push_back(std::move(second));
        return node(kind, std::move(text), std::move(both));
    }

    Script statement() {
        const ScopedValue deeper(m_depth, m_depth + 1);
        checkDepth(m_depth);
        std::vector<Script> parts;
        if (accept(u";"))
            return {};
        if (accept(u"{")) {
            while (!accept(u"}"))
                parts.push_back(statement());
            return node(ScriptKind::Block, {}, std::move(parts));
        }
        if (accept(u"if")) {
            expect(u"(");
            parts.push_back(expression());
            expect(u")");
            parts.push_back(statement());
            if (accept(u"else"))
                parts.push_back(statement());
            return node(ScriptKind::If, {}, std::move(parts));
        }
        const bool declares = accept(u"var") || accept(u"let") || accept(u"const");
        Script value = expression();
        if (!accept(u";") && peek().text != u"}" && peek().kind != ScriptToken::Kind::End && !peek().startsLine)
            fail();
        if (!declares)
            return value;
        parts = value.kind == ScriptKind::Block ? value.children : std::vector{value};
        return node(ScriptKind::Declaration, {}, std::move(parts));
    }

    Script expression() {
        std::vector<Script> parts;
        do {
            parts.push_back(assignment());
        } while (accept(u","));
        return parts.size() == 1 ? std::move(parts.front()) : node(ScriptKind::Block, {}, std::move(parts));
    }

    Script assignment() {
        const ScopedValue deeper(m_depth, m_depth + 1);
        checkDepth(m_depth);
        Script left = binary(1);
        if (accept(u"?")) {
            std::vector<Script> parts;
            parts.push_back(std::move(left));
            parts.push_back(assignment());
            expect(u":");
            parts.push_back(assignment());
            return node(ScriptKind::Choice, {}, std::move(parts));
        }
        for (const QString& sign : QStringList{"=", "+=", "-=", "*=", "/=", "%=", "**="}) {
            if (accept(sign))
                return pair(ScriptKind::Assignment, sign, std::move(left), assignment());
        }
        return left;
    }

    Script binary(int loosest) {
        const ScopedValue deeper(m_depth, m_depth + 1);
        checkDepth(m_depth);
        Script left = unary();
        while (bindingOf(peek()) >= loosest) {
            const ScriptToken& sign = m_tokens[m_position++];
            Script right = binary(bindingOf(sign) + (sign.text == u"**" ? 0 : 1));
            left = pair(ScriptKind::Binary, sign.text, std::move(left), std::move(right));
        }
        return left;
    }

    Script unary() {
        const ScopedValue deeper(m_depth, m_depth + 1);
        checkDepth(m_depth);
        for (const QString& sign : QStringList{"-", "+", "!", "~"}) {
            if (accept(sign))
                return node(ScriptKind::Unary, sign, {unary()});
        }
        return chain(primary());
    }

    Script chain(Script owner) {
        for (;;) {
            if (accept(u".")) {
                if (peek().kind != ScriptToken::Kind::Word)
                    fail();
                owner = node(ScriptKind::Member, m_tokens[m_position++].text, {std::move(owner)});
            } else if (accept(u"[")) {
                owner = pair(ScriptKind::Index, {}, std::move(owner), expression());
                expect(u"]");
            } else if (accept(u"(")) {
                owner = call(std::move(owner));
            } else if (const QString sign = peek().text; accept(u"++") || accept(u"--")) {
                owner = node(ScriptKind::Unary, sign, {std::move(owner)});
            } else {
                return owner;
            }
        }
    }

    Script call(Script callee) {
        std::vector<Script> parts;
        parts.push_back(std::move(callee));
        while (!accept(u")")) {
            if (parts.size() > 1)
                expect(u",");
            parts.push_back(assignment());
        }
        return node(ScriptKind::Call, {}, std::move(parts));
    }

    Script primary() {
        if (accept(u"(")) {
            Script inner = expression();
            expect(u")");
            return inner;
        }
        const ScriptToken& token = peek();
        if (token.kind == ScriptToken::Kind::Sign || token.kind == ScriptToken::Kind::End)
            fail();
        Script value{token.kind == ScriptToken::Kind::Word ? ScriptKind::Name : ScriptKind::Text, token.text};
        if (token.kind == ScriptToken::Kind::Number) {
            // With a 0 in front, whole digits below 8 are octal.
            bool isWhole = false;
            const auto whole = static_cast<double>(token.text.toLongLong(&isWhole, 0));
            value = {ScriptKind::Number, token.text, isWhole ? whole : token.text.toDouble()};
        }
        if (!std::isfinite(value.number))
            fail();
        ++m_position;
        return value;
    }

    std::vector<ScriptToken> m_tokens;
    std::size_t m_position = 0;
    int m_depth = 0;
};

} // namespace

Script parseScript(const QString& source) {
    return ScriptParser(source).parse();
}

} // namespace steelyard::rpgmaker
