#include "model/formula/sheet_values.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

enum class SheetKind { Number, Text, Boolean };

SheetKind sheetKindOf(const Value& value) {
    if (value.isBoolean())
        return SheetKind::Boolean;
    return value.isNumeric() ? SheetKind::Number : SheetKind::Text;
}

} // namespace

QString sheetText(const Value& value) {
    if (value.isBoolean())
        return value.text().toUpper();
    if (value.isNumeric())
        return numberText(toSpreadsheetDigits(value.number()));
    return value.object() ? value.object()->title() : value.text();
}

std::optional<double> sheetNumber(const QString& text) {
    static const QRegularExpression decorations(R"(\A\s*\$|,(?=\d{3}(\D|\z)))");
    if (text.isEmpty() || text.front().isLetter())
        return std::nullopt;
    const std::optional<Data> number = parseNumber(QString(text).remove(decorations));
    return number ? std::optional(number->number()) : std::nullopt;
}

std::weak_ordering sheetOrder(const Value& a, const Value& b) {
    const SheetKind first = sheetKindOf(a.isEmpty() ? b : a);
    const SheetKind second = sheetKindOf(b.isEmpty() ? a : b);
    if (first != second)
        return first <=> second;
    if (first == SheetKind::Text)
        return sheetText(a).compare(sheetText(b), Qt::CaseInsensitive) <=> 0;
    const auto size = [](const Value& it) { return it.isEmpty() ? 0 : toSpreadsheetDigits(it.number()) + 0.0; };
    return std::weak_order(size(a), size(b));
}

bool areOfOneKind(const Value& a, const Value& b) {
    return !a.isEmpty() && !b.isEmpty() && sheetKindOf(a) == sheetKindOf(b);
}

Term sheetEquals(Compiler& compiler, const Term& a, const Term& b) {
    return compiler.forEachChoice(a, [&](const Term& left) {
        return compiler.forEachChoice(b, [&](const Term& right) -> Term {
            if (left.isNumeric() && right.isNumeric()) {
                if (left.isBoolean() != right.isBoolean())
                    return false;
                return compiler.apply(Op::Equal, compiler.apply(Op::Tidy, left), compiler.apply(Op::Tidy, right));
            }
            if (left.live() || right.live())
                return left.isEmpty() || right.isEmpty() ? compiler.apply(Op::Not, left.live() ? left : right) : false;
            // A record goes by its id as well as by its name.
            const bool hasRecord = left.object() || right.object();
            return sheetOrder(*left.known(), *right.known()) == 0 ||
                   (hasRecord && left.known()->text().compare(right.known()->text(), Qt::CaseInsensitive) == 0);
        });
    });
}

bool hasWildcards(const QString& text) {
    return text.contains(u'*') || text.contains(u'?') || text.contains(u'~');
}

QRegularExpression wildcardPattern(const QString& text, bool isWholeText) {
    QString pattern;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == u'*')
            pattern += ".*?";
        else if (text[i] == u'?')
            pattern += u'.';
        else
            pattern += QRegularExpression::escape(text.mid(i += int{text[i] == u'~' && i + 1 < text.size()}, 1));
    }
    return QRegularExpression(isWholeText ? QRegularExpression::anchoredPattern(pattern) : pattern,
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::DotMatchesEverythingOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

Value fixedValue(Compiler& compiler, const Node& node) {
    const Term term = compiler.value(node);
    if (!term.known())
        compiler.fail(Tr::tr("%1 must stay the same through a simulation").arg(compiler.textOf(node)));
    return *term.known();
}

int fixedInteger(Compiler& compiler, const Node& node) {
    const Term number = compiler.toNumber(fixedValue(compiler, node), compiler.textOf(node));
    return static_cast<int>(std::clamp(toSpreadsheetDigits(number.known()->number()), -1e9, 1e9));
}

} // namespace steelyard
