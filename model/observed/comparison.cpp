#include "model/observed/comparison.h"

#include "model/base/number_text.h"
#include "model/fights/study/difficulty.h"
#include "model/fights/study/fight_study.h"
#include "model/fights/study/fight_summary.h"
#include "model/game/amounts.h"
#include "model/journeys/journey_study.h"

namespace steelyard {
namespace {

/// It is shared among the figures, and leaves room for what the intervals only approximate.
constexpr double falseAlarms = 0.04;
constexpr std::size_t mostLevelsJudged = 8;
/// Times are stored to four digits, and no clock in a game is read at the very instant.
constexpr double leastDifference = 0.002;

using Times = std::vector<std::pair<double, double>>;
using Kind = ComparedFigure::Kind;

struct Seen {
    double wins = 0;
    double outcomes = 0;
    Times times;
};

std::map<std::optional<double>, Seen> seenByLevel(const StoredRecord<ObservationFields>& record) {
    std::map<std::optional<double>, Seen> byLevel;
    for (const auto& row : record[&ObservationFields::rows].entries()) {
        Seen& seen = byLevel[row[&ObservedRowFields::level].optional()];
        const double count = row[&ObservedRowFields::count].number();
        const ObservedOutcome outcome = row[&ObservedRowFields::outcome];
        seen.wins += outcome == ObservedOutcome::Win ? count : 0;
        seen.outcomes += outcome == ObservedOutcome::Unknown ? 0 : count;
        if (const std::optional<double> time = row[&ObservedRowFields::time].optional())
            seen.times.emplace_back(*time, count);
    }
    if (byLevel.empty())
        throw Failure{ErrorKind::BadValue, Tr::tr("nothing was observed; drop a file on a fight or a journey"),
                      record.path().text()};
    return byLevel;
}

/// Both margins count: the figure is contradicted only if the two intervals lie apart.
void judge(ComparedFigure& figure, double risk) {
    if (!figure.simulated || !figure.plausible)
        return;
    const double margin = figure.simulated->margin * normalLimit(risk) / z95 + 1e-9;
    const bool lieApart = figure.simulated->value + margin < figure.plausible->low ||
                          figure.simulated->value - margin > figure.plausible->high;
    figure.agreement = lieApart ? Agreement::Contradicts : Agreement::Agrees;
}

void compareMeans(ComparedFigure& figure, const Times& times, const SampleShape& expected, double step, double risk) {
    const SampleShape observed = SampleShape::of(times);
    figure.count = observed.count;
    figure.observed = observed.mean;
    const Interval interval = meanInterval(observed, expected, risk);
    const double slack = step + leastDifference * observed.mean;
    // One time says nothing of how players differ, unless it is the very one that was expected.
    const bool isExpected =
        figure.simulated && std::abs(figure.simulated->value - observed.mean) <= slack + figure.simulated->margin;
    if (observed.count > 1 || expected.deviation > 0 || isExpected)
        figure.plausible = Interval{std::max(0.0, interval.low - slack), interval.high + slack};
    judge(figure, risk);
}

QString atLevel(const QString& label, const std::optional<double>& level) {
    return level ? Tr::tr("%1 at level %2").arg(label, numberText(*level)) : label;
}

Comparison compareFights(Evaluator& evaluator, const Snapshot& snapshot,
                         const StoredRecord<ObservationFields>& record) {
    const RecordId& fight = record[&ObservationFields::fight].id();
    const auto byLevel = seenByLevel(record);
    double figures = 0;
    for (const auto& [level, seen] : byLevel)
        figures += int{seen.outcomes > 0} + int{!seen.times.empty()};
    const double risk = falseAlarms / std::max(figures, 1.0);
    Comparison comparison{record.path(), record.title()};
    for (const auto& [level, seen] : byLevel) {
        const auto result =
            orThrow(evaluator.run<FightStudy>(level ? withPartyLevel(snapshot, fight, *level) : snapshot, fight));
        if (seen.outcomes > 0) {
            judge(comparison.figures.emplace_back(ComparedFigure{
                      Kind::WinRate, atLevel(Tr::tr("Win rate"), level), level, seen.outcomes,
                      seen.wins / seen.outcomes, rateInterval(seen.wins, seen.outcomes, risk), result->winRate()}),
                  risk);
        }
        if (seen.times.empty())
            continue;
        Times expected;
        for (const auto& [duration, endings] : result->byDuration)
            expected.emplace_back(toSeconds(endings.duration), endings.total());
        ComparedFigure& length = comparison.figures.emplace_back(
            Kind::Length, atLevel(Tr::tr("Mean length"), level) + " (" + durationUnit(result->clock) + u')', level);
        length.simulated = result->meanDuration();
        compareMeans(length, seen.times, SampleShape::of(expected),
                     record[&ObservationFields::step].optional().value_or(0), risk);
        comparison.lengths = level ? comparison.lengths : seen.times;
    }
    return comparison;
}

/// Gives the simulated players' spread, and notes their mean.
SampleShape simulateLevel(ComparedFigure& figure, const JourneyResult& result, std::size_t track, LevelTiming timing) {
    const PlayerFigure arrival = result.reaching(track, *figure.level, Measure::Hours);
    const PlayerFigure departure = result.reaching(track, *figure.level + 1, Measure::Hours);
    const auto hoursOf = [&](const PlayerHistory& player) -> std::optional<double> {
        if (timing == LevelTiming::Reached)
            return arrival(player);
        return departure(player) ? std::optional(*departure(player) - *arrival(player)) : std::nullopt;
    };
    Times hours;
    for (const PlayerHistory& player : result.players) {
        if (const std::optional<double> own = hoursOf(player))
            hours.emplace_back(*own, 1);
    }
    const SampleShape shape = SampleShape::of(hours);
    // As in the game, only those who get there have a time.
    if (2 * hours.size() >= result.players.size() && !hours.empty()) {
        figure.simulated =
            result.mean([&](const PlayerHistory& player) { return hoursOf(player).value_or(shape.mean); });
        figure.simulated->margin *= static_cast<double>(result.players.size()) / shape.count;
    }
    return shape;
}

Comparison compareLevels(const JourneyResult& result, const StoredRecord<ObservationFields>& record) {
    const StoredReference named = record[&ObservationFields::track];
    const std::optional<std::size_t> track =
        named.isEmpty() ? std::optional<std::size_t>(0) : result.findTrack(named.id());
    if (!track || result.tracks.empty())
        named.fail(Tr::tr("choose a journey, and tracks that earn XP in it"));
    Comparison comparison{record.path(), record.title(), result.tracks[*track].id, record[&ObservationFields::timing]};
    const bool isReached = comparison.timing == LevelTiming::Reached;
    std::vector<std::pair<Times, SampleShape>> samples;
    std::vector<std::size_t> simulated;
    for (const auto& [level, seen] : seenByLevel(record)) {
        if (!level || seen.times.empty() || *level < result.tracks[*track].firstLevel + int{isReached})
            continue;
        const QString label = isReached ? Tr::tr("Hours to level %1") : Tr::tr("Hours at level %1");
        ComparedFigure& figure = comparison.figures.emplace_back(Kind::Hours, label.arg(numberText(*level)), level);
        figure.isJudged = false;
        samples.emplace_back(seen.times, simulateLevel(figure, result, *track, comparison.timing));
        if (figure.simulated)
            simulated.push_back(samples.size() - 1);
    }
    // The time to a level holds all before it, so a few levels tell nearly all. Times spent are each their own.
    const std::size_t judged = isReached ? std::min(simulated.size(), mostLevelsJudged) : simulated.size();
    for (std::size_t turn = 1; turn <= judged; ++turn)
        comparison.figures[simulated[turn * simulated.size() / judged - 1]].isJudged = true;
    for (std::size_t i = 0; i < samples.size(); ++i)
        compareMeans(comparison.figures[i], samples[i].first, samples[i].second,
                     record[&ObservationFields::step].optional().value_or(0),
                     falseAlarms / static_cast<double>(std::max<std::size_t>(judged, 1)));
    return comparison;
}

} // namespace

QString ComparedFigure::observedText() const {
    return isShare() ? Tr::tr("%1 of %2").arg(numberText(std::round(observed * count)), numberText(count))
                     : Tr::tr("%1 (mean of %2)").arg(roundedText(observed, 3), numberText(count));
}

QString ComparedFigure::plausibleText() const {
    const auto text = [this](double end) { return isShare() ? percentText(end) : roundedText(end, 3); };
    return plausible ? Tr::tr("%1 to %2").arg(text(plausible->low), text(plausible->high)) : QString();
}

QString ComparedFigure::simulatedText() const {
    return simulated ? estimateText(simulated, isShare()) : Tr::tr("not reached");
}

QString ComparedFigure::verdictText() const {
    return isJudged ? agreementText(agreement) : Tr::tr("not judged");
}

Agreement Comparison::agreement() const {
    Agreement worst = Agreement::CannotTell;
    for (const ComparedFigure& figure : figures)
        worst = figure.isJudged ? std::max(worst, figure.agreement) : worst;
    return worst;
}

QString Comparison::verdict() const {
    const Agreement overall = agreement();
    const auto distance = [overall](const ComparedFigure& it) {
        if (!it.isJudged || it.agreement != overall || !it.plausible)
            return -1.0;
        return std::abs(it.observed - it.simulated->value) / (it.plausible->high - it.plausible->low + 1e-300);
    };
    const bool hasGaps = std::ranges::any_of(figures, [](const ComparedFigure& it) { return !it.simulated; });
    const QString gaps =
        hasGaps ? u' ' + Tr::tr("The simulated players do not get as far as those observed.") : QString();
    if (overall == Agreement::CannotTell) {
        const bool hasBoth =
            std::ranges::any_of(figures, [](const ComparedFigure& it) { return it.simulated.has_value(); });
        return (hasBoth ? Tr::tr("%1 cannot be judged: one time does not show how much players differ.")
                        : Tr::tr("%1 has nothing to compare."))
                   .arg(title) +
               gaps;
    }
    const ComparedFigure& farthest = *std::ranges::max_element(figures, {}, distance);
    return (overall == Agreement::Contradicts ? Tr::tr("%1 contradicts the simulation.")
                                              : Tr::tr("%1 does not contradict the simulation."))
               .arg(title) +
           u' ' +
           Tr::tr("%1: observed %2, which allows %3; simulated %4.")
               .arg(farthest.label, farthest.observedText(), farthest.plausibleText(), farthest.simulatedText()) +
           gaps;
}

std::vector<RecordId> observationsOf(const Snapshot& snapshot, const Path& study, ReadSet* reads) {
    Environment environment(snapshot, reads);
    std::vector<RecordId> ids = builtInMembers(environment, tables::observations);
    const auto link = study.table == tables::fights ? &ObservationFields::fight : &ObservationFields::journey;
    std::erase_if(ids, [&](const RecordId& id) {
        const Result<bool> isOfStudy =
            catching([&] { return environment.record<ObservationFields>(id)[link].is(study.record); });
        return !isOfStudy || !*isOfStudy;
    });
    return ids;
}

Path studyOfObservation(const Snapshot& snapshot, const RecordId& observation) {
    const Path record{tables::observations, observation};
    if (const Data fight = snapshot.value(record / &ObservationFields::fight); fight.isText())
        return {tables::fights, RecordId(fight.text())};
    const Data journey = snapshot.value(record / &ObservationFields::journey);
    return journey.isText() ? Path{tables::journeys, RecordId(journey.text())} : Path();
}

Result<Comparison> compareObserved(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& observation) {
    if (!snapshot.builtIn(tables::observations) || !snapshot.record(tables::observations, observation))
        return noSuchRecord(tables::observations, observation);
    Environment environment(snapshot, evaluator.reads);
    return catching([&] {
        const auto record = environment.record<ObservationFields>(observation);
        const StoredReference journey = record[&ObservationFields::journey];
        if (journey.isEmpty() == record[&ObservationFields::fight].isEmpty())
            journey.fail(Tr::tr("choose either a fight or a journey"));
        return journey.isEmpty() ? compareFights(evaluator, snapshot, record)
                                 : compareLevels(*orThrow(evaluator.run<JourneyStudy>(snapshot, journey.id())), record);
    });
}

Result<Comparison> compareObserved(const JourneyResult& result, const Snapshot& snapshot, const RecordId& observation,
                                   ReadSet* reads) {
    Environment environment(snapshot, reads);
    return catching([&] { return compareLevels(result, environment.record<ObservationFields>(observation)); });
}

QString agreementId(Agreement agreement) {
    return QStringList{"cannot_tell", "agrees", "contradicts"}[static_cast<int>(agreement)];
}

QString agreementText(Agreement agreement) {
    return QStringList{Tr::tr("cannot tell"), Tr::tr("agrees"), Tr::tr("contradicts")}[static_cast<int>(agreement)];
}

} // namespace steelyard
