// Fights that cannot be won, or cannot be lost.

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/charts/fight_charts.h"
#include "model/fights/study/difficulty.h"
#include "model/fights/tiers/tier_list_fields.h"
#include "model/findings/finders.h"
#include "model/simulation/caveats.h"

namespace steelyard {
namespace {

constexpr double surePrecision = 0.002;
/// A fight that is met again and again is meant to be won. It is pointless only if it costs nothing either.
constexpr double freeHealth = 0.95;
constexpr double routineWinRate = 0.9;

/// Exact odds know of flukes that no player will meet.
constexpr double negligible = 0.0005;

bool isAlways(const FightResult& result, double rate) {
    return std::abs(result.winRate().value - rate) <= (result.isExact ? negligible : 0);
}

class LopsidedFinder {
public:
    LopsidedFinder(Survey& survey, RecordId fight)
        : m_survey(survey), m_fight(std::move(fight)), m_place{tables::fights, m_fight} {}

    void find(bool hasSharedParty) {
        const std::shared_ptr<const FightResult> rough = m_survey.play(m_survey.snapshot, m_fight);
        if (std::ranges::count(rough->unfailing, true) > 0 || hasHarmlessSide(*rough) ||
            isPatternOfTierList(m_survey.snapshot, m_fight))
            return;
        const Result<LevelRange> levels = levelRangeOf(m_survey.snapshot);
        const bool isRoutine = hasSharedParty || !m_survey.usesOf(m_place).empty();
        // The player may come to such a fight at any level.
        const auto levelToTry = [&](int LevelRange::* end) {
            return isRoutine && levels && followsLevel(*levels) ? std::optional((*levels).*end) : std::nullopt;
        };
        if (isAlways(*rough, 0))
            checkUnwinnable(levelToTry(&LevelRange::last));
        else if (isAlways(*rough, 1))
            checkUnlosable(levelToTry(&LevelRange::first), isRoutine);
    }

private:
    bool hasHarmlessSide(const FightResult& result) const {
        for (int side = 0; side < result.sideNames.size(); ++side) {
            if (std::ranges::all_of(result.groupsOnSide(side), [&](int group) {
                    return m_survey.environment.record<CharacterFields>(
                        result.groups[group].character)[&CharacterFields::harmless];
                }))
                return true;
        }
        return false;
    }

    Snapshot at(std::optional<int> level) const {
        return level ? withPartyLevel(m_survey.snapshot, m_fight, *level) : m_survey.snapshot;
    }

    bool followsLevel(const LevelRange& levels) const {
        const auto length = [this](int level) { return m_survey.play(at(level), m_fight)->meanDuration().value; };
        // A side cannot be given a level if one of its members is on another too.
        const Result<bool> differs = catching([&] { return length(levels.first) != length(levels.last); });
        return differs && *differs;
    }

    /// Null unless the first side's win rate stays at `rate` over many runs.
    std::shared_ptr<const FightResult> confirmed(std::optional<int> level, double rate) const {
        if (!isAlways(*m_survey.play(at(level), m_fight), rate))
            return nullptr;
        auto result = orThrow(m_survey.evaluator.run<FightStudy>(at(level), m_fight, surePrecision));
        return isAlways(*result, rate) ? result : nullptr;
    }

    static double healthLeft(const FightResult& result, int side) {
        return result.measure(GroupMeasure::HealthLeft, result.groupsOnSide(side)).value_or(Estimate()).value;
    }

    void add(FindingKind kind, const FightResult& result, std::optional<int> level, const QString& sentence,
             double wanted) {
        const Result<ChartData> health = fightChart(m_survey.evaluator, at(level), m_fight, FightChart::Health);
        m_survey.add({kind, m_place,
                      sentence + (result.caveats.isEmpty() ? QString() : u' ' + caveatSentence(result.caveats)),
                      [chart = orThrow(health)] { return chart; }, fightFix(m_survey, result, level, wanted)});
    }

    static QString runsText(const FightResult& result) {
        if (!result.isExact)
            return Tr::tr("in %1 runs").arg(result.runs);
        const double rate = result.winRate().value;
        return rate == 0 || rate == 1 ? Tr::tr("however it goes")
                                      : Tr::tr("but for a chance below %1").arg(percentText(negligible, 2));
    }

    QString subject(std::optional<int> level) const {
        return level ? Tr::tr("%1, even at level %2 in the same gear,")
                           .arg(m_survey.title(m_place), QString::number(*level))
                     : m_survey.title(m_place);
    }

    void checkUnwinnable(std::optional<int> level) {
        const auto result = confirmed(level, 0);
        if (!result)
            return;
        const QString pattern =
            result->draws() > result->losses()
                ? Tr::tr("%1 is never won %2: it mostly ends in a draw, with the opponents at %3 of their health.")
                : Tr::tr("%1 is never won %2: the opponents end with %3 of their health.");
        add(FindingKind::CannotBeWon, *result, level,
            pattern.arg(subject(level), runsText(*result), percentText(healthLeft(*result, 1), 0)), fairRate());
    }

    void checkUnlosable(std::optional<int> level, bool isRoutine) {
        const auto result = confirmed(level, 1);
        // With no chance in it a fight has one ending, however close it is.
        if (!result || (healthLeft(*result, 0) < freeHealth && (isRoutine || (result->isExact && !result->isSolved))))
            return;
        add(FindingKind::CannotBeLost, *result, level,
            Tr::tr("%1 is never lost %2: %3 ends with %4 of its health.")
                .arg(subject(level), runsText(*result), result->sideNames.front(),
                     percentText(healthLeft(*result, 0), 0)),
            isRoutine ? routineWinRate : fairRate());
    }

    double fairRate() const { return m_survey.environment.record<FightFields>(m_fight)[&FightFields::fairAt].number(); }

    Survey& m_survey;
    RecordId m_fight;
    Path m_place;
};

} // namespace

void findLopsidedFights(Survey& survey) {
    const bool hasSharedParty = !sharedParty(survey.snapshot).empty();
    for (const RecordId& fight : survey.records(tables::fights))
        survey.attempt({tables::fights, fight}, [&] { LopsidedFinder(survey, fight).find(hasSharedParty); });
}

} // namespace steelyard
