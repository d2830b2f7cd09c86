#pragma once

#include "model/base/result.h"

#include <QByteArray>
#include <QStringList>

namespace steelyard {

/// In the order of encodingNames().
enum class Encoding { Utf8, Utf16, Utf16BigEndian, Windows1251, Windows1252 };

/// How a file spells its text.
struct TextForm {
    Encoding encoding = Encoding::Utf8;
    bool hasBom = false;
    bool hasCrLf = false;
};

struct DecodedText {
    QString text; ///< With no BOM, and its line breaks as they were.
    TextForm form;
};

const QStringList& encodingNames();
Result<Encoding> encodingFromName(const QString& name);
inline QString encodingName(Encoding encoding) {
    return encodingNames()[static_cast<int>(encoding)];
}

/// Text as people save it: UTF-8 or UTF-16, with or without a BOM, or else Windows-1251 or Windows-1252.
DecodedText decodeText(const QByteArray& bytes, std::optional<Encoding> given = {});
/// Turns the line breaks of Windows and old Macs into `\n`, and drops the end-of-file marks that some programs add.
QString withPlainLineBreaks(QString text);

/// Names the first character that the encoding lacks.
Status checkEncodable(const QString& text, Encoding encoding);
/// Fails as checkEncodable() does. With `hasCrLf`, each bare `\n` gets its `\r`.
Result<QByteArray> encodeText(const QString& text, const TextForm& form);

} // namespace steelyard
