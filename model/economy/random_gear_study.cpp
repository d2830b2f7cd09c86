#include "model/economy/random_gear_study.h"

#include "model/game/figure_call.h"

namespace steelyard {
namespace {

/// A smooth function of an estimate, with the margin that follows from its slope.
Estimate alongSlope(const Estimate& from, double value, double slope) {
    if (!from.error)
        return {value};
    SampleError error{from.error->byBatch, from.error->alone * std::abs(slope), 1};
    for (double& pull : error.byBatch)
        pull *= slope;
    return sampledEstimate(value, from.margin * std::abs(slope), error);
}

struct GearFigure {
    Figure figure;
    /// Nothing if it needs a wanted roll that can come.
    std::function<std::optional<Estimate>(const RandomGearResult&, const FigureCall&)> measure;
};

const std::vector<GearFigure>& gearFigures() {
    using Result = const RandomGearResult&;
    using Call = const FigureCall&;
    const std::vector<FieldDef> share{shareParameter()};
    static const std::vector<GearFigure> all{
        {Figure{FieldId("mean_power"), QT_TRANSLATE_NOOP("Tr", "Mean power")},
         [](Result it, Call) { return sampledMean(it.powers); }},
        {Figure{FieldId("power_for"), QT_TRANSLATE_NOOP("Tr", "Power that a share of items do not exceed"), Unit::Plain,
                share},
         [](Result it, Call call) { return sampledPercentile(it.powers, call.share(0)); }},
        {Figure{FieldId("wanted_odds"), QT_TRANSLATE_NOOP("Tr", "Odds of the wanted roll"), Unit::Share},
         [](Result it, Call) { return it.wantedOdds; }},
        {Figure{FieldId("mean_tries"), QT_TRANSLATE_NOOP("Tr", "Mean tries")},
         [](Result it, Call) { return it.meanRolls(); }},
        {Figure{FieldId("tries_for"), QT_TRANSLATE_NOOP("Tr", "Tries for a share of players"), Unit::Plain, share},
         [](Result it, Call call) { return it.rollsFor(call.share(0)); }},
        {Figure{FieldId("odds"), QT_TRANSLATE_NOOP("Tr", "Odds of an affix"), Unit::Share,
                std::vector<FieldDef>{referenceTo(tables::affixes, "affix")}},
         [](Result it, Call call) {
             const auto found = std::ranges::find(it.affixes, call.record(0).record, &RandomGearResult::Affix::id);
             return found == it.affixes.end() ? Estimate{0} : found->odds;
         }},
    };
    return all;
}

} // namespace

std::optional<Estimate> RandomGearResult::meanRolls() const {
    if (!wantedOdds || wantedOdds->value <= 0)
        return std::nullopt;
    return alongSlope(*wantedOdds, 1 / wantedOdds->value, -1 / std::pow(wantedOdds->value, 2));
}

std::optional<Estimate> RandomGearResult::rollsFor(double share) const {
    const double odds = wantedOdds ? wantedOdds->value : 0;
    if (odds > 1 - 1e-12)
        return Estimate{1};
    if (odds <= 0 || share >= 1)
        return std::nullopt;
    const double rolls = std::log1p(-share) / std::log1p(-odds);
    return alongSlope(*wantedOdds, std::max(1.0, std::ceil(rolls - 1e-9)), rolls / std::log1p(-odds) / (1 - odds));
}

QStringList randomGearSummary(const RandomGearResult& result) {
    QStringList lines;
    if (const std::optional<Estimate> rolls = result.meanRolls())
        lines << Tr::tr(
                     "The wanted roll is 1 item in %1. Half of the players have it after %2, and nine in ten after %3.")
                     .arg(estimateText(rolls, false), estimateText(result.rollsFor(0.5), false),
                          estimateText(result.rollsFor(0.9), false));
    else if (result.wantedOdds)
        lines << (result.wantedOdds->isExact() ? Tr::tr("The wanted roll cannot come.")
                                               : Tr::tr("The wanted roll is too rare to have come up."));
    const auto at = [&result](double share) { return roundedText(sampledPercentile(result.powers, share)->value, 3); };
    lines << Tr::tr("%1: %2 on average. Eight items in ten lie between %3 and %4.")
                 .arg(result.powerTitle, estimateText(sampledMean(result.powers), false), at(0.1), at(0.9));
    return lines;
}

std::vector<QStringList> affixTable(const RandomGearResult& result) {
    std::vector<QStringList> rows{QStringList{Tr::tr("Affix"), Tr::tr("Place"), Tr::tr("Values"), Tr::tr("Real odds")}};
    for (const RandomGearResult::Affix& affix : result.affixes) {
        rows.push_back({affix.name, affix.side == AffixSide::Prefix ? Tr::tr("prefix") : Tr::tr("suffix"),
                        numberText(affix.low) + (affix.high == affix.low ? QString() : " … " + numberText(affix.high)),
                        roundedText(affix.odds.value * 100, 3) + u'%' +
                            (affix.odds.margin > 0 ? " ± " + roundedText(affix.odds.margin * 100, 1) : QString())});
    }
    return rows;
}

std::vector<FieldDef> RandomGearStudy::figureFields() const {
    std::vector<FieldDef> defs;
    for (const GearFigure& each : gearFigures())
        defs.push_back(each.figure.def());
    return defs;
}

Term RandomGearStudy::figure(Evaluator& evaluator, Compiler& compiler, Environment& environment,
                             const Path& path) const {
    const auto result = orThrow(evaluator.run<RandomGearStudy>(environment.snapshot(), path.record));
    const GearFigure& asked = *findFigure(gearFigures(), path.field);
    const auto answer = [result, &asked, read = evaluator.readerOf(result)](const FigureCall& call) {
        const std::optional<Estimate> found = asked.measure(*result, call);
        if (!found)
            call.compiler.fail(result->wantedOdds ? Tr::tr("not every player gets the wanted roll")
                                                  : Tr::tr("no roll is wanted"),
                               ErrorKind::NeverReached);
        return read(call.key(), *found);
    };
    if (asked.figure.parameters.empty())
        return answer({compiler, environment, path, asked.figure.parameters, {}});
    return FigureCall::function(environment, path, asked.figure.parameters, answer);
}

std::vector<Figure> RandomGearStudy::keyFigures() const {
    return {gearFigures().front().figure};
}

} // namespace steelyard
