#pragma once

#include <QStringList>

namespace steelyard {

// The manual's reference of fields, effects, functions and results, written from their declarations.

/// By the names of their files, without the ending.
QStringList referencePages();
/// Markdown, in the program's language. Empty if there is no such page.
QString referencePage(const QString& name);

} // namespace steelyard
