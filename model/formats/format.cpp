#include "model/formats/format.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/formats/sqlite.h"

#include <QFileInfo>

namespace steelyard {
namespace {

/// Text takes twice its size in memory, and a patch holds it several times.
constexpr qsizetype maxTextBytes = 100'000'000;
/// Text and values each take memory, so a file cannot have the most of both.
constexpr qsizetype largeTextBytes = 40'000'000;
constexpr std::size_t maxValuesOfLargeText = 1'000'000;

Failure unknownKind(const QString& suffix) {
    const QString known = importablePatterns().join(u' ').remove(u'*');
    return Failure{suffix.isEmpty()
                       ? Tr::tr("this kind of file is unknown; these are read: %1").arg(known)
                       : Tr::tr("this kind of file (.%1) is unknown; these are read: %2").arg(suffix, known)};
}

Result<void> checkIsText(const QString& suffix, const QByteArray& bytes, const ReadOptions& options) {
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        return Failure{Tr::tr("this is an old or password-protected Excel file; save it as a plain .xlsx")};
    if (bytes.startsWith("\x1f\x8b"))
        return Failure{Tr::tr("the file is compressed; unpack it first")};
    const bool isWide = QStringConverter::encodingForData(bytes).has_value() || !options.encoding.isEmpty();
    const QByteArray head = bytes.left(1000);
    const qsizetype zero = head.indexOf('\0');
    if (isWide || zero < 0 || head.count('\0') == head.size() - zero)
        return {};
    if (!importablePatterns().contains("*." + suffix))
        return unknownKind(suffix);
    return Failure{Tr::tr("this is not a text file. If it is UTF-16 with no BOM, name that encoding (--encoding "
                          "utf-16); otherwise have the game's tools save it as text")};
}

const Format* textFormatOf(const QString& suffix, const SourceText& text) {
    const Format* bySuffix = nullptr;
    for (const Format& format : formats()) {
        if (!format.signature.isEmpty() || !format.suffixes.contains(suffix))
            continue;
        // With several, the last takes what none recognises.
        if (bySuffix && bySuffix->recognises(text))
            return bySuffix;
        bySuffix = &format;
    }
    if (bySuffix && suffix != u"txt")
        return bySuffix;
    for (const Format& format : formats()) {
        if (format.recognises && format.recognises(text))
            return &format;
    }
    return bySuffix;
}

} // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> all{xlsxFormat(),  sqliteFormat(), unityAssetFormat(), xmlFormat(), jsonFormat(),
                                         godotFormat(), iniFormat(),    yamlFormat(),       csvFormat()};
    return all;
}

QStringList importablePatterns() {
    QStringList patterns;
    for (const Format& format : formats()) {
        for (const QString& suffix : format.suffixes)
            patterns << "*." + suffix;
    }
    patterns.removeDuplicates();
    patterns.sort();
    return patterns;
}

Result<DocumentPtr> readDocument(const QString& fileName, const QByteArray& bytes, const ReadOptions& options,
                                 const StopToken& stop) {
    const QString suffix = QFileInfo(fileName).suffix().toLower();
    const auto named = std::ranges::find_if(formats(), [&](const Format& it) {
        return options.format.isEmpty() ? !it.signature.isEmpty() && bytes.startsWith(it.signature)
                                        : it.id == options.format;
    });
    const Format* format = named == formats().end() ? nullptr : &*named;
    FileInput input{bytes, {}, options, stop};
    if (!format || format->signature.isEmpty()) {
        if (const Result<void> isText = checkIsText(suffix, bytes, options); !isText)
            return isText.error();
        if (bytes.size() > maxTextBytes)
            return Failure{Tr::tr("the file is larger than the limit of %1 MB").arg(maxTextBytes / 1'000'000)};
        Result<DecodedText> decoded = decodeText(bytes, options.encoding);
        if (!decoded)
            return decoded.error();
        input.text = SourceText(std::move(*decoded));
        format = format ? format : textFormatOf(suffix, input.text);
    }
    if (!format)
        return importablePatterns().contains("*." + suffix) ? Failure{Tr::tr("the file is damaged")}
                                                            : unknownKind(suffix);
    input.options.format = format->id;
    try {
        const DocumentPtr document = format->read(input);
        if (bytes.size() > largeTextBytes && document->valueCount() > maxValuesOfLargeText)
            return Failure{Tr::tr("a file of more than %1 MB is limited to %2 values")
                               .arg(largeTextBytes / 1'000'000)
                               .arg(maxValuesOfLargeText)};
        return document;
    } catch (const Failure& failure) {
        return failure;
    }
}

Result<QByteArray> readGameFile(const QString& path) {
    return hasSqliteJournal(path) ? readSqliteWithJournal(path) : readFile(path);
}

} // namespace steelyard
