#pragma once

#include "model/base/result.h"

#include <QDateTime>

#include <vector>

namespace steelyard {

/// A whole project file, with its history and baselines, that opens like any other.
struct Backup {
    QString path;
    QDateTime time;
};

/// The newest first. It works for a project that no longer opens.
std::vector<Backup> listBackups(const QString& location);

/// Then only the ten newest stay, and the last of each of the ten latest days. A damaged project is refused, so that it
/// never pushes out a sound backup. Any thread may call it.
Result<Backup> makeBackup(const QString& location, const QDateTime& now = QDateTime::currentDateTime());

} // namespace steelyard
