#include "model/exchange/text_encoding.h"

#include "model/base/tr.h"

#include <QRegularExpression>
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

bool isSingleByte(Encoding encoding) {
    return encoding == Encoding::Windows1251 || encoding == Encoding::Windows1252;
}

QStringView highHalfOf(Encoding encoding) {
    return encoding == Encoding::Windows1251 ? windows1251 : windows1252;
}

/// -1 if the encoding has none for the character.
int byteFor(QChar c, Encoding encoding) {
    const QStringView table = highHalfOf(encoding);
    if (c.unicode() < 0x80 || (c.unicode() >= 0x80 + table.size() && c.unicode() <= 0xff))
        return c.unicode();
    return c != QChar::ReplacementCharacter && table.contains(c) ? static_cast<int>(0x80 + table.indexOf(c)) : -1;
}

QStringConverter::Encoding unicodeForm(Encoding encoding) {
    return encoding == Encoding::Utf8    ? QStringConverter::Utf8
           : encoding == Encoding::Utf16 ? QStringConverter::Utf16LE
                                         : QStringConverter::Utf16BE;
}

Encoding guessEncoding(const QByteArray& bytes) {
    if (bytes.startsWith("\xff\xfe") || bytes.startsWith("\xfe\xff"))
        return bytes.front() == '\xff' ? Encoding::Utf16 : Encoding::Utf16BigEndian;
    // UTF-16 with no BOM has a zero byte beside every ASCII character, the line breaks and separators included.
    const QByteArray head = bytes.left(400);
    if (head.count('\0') * 8 > head.size())
        return head.indexOf('\0') % 2 == 1 ? Encoding::Utf16 : Encoding::Utf16BigEndian;
    if (bytes.startsWith("\xef\xbb\xbf") || bytes.isValidUtf8())
        return Encoding::Utf8;
    return looksCyrillic(bytes) ? Encoding::Windows1251 : Encoding::Windows1252;
}

} // namespace

const QStringList& encodingNames() {
    static const QStringList names{"utf-8", "utf-16", "utf-16be", "windows-1251", "windows-1252"};
    return names;
}

Result<Encoding> encodingFromName(const QString& name) {
    const qsizetype index = encodingNames().indexOf(name.toLower());
    if (index < 0)
        return Failure{Tr::tr("\"%1\" is not one of: %2").arg(name, encodingNames().join(", "))};
    return static_cast<Encoding>(index);
}

DecodedText decodeText(const QByteArray& bytes, std::optional<Encoding> given) {
    DecodedText decoded{{}, {given ? *given : guessEncoding(bytes)}};
    if (isSingleByte(decoded.form.encoding)) {
        const QStringView table = highHalfOf(decoded.form.encoding);
        decoded.text = QString::fromLatin1(bytes);
        for (QChar& c : decoded.text) {
            if (c.unicode() >= 0x80 && c.unicode() - 0x80 < table.size())
                c = table[c.unicode() - 0x80];
        }
    } else if (QStringConverter::encodingForData(bytes) == QStringConverter::Utf32LE) {
        decoded.text = QStringDecoder(QStringConverter::Utf32LE)(bytes);
    } else {
        decoded.text = QStringDecoder(unicodeForm(decoded.form.encoding), QStringConverter::Flag::Stateless)(bytes);
        decoded.form.hasBom = QStringConverter::encodingForData(bytes).has_value();
    }
    decoded.form.hasCrLf = decoded.text.contains(u"\r\n");
    return decoded;
}

QString withPlainLineBreaks(QString text) {
    while (text.endsWith(u'\x1a') || text.endsWith(QChar()))
        text.chop(1);
    return text.replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(u'\r', u'\n')
        .remove(QChar())
        .remove(QChar::ByteOrderMark);
}

Status checkEncodable(const QString& text, Encoding encoding) {
    for (qsizetype i = 0; isSingleByte(encoding) && i < text.size(); ++i) {
        if (byteFor(text[i], encoding) < 0) {
            return Failure{Tr::tr("the encoding %1 lacks the character \"%2\"")
                               .arg(encodingName(encoding), text.mid(i, text[i].isHighSurrogate() ? 2 : 1))};
        }
    }
    return {};
}

Result<QByteArray> encodeText(const QString& text, const TextForm& form) {
    if (const Status status = checkEncodable(text, form.encoding); !status)
        return status.error();
    static const QRegularExpression bareLineBreak("(?<!\r)\n");
    const QString ended = form.hasCrLf ? QString(text).replace(bareLineBreak, "\r\n") : text;
    if (!isSingleByte(form.encoding))
        return QByteArray(
            QStringEncoder(unicodeForm(form.encoding))(form.hasBom ? QChar(QChar::ByteOrderMark) + ended : ended));
    QByteArray bytes;
    for (const QChar c : ended)
        bytes += static_cast<char>(byteFor(c, form.encoding));
    return bytes;
}

} // namespace steelyard
