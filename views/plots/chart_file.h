#pragma once

#include "model/base/files.h"
#include "model/charts/chart_data.h"

#include <QImage>

namespace steelyard {

/// With its title, for a document or a chat.
QImage chartPicture(const ChartData& chart, const std::optional<ChartData>& baseline);

/// A PNG, an SVG or a CSV, by the path's ending. Writes nothing.
Result<FileContent> chartFile(const QString& path, const ChartData& chart, const std::optional<ChartData>& baseline);

} // namespace steelyard
