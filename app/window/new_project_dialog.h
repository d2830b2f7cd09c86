#pragma once

#include <QString>

class QWidget;

namespace steelyard {

/// Asks how the designer's game works, and creates a working project with those rules. Gives its path, or nothing.
QString promptNewProject(QWidget* parent);

} // namespace steelyard
