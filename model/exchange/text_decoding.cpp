#include "model/exchange/text_decoding.h"

#include <QStringDecoder>

namespace steelyard {
namespace {

// Tables of our own, because Qt has these encodings only when it is built with ICU. They start at byte 0x80.
constexpr QStringView windows1251 = u"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\uFFFD™љ›њќћџ\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї"
                                    u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюя";
constexpr QStringView windows1252 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
static_assert(windows1251.size() == 128 && windows1252.size() == 32);

/// Cyrillic words are runs of high bytes; an accented Latin letter stands among ASCII ones.
bool looksCyrillic(const QByteArray& bytes) {
    const auto isHighLetter = [](char c) { return static_cast<unsigned char>(c) >= 0xc0; };
    const auto isAsciiLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    qsizetype balance = 0;
    for (qsizetype i = 1; i < bytes.size(); ++i) {
        const char a = bytes[i - 1];
        const char b = bytes[i];
        balance += int{isHighLetter(a) && isHighLetter(b)} -
                   int{(isHighLetter(a) && isAsciiLetter(b)) || (isAsciiLetter(a) && isHighLetter(b))};
    }
    return balance >= 0;
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    // UTF-16 with no BOM has a zero byte beside every ASCII character, the line breaks and separators included.
    const QByteArray head = bytes.left(400);
    if (!encoding && head.count('\0') * 8 > head.size())
        encoding = head.indexOf('\0') % 2 == 1 ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (encoding || !decoder.hasError())
        return text;

    const QStringView table = looksCyrillic(bytes) ? windows1251 : windows1252;
    text = QString::fromLatin1(bytes);
    for (QChar& c : text) {
        if (c.unicode() >= 0x80 && c.unicode() - 0x80 < table.size())
            c = table[c.unicode() - 0x80];
    }
    return text;
}

} // namespace steelyard
