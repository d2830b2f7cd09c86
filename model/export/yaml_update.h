#pragma once

#include "model/export/output_block.h"

namespace steelyard {

/// `existing` with the values of `wanted`, and with its comments, its order and its other keys and records. A key whose
/// wanted value is empty is removed. `recordLists` leads to the lists whose entries are records. Fails rather than
/// change anything else.
Result<QString> updateYaml(const QString& existing, const Data& wanted,
                           const std::vector<QStringList>& recordLists = {}, const ObsoletePlaces& obsolete = {});

} // namespace steelyard
