#pragma once

#include <QByteArray>
#include <QString>

namespace steelyard {

/// Text as people save it: UTF-8 or UTF-16, with or without a BOM, or else Windows-1251 or Windows-1252.
QString decodeText(const QByteArray& bytes);

} // namespace steelyard
