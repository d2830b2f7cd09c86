#pragma once

#include "model/base/data.h"
#include "model/base/result.h"

#include <QStringList>

#include <functional>

namespace steelyard {

// Text with names in braces, such as `{id}.ini`.

QStringList namesInPattern(const QString& pattern);
/// Fails as `textOf` does.
Result<QString> fillPattern(const QString& pattern, const std::function<Result<QString>(const QString& name)>& textOf);
enum class PatternMarks {
    Exact,
    Any, ///< Each of = : , and ; stands for the others too.
};

/// The text that stands for each name, as a map. Nothing if `text` does not have the pattern's form.
std::optional<Data> matchPattern(const QString& pattern, const QString& text, PatternMarks marks = PatternMarks::Exact);

} // namespace steelyard
