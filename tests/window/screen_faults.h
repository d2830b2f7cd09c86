#pragma once

#include <QStringList>

class QWidget;

namespace steelyard::test {

/// What is wrong with the part of a window that is on show: text that is cut off, and controls with no name for a
/// screen reader, no tooltip where they have no words, or no way in by keyboard.
QStringList screenFaults(const QWidget& window);

} // namespace steelyard::test
