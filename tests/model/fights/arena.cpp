#include "tests/model/fights/arena.h"

namespace steelyard::test {

Snapshot arena(const QString& records, const QStringList& changes) {
    const Snapshot bare = project(R"({
        "stats": {"health": {"kind": "vital", "base": 100}, "mana": {"kind": "pool", "base": 0}, "power": {"base": 0}},
        "damage_types": {"cut": {}, "fire": {}},
        "slots": {"hand": {"role": "held", "second_hand": "other_hand"}, "other_hand": {"role": "held"},
                  "coat": {}, "field": {"role": "shield"}},
        "item_kinds": {"arm": {"slots": ["hand", "other_hand"]}, "garb": {"slots": ["coat"]}, "ward": {"slots": ["field"]}},
        "abilities": {"strike": {"effects": [{"do": "attack", "amount": "10 + owner.power", "damage_type": "cut"}]}},
        "characters": {"a": {"priorities": [{"ability": "strike"}]}, "b": {"harmless": true}},
        "fights": {"f": {"sides": [{"members": ["a"]}, {"members": ["b"]}]}}
    })");
    return with(project(records, bare), changes);
}

QString actionsOf(const FightLog& log, int actor) {
    QStringList names;
    for (const LoggedEvent& use : eventsOf(log, EventKind::Use)) {
        if (use.actor == actor)
            names << use.subjectName;
    }
    return names.join(u' ');
}

double exactly(const Snapshot& game, const QString& result) {
    Evaluator evaluator;
    EXPECT_TRUE(must(evaluator.run<FightStudy>(game, RecordId("f")))->isExact);
    return must(evaluator.evaluate(game, {"fights.f." + result})).value.number();
}

QString turnsOf(const FightLog& log) {
    QStringList names;
    double time = 0;
    for (const LoggedEvent& use : eventsOf(log, EventKind::Use)) {
        if (std::exchange(time, use.time) != use.time && !names.isEmpty())
            names << "|";
        names << log.fighters[use.actor].name;
    }
    return names.join(u' ');
}

testing::AssertionResult tells(const FightLog& log, const QString& text) {
    return mentions(describeLog(log).join(u'\n'), text);
}

} // namespace steelyard::test
