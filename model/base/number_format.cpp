#include "model/base/number_format.h"

#include "model/base/number_text.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace steelyard {
namespace {

struct FormatPart {
    QString text;
    bool isCode = false; ///< Otherwise it is shown as it is.
};
using FormatSection = std::vector<FormatPart>;

std::vector<FormatSection> sectionsOf(const QString& format) {
    static const QRegularExpression token(
        R"re("([^"]*)"?|\\(.)|[_*].|\[\$([^\]-]*)[^\]]*\]|(\[(?:h+|m+|s+)\]|General|[#0?][#0?,]*(?:\.[#0?]*)?,*(?:E[+-]0+)?|\.[#0?]+|%|y+|m+|d+|h+|s+)|\[[^\]]*\]|(.))re",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<FormatSection> sections(1);
    for (const QRegularExpressionMatch& match : token.globalMatch(format)) {
        if (match.captured(5) == u";")
            sections.emplace_back();
        else if (match.capturedLength(4) > 0)
            sections.back().push_back({match.captured(4).toLower(), true});
        else
            sections.back().push_back({match.captured(1) + match.captured(2) + match.captured(3) + match.captured(5)});
    }
    return sections;
}

bool isTimeCode(const FormatPart& part) {
    return part.isCode && QStringView(u"[ymdhs").contains(part.text.front());
}

QString withThousands(QString digits) {
    for (qsizetype at = digits.size() - 3; at > 0; at -= 3)
        digits.insert(at, u',');
    return digits;
}

QString digitsText(double size, QString code) {
    constexpr qsizetype mostDecimals = 20;
    if (const qsizetype mark = code.indexOf(u'e'); mark >= 0) {
        const int power = size == 0 ? 0 : static_cast<int>(std::floor(std::log10(size)));
        return digitsText(size / std::pow(10.0, power), code.left(mark)) + (power < 0 ? "E-" : "E+") +
               QString::number(std::abs(power)).rightJustified(code.size() - mark - 2, u'0');
    }
    for (; code.endsWith(u','); code.chop(1))
        size /= 1000;
    const QString wholeCode = code.section(u'.', 0, 0);
    const QString fractionCode = code.section(u'.', 1).left(mostDecimals);
    const double scale = std::pow(10.0, static_cast<double>(fractionCode.size()));
    const double rounded = std::isfinite(size * scale) ? std::round(toSpreadsheetDigits(size * scale)) / scale : size;
    const QString digits = QString::number(rounded, 'f', static_cast<int>(fractionCode.size()));
    QString whole = digits.section(u'.', 0, 0);
    whole = (whole == u"0" ? QString() : whole).rightJustified(wholeCode.count(u'0'), u'0');
    QString fraction = digits.section(u'.', 1);
    while (fraction.endsWith(u'0') && fractionCode[fraction.size() - 1] != u'0')
        fraction.chop(1);
    return (wholeCode.contains(u',') ? withThousands(whole) : whole) + (fraction.isEmpty() ? "" : ".") + fraction;
}

QString numberUnder(double size, const FormatSection& section) {
    for (const FormatPart& part : section)
        size *= part.isCode && part.text == u"%" ? 100 : 1;
    QString text;
    bool hasDigits = false;
    for (const FormatPart& part : section) {
        if (!part.isCode || part.text == u"%")
            text += part.text;
        else if (!std::exchange(hasDigits, true))
            text += part.text == u"general" ? roundedText(size, 10) : digitsText(size, part.text);
    }
    return text;
}

QString timeUnder(double days, const FormatSection& section) {
    const qint64 seconds = std::llround(std::min(days, 3e6) * 86'400);
    const QDateTime time = QDateTime(QDate(1899, 12, 30), QTime(0, 0), Qt::UTC).addSecs(seconds);
    const bool hasClock = std::ranges::any_of(
        section, [](const FormatPart& it) { return it.isCode && (it.text.contains(u'h') || it.text.contains(u's')); });
    bool isInClock = hasClock && std::ranges::none_of(section, [](const FormatPart& it) {
                         return it.isCode && (it.text.front() == u'd' || it.text.front() == u'y');
                     });
    QString text;
    for (const FormatPart& part : section) {
        isInClock = isInClock || (part.isCode && part.text.contains(u'h'));
        if (!isTimeCode(part))
            text += part.isCode ? QString() : part.text;
        else if (part.text.front() == u'[')
            text += QString::number(seconds / QHash<QChar, int>{{u'h', 3600}, {u'm', 60}}.value(part.text[1], 1));
        else
            text += time.toString(part.text.front() == u'm' && !isInClock ? part.text.toUpper() : part.text);
    }
    return text;
}

} // namespace

QString formattedNumber(double value, const QString& format) {
    const std::vector<FormatSection> sections = sectionsOf(format);
    std::size_t chosen = 0;
    if (value < 0 && sections.size() > 1)
        chosen = 1;
    else if (value == 0 && sections.size() > 2)
        chosen = 2;
    const FormatSection& section = sections[chosen];
    const QString text = std::ranges::any_of(section, isTimeCode) ? timeUnder(std::abs(value), section)
                                                                  : numberUnder(std::abs(value), section);
    const bool showsSize = std::ranges::any_of(text, [](QChar c) { return c >= u'1' && c <= u'9'; });
    return value < 0 && chosen == 0 && showsSize ? u'-' + text : text;
}

bool isNumberFormat(const QString& format) {
    // A fraction, such as `# ?/?`, is not supported.
    return !format.contains(u"?/") && std::ranges::any_of(sectionsOf(format).front(), [](const FormatPart& it) {
        return it.isCode && it.text != u"general" && it.text != u"%";
    });
}

} // namespace steelyard
