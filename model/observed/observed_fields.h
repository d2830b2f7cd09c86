#pragma once

#include "model/game/field_set.h"

namespace steelyard {

enum class ObservedOutcome { Unknown, Win, Loss, Draw };
enum class LevelTiming { Reached, Spent };

/// Fights or players that were seen to do the same.
struct ObservedRowFields : FieldSet {
    ObservedRowFields();

    NumberField level = add(Field("level", Tr::tr("Level")).atLeast(0));
    ChoiceField<ObservedOutcome> outcome = add(Field("outcome", Tr::tr("Outcome"))
                                                   .options({{ObservedOutcome::Unknown, "unknown", Tr::tr("not known")},
                                                             {ObservedOutcome::Win, "win", Tr::tr("a win")},
                                                             {ObservedOutcome::Loss, "loss", Tr::tr("a loss")},
                                                             {ObservedOutcome::Draw, "draw", Tr::tr("a draw")}}));
    NumberField time =
        add(Field("time", Tr::tr("Time"), Tr::tr("A fight's length by its clock, or a player's hours.")).atLeast(0));
    IntegerField count = add(Field("count", Tr::tr("Count")).atLeast(1).byDefault(1));
};

struct ObservationFields : FieldSet {
    static inline const TableId& table = tables::observations;
    ObservationFields();

    ReferenceField fight = add(referenceTo(tables::fights, "fight", Tr::tr("Fight"), Tr::tr("For observed fights.")));
    ReferenceField journey =
        add(referenceTo(tables::journeys, "journey", Tr::tr("Journey"), Tr::tr("For observed level times.")));
    ReferenceField track =
        add(referenceTo(tables::tracks, "track", Tr::tr("Track"), Tr::tr("Empty means the journey's first."))
                .formOnly()
                .rare());
    ChoiceField<LevelTiming> timing =
        add(Field("timing", Tr::tr("A level's time is"))
                .options({{LevelTiming::Reached, "reached", Tr::tr("the time played on reaching it")},
                          {LevelTiming::Spent, "spent", Tr::tr("the time spent at it")}})
                .formOnly()
                .rare());
    NumberField step =
        add(Field("step", Tr::tr("Times are rounded to"),
                  Tr::tr("In hours, or for a fight in seconds. A difference this small contradicts nothing."))
                .atLeast(0)
                .formOnly()
                .rare());
    GroupsField<ObservedRowFields> rows =
        add(Field("rows", Tr::tr("What was seen")).shownAs(Presentation::OnBench).formOnly());
};

TableSchema observationsTable();

} // namespace steelyard
