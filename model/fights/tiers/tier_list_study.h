#pragma once

#include "model/fights/tiers/tier_list.h"
#include "model/project/builtin_ids.h"
#include "model/simulation/evaluator.h"
#include "model/simulation/study.h"

namespace steelyard {

namespace figures {
inline const FieldId highestWinRate{"highest"};
}

class TierListStudy final : public Study {
public:
    using Output = TierList;
    static inline const TableId& tableId = tables::tierLists;

    static TierList simulate(Environment& environment, const RecordId& id, const Sampling& sampling,
                             const Execution& execution) {
        return rankRecords(environment, id, sampling, execution);
    }

    TableSchema table() const override;
    std::vector<FieldDef> figureFields() const override;
    Term figure(Evaluator& evaluator, Compiler& compiler, Environment& environment, const Path& path) const override;
    std::vector<Problem> check(Environment& environment, const RecordId& id, const StopToken& stop) const override;
    std::vector<Figure> keyFigures() const override;
};

} // namespace steelyard
