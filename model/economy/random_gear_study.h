#pragma once

#include "model/economy/affix_odds.h"
#include "model/simulation/evaluator.h"
#include "model/simulation/study.h"

namespace steelyard {

struct RandomGearResult {
    struct Affix {
        RecordId id;
        QString name;
        AffixSide side = AffixSide::Prefix;
        double low = 0;
        double high = 0;
        Estimate odds;
    };

    std::vector<Affix> affixes;         ///< Those that can come.
    std::optional<Estimate> wantedOdds; ///< Nothing if no roll is wanted.
    std::vector<Observation> powers;
    QString powerTitle;
    bool isFinal = true;
    QStringList caveats;

    static Method method() { return Method::Sampled; }
    /// The items that this share of players rolls until one is wanted. Nothing if none ever is.
    std::optional<Estimate> rollsFor(double share) const;
    std::optional<Estimate> meanRolls() const;
};

/// In a few sentences.
QStringList randomGearSummary(const RandomGearResult& result);

/// With a header.
std::vector<QStringList> affixTable(const RandomGearResult& result);

class RandomGearStudy final : public Study {
public:
    using Output = RandomGearResult;
    static inline const TableId& tableId = tables::randomGear;

    static RandomGearResult simulate(Environment& environment, const RecordId& id, const Sampling& sampling,
                                     const Execution& execution);

    TableSchema table() const override { return randomGearTable(); }
    std::vector<FieldDef> figureFields() const override;
    Term figure(Evaluator& evaluator, Compiler& compiler, Environment& environment, const Path& path) const override;
    std::vector<Problem> check(Environment& environment, const RecordId& id, const StopToken& stop) const override;
    std::vector<Figure> keyFigures() const override;
};

} // namespace steelyard
