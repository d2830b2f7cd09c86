#include "model/formats/text_encoding.h"

#include "model/base/tr.h"

#include <QTextCodec>

namespace steelyard {
namespace {

QTextCodec* codecNamed(const QString& name) {
    // Qt would take the byte order of the computer.
    const bool lacksOrder = name.compare(u"utf-16", Qt::CaseInsensitive) == 0;
    return name.isEmpty() ? nullptr : QTextCodec::codecForName(lacksOrder ? "utf-16le" : name.toLatin1());
}

QByteArray bytesIn(const QTextCodec& codec, QStringView text) {
    QTextCodec::ConverterState state(QTextCodec::IgnoreHeader);
    return codec.fromUnicode(text.data(), static_cast<int>(text.size()), &state);
}

QString textIn(const QTextCodec& codec, QByteArrayView bytes) {
    QTextCodec::ConverterState state(QTextCodec::IgnoreHeader);
    return codec.toUnicode(bytes.data(), static_cast<int>(bytes.size()), &state);
}

} // namespace

Result<void> checkEncodingName(const QString& name) {
    if (codecNamed(name))
        return {};
    return Failure{Tr::tr("\"%1\" is not an encoding; try a name such as windows-1250, shift-jis or gbk").arg(name)};
}

bool isUnicode(const QString& encoding) {
    const QTextCodec* codec = codecNamed(encoding);
    return codec && codec->name().startsWith("UTF-");
}

Result<DecodedText> decodeText(const QByteArray& bytes, const QString& encoding) {
    const QTextCodec* marked = QTextCodec::codecForUtfText(bytes, nullptr);
    const QString named = encoding.isEmpty() ? TextForm().encoding : encoding;
    const TextForm form{marked ? QString::fromLatin1(marked->name()).toLower() : named, marked != nullptr};
    const QTextCodec* codec = codecNamed(form.encoding);
    if (!codec)
        return checkEncodingName(form.encoding).error();
    const QByteArrayView body = QByteArrayView(bytes).sliced(marked ? bytesIn(*codec, u"\uFEFF").size() : 0);
    DecodedText decoded{textIn(*codec, body), form};
    // Codecs do not all report bad bytes, but none can give them back.
    const QByteArray again = bytesIn(*codec, decoded.text);
    if (again == body)
        return decoded;
    const qsizetype fault = std::ranges::mismatch(body, again).in1 - body.begin();
    return Failure{Tr::tr("line %1: this is not %2 text. Name the file's encoding (--encoding windows-1252, "
                          "windows-1251, windows-1250, shift-jis, gbk…), or save it as UTF-8")
                       .arg(QString::number(body.first(fault).count('\n') + 1), form.encoding.toUpper())};
}

Result<QByteArray> encodeText(const QString& text, const TextForm& form) {
    const QTextCodec* codec = codecNamed(form.encoding);
    if (!codec)
        return checkEncodingName(form.encoding).error();
    const QByteArray bytes = bytesIn(*codec, text);
    if (const QString again = textIn(*codec, bytes); again != text) {
        const qsizetype fault = std::ranges::mismatch(text, again).in1 - text.begin();
        const bool isPair = fault < text.size() && text[fault].isHighSurrogate();
        return Failure{
            Tr::tr("the encoding %1 lacks the character \"%2\"").arg(form.encoding, text.mid(fault, isPair ? 2 : 1))};
    }
    return form.hasBom && isUnicode(form.encoding) ? bytesIn(*codec, u"\uFEFF") + bytes : bytes;
}

QString withPlainLineBreaks(QString text) {
    return text.contains(u'\r') ? text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(u'\r', u'\n') : text;
}

} // namespace steelyard
