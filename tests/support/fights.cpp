#include "tests/support/fights.h"
#include "model/fights/study/fight_study.h"

namespace steelyard::test {

std::shared_ptr<const FightResult> sampled(const Snapshot& game, const QString& fight, std::int64_t runs, int threads,
                                           Seed seed) {
    return must(
        Evaluator(std::make_shared<SimulationCache>(), {seed, runs}, {threads}).run<FightStudy>(game, RecordId(fight)));
}

double figure(const Snapshot& game, const QString& fight, const QString& result, std::int64_t runs) {
    Evaluator evaluator(std::make_shared<SimulationCache>(), {.runs = runs});
    return must(evaluator.evaluate(game, {"fights." + fight + u'.' + result})).value.number();
}

FightLog replay(const Snapshot& game, const QString& fight, std::int64_t run) {
    FightLog log = must(replayRun(Evaluator(), game, RecordId(fight), run));
    if (log.fault)
        throw std::runtime_error(log.fault->text().toStdString());
    return log;
}

std::vector<LoggedEvent> eventsOf(const FightLog& log, EventKind kind, int target) {
    std::vector<LoggedEvent> found;
    std::ranges::copy_if(log.events, std::back_inserter(found), [&](const LoggedEvent& event) {
        return event.kind == kind && (target == none || event.target == target);
    });
    return found;
}

std::vector<double> damageTo(const FightLog& log, int target) {
    std::vector<double> amounts;
    for (const LoggedEvent& event : eventsOf(log, EventKind::Damage, target))
        amounts.push_back(event.amount);
    return amounts;
}

std::vector<double> timesOf(const std::vector<LoggedEvent>& events) {
    std::vector<double> times;
    for (const LoggedEvent& event : events)
        times.push_back(event.time);
    return times;
}

} // namespace steelyard::test
