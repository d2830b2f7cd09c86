#include "model/formula/lexer.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"

#include <algorithm>
#include <array>

namespace steelyard {
namespace {

bool isAsciiDigit(QChar c) {
    return c >= u'0' && c <= u'9';
}

bool startsName(QChar c) {
    return c.isLetter() || c == u'_';
}

bool continuesName(QChar c) {
    return startsName(c) || isAsciiDigit(c) || c.isMark();
}

bool isKeyword(QStringView word) {
    static constexpr std::array<QStringView, 6> keywords{u"and", u"or", u"not", u"for", u"in", u"if"};
    return std::ranges::find(keywords, word) != keywords.end();
}

class Lexer {
public:
    explicit Lexer(const QString& source) : m_source(source) {}

    Token next() {
        skipWhile([](QChar c) { return c.isSpace() && c != u'\n'; });
        m_start = m_position;
        if (m_position == m_source.size())
            return token(TokenKind::End);
        const QChar c = peek();
        if (isAsciiDigit(c) || (c == u'.' && isAsciiDigit(peek(1))))
            return number();
        if (c == u'"' || c == u'\'')
            return text();
        if (startsName(c)) {
            skipWhile(continuesName);
            return token(isKeyword(lexeme()) ? TokenKind::Keyword : TokenKind::Name, lexeme());
        }
        if (c == u'#') {
            skipWhile([](QChar inComment) { return inComment != u'\n'; });
            return token(TokenKind::Comment);
        }
        return symbol();
    }

private:
    QChar peek(int ahead = 0) const {
        return m_position + ahead < m_source.size() ? m_source[m_position + ahead] : QChar();
    }
    QString lexeme() const { return m_source.mid(m_start, m_position - m_start); }
    Token token(TokenKind kind, QString text = {}) const {
        return {kind, {m_start, m_position - m_start}, std::move(text)};
    }

    void skipWhile(bool (*test)(QChar)) {
        while (m_position < m_source.size() && test(peek()))
            ++m_position;
    }

    Token number() {
        skipWhile(isAsciiDigit);
        if (m_position > m_start && peek().toLower() == u'd' && isAsciiDigit(peek(1)))
            return dice();
        if (peek() == u'.') {
            ++m_position;
            skipWhile(isAsciiDigit);
        }
        const int sign = peek(1) == u'-' || peek(1) == u'+' ? 1 : 0;
        if (peek().toLower() == u'e' && isAsciiDigit(peek(1 + sign))) {
            m_position += 1 + sign;
            skipWhile(isAsciiDigit);
        }
        if (peek() == u'%')
            ++m_position;
        std::optional<Data> value = parseNumber(lexeme());
        if (!value)
            value = parseNumber(lexeme() + ".0");
        if (!value)
            return token(TokenKind::Invalid, Tr::tr("%1 is beyond the range of numbers").arg(lexeme()));
        Token result = token(TokenKind::Number);
        result.number = value->number();
        return result;
    }

    Token dice() {
        const double count = lexeme().toDouble();
        const int sidesStart = ++m_position;
        skipWhile(isAsciiDigit);
        const double sides = m_source.mid(sidesStart, m_position - sidesStart).toDouble();
        const DiceSuffix suffix = readDiceSuffix(QStringView(m_source).mid(m_position), count);
        m_position += static_cast<int>(suffix.length);
        Token result = token(TokenKind::Dice);
        result.number = count;
        result.sides = sides;
        result.rule = suffix.rule;
        return result;
    }

    Token text() {
        const QChar quote = m_source[m_position++];
        QString content;
        while (m_position < m_source.size() && peek() != u'\n') {
            QChar c = m_source[m_position++];
            if (c == quote)
                return token(TokenKind::Text, content);
            if (c == u'\\' && (peek() == quote || peek() == u'\\' || peek() == u'n')) {
                c = peek() == u'n' ? QChar(u'\n') : peek();
                ++m_position;
            }
            content += c;
        }
        return token(TokenKind::Invalid, Tr::tr("the closing quote is missing"));
    }

    Token symbol() {
        // Longest first. The typographic signs arrive when a formula is pasted from a document.
        static constexpr std::array<std::pair<QStringView, QStringView>, 11> spellings{{{u"==", u"=="},
                                                                                        {u"!=", u"!="},
                                                                                        {u"<>", u"!="},
                                                                                        {u"<=", u"<="},
                                                                                        {u">=", u">="},
                                                                                        {u"≠", u"!="},
                                                                                        {u"≤", u"<="},
                                                                                        {u"≥", u">="},
                                                                                        {u"×", u"*"},
                                                                                        {u"÷", u"/"},
                                                                                        {u"−", u"-"}}};
        for (const auto& [spelling, meaning] : spellings) {
            if (QStringView(m_source).mid(m_position).startsWith(spelling)) {
                m_position += static_cast<int>(spelling.size());
                return token(TokenKind::Symbol, meaning.toString());
            }
        }
        const QChar c = m_source[m_position++];
        if (c == u'\n')
            return token(TokenKind::LineBreak);
        if (QStringView(u"+-*/^<>=()[],.").contains(c))
            return token(TokenKind::Symbol, c);
        if (c == u';')
            return token(TokenKind::Invalid, Tr::tr("separate arguments with commas, and steps with new lines"));
        if (c == u'%')
            return token(TokenKind::Invalid, Tr::tr("% goes right after a number; for a remainder use mod(a, b)"));
        if (c.isHighSurrogate() && peek().isLowSurrogate())
            ++m_position;
        return token(TokenKind::Invalid, Tr::tr("\"%1\" has no meaning in a formula").arg(lexeme()));
    }

    const QString& m_source;
    int m_start = 0;
    int m_position = 0;
};

} // namespace

std::vector<Token> tokenize(const QString& source) {
    Lexer lexer(source);
    std::vector<Token> tokens;
    do {
        tokens.push_back(lexer.next());
    } while (tokens.back().kind != TokenKind::End);
    return tokens;
}

bool isPlainName(QStringView text) {
    return !text.isEmpty() && startsName(text.front()) && std::ranges::all_of(text, continuesName);
}

bool isBareName(QStringView text) {
    return isPlainName(text) && !isKeyword(text);
}

QString quotedText(const QString& text) {
    return u'"' + QString(text).replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n") + u'"';
}

QString memberText(const QString& key) {
    return isPlainName(key) ? u'.' + key : u'[' + quotedText(key) + u']';
}

} // namespace steelyard
