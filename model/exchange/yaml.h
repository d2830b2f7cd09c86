#pragma once

#include "model/exchange/source_table.h"

namespace steelyard {

/// Several documents in one text count as a list. A duplicate key is an error. A failure gives the line but not the
/// file's name.
Result<SourceTree> parseYaml(const QString& text);

/// Block style, in which both YAML 1.1 and 1.2 read every value the same. Each line starts with `indent` spaces.
QString toYaml(const Data& data, int indent = 0);
/// A plain value, or a list or map in brackets.
QString toInlineYaml(const Data& data);

/// `existing` with the values of `wanted`, and with its comments, its order and its other keys. A key whose wanted
/// value is empty is removed. Fails rather than change anything else.
Result<QString> updateYaml(const QString& existing, const Data& wanted);

} // namespace steelyard
