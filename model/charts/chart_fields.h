#pragma once

#include "model/game/field_set.h"

namespace steelyard {

struct SeriesFields : FieldSet {
    SeriesFields();

    TextField label = add(Field("label", Tr::tr("Label")));
    FormulaField formula =
        add(Field("formula", Tr::tr("Value")).readsResults().rolls().parametersFrom("variable").parameterList("over"));
};

/// What several kinds of chart have. Each kind lists those that it shows, and may add its own.
struct ChartFields : FieldSet {
    static inline const TableId& table = tables::charts;
    ChartFields();

    Declared<StoredChoice> kind = add(Field("kind", Tr::tr("Kind"), Tr::tr("What the chart draws.")));
    ReferenceField fight = add(referenceTo(tables::fights, "fight", Tr::tr("Fight")));
    GroupsField<SeriesFields> series =
        add(Field("series", Tr::tr("Series"), Tr::tr("One line, or one set of bars, for each."))
                .each(Tr::tr("Series", "one")));
    FormulaField over =
        add(Field("over", Tr::tr("One for each of"), Tr::tr("A table or list. With none, each series is one bar."))
                .formOnly());
    FormulaField where =
        add(Field("where", Tr::tr("Only if"), Tr::tr("A condition that picks which of them are drawn."))
                .parametersFrom("variable")
                .parameterList("over")
                .formOnly());
    TextField variable =
        add(Field("variable", Tr::tr("Variable"), Tr::tr("The name by which the series read the horizontal axis."))
                .byDefault("x")
                .formOnly());
    FormulaField vary =
        add(Field("vary", Tr::tr("Vary"), Tr::tr("The path of a number that takes each value of the range in turn."))
                .formOnly());
    FormulaField from = add(Field("from", Tr::tr("From")).byDefault(1).formOnly());
    FormulaField to = add(Field("to", Tr::tr("To")).byDefault(10).formOnly());
    FormulaField step = add(Field("step", Tr::tr("Step")).byDefault(1).formOnly());
    NumberField share = add(Field("share", Tr::tr("Moved by"),
                                  Tr::tr("The share of itself by which each number goes down and up: 0.1 is 10%."))
                                .atLeast(0.001)
                                .byDefault(0.1)
                                .formOnly());
    TextField xTitle = add(Field("x_title", Tr::tr("Horizontal title")).group(Tr::tr("Axes")).formOnly());
    TextField yTitle = add(Field("y_title", Tr::tr("Vertical title")).group(Tr::tr("Axes")).formOnly());
    FlagField percent =
        add(Field("percent", Tr::tr("As percent"), Tr::tr("Shows 0.5 as 50%.")).group(Tr::tr("Axes")).formOnly());
    FlagField logScale = add(Field("log_scale", Tr::tr("Log scale"), Tr::tr("For values that grow very fast."))
                                 .group(Tr::tr("Axes"))
                                 .formOnly());
};

struct SliderFields : FieldSet {
    static inline const TableId& table = tables::sliders;
    SliderFields();

    FormulaField target =
        add(Field("target", Tr::tr("Number"), Tr::tr("The path of the number that it moves.")).rolls());
    NumberField min = add(Field("min", Tr::tr("From")).byDefault(0));
    NumberField max = add(Field("max", Tr::tr("To")).byDefault(100));
    NumberField step = add(Field("step", Tr::tr("Step")).atLeast(1e-9).byDefault(1));
};

/// Without the fields of single kinds.
TableSchema sharedChartTable();
TableSchema slidersTable();

} // namespace steelyard
