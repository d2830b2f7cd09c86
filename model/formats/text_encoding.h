#pragma once

#include "model/base/result.h"

#include <QByteArray>

namespace steelyard {

/// How a file spells its text.
struct TextForm {
    QString encoding = QStringLiteral("utf-8");
    bool hasBom = false;
};

struct DecodedText {
    QString text; ///< With no BOM, and its line breaks as they were.
    TextForm form;
};

/// Fails for a name that stands for no encoding.
Result<void> checkEncodingName(const QString& name);
/// Whether this is UTF-8, UTF-16 or UTF-32.
bool isUnicode(const QString& encoding);

/// By the BOM, or else by `encoding`, or else as UTF-8. Bytes that do not fit are refused with their line.
Result<DecodedText> decodeText(const QByteArray& bytes, const QString& encoding = {});
/// A failure names the first character that the encoding lacks.
Result<QByteArray> encodeText(const QString& text, const TextForm& form);

/// Turns the line breaks of Windows and old Macs into `\n`.
QString withPlainLineBreaks(QString text);

} // namespace steelyard
