#include "views/kit/record_look.h"

#include "model/base/files.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/character_fields.h"
#include "model/game/gear_fields.h"
#include "model/project/builtin_ids.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QMimeData>
#include <QPixmapCache>
#include <QUrl>

namespace steelyard {
namespace {

const QString recordMimeType = QStringLiteral("application/x-steelyard-record");
const QString picturePrefix = QStringLiteral("data:image/png;base64,");
constexpr int pictureSide = 96;

Path lookSource(const Snapshot& snapshot, const Path& record) {
    return record.table == tables::containers
               ? Path{tables::items, RecordId(snapshot.value(record / &ContainerFields::item).text())}
               : record;
}

QString encodedPicture(const QImage& image) {
    const bool isLarge = std::max(image.width(), image.height()) > pictureSide;
    QBuffer buffer;
    (isLarge ? image.scaled(pictureSide, pictureSide, Qt::KeepAspectRatio, Qt::SmoothTransformation) : image)
        .save(&buffer, "PNG");
    return picturePrefix + buffer.data().toBase64();
}

} // namespace

QIcon tableIcon(const TableId& table) {
    const QIcon own = lineIcon("table-" + table.text());
    return own.isNull() ? lineIcon("table") : own;
}

QIcon storedIcon(const QString& stored, const QColor& colour) {
    if (!stored.startsWith(picturePrefix))
        return stored.isEmpty() ? QIcon() : lineIcon("game/" + stored, colour);
    QPixmap picture;
    if (!QPixmapCache::find(stored, &picture) &&
        picture.loadFromData(QByteArray::fromBase64(stored.mid(picturePrefix.size()).toLatin1()), "PNG"))
        QPixmapCache::insert(stored, picture);
    return picture.isNull() ? QIcon() : QIcon(picture);
}

QStringList builtinIconNames() {
    return QDir(":/icons/game").entryList(QDir::Files).replaceInStrings(".svg", "");
}

QIcon recordIcon(const Snapshot& snapshot, const Path& record) {
    const Path source = lookSource(snapshot, record);
    const QColor colour = recordColour(snapshot, record);
    QIcon icon = storedIcon(snapshot.value(source / &ItemFields::icon).text(), colour);
    if (icon.isNull() && source.table == tables::items)
        icon = storedIcon(snapshot
                              .value({tables::itemKinds, RecordId(snapshot.value(source / &ItemFields::kind).text()),
                                      idOf(&ItemFields::icon)})
                              .text(),
                          colour);
    return icon.isNull() ? tableIcon(source.table) : icon;
}

QColor recordColour(const Snapshot& snapshot, const Path& record) {
    const RecordId rarity(snapshot.value(lookSource(snapshot, record) / &ItemFields::rarity).text());
    const QString name = snapshot.value({tables::rarities, rarity, FieldId("colour")}).text();
    return name.isEmpty() ? QColor() : QColor::fromString(name);
}

QString recordTitle(const Snapshot& snapshot, const Path& record) {
    const Record* own = snapshot.record(record.table, record.record);
    if (!own)
        return record.record.text();
    if (record.table != tables::containers)
        return snapshot.table(record.table)->titleOf(*own);
    const QString name = (*own)[fields::name].isEmpty() ? recordTitle(snapshot, lookSource(snapshot, record))
                                                        : (*own)[fields::name].text();
    const qint64 count = snapshot.value(record / &ContainerFields::count).integer();
    return (name.isEmpty() ? record.record.text() : name) + (count > 1 ? " ×" + QString::number(count) : QString());
}

QMimeData* recordMime(const Path& record) {
    auto* mime = new QMimeData;
    mime->setData(recordMimeType, record.text().toUtf8());
    return mime;
}

std::optional<Path> draggedRecord(const QMimeData* mime) {
    const Result<Path> path = parsePath(QString::fromUtf8(mime->data(recordMimeType)));
    return path ? std::optional(*path) : std::nullopt;
}

bool holdsPicture(const QMimeData* mime) {
    return mime->hasImage() || (mime->hasUrls() && mime->urls().front().isLocalFile());
}

Result<QString> storedPicture(const QMimeData* mime) {
    return mime->hasImage() ? encodedPicture(qvariant_cast<QImage>(mime->imageData()))
                            : storedPicture(mime->urls().value(0).toLocalFile());
}

Result<QString> storedPicture(const QString& file) {
    QImageReader reader(file);
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    if (image.isNull())
        return fileFailure(file, Tr::tr("it cannot be read (%1)").arg(reader.errorString()));
    return encodedPicture(image);
}

} // namespace steelyard
