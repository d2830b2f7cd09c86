#pragma once

#include "model/fights/study/fight_figures.h"
#include "model/game/field_set.h"

namespace steelyard {

enum class GoalScope { Once, Each, Pairs };

struct GoalFields : FieldSet {
    static inline const TableId& table = tables::goals;
    GoalFields();

    FormulaField value =
        add(Field("value", Tr::tr("Result"), Tr::tr("With no range, it is a condition that must hold."))
                .readsResults()
                .rolls()
                .taking({"a", "b"})
                .parameterList("over"));
    NumberField min = add(Field("min", Tr::tr("At least")));
    NumberField max = add(Field("max", Tr::tr("At most")));
    FlagField percent = add(Field("percent", Tr::tr("As percent"), Tr::tr("Shows 0.5 as 50%.")).formOnly());
    ChoiceField<GoalScope> applies = add(Field("applies", Tr::tr("Applies"))
                                             .options({{GoalScope::Once, "once", Tr::tr("once")},
                                                       {GoalScope::Each, "each", Tr::tr("to each record, a")},
                                                       {GoalScope::Pairs, "pairs", Tr::tr("to each pair, a and b")}})
                                             .formOnly());
    FormulaField over = add(Field("over", Tr::tr("Of"), Tr::tr("A table or a list. Drafts are left out."))
                                .selectedBy("applies", {"each", "pairs"})
                                .formOnly());
    FormulaField where = add(Field("where", Tr::tr("Only if"), Tr::tr("A condition on a that picks the records."))
                                 .taking({"a"})
                                 .parameterList("over")
                                 .selectedBy("applies", {"each", "pairs"})
                                 .formOnly());
};

struct KnobFields : FieldSet {
    KnobFields();

    FormulaField target =
        add(Field("target", Tr::tr("Number"), Tr::tr("The path of the number that it moves.")).rolls());
    NumberField min = add(Field("min", Tr::tr("From")).byDefault(0));
    NumberField max = add(Field("max", Tr::tr("To")).byDefault(100));
    NumberField step =
        add(Field("step", Tr::tr("Step"), Tr::tr("Empty means 1 for whole numbers, and a fine step for others."))
                .atLeast(1e-9));
};

struct TuningFields : FieldSet {
    static inline const TableId& table = tables::tunings;
    TuningFields();

    ReferencesField goals =
        add(referencesTo(tables::goals, "goals", Tr::tr("Goals"), Tr::tr("Empty means all that are not drafts.")));
    ReferencesField observations = add(
        referencesTo(
            tables::observations, "observations", Tr::tr("Fit to"),
            Tr::tr("With observations here, it looks for the values that fit them best, and passes over the goals."))
            .exportedOnceSet()
            .rare());
    GroupsField<KnobFields> knobs = add(Field("knobs", Tr::tr("Numbers to tune")).formOnly().each(Tr::tr("Number")));
};

struct SearchFields : FieldSet {
    static inline const TableId& table = tables::searches;
    SearchFields();

    ReferenceField fight = add(referenceTo(tables::fights, "fight", Tr::tr("Fight")));
    ReferenceField character = add(referenceTo(tables::characters, "character", Tr::tr("Character"),
                                               Tr::tr("Empty means the first member of the fight's first side.")));
    Declared<StoredChoice> result = add(Field("result", Tr::tr("Judged by")).options(plainFightFigures()));
    FlagField lowest = add(Field("lowest", Tr::tr("Lower is better")).formOnly());
    ReferencesField slotList = add(
        referencesTo(tables::slotKinds, "slots", Tr::tr("Slots"), Tr::tr("The slots in which other items are tried."))
            .group(Tr::tr("What may change")));
    ReferencesField items = add(
        referencesTo(tables::items, "items", Tr::tr("Only these items"), Tr::tr("Empty means all that are not drafts."))
            .group(Tr::tr("What may change")));
    ReferencesField upgrades =
        add(referencesTo(tables::upgrades, "upgrades", Tr::tr("Upgrades"), Tr::tr("The upgrades to try."))
                .group(Tr::tr("What may change")));
    ReferencesField tracks = add(referencesTo(tables::tracks, "tracks", Tr::tr("Perks of tracks"),
                                              Tr::tr("Every perk of these tracks is tried, at each rank."))
                                     .group(Tr::tr("What may change")));
    ReferencesField perks =
        add(referencesTo(tables::perks, "perks", Tr::tr("Other perks"), Tr::tr("Further perks to try."))
                .group(Tr::tr("What may change")));
    NumberField money = add(Field("money", Tr::tr("Money"),
                                  Tr::tr("The most that the chosen items and upgrades may cost. Empty means no limit."))
                                .atLeast(0)
                                .group(Tr::tr("Budget")));
    NumberField points = add(
        Field("points", Tr::tr("Points"), Tr::tr("For the chosen perks. Empty means what the character's levels give."))
            .atLeast(0)
            .group(Tr::tr("Budget")));
};

/// Goals, and the studies that look for a way to meet them.
std::vector<TableSchema> balanceTables();

} // namespace steelyard
