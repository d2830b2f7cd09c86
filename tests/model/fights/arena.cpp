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

} // namespace steelyard::test
