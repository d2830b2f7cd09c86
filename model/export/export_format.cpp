#include "model/export/export_format.h"

#include "model/base/tr.h"
#include <QRegularExpression>

namespace steelyard {

QString faultyValue(const std::vector<OutputBlock>& blocks, const std::function<QString(const QString&)>& faultIn) {
    for (const OutputBlock& block : blocks) {
        for (const OutputRecord& record : block.records) {
            for (const auto& [key, value] : record.values.map()) {
                if (const QString cause = faultIn(record.section + key + flatText(value)); !cause.isEmpty())
                    return Tr::tr("%1, key %2: %3").arg(record.place.text(), key, cause);
            }
        }
    }
    return {};
}

Result<QByteArray> TextFormat::write(const FileOutput& file) const {
    const auto& [blocks, dialect, old, obsolete] = file;
    // A file that was written as UTF-8 before the profile named another encoding is converted.
    const bool isUtf8 = old.isValidUtf8() && !old.contains('\0');
    Result<DecodedText> existing =
        decodeText(dialect.updatesFiles ? old : QByteArray(), isUtf8 ? QString() : dialect.encoding);
    if (!existing)
        return Failure{Tr::tr("it is not UTF-8 text; set the profile's encoding to the file's own")};
    const bool keepsForm = dialect.encoding.isEmpty();
    const TextForm form{keepsForm ? existing->form.encoding : dialect.encoding,
                        dialect.hasBom || dialect.encoding == u"utf-16" ||
                            (keepsForm && existing->form.hasBom && keepsBom())};
    if (const QString fault =
            keepsForm && form.encoding == TextForm().encoding ? faultWithoutEncoding(blocks) : QString();
        !fault.isEmpty())
        return Failure{fault};
    const bool hasCrLf = dialect.hasCrLf || existing->text.contains(u"\r\n");
    Result<QString> written = text(file, existing->text.replace("\r\n", "\n"));
    if (!written)
        return written.error();
    static const QRegularExpression bareLineBreak("(?<!\r)\n");
    Result<QByteArray> bytes = encodeText(hasCrLf ? written->replace(bareLineBreak, "\r\n") : *written, form);
    const QString fault = bytes ? QString() : faultyValue(blocks, [&form](const QString& value) {
        const Result<QByteArray> alone = encodeText(value, form);
        return alone ? QString() : alone.error().text();
    });
    return fault.isEmpty() ? bytes : Failure{fault};
}

} // namespace steelyard
