#pragma once

#include "model/economy/loot_tries.h"
#include "model/simulation/evaluator.h"
#include "model/simulation/study.h"

namespace steelyard {

/// How long it takes to collect a loot table's set.
struct SetResult {
    std::vector<Path> prizes;
    LootTries tries;
    std::optional<double> openingSeconds;
    bool isFinal = true;
    QStringList caveats;

    Method method() const { return tries.isExact() ? Method::Exact : Method::Sampled; }
};

/// A loot table's other figures are always exact, so any formula may read them, and they need no study.
class LootStudy final : public Study {
public:
    using Output = SetResult;
    static inline const TableId& tableId = tables::loot;

    static SetResult simulate(Environment& environment, const RecordId& id, const Sampling& sampling,
                              const Execution& execution);

    TableSchema table() const override { return lootTable(); }
    std::vector<FieldDef> figureFields() const override;
    Term figure(Evaluator& evaluator, Compiler& compiler, Environment& environment, const Path& path) const override;
    std::vector<Problem> check(Environment& environment, const RecordId& id, const StopToken& stop) const override;
    std::vector<Figure> keyFigures() const override { return {}; }
};

} // namespace steelyard
