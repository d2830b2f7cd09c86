#include "model/fights/study/fight_figures.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/field_builder.h"

namespace steelyard {

namespace {

/// One end of a rate's 95% interval, as a figure of its own.
FightFigure intervalEnd(const FightFigure& rate, bool isLow) {
    const auto measure = [of = rate.ofFight, isLow](const FightResult& result, int side) {
        const Estimate estimate = of(result, side);
        const auto [low, high] = result.intervalOf(estimate.value * static_cast<double>(result.runs));
        const double end = isLow ? low : high;
        return estimate.isExact() ? Estimate{end} : sampledEstimate(end, 0, {});
    };
    Figure figure = rate.figure;
    figure.id = FieldId(figure.id.text() + (isLow ? "_low" : "_high"));
    figure.untranslatedForm = isLow ? QT_TRANSLATE_NOOP("Tr", "%1, at least") : QT_TRANSLATE_NOOP("Tr", "%1, at most");
    return {figure, measure};
}

std::vector<FightFigure> rateFigures() {
    return {
        {Figure{figures::winRate, QT_TRANSLATE_NOOP("Tr", "Win rate"), Unit::Share},
         [](const FightResult& result, int side) { return result.winRate(side); },
         {},
         true},
        {Figure{FieldId("loss_rate"), QT_TRANSLATE_NOOP("Tr", "Loss rate"), Unit::Share},
         [](const FightResult& result, int) { return result.lossRate(); }},
        {Figure{FieldId("draw_rate"), QT_TRANSLATE_NOOP("Tr", "Draw rate"), Unit::Share},
         [](const FightResult& result, int) { return result.drawRate(); }},
    };
}

std::vector<FightFigure> sideFigures() {
    const auto of = [](double SideTally::* count, const Figure& figure) {
        const auto measure = [count](const FightResult& result, int side) {
            return result.oddsOf([=](const Tally& batch) { return batch.sides[side].*count; });
        };
        return FightFigure{figure, measure, {}, true};
    };
    return {
        of(&SideTally::unhurt, {figures::unhurtRate, QT_TRANSLATE_NOOP("Tr", "Ends unhurt"), Unit::Share}),
        of(&SideTally::casualties, {figures::casualtyRate, QT_TRANSLATE_NOOP("Tr", "Loses a member"), Unit::Share}),
    };
}

std::vector<FightFigure> lengthFigures() {
    const auto percentile = [](std::size_t index) {
        return [index](const FightResult& result, int) { return result.lengthPercentiles[index]; };
    };
    return {
        {Figure{figures::meanDuration, QT_TRANSLATE_NOOP("Tr", "Mean length")},
         [](const FightResult& result, int) { return result.meanDuration(); }},
        {Figure{FieldId("p10_duration"), QT_TRANSLATE_NOOP("Tr", "Short length (P10)")}, percentile(0)},
        {Figure{FieldId("median_duration"), QT_TRANSLATE_NOOP("Tr", "Median length")}, percentile(1)},
        {Figure{FieldId("p90_duration"), QT_TRANSLATE_NOOP("Tr", "Long length (P90)")}, percentile(2)},
    };
}

std::vector<FightFigure> groupFigures() {
    using enum GroupMeasure;
    const auto of = [](GroupMeasure measure, const Figure& figure) { return FightFigure{figure, {}, measure}; };
    const std::vector<FieldDef> source{Field("source", FieldType::Reference)};
    const std::vector<FieldDef> status{referenceTo(tables::statuses, "status")};
    return {
        of(HealthLeft, {FieldId("health_left"), QT_TRANSLATE_NOOP("Tr", "Health left"), Unit::Share}),
        of(SurvivalRate, {FieldId("survival_rate"), QT_TRANSLATE_NOOP("Tr", "Left standing"), Unit::Share}),
        of(DamagePerSecond, {figures::damagePerSecond, QT_TRANSLATE_NOOP("Tr", "Damage a second or round")}),
        of(DamageDealt, {FieldId("damage_dealt"), QT_TRANSLATE_NOOP("Tr", "Damage dealt")}),
        of(DamageTaken, {FieldId("damage_taken"), QT_TRANSLATE_NOOP("Tr", "Damage taken")}),
        of(Healing, {FieldId("healing"), QT_TRANSLATE_NOOP("Tr", "Healing done")}),
        of(HitsToKill, {figures::hitsToKill, QT_TRANSLATE_NOOP("Tr", "Hits to kill")}),
        of(AmmoSpent, {FieldId("ammo_spent"), QT_TRANSLATE_NOOP("Tr", "Ammo spent")}),
        of(DurabilitySpent, {FieldId("durability_spent"), QT_TRANSLATE_NOOP("Tr", "Durability lost")}),
        of(DamageBy, {FieldId("damage_by"), QT_TRANSLATE_NOOP("Tr", "Damage by source"), Unit::Plain, source}),
        of(TimesUsed, {FieldId("times_used"), QT_TRANSLATE_NOOP("Tr", "Times used"), Unit::Plain, source}),
        of(Uptime, {FieldId("uptime"), QT_TRANSLATE_NOOP("Tr", "Status uptime"), Unit::Share, status}),
    };
}

std::vector<FightFigure> listFightFigures() {
    std::vector<FightFigure> all = rateFigures();
    std::ranges::move(lengthFigures(), std::back_inserter(all));
    for (const FightFigure& rate : rateFigures())
        all.insert(all.end(), {intervalEnd(rate, true), intervalEnd(rate, false)});
    std::ranges::move(sideFigures(), std::back_inserter(all));
    std::ranges::move(groupFigures(), std::back_inserter(all));
    return all;
}

} // namespace

const std::vector<FightFigure>& fightFigures() {
    static const std::vector<FightFigure> all = listFightFigures();
    return all;
}

std::vector<FieldDef> fightFigureFields() {
    std::vector<FieldDef> all;
    std::vector<FieldDef> ofGroups;
    for (const FightFigure& each : fightFigures()) {
        all.push_back(each.figure.def());
        if (each.ofGroups)
            ofGroups.push_back(all.back());
    }
    all.push_back(Field(figures::byCharacter.text(), FieldType::Map, Tr::tr("By character"))
                      .keyedBy(tables::characters)
                      .of(subRecord(ofGroups))
                      .readsResults());
    for (const FightFigure& each : fightFigures()) {
        if (each.isForEachSide)
            ofGroups.push_back(each.figure.def());
    }
    all.push_back(Field(figures::odds.text(), FieldType::Map, Tr::tr("Odds that are counted"))
                      .of(Field({}, FieldType::Number))
                      .readsResults());
    all.push_back(
        Field(figures::bySide.text(), FieldType::List, Tr::tr("By side")).of(subRecord(ofGroups)).readsResults());
    return all;
}

std::vector<Option> plainFightFigures() {
    return plainFigures(fightFigureFields());
}

std::optional<Estimate> fightEstimate(const FightResult& result, const FieldId& name, const Party& party,
                                      Subject subject) {
    const FightFigure& figure = *findFigure(fightFigures(), name);
    if (!figure.ofGroups)
        return figure.ofFight(result, party.side);
    if (!party.character.isEmpty())
        return result.measure(*figure.ofGroups, result.groupsOf(party.character), subject);
    const bool isOfAll = party.isWholeFight && figure.takesSubject();
    return result.measure(*figure.ofGroups, isOfAll ? result.allGroups() : result.groupsOnSide(party.side), subject);
}

QString missingFigureCause(const FieldId& name) {
    return name == figures::hitsToKill ? Tr::tr("they fell nobody in any run") : Tr::tr("the fight takes no time");
}

} // namespace steelyard
