#pragma once

#include "model/project/snapshot.h"

#include <QIcon>

class QMimeData;

namespace steelyard {

// How a record looks on a card or in a list, and how it is dragged. A container looks like its item.

QIcon tableIcon(const TableId& table);
/// A built-in icon's name, or a picture as a data address. Null if it is neither.
QIcon storedIcon(const QString& stored, const QColor& colour = {});
QStringList builtinIconNames();
/// Its own, else its kind's, else its table's.
QIcon recordIcon(const Snapshot& snapshot, const Path& record);
/// Its rarity's. Invalid if it has none.
QColor recordColour(const Snapshot& snapshot, const Path& record);
QString recordTitle(const Snapshot& snapshot, const Path& record);

QMimeData* recordMime(const Path& record);
std::optional<Path> draggedRecord(const QMimeData* mime);

bool holdsPicture(const QMimeData* mime);
/// Scaled down and in the form that the `icon` field stores, so that the project needs no other file.
Result<QString> storedPicture(const QMimeData* mime);
Result<QString> storedPicture(const QString& file);

} // namespace steelyard
