#include "model/fights/study/difficulty.h"

#include "model/base/number_text.h"
#include "model/fights/study/fight_study.h"
#include "model/game/labels.h"
#include "model/game/row_names.h"
#include "model/game/rule_fields.h"
#include "model/project/drafts.h"
#include "model/project/editing.h"

namespace steelyard {
namespace {

constexpr double roughness = 6;
constexpr int levelsWithNoTop = 100;
/// So many levels are tried on each side of the answer, for its margin.
constexpr int mostDoubtful = 8;

Path firstSideOf(const RecordId& fight) {
    return (Path{tables::fights, fight} / &FightFields::sides).entry(0);
}

LevelRange rangeIn(Environment& environment) {
    const RecordId id = mainTrack(environment);
    if (id.isEmpty())
        throw Failure{Tr::tr("this follows a level, and the project has no track; add one under Tracks")};
    const auto track = environment.record<TrackFields>(id);
    const double first = std::max(1.0, track[&TrackFields::startLevel].number());
    const double last = track[&TrackFields::maxLevel].optional().value_or(first + levelsWithNoTop - 1);
    return {static_cast<int>(first), static_cast<int>(std::clamp(last, first, 1e6))};
}

std::shared_ptr<const FightResult> roughResult(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight,
                                               int level) {
    return orThrow(evaluator.run<FightStudy>(withPartyLevel(snapshot, fight, level), fight,
                                             roughness * evaluator.sampling().precision));
}

} // namespace

std::vector<int> LevelRange::roundLevels(int most) const {
    std::vector<int> levels{first};
    for (int step = 1; step < most - 1; ++step) {
        const double wanted = first + (last - first) * std::pow(static_cast<double>(step) / (most - 1), 2);
        const int unit = wanted < 8 ? 1 : 5;
        const int level = std::max(levels.back() + 1, static_cast<int>(std::lround(wanted / unit)) * unit);
        if (level < last)
            levels.push_back(level);
    }
    if (last > first)
        levels.push_back(last);
    return levels;
}

Result<LevelRange> levelRangeOf(const Snapshot& snapshot) {
    Environment environment(snapshot);
    return catching([&] { return rangeIn(environment); });
}

std::vector<RecordId> sharedParty(const Snapshot& snapshot) {
    constexpr std::ptrdiff_t fewestFights = 3;
    const std::vector<RecordId> fights = finishedRecords(snapshot.builtIn(tables::fights));
    const auto partyIn = [&snapshot](const RecordId& fight) {
        return snapshot.value(firstSideOf(fight) / &SideFields::members);
    };
    const Data first = fights.empty() ? Data() : partyIn(fights.front());
    const std::ptrdiff_t same = std::ranges::count(fights, first, partyIn);
    std::vector<RecordId> party;
    for (const Data& member : same >= fewestFights && same * 2 > std::ssize(fights) ? first.list() : Data::List())
        party.emplace_back(member.text());
    return party;
}

Result<Snapshot> withParty(const Snapshot& snapshot, const std::vector<RecordId>& members) {
    Data::List ids;
    for (const RecordId& member : members) {
        if (!snapshot.record(tables::characters, member))
            return noSuchRecord(tables::characters, member);
        ids.emplace_back(member.text());
    }
    std::vector<std::pair<Path, Data>> values;
    for (const RecordId& fight : finishedRecords(snapshot.builtIn(tables::fights)))
        values.emplace_back(firstSideOf(fight) / &SideFields::members, ids);
    return setValues(snapshot, values);
}

Snapshot withPartyLevel(const Snapshot& snapshot, const RecordId& fight, double level) {
    return orThrow(setValue(snapshot, firstSideOf(fight) / &SideFields::level, Data::fromNumber(level)));
}

Estimate roughWinRate(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight, int level) {
    return roughResult(evaluator, snapshot, fight, level)->winRate();
}

std::optional<Estimate> fairLevelOf(Evaluator& evaluator, Environment& environment, const RecordId& fight) {
    const LevelRange range = rangeIn(environment);
    const double wanted = environment.record<FightFields>(fight)[&FightFields::fairAt].number();
    bool isExact = true;
    const auto rateAt = [&](int level) {
        Estimate rate = roughWinRate(evaluator, environment.snapshot(), fight, level);
        isExact = isExact && rate.isExact();
        return rate;
    };
    // Doubling from the start, since most fights are early ones.
    int unfair = range.first - 1;
    int fair = range.first;
    for (int step = 2; rateAt(fair).value < wanted; step *= 2) {
        if (fair == range.last)
            return std::nullopt;
        unfair = std::exchange(fair, std::min(range.last, fair + step));
    }
    while (fair - unfair > 1) {
        const int middle = (unfair + fair) / 2;
        (rateAt(middle).value < wanted ? unfair : fair) = middle;
    }
    const auto isDoubtful = [&](int level) {
        const Estimate rate = rateAt(level);
        return std::abs(rate.value - wanted) < rate.margin;
    };
    int above = 0;
    while (above < mostDoubtful && fair + above < range.last && isDoubtful(fair + above))
        ++above;
    int below = 0;
    while (below < mostDoubtful && fair - below > range.first && isDoubtful(fair - below - 1))
        ++below;
    const auto margin = static_cast<double>(std::max(above, below));
    return isExact ? Estimate{static_cast<double>(fair)} : sampledEstimate(fair, margin, {.alone = margin});
}

double Difficulty::hardness() const {
    if (!fault.isEmpty())
        return -1;
    // Among fights that are always won, the one that costs most health is the hardest.
    double lost = (1 - healthLeft) / 1000;
    for (const Estimate& rate : winRates)
        lost += (1 - rate.value) / static_cast<double>(winRates.size() + 1);
    return (fairLevel ? fairLevel->value : 1e9) + lost;
}

QString Difficulty::fairLevelText() const {
    if (!fairLevel)
        return fault.isEmpty() ? Tr::tr("never") : QString();
    return numberText(fairLevel->value) + (fairLevel->margin > 0 ? " ± " + numberText(fairLevel->margin) : QString());
}

QString difficultyRemark(const Snapshot& snapshot, const std::vector<Difficulty>& rows) {
    double widest = 0;
    for (const Difficulty& row : rows) {
        for (const Estimate& rate : row.winRates)
            widest = std::max(widest, rate.margin);
    }
    QStringList party;
    for (const RecordId& member : sharedParty(snapshot))
        party << describePath(snapshot, {tables::characters, member});
    QStringList sentences{Tr::tr("Win rates for %1, in the same gear at each level.")
                              .arg(party.isEmpty() ? Tr::tr("the first side") : party.join(", "))};
    if (widest > 0)
        sentences << Tr::tr("Good to ±%1.").arg(percentText(std::ceil(widest * 100) / 100, 0));
    const auto isFlat = [](const Difficulty& row) {
        return row.winRates.size() > 1 && row.winRates.front().value == row.winRates.back().value;
    };
    const auto isOpen = [](const Difficulty& row) {
        return !row.winRates.empty() && std::abs(row.winRates.front().value - 0.5) < 0.49;
    };
    if (std::ranges::all_of(rows, isFlat) && std::ranges::any_of(rows, isOpen))
        sentences.front() =
            Tr::tr("The level changes nothing, since no stat grows with it; a character's tab Growth sets that.");
    if (std::ranges::any_of(rows, [](const Difficulty& row) { return !row.caveats.isEmpty(); }))
        sentences << Tr::tr("† Something is not simulated.");
    return sentences.join(u' ');
}

Difficulty difficultyOf(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight,
                        const std::vector<int>& levels) {
    Environment environment(snapshot, evaluator.reads);
    Difficulty found{fight, environment.title(tables::fights, fight)};
    try {
        found.caveats = evaluator.caveatsDuring([&] {
            found.fairLevel = fairLevelOf(evaluator, environment, fight);
            for (const int level : levels)
                found.winRates.push_back(roughWinRate(evaluator, snapshot, fight, level));
            if (const auto first = levels.empty() ? nullptr : roughResult(evaluator, snapshot, fight, levels.front()))
                found.healthLeft =
                    first->measure(GroupMeasure::HealthLeft, first->groupsOnSide(0)).value_or(Estimate()).value;
        });
    } catch (const Failure& error) {
        found = {.fight = fight, .name = found.name, .fault = error.text()};
    }
    return found;
}

std::vector<FieldDef> difficultyFields() {
    return {Field(figures::fairLevel.text(), FieldType::Number, Tr::tr("Fair from level")).readsResults().rare(),
            Field(figures::atLevel.text(), FieldType::Number, Tr::tr("At a level"))
                .parts({Field("level", FieldType::Number)})
                .readsResults()
                .rare()};
}

} // namespace steelyard
