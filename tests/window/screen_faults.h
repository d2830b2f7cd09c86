#pragma once

#include "model/project/snapshot.h"

#include <QSize>

class QWidget;

namespace steelyard::test {

constexpr QSize smallestScreen(1366, 740);

/// What is wrong with the part of a window that is on show: text that is cut off, and controls with no name for a
/// screen reader, no tooltip where they have no words, or no way in by keyboard.
QStringList screenFaults(const QWidget& window, QSize screen = smallestScreen);

/// The labels and rows on show that name the place of a fault by its path, and not in words.
QStringList pathsInMessages(const QWidget& window, const Snapshot& project);

} // namespace steelyard::test
