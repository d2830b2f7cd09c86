// A journey's figures about one currency, purchase, milestone or area.

#include "model/game/figure_call.h"
#include "model/journeys/economy_result.h"
#include "model/journeys/journey_figures.h"

namespace steelyard {
namespace {

struct EconomyFigure {
    Figure figure; ///< The share of players may follow its parameters.
    std::function<PlayerFigure(const JourneyResult&, const FigureCall&)> ofPlayer;
};

[[noreturn]] void failAbsent(const FigureCall& call) {
    const Path record = call.record(0);
    call.compiler.fail(
        Tr::tr("%1 takes no part in this journey").arg(call.environment.title(record.table, record.record)),
        ErrorKind::NeverReached);
}

OfferId offerOf(const JourneyResult& result, const FigureCall& call) {
    const std::optional<OfferId> offer = result.plan->economy.findOffer(call.record(0));
    if (!offer)
        failAbsent(call);
    return *offer;
}

EconomyFigure ofHolding(const char* id, const char* label, double Holding::* part) {
    return {Figure{FieldId(id), label, Unit::Plain, std::vector<FieldDef>{referenceTo(tables::currencies, "currency")}},
            [part](const JourneyResult& result, const FigureCall& call) {
                const std::optional<ResourceId> resource = result.plan->economy.findResource(call.record(0));
                if (!resource)
                    failAbsent(call);
                return holdingFigure(*resource, part);
            }};
}

EconomyFigure ofOffer(const char* id, const char* label, double OfferHistory::* part) {
    return {Figure{FieldId(id), label, Unit::Plain, std::vector<FieldDef>{referenceTo(tables::purchases, "purchase")}},
            [part](const JourneyResult& result, const FigureCall& call) -> PlayerFigure {
                return [part, offer = offerOf(result, call)](const PlayerHistory& it) {
                    return it.offers[placeOf(offer)].*part;
                };
            }};
}

PlayerFigure timeIn(TimeUnit unit, const PlayerMoment& moment) {
    if (unit != TimeUnit::Days)
        return unit == TimeUnit::Hours ? playedHours(moment) : calendarSeconds(moment);
    return [seconds = calendarSeconds(moment)](const PlayerHistory& player) {
        const std::optional<double> found = seconds(player);
        return found ? std::optional(*found / (24 * 3600)) : std::nullopt;
    };
}

EconomyFigure timeToBuy(const char* id, const char* label, TimeUnit unit) {
    const std::vector<FieldDef> parameters{referenceTo(tables::purchases, "purchase"),
                                           Field("count", FieldType::Number)};
    return {Figure{FieldId(id), label, Unit::Plain, parameters},
            [unit](const JourneyResult& result, const FigureCall& call) {
                if (call.number(1) > OfferHistory::mostMoments)
                    call.compiler.fail(Tr::tr("the times are kept for the first %1").arg(OfferHistory::mostMoments),
                                       ErrorKind::Limit);
                return timeIn(unit, momentOfBuying(result, offerOf(result, call), call.number(1)));
            }};
}

EconomyFigure timeToUnlock(const char* id, const char* label, TimeUnit unit) {
    return {Figure{FieldId(id), label, Unit::Plain, std::vector<FieldDef>{Field("name", FieldType::Text)}},
            [unit](const JourneyResult& result, const FigureCall& call) {
                const QString name = call.arguments.front().known()->text();
                if (std::ranges::count(result.plan->unlocks, name, &std::pair<QString, RuleId>::first) == 0)
                    call.compiler.fail(Tr::tr("the journey has no unlock named \"%1\"").arg(name));
                return timeIn(unit, momentOfUnlock(name));
            }};
}

EconomyFigure ofStage(const char* id, const char* label, double (*part)(const StageVisit&)) {
    return {Figure{FieldId(id), label, Unit::Plain, std::vector<FieldDef>{referenceTo(tables::areas, "area")}},
            [part](const JourneyResult& result, const FigureCall& call) -> PlayerFigure {
                const auto stage = std::ranges::find(result.stages, call.record(0),
                                                     [](const StageResult& it) { return it.source.path; });
                if (stage == result.stages.end())
                    failAbsent(call);
                return [part, index = stage - result.stages.begin()](const PlayerHistory& player) {
                    return index < std::ssize(player.stages) ? std::optional(part(player.stages[index])) : std::nullopt;
                };
            }};
}

const std::vector<EconomyFigure>& economyFigures() {
    static const std::vector<EconomyFigure> all{
        ofHolding("earned", QT_TRANSLATE_NOOP("Tr", "Earned"), &Holding::earned),
        ofHolding("spent", QT_TRANSLATE_NOOP("Tr", "Spent"), &Holding::spent),
        ofHolding("left", QT_TRANSLATE_NOOP("Tr", "Left at the end"), &Holding::left),
        ofHolding("lost_to_cap", QT_TRANSLATE_NOOP("Tr", "Lost to the cap"), &Holding::lostToCap),
        ofOffer("bought", QT_TRANSLATE_NOOP("Tr", "Times bought"), &OfferHistory::bought),
        ofOffer("owned", QT_TRANSLATE_NOOP("Tr", "Owned at the end"), &OfferHistory::owned),
        timeToBuy("seconds_to_buy", QT_TRANSLATE_NOOP("Tr", "Seconds to buy"), TimeUnit::Seconds),
        timeToBuy("hours_to_buy", QT_TRANSLATE_NOOP("Tr", "Hours of play to buy"), TimeUnit::Hours),
        timeToBuy("days_to_buy", QT_TRANSLATE_NOOP("Tr", "Days to buy"), TimeUnit::Days),
        timeToUnlock("seconds_to_unlock", QT_TRANSLATE_NOOP("Tr", "Seconds to unlock"), TimeUnit::Seconds),
        timeToUnlock("hours_to_unlock", QT_TRANSLATE_NOOP("Tr", "Hours of play to unlock"), TimeUnit::Hours),
        timeToUnlock("days_to_unlock", QT_TRANSLATE_NOOP("Tr", "Days to unlock"), TimeUnit::Days),
        ofStage("hours_to_area", QT_TRANSLATE_NOOP("Tr", "Hours to reach an area"),
                [](const StageVisit& it) { return toHours(it.arrived); }),
        ofStage("level_at_area", QT_TRANSLATE_NOOP("Tr", "Level on reaching an area"),
                [](const StageVisit& it) { return it.levelOnArrival; }),
        ofStage("deaths_in_area", QT_TRANSLATE_NOOP("Tr", "Deaths in an area"),
                [](const StageVisit& it) { return it.deaths; }),
    };
    return all;
}

} // namespace

std::vector<FieldDef> economyFigureFields() {
    std::vector<FieldDef> defs;
    for (const EconomyFigure& each : economyFigures())
        defs.push_back(each.figure.def());
    return defs;
}

std::optional<Term> economyTerm(Environment& environment, const std::shared_ptr<const JourneyResult>& result,
                                const Path& path, const SampleReader& read) {
    const EconomyFigure* asked = findFigure(economyFigures(), path.field);
    if (!asked)
        return std::nullopt;
    std::vector<FieldDef> parameters = asked->figure.parameters;
    parameters.push_back(shareParameter().rare());
    return FigureCall::function(environment, path, parameters, [result, asked, read](const FigureCall& call) {
        const std::optional<Estimate> found =
            result->estimate(asked->ofPlayer(*result, call), call.share(call.parameters.size() - 1));
        if (!found)
            call.compiler.fail(Tr::tr("it is never reached: the journey ends after %1, because %2")
                                   .arg(durationText(result->median(
                                            [](const PlayerHistory& it) { return toSeconds(it.end.calendar); })),
                                        result->endingCause()),
                               ErrorKind::NeverReached);
        return read(call.key(), *found);
    });
}

} // namespace steelyard
