#pragma once

#include "model/base/data.h"
#include "model/export/output_block.h"

namespace steelyard {

/// For Unity's JsonUtility, which has no dictionaries: a map as a list of `{"key": …, "value": …}`.
Data asKeyValueList(const Data& map);

/// What a key of a profile promises about its values.
struct KeyRange {
    QString key;
    std::optional<double> min;
    std::optional<double> max;
    bool isWhole = false;
};

/// A JSON Schema, draft 2020-12, that the document meets. Its types are those of the values; a key is required if
/// every record has it, and has its range if one is known.
Data jsonSchemaOf(const Data& document, const std::vector<KeyRange>& ranges);

Result<QString> jsonText(const std::vector<OutputBlock>& blocks);

} // namespace steelyard
