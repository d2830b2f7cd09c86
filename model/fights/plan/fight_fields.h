#pragma once

#include "model/game/shared_fields.h"

namespace steelyard {

enum class Clock { Turns, Seconds };
enum class TurnOrder { Listed, Shuffled, Stat, Initiative };
enum class Settling { Once, EachRound };
enum class Ties { Listed, Chance };
/// When durations, cooldowns, ticks and regeneration move on, in turns.
enum class TimePassing { OwnTurn, RoundEnd, AllAtOnce };
enum class WhenAllFall { Draw, Actor, FirstSide, OtherSide };
enum class Entering { AtOnce, RoundEnd };
/// How well a side plays.
enum class Play { Usual, Random, List, Best };

struct WaveFields : FieldSet {
    WaveFields();

    ReferencesField members =
        add(Field("members", Tr::tr("Members")).of(referenceTo(tables::characters)).each(Tr::tr("Member")));
};

struct SideFields : FieldSet {
    SideFields();

    TextField name = add(Field("name", Tr::tr("Name")));
    ReferencesField members =
        add(Field("members", Tr::tr("Members")).of(referenceTo(tables::characters)).each(Tr::tr("Member")));
    IntegerField active = add(
        Field("active", Tr::tr("At once"), Tr::tr("How many fight at once. The rest wait in order. Empty means all."))
            .atLeast(1)
            .rare());
    GroupsField<WaveFields> waves =
        add(Field("waves", Tr::tr("Later waves"), Tr::tr("Each enters when all before it are out."))
                .each(Tr::tr("Later wave"))
                .exportedOnceSet()
                .rare());
    ChoiceField<Entering> enters =
        add(Field("enters", Tr::tr("Reserves enter"))
                .exportedOnceSet()
                .options({{Entering::AtOnce, "at_once", Tr::tr("at once")},
                          {Entering::RoundEnd, "round_end", Tr::tr("when the round is over")}})
                .formOnly()
                .rare());
    ChoiceField<Play> plays =
        add(Field("plays", Tr::tr("Plays"), Tr::tr("Compare these to see what a player's skill is worth."))
                .exportedOnceSet()
                .options({{Play::Usual, "usual", Tr::tr("as each member chooses")},
                          {Play::Random, "random", Tr::tr("at random")},
                          {Play::List, "list", Tr::tr("by its list")},
                          {Play::Best, "best", Tr::tr("its best")}})
                .formOnly()
                .rare());
    NumberField surprised = add(Field("surprised", Tr::tr("Is surprised"),
                                      Tr::tr("The chance that it misses the first round, or in seconds the first "
                                             "second. At most one side is surprised."))
                                    .atLeast(0)
                                    .atMost(1)
                                    .shownAs(Presentation::Share)
                                    .rare());
    FormulaField level = add(Field("level", Tr::tr("At level"),
                                   Tr::tr("Puts all its members at this level. Empty or 0 leaves them their own."))
                                 .atLeast(0)
                                 .rare());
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
    FormulaField gauge =
        add(fightFormula("gauge", Tr::tr("Time gauge"),
                         Tr::tr("The seconds until a character's next turn. With a gauge, durations and cooldowns "
                                "count its turns, and a use time puts off the next one."))
                .unit(Tr::tr("s"))
                .selectedBy("clock", {"seconds"})
                .formOnly()
                .rare());
    FormulaField gaugeStart =
        add(fightFormula("gauge_start", Tr::tr("The gauge starts at"), Tr::tr("A share. Empty means at 0."))
                .selectedBy("clock", {"seconds"})
                .formOnly()
                .rare());
    ChoiceField<TurnOrder> order =
        add(Field("order", Tr::tr("Order"), Tr::tr("Who acts first."))
                .options({{TurnOrder::Listed, "listed", Tr::tr("as listed")},
                          {TurnOrder::Shuffled, "shuffled", Tr::tr("shuffled")},
                          {TurnOrder::Stat, "stat", Tr::tr("highest stat first")},
                          {TurnOrder::Initiative, "initiative", Tr::tr("highest initiative first")}})
                .formOnly());
    ReferenceField orderStat =
        add(referenceTo(tables::stats, "order_stat", Tr::tr("Stat")).selectedBy("order", {"stat"}).formOnly());
    FormulaField orderLuck =
        add(fightFormula("order_luck", Tr::tr("Random part"), Tr::tr("Added to the stat, such as 1d6."))
                .selectedBy("order", {"stat"})
                .formOnly());
    FormulaField initiative =
        add(fightFormula("initiative", Tr::tr("Initiative"), Tr::tr("Worked out for each character as owner."))
                .selectedBy("order", {"initiative"})
                .formOnly());
    ChoiceField<Ties> ties =
        add(Field("ties", Tr::tr("Ties fall"))
                .exportedOnceSet()
                .options({{Ties::Listed, "listed", Tr::tr("as listed")}, {Ties::Chance, "chance", Tr::tr("by chance")}})
                .startingAs("chance")
                .selectedBy("order", {"stat", "initiative"})
                .formOnly());
    ChoiceField<Settling> orderSettled =
        add(Field("order_settled", Tr::tr("Order is settled"), Tr::tr("A fight in seconds settles it once."))
                .exportedOnceSet()
                .options({{Settling::Once, "once", Tr::tr("once")},
                          {Settling::EachRound, "each_round", Tr::tr("each round")}})
                .selectedBy("order", {"shuffled", "stat", "initiative"})
                .formOnly());
    FlagField choosesFirst =
        add(Field("chooses_first", Tr::tr("All choose first"),
                  Tr::tr("Everyone chooses before anyone acts. That is always so if an ability has a priority."))
                .selectedBy("clock", {"turns"})
                .formOnly());
    ChoiceField<TimePassing> timePasses =
        add(Field("time_passes", Tr::tr("Time passes"), Tr::tr("When ticks, regeneration and durations move on."))
                .exportedOnceSet()
                .options({{TimePassing::OwnTurn, "own_turn", Tr::tr("after each one's own turn")},
                          {TimePassing::RoundEnd, "round_end", Tr::tr("at the round's end, in order")},
                          {TimePassing::AllAtOnce, "all_at_once", Tr::tr("at the round's end, for all at once")}})
                .selectedBy("clock", {"turns"})
                .formOnly());
    ChoiceField<WhenAllFall> whenAllFall =
        add(Field("when_all_fall", Tr::tr("If all fall together"))
                .exportedOnceSet()
                .options({{WhenAllFall::Draw, "draw", Tr::tr("it is a draw")},
                          {WhenAllFall::Actor, "actor", Tr::tr("whoever was acting wins")},
                          {WhenAllFall::FirstSide, "first_side", Tr::tr("the first side wins")},
                          {WhenAllFall::OtherSide, "other_side", Tr::tr("the first side loses")}})
                .formOnly());
    ReferenceField threatStat =
        add(referenceTo(tables::stats, "threat_stat", Tr::tr("Random targets by"),
                        Tr::tr("A character is picked at random in proportion to this stat. Empty means evenly."))
                .formOnly());
    NumberField timeLimit = add(
        Field("time_limit", Tr::tr("Time limit"), Tr::tr("In rounds or seconds. A fight that lasts longer is a draw."))
            .atLeast(1)
            .atMost(100'000)
            .byDefault(300));
    NumberField fairAt = add(Field("fair_at", Tr::tr("Fair from"), Tr::tr("The win rate at which it counts as fair."))
                                 .atLeast(0.01)
                                 .atMost(0.99)
                                 .byDefault(0.5)
                                 .exportedOnceSet()
                                 .shownAs(Presentation::Share)
                                 .formOnly()
                                 .rare());
    GroupsField<SideFields> sides =
        add(Field("sides", Tr::tr("Sides"), Tr::tr("The win rate is the first side's.")).each(Tr::tr("Side")));
    MapField<StoredFormula> settings =
        add(Field("settings", Tr::tr("Settings"), Tr::tr("Values that rules read as fight.NAME, such as a distance."))
                .formOnly());
    MapField<StoredFormula> questions =
        add(Field("questions", Tr::tr("Odds to count"),
                  Tr::tr("Conditions about how a run went, such as run.won and run.duration <= 3. The results give the "
                         "odds of each, and formulas read them as fights.ID.odds.NAME."))
                .of(Field().sees({Context::Run}))
                .formOnly());
};

/// Without its results.
TableSchema fightsTable();

} // namespace steelyard
