#include "model/balance/fight_tuning.h"

#include "model/balance/balance_fields.h"
#include "model/base/number_text.h"
#include "model/fights/plan/fight_fields.h"
#include "model/game/character_fields.h"
#include "model/game/labels.h"
#include "model/game/rule_fields.h"
#include "model/project/editing.h"

#include <ranges>

namespace steelyard {
namespace {

/// How far the win rate may lie from the wish.
constexpr double leeway = 0.03;
constexpr double mostTimes = 4;
constexpr std::size_t mostUsualKnobs = 8;

Path statOf(const RecordId& character, const RecordId& stat) {
    return Path{tables::characters, character} / &CharacterFields::stats / stat;
}

Data knobFor(const Snapshot& snapshot, const Path& number) {
    const Data now = snapshot.value(number);
    const double lowest = now.isInteger() ? 1 : now.number() / mostTimes;
    return Data::Map{{fieldKey(&KnobFields::target), number.text()},
                     {fieldKey(&KnobFields::min), Data::fromNumber(lowest)},
                     {fieldKey(&KnobFields::max), Data::fromNumber(now.number() * mostTimes)},
                     {fieldKey(&KnobFields::step), now.isInteger() ? Data(1) : Data()}};
}

Result<Snapshot> replacing(const Snapshot& snapshot, const Path& record, const Data& fields) {
    if (!snapshot.builtIn(record.table))
        return Failure{Tr::tr("a table of your own has the id \"%1\"; rename it to use the built-in one")
                           .arg(record.table.text())};
    const RecordPtr old = snapshot.table(record.table)->share(record.record);
    if (!old)
        return addRecord(snapshot, record.table, record.record, fields);
    return snapshot.with({{record.table, old, makeRecord(old->id, old->order, fields)}});
}

} // namespace

std::vector<RecordId> opponentsIn(const Snapshot& snapshot, const RecordId& fight) {
    std::vector<RecordId> opponents;
    const Data sides = snapshot.value(Path{tables::fights, fight} / &FightFields::sides);
    for (const Data& side : sides.list() | std::views::drop(1)) {
        Data::List groups = side[fieldKey(&SideFields::waves)].list();
        groups.insert(groups.begin(), side);
        for (const Data& group : groups) {
            for (const Data& member : group[fieldKey(&SideFields::members)].list()) {
                if (const RecordId id(member.text()); std::ranges::count(opponents, id) == 0)
                    opponents.push_back(id);
            }
        }
    }
    return opponents;
}

std::vector<RecordId> tunableStatsOf(const Snapshot& snapshot, const RecordId& character) {
    std::vector<RecordId> stats;
    for (const RecordPtr& stat : snapshot.table(tables::stats)->records()) {
        if (const Data own = snapshot.value(statOf(character, stat->id)); own.isNumber() && own.number() > 0)
            stats.push_back(stat->id);
    }
    return stats;
}

bool isUsuallyTuned(const Snapshot& snapshot, const RecordId& stat) {
    return snapshot.value(Path{tables::stats, stat} / &StatFields::kind).text() != u"pool";
}

std::vector<Path> usualKnobsOf(const Snapshot& snapshot, const Path& owner) {
    std::vector<Path> numbers;
    for (const RecordPtr& stat : snapshot.table(tables::stats)->records()) {
        const Path place = owner / &CharacterFields::stats / stat->id;
        if (const Data own = snapshot.value(place);
            own.isNumber() && own.number() > 0 && isUsuallyTuned(snapshot, stat->id) && numbers.size() < mostUsualKnobs)
            numbers.push_back(place);
    }
    return numbers;
}

Result<Snapshot> withTuning(const Snapshot& snapshot, const RecordId& id, const QString& name, const QString& share,
                            const GoalRange& range, const std::vector<Path>& numbers) {
    if (numbers.empty())
        return Failure{Tr::tr("choose at least one number that may change")};
    const auto end = [](std::optional<double> it) {
        return it ? Data::fromNumber(std::clamp(withoutNoise(*it), 0.0, 1.0)) : Data();
    };
    const Data goal = Data::Map{{fields::name.text(), name}, {fieldKey(&GoalFields::value), share}};
    Result<Snapshot> withGoal = replacing(snapshot, {tables::goals, id},
                                          goal.with(fieldKey(&GoalFields::min), end(range.min))
                                              .with(fieldKey(&GoalFields::max), end(range.max))
                                              .with(fieldKey(&GoalFields::percent), true));
    if (!withGoal)
        return withGoal;
    Data::List knobs;
    for (const Path& number : numbers)
        knobs.push_back(knobFor(snapshot, number));
    return replacing(*withGoal, {tables::tunings, id},
                     Data::Map{{fields::name.text(), name},
                               {fieldKey(&TuningFields::goals), Data::List{id.text()}},
                               {fieldKey(&TuningFields::knobs), knobs}});
}

Result<Snapshot> withFightTuning(const Snapshot& snapshot, const FightWish& wish) {
    const Path fight{tables::fights, wish.fight};
    const QString title = describePath(snapshot, fight);
    const QString rate = percentText(wish.winRate, 0);
    const QString level = QString::number(wish.level.value_or(0));
    std::vector<Path> numbers;
    for (const RecordId& stat : wish.stats)
        numbers.push_back(statOf(wish.opponent, stat));
    return withTuning(snapshot, fightTuningId(wish.fight),
                      wish.level ? Tr::tr("%1: %2 at level %3").arg(title, rate, level) : title + ": " + rate,
                      fight.text() + (wish.level ? ".at_level(" + level + u')' : QString()) + ".win_rate",
                      {wish.winRate - leeway, wish.winRate + leeway}, numbers);
}

} // namespace steelyard
