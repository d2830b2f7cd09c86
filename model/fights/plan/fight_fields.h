#pragma once

#include "model/game/shared_fields.h"

namespace steelyard {

enum class Clock { Turns, Seconds };
enum class TurnOrder { Listed, Shuffled, Initiative };

struct SideFields : FieldSet {
    SideFields();

    TextField name = add(Field("name", Tr::tr("Name")));
    ReferencesField members = add(Field("members", Tr::tr("Members")).of(referenceTo(tables::characters)));
    FlagField unfailing = add(Field("unfailing", Tr::tr("Cannot fall"),
                                    Tr::tr("Like a training dummy, a member who would fall gets all its health back."))
                                  .rare());
};

struct FightFields : FieldSet {
    static inline const TableId& table = tables::fights;
    FightFields();

    ChoiceField<Clock> clock = add(
        Field("clock", Tr::tr("Clock"))
            .options({{Clock::Turns, "turns", Tr::tr("in turns")}, {Clock::Seconds, "seconds", Tr::tr("in seconds")}}));
    ReferenceField actionPool =
        add(referenceTo(tables::stats, "action_pool", Tr::tr("Action points"),
                        Tr::tr("The pool that refills each turn. Empty means one action a turn."))
                .selectedBy("clock", {"turns"})
                .formOnly());
    ChoiceField<TurnOrder> order =
        add(Field("order", Tr::tr("Order"), Tr::tr("Who acts first. It is settled once, as the fight starts."))
                .options({{TurnOrder::Listed, "listed", Tr::tr("as listed")},
                          {TurnOrder::Shuffled, "shuffled", Tr::tr("shuffled")},
                          {TurnOrder::Initiative, "initiative", Tr::tr("highest initiative first")}})
                .formOnly());
    FormulaField initiative =
        add(fightFormula("initiative", Tr::tr("Initiative"), Tr::tr("Worked out for each character as owner."))
                .selectedBy("order", {"initiative"})
                .formOnly());
    NumberField timeLimit = add(
        Field("time_limit", Tr::tr("Time limit"), Tr::tr("In rounds or seconds. A fight that lasts longer is a draw."))
            .atLeast(1)
            .atMost(100'000)
            .byDefault(300));
    GroupsField<SideFields> sides = add(Field("sides", Tr::tr("Sides"), Tr::tr("The win rate is the first side's.")));
    MapField<StoredFormula> settings =
        add(Field("settings", Tr::tr("Settings"), Tr::tr("Values that rules read as fight.NAME, such as a distance."))
                .formOnly());
};

/// Without its results.
TableSchema fightsTable();

} // namespace steelyard
