#include "model/base/number_text.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace steelyard {

QString numberText(double value) {
    if (value == 0)
        return QStringLiteral("0");
    const double size = std::abs(value);
    const auto format = size >= 1e-7 && size < 1e21 ? std::chars_format::fixed : std::chars_format::scientific;
    std::array<char, 64> buffer{};
    const auto written = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format);
    return QString::fromLatin1(buffer.data(), written.ptr - buffer.data());
}

QString roundedText(double value, int digits) {
    if (std::abs(value) >= std::pow(10.0, digits))
        return numberText(std::round(value));
    return numberText(QString::number(value, 'g', digits).toDouble());
}

QString marginText(double value, double margin, int digits) {
    constexpr int mostDigits = 4;
    if (margin <= 0 || !std::isfinite(margin) || !std::isfinite(value))
        return roundedText(value, digits) + (margin > 0 ? " ± ∞" : "");
    const double ofMargin = std::floor(std::log10(margin / 3));
    // A margin far below the last digit shown is rounded up to it.
    const double place =
        std::max(ofMargin, std::min(0.0, std::floor(std::log10(std::max(std::abs(value), margin))) + 1 - mostDigits));
    const double unit = std::pow(10.0, place);
    const auto text = [&](double number) {
        // Adding 0 takes the sign off a negative zero.
        return QString::number(std::round(number / unit) * unit + 0.0, 'f', static_cast<int>(std::max(0.0, -place)));
    };
    return text(value) + " ± " + text(std::max(margin, unit));
}

QString percentText(double share, int decimals) {
    return QString::number(share * 100, 'f', decimals) + u'%';
}

double withoutNoise(double value) {
    return value == std::floor(value) ? value : QString::number(value, 'g', 13).toDouble();
}

double toSpreadsheetDigits(double value) {
    constexpr int digits = 15;
    if (value == std::floor(value))
        return value;
    std::array<char, 32> buffer{};
    const auto written =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, std::chars_format::general, digits);
    return QByteArray::fromRawData(buffer.data(), written.ptr - buffer.data()).toDouble();
}

std::optional<Data> parseNumber(QStringView text, DecimalMark mark) {
    text = text.trimmed();
    const bool percent = text.endsWith(u'%');
    if (percent)
        text = text.chopped(1).trimmed();
    if (text.startsWith(u'+') && !text.startsWith(u"+-"))
        text = text.mid(1);

    std::string digits;
    for (const QChar c : text) {
        if (c == u',' && mark == DecimalMark::PointOrComma)
            digits += '.';
        else if (c == u'−')
            digits += '-';
        else if ((c >= u'0' && c <= u'9') || QStringView(u"+-.eE").contains(c))
            digits += c.toLatin1();
        else
            return std::nullopt;
    }
    if (digits.starts_with('+'))
        return std::nullopt;
    bool isRead = false;
    if (!percent && digits.find_first_of(".eE") == std::string::npos) {
        const qint64 whole = QByteArrayView(digits).toLongLong(&isRead);
        return isRead ? std::optional<Data>(whole) : std::nullopt;
    }
    // Moving the exponent, not dividing, makes 1.1% exactly the decimal 0.011.
    if (percent)
        digits += "e-2";
    const double number = QByteArrayView(digits).toDouble(&isRead);
    return isRead ? std::optional<Data>(number) : std::nullopt;
}

bool hasAmbiguousComma(QStringView text) {
    static const QRegularExpression pattern(QStringLiteral("^[+-]?[1-9][0-9]{0,2},[0-9]{3}$"));
    return pattern.match(text.trimmed().toString()).hasMatch();
}

} // namespace steelyard
