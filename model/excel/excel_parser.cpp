#include "model/base/number_text.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/excel/excel_syntax.h"
#include "model/formula/dice_pool.h"
#include "model/formula/parser.h"

#include <QRegularExpression>

#include <array>
#include <span>

namespace steelyard {
namespace {

constexpr int maxExcelDepth = 200;

bool isDigit(QChar c) {
    return c >= u'0' && c <= u'9';
}

bool continuesWord(QChar c) {
    return c.isLetterOrNumber() || c.isMark() || c == u'_' || c == u'.' || c == u'\\' || c == u'?';
}

class ExcelParser {
public:
    ExcelParser(const QString& source, std::optional<CellPlace> place) : m_source(source), m_place(place) {
        static const QRegularExpression quoted(R"("[^"]*"|\{[^}]*\})");
        m_hasSemicolons = !place && QString(source).remove(quoted).contains(u';');
    }

    ExcelFormula formula() {
        if (m_source.size() > maxFormulaLength)
            fail(Tr::tr("the formula is longer than %1 characters").arg(maxFormulaLength));
        ExcelNode root = expression();
        if (skipSpaces(); m_at < m_source.size())
            unexpected(Tr::tr("an operator such as + or *"));
        return {std::move(root), m_shape + m_source.mid(m_shaped)};
    }

private:
    QChar peek(int ahead = 0) const { return m_at + ahead < m_source.size() ? m_source[m_at + ahead] : QChar(); }
    QStringView rest() const { return QStringView(m_source).mid(m_at); }

    void skipSpaces() {
        while (peek().isSpace())
            ++m_at;
    }

    bool accept(QStringView sign) {
        skipSpaces();
        const bool isThere = rest().startsWith(sign);
        m_at += isThere ? static_cast<int>(sign.size()) : 0;
        return isThere;
    }

    void expect(QStringView sign) {
        if (!accept(sign))
            unexpected(u'"' + sign.toString() + u'"');
    }

    [[noreturn]] void fail(const QString& cause) const {
        throw Failure{ErrorKind::Mistake, cause, {}, m_source, {m_at, 1}};
    }

    [[noreturn]] void unexpected(const QString& wanted) const {
        if (m_at >= m_source.size())
            fail(Tr::tr("the formula ends where %1 is needed").arg(wanted));
        fail(Tr::tr("expected %1, but found \"%2\"").arg(wanted, peek()));
    }

    void goDeeper() {
        if (++m_depth > maxExcelDepth)
            fail(Tr::tr("the formula nests more than %1 deep; split it into steps").arg(maxExcelDepth));
    }

    static ExcelNode over(ExcelKind kind, const QString& text, ExcelNode operand) {
        ExcelNode node{kind, text};
        node.children.push_back(std::move(operand));
        return node;
    }

    /// All of Excel's operators bind to the left, `^` too.
    ExcelNode chain(std::initializer_list<QStringView> signs, ExcelNode (ExcelParser::*operand)()) {
        const ScopedValue depth(m_depth, m_depth);
        ExcelNode node = (this->*operand)();
        for (;;) {
            const auto* const sign = std::ranges::find_if(signs, [this](QStringView it) { return accept(it); });
            if (sign == signs.end())
                return node;
            goDeeper();
            static const QHash<QString, QString> respelt{{"==", "="}, {"!=", "<>"}, {"×", "*"}, {"÷", "/"}, {"−", "-"}};
            node = over(ExcelKind::Operator, respelt.value(sign->toString(), sign->toString()), std::move(node));
            node.children.push_back((this->*operand)());
        }
    }

    ExcelNode expression() {
        const ScopedValue depth(m_depth, m_depth);
        goDeeper();
        return chain({u"<>", u"<=", u">=", u"==", u"!=", u"<", u">", u"="}, &ExcelParser::joining);
    }
    ExcelNode joining() { return chain({u"&"}, &ExcelParser::sum); }
    ExcelNode sum() { return chain({u"+", u"-", u"−"}, &ExcelParser::product); }
    ExcelNode product() { return chain({u"*", u"/", u"×", u"÷"}, &ExcelParser::power); }
    ExcelNode power() { return chain({u"^"}, &ExcelParser::percent); }

    ExcelNode percent() {
        const ScopedValue depth(m_depth, m_depth);
        ExcelNode node = negation();
        for (; accept(u"%"); goDeeper())
            node = over(ExcelKind::Percent, {}, std::move(node));
        return node;
    }

    /// It binds tighter than `^`, so -2^2 is 4.
    ExcelNode negation() {
        const ScopedValue depth(m_depth, m_depth);
        while (accept(u"+") || accept(u"@")) {
        }
        if (!accept(u"-") && !accept(u"−"))
            return chain({u":"}, &ExcelParser::primary);
        goDeeper();
        return over(ExcelKind::Negation, {}, negation());
    }

    ExcelNode primary() {
        if (accept(u"(")) {
            ExcelNode inner = expression();
            expect(u")");
            return inner;
        }
        if (accept(u"{"))
            return array();
        if (peek() == u'"')
            return {ExcelKind::Text, quoted()};
        if (peek() == u'#')
            return error();
        if (peek() == u'[')
            return tablePart({});
        if (peek() == u'\'' && m_place) {
            const QString sheet = quoted();
            expect(u"!");
            return onSheet(sheet);
        }
        if (std::optional<ExcelNode> found = cells({}))
            return std::move(*found);
        if (isDigit(peek()) || (peek() == u'.' && isDigit(peek(1))))
            return number();
        return named();
    }

    /// A quote inside it is doubled.
    QString quoted() {
        const QChar quote = m_source[m_at++];
        QString text;
        for (; peek() != quote || peek(1) == quote; ++m_at) {
            if (m_at >= m_source.size())
                fail(Tr::tr("the closing quote is missing"));
            text += m_source[m_at += int{peek() == quote}];
        }
        ++m_at;
        return text;
    }

    ExcelNode error() {
        static const QRegularExpression word(R"(#(N/A|[A-Z/0]+[!?]))");
        const QString text =
            word.match(m_source, m_at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)
                .captured();
        if (text.isEmpty())
            unexpected(Tr::tr("a value"));
        m_at += static_cast<int>(text.size());
        // What was a deleted sheet's cell is written as #REF!A1.
        cells({});
        return {ExcelKind::Error, text};
    }

    void skipDigits() {
        while (isDigit(peek()))
            ++m_at;
    }

    ExcelNode number() {
        const int start = m_at;
        skipDigits();
        if (!m_place && m_at > start && peek().toLower() == u'd' && isDigit(peek(1))) {
            ++m_at;
            skipDigits();
            m_at += static_cast<int>(readDiceSuffix(QStringView(m_source).mid(m_at), 0).length);
            return {ExcelKind::Dice, m_source.mid(start, m_at - start)};
        }
        if (peek() == u'.' || (m_hasSemicolons && peek() == u',' && isDigit(peek(1)))) {
            ++m_at;
            skipDigits();
        }
        if (const int sign = int{peek(1) == u'+' || peek(1) == u'-'};
            peek().toLower() == u'e' && isDigit(peek(1 + sign))) {
            m_at += 1 + sign;
            skipDigits();
        }
        const QString text = m_source.mid(start, m_at - start);
        bool isNumber = false;
        const double value = QString(text).replace(u',', u'.').toDouble(&isNumber);
        if (!isNumber)
            fail(Tr::tr("%1 is beyond the range of numbers").arg(text));
        return {.kind = ExcelKind::Number, .number = value};
    }

    ExcelNode array() {
        ExcelNode node{ExcelKind::Array};
        std::size_t width = 0;
        const ScopedValue plainNumbers(m_hasSemicolons, false);
        for (bool goesOn = true; goesOn;) {
            node.children.push_back(expression());
            const bool endsRow = accept(u";");
            width = endsRow && width == 0 ? node.children.size() : width;
            goesOn = endsRow || accept(u",");
        }
        expect(u"}");
        width = width == 0 ? node.children.size() : width;
        if (node.children.size() % width != 0)
            fail(Tr::tr("the rows between { and } must be equally long"));
        node.number = static_cast<double>(width);
        return node;
    }

    /// `B4`, `$B` or `4`. What it lacks is -1.
    std::optional<CellReference::Corner> corner() {
        constexpr int mostLetters = 3;
        constexpr int mostDigits = 7;
        CellReference::Corner found{{-1, -1}};
        const auto take = [this](QChar c) { return peek() == c && ++m_at > 0; };
        bool isFixed = take(u'$');
        int column = 0;
        for (int count = 0; count < mostLetters && peek().toUpper() >= u'A' && peek().toUpper() <= u'Z'; ++count)
            column = column * 26 + m_source[m_at++].toUpper().unicode() - u'A' + 1;
        if (column > 0) {
            found.place.column = column - 1;
            found.fixesColumn = std::exchange(isFixed, take(u'$'));
        }
        int row = 0;
        for (int count = 0; count < mostDigits && isDigit(peek()); ++count)
            row = row * 10 + m_source[m_at++].digitValue();
        found.place.row = row - 1;
        found.fixesRow = isFixed;
        const bool goesOn = continuesWord(peek()) || peek() == u'(' || peek() == u'!' || peek() == u'[';
        if (goesOn || column + row == 0 || column > sheetColumns || row > sheetRows)
            return std::nullopt;
        return found;
    }

    std::optional<ExcelNode> cells(const QString& sheet) {
        const int start = m_at;
        const std::optional<CellReference::Corner> first = m_place ? corner() : std::nullopt;
        const int afterFirst = m_at;
        std::optional<CellReference::Corner> last;
        if (first && peek() == u':') {
            ++m_at;
            last = corner();
        }
        const auto lacks = [](const auto& it) { return std::pair(it->place.row < 0, it->place.column < 0); };
        if (!last || lacks(first) != lacks(last)) {
            last.reset();
            m_at = first && lacks(first) == std::pair(false, false) ? afterFirst : start;
        }
        if (m_at == start)
            return std::nullopt;
        ExcelNode node{.kind = ExcelKind::Cells,
                       .cells = CellReference{sheet, *first, last.value_or(*first), last.has_value()}};
        m_shape += QStringView(m_source).mid(m_shaped, start - m_shaped);
        m_shaped = m_at;
        makeRelative(node.cells.first, {0, 0});
        makeRelative(node.cells.last, {sheetRows - 1, sheetColumns - 1});
        return node;
    }

    void makeRelative(CellReference::Corner& corner, CellPlace edge) {
        const auto settle = [this](int& index, bool& isFixed, int own, int atEdge) {
            isFixed = isFixed || index < 0;
            index = index < 0 ? atEdge : index;
            index -= isFixed ? 0 : own;
            m_shape += (isFixed ? u'$' : u'~') + QString::number(index);
        };
        settle(corner.place.row, corner.fixesRow, m_place->row, edge.row);
        settle(corner.place.column, corner.fixesColumn, m_place->column, edge.column);
    }

    QString word() {
        const int start = m_at;
        while (continuesWord(peek()))
            ++m_at;
        if (m_at == start && peek() == u'$' && !m_place)
            fail(Tr::tr("cells have no addresses here; write the name of the column or the constant"));
        if (m_at == start)
            unexpected(Tr::tr("a value"));
        return m_source.mid(start, m_at - start);
    }

    ExcelNode onSheet(const QString& sheet) {
        if (peek() == u'#')
            return error();
        if (std::optional<ExcelNode> found = cells(sheet))
            return std::move(*found);
        ExcelNode name{ExcelKind::Name, word()};
        name.cells.sheet = sheet;
        return name;
    }

    ExcelNode named() {
        static const QRegularExpression prefixes(R"(\A(_xl(fn|ws|pm)\.)+)", QRegularExpression::CaseInsensitiveOption);
        QString name = word();
        if (name.startsWith(u'_'))
            name.remove(prefixes);
        if (m_place && peek() == u'!' && ++m_at > 0)
            return onSheet(name);
        if (peek() == u'[')
            return tablePart(name);
        if (accept(u"("))
            return call(name);
        if (name.compare(u"true", Qt::CaseInsensitive) == 0 || name.compare(u"false", Qt::CaseInsensitive) == 0)
            return {.kind = ExcelKind::Boolean, .number = name.size() == 4 ? 1.0 : 0.0};
        return {ExcelKind::Name, name};
    }

    ExcelNode call(const QString& name) {
        ExcelNode node{ExcelKind::Call, name.toUpper(), name};
        if (accept(u")"))
            return node;
        do {
            skipSpaces();
            const bool isOmitted = peek() == u',' || peek() == u';' || peek() == u')';
            node.children.push_back(isOmitted ? ExcelNode{ExcelKind::Omitted} : expression());
        } while (accept(u",") || accept(u";"));
        expect(u")");
        return node;
    }

    /// Up to the closing bracket. An apostrophe makes the next character plain.
    ExcelNode bracketedName() {
        QString name;
        const bool isKeyword = peek() == u'#';
        for (; peek() != u']'; ++m_at) {
            if (m_at + 1 >= m_source.size() || (!m_place && name.isEmpty() && (peek() == u'"' || isDigit(peek()))))
                unexpected(Tr::tr("a name"));
            name += m_source[m_at += int{peek() == u'\''}];
        }
        ++m_at;
        return {isKeyword ? ExcelKind::Name : ExcelKind::Text, isKeyword ? name.toLower() : name};
    }

    ExcelNode tablePart(const QString& table) {
        ExcelNode node{ExcelKind::TablePart, table};
        ++m_at;
        if (accept(u"@"))
            node.children.push_back({ExcelKind::Name, "#this row"});
        if (accept(u"]"))
            return node;
        if (peek() != u'[') {
            node.children.push_back(bracketedName());
            if (continuesWord(peek()) || peek() == u'!')
                fail(Tr::tr("it reads another workbook"));
            return node;
        }
        do {
            expect(u"[");
            node.children.push_back(bracketedName());
        } while (accept(u",") || accept(u";") || accept(u":"));
        expect(u"]");
        return node;
    }

    const QString& m_source;
    std::optional<CellPlace> m_place;
    bool m_hasSemicolons = false;
    int m_at = 0;
    int m_depth = 0;
    QString m_shape;
    int m_shaped = 0; ///< How much of the source the shape has taken in.
};

} // namespace

Result<ExcelFormula> parseStoredExcel(const QString& source, CellPlace place) {
    return catching([&] { return ExcelParser(source, place).formula(); });
}

Result<ExcelFormula> parseTypedExcel(const QString& source) {
    return catching([&] { return ExcelParser(source, std::nullopt).formula(); });
}

} // namespace steelyard
