#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/builtin_schema.h"
#include "model/project/field_builder.h"

namespace steelyard {
namespace {

using enum FieldType;

TableSchema studyTable(const TableId& id, const QString& label, const QString& help, std::vector<FieldDef> fields) {
    return {id, label, help, TableGroup::Studies, true, std::move(fields)};
}

FieldDef matchupAxis(const QString& id, const QString& label, const QString& help) {
    const QString all = Tr::tr("Empty means all that are not drafts.");
    const QStringList ranges{"levels", "number"};
    std::vector<FieldDef> parts{Field("of", Choice, Tr::tr("One for each"))
                                    .options({{"characters", Tr::tr("character")},
                                              {"items", Tr::tr("item")},
                                              {"upgrades", Tr::tr("upgrade")},
                                              {"classes", Tr::tr("class")},
                                              {"perks", Tr::tr("perk")},
                                              {"levels", Tr::tr("level")},
                                              {"number", Tr::tr("value of a number")}})};
    for (const TableId& table : {tables::characters, tables::items, tables::upgrades, tables::classes, tables::perks})
        parts.push_back(referencesTo(table, table.text(), Tr::tr("These"), all).selectedBy("of", {table.text()}));
    parts.insert(parts.end(),
                 {referencesTo(tables::tracks, "tracks", Tr::tr("Tracks"), Tr::tr("Empty means all of them."))
                      .selectedBy("of", {"levels"}),
                  Field("vary", FieldType::Formula, Tr::tr("Vary"),
                        Tr::tr("The path of a number that takes each value of the range in turn."))
                      .selectedBy("of", {"number"}),
                  Field("from", FieldType::Formula, Tr::tr("From")).byDefault(1).selectedBy("of", ranges),
                  Field("to", FieldType::Formula, Tr::tr("To")).byDefault(10).selectedBy("of", ranges),
                  Field("step", FieldType::Formula, Tr::tr("Step")).byDefault(1).selectedBy("of", ranges)});
    return Field(id, SubRecord, label, help).parts(parts).selectedBy("kind", {"matchups"}).formOnly();
}

TableSchema chartsTable() {
    const QStringList curves{"curve", "sweep"};
    const QString axes = Tr::tr("Axes");
    return studyTable(
        tables::charts, Tr::tr("Charts"), Tr::tr("Charts redraw whenever something that they read changes."),
        {
            Field("kind", Choice, Tr::tr("Kind"), Tr::tr("What the chart draws."))
                .options({{"curve", Tr::tr("values over a range")},
                          {"bars", Tr::tr("bars")},
                          {"odds", Tr::tr("the odds of a roll")},
                          {"fight_wins", Tr::tr("who wins a fight")},
                          {"fight_length", Tr::tr("the length of a fight")},
                          {"fight_health", Tr::tr("health over a fight")},
                          {"fight_damage", Tr::tr("a fight's damage by source")},
                          {"matchups", Tr::tr("a heat map of matchups")},
                          {"journey", Tr::tr("journeys")},
                          {"sweep", Tr::tr("a heat map over two numbers")},
                          {"tornado", Tr::tr("which numbers move a result most")}}),
            Field("shows", Choice, Tr::tr("Shows"))
                .options({{"levels", Tr::tr("the level over the hours")},
                          {"hours", Tr::tr("hours for each level")},
                          {"kills", Tr::tr("kills for each level")},
                          {"xp_rate", Tr::tr("XP an hour")},
                          {"kill_time", Tr::tr("the time per kill")},
                          {"deaths", Tr::tr("deaths at each level")},
                          {"money", Tr::tr("money in and out")},
                          {"losses", Tr::tr("XP lost to each cap")},
                          {"power", Tr::tr("power at each level")}})
                .selectedBy("kind", {"journey"})
                .formOnly(),
            referencesTo(tables::journeys, "journeys", Tr::tr("Journeys"),
                         Tr::tr("Several stand side by side, as play styles."))
                .selectedBy("kind", {"journey"})
                .formOnly(),
            referencesTo(tables::tracks, "tracks", Tr::tr("Tracks"),
                         Tr::tr("Empty means all for one journey, and the first for several."))
                .selectedBy("kind", {"journey"})
                .formOnly(),
            referenceTo(tables::fights, "fight", Tr::tr("Fight"))
                .selectedBy("kind", {"fight_wins", "fight_length", "fight_health", "fight_damage", "matchups"}),
            Field("result", Choice, Tr::tr("Result"), Tr::tr("The fight's result that each cell shows."))
                .options(plainResults(fightsTable()))
                .selectedBy("kind", {"matchups"})
                .formOnly(),
            matchupAxis("rows", Tr::tr("Rows"), Tr::tr("They change the first member of the first side.")),
            matchupAxis("columns", Tr::tr("Columns"), Tr::tr("They change the first member of the second side.")),
            Field("series", List, Tr::tr("Series"), Tr::tr("One line, or one set of bars, for each."))
                .selectedBy("kind", {"curve", "bars", "odds", "sweep", "tornado"})
                .of(subRecord({
                    Field("label", Text, Tr::tr("Label")),
                    Field("formula", FieldType::Formula, Tr::tr("Value"))
                        .readsResults()
                        .rolls()
                        .parametersFrom("variable")
                        .parameterList("over"),
                })),
            Field("over", FieldType::Formula, Tr::tr("A bar for each of"),
                  Tr::tr("A table or list. Empty means a bar for each series."))
                .selectedBy("kind", {"bars"})
                .formOnly(),
            Field("where", FieldType::Formula, Tr::tr("Only if"),
                  Tr::tr("A condition that picks which of them get a bar."))
                .parametersFrom("variable")
                .parameterList("over")
                .selectedBy("kind", {"bars"})
                .formOnly(),
            Field("variable", Text, Tr::tr("Variable"),
                  Tr::tr("The name by which the series read the horizontal axis."))
                .byDefault("x")
                .selectedBy("kind", {"curve", "bars"})
                .formOnly(),
            Field("vary", FieldType::Formula, Tr::tr("Vary"),
                  Tr::tr("The path of a number that takes each value of the range in turn."))
                .selectedBy("kind", curves)
                .formOnly(),
            Field("from", FieldType::Formula, Tr::tr("From")).byDefault(1).selectedBy("kind", curves).formOnly(),
            Field("to", FieldType::Formula, Tr::tr("To")).byDefault(10).selectedBy("kind", curves).formOnly(),
            Field("step", FieldType::Formula, Tr::tr("Step")).byDefault(1).selectedBy("kind", curves).formOnly(),
            Field("second", SubRecord, Tr::tr("Second number"), Tr::tr("It gives the rows."))
                .parts({Field("vary", FieldType::Formula, Tr::tr("Vary"),
                              Tr::tr("The path of a number that takes each value of the range in turn.")),
                        Field("from", FieldType::Formula, Tr::tr("From")).byDefault(1),
                        Field("to", FieldType::Formula, Tr::tr("To")).byDefault(10),
                        Field("step", FieldType::Formula, Tr::tr("Step")).byDefault(1)})
                .selectedBy("kind", {"sweep"})
                .formOnly(),
            Field("share", Number, Tr::tr("Moved by"),
                  Tr::tr("The share of itself by which each number goes down and up: 0.1 is 10%."))
                .atLeast(0.001)
                .byDefault(0.1)
                .selectedBy("kind", {"tornado"})
                .formOnly(),
            Field("x_title", Text, Tr::tr("Horizontal title")).group(axes).formOnly(),
            Field("y_title", Text, Tr::tr("Vertical title")).group(axes).formOnly(),
            Field("percent", Boolean, Tr::tr("As percent"), Tr::tr("Shows 0.5 as 50%.")).group(axes).formOnly(),
            Field("log_scale", Boolean, Tr::tr("Log scale"), Tr::tr("For values that grow very fast."))
                .group(axes)
                .formOnly(),
        });
}

TableSchema slidersTable() {
    return studyTable(
        tables::sliders, Tr::tr("Sliders"), Tr::tr("The numbers that are pinned beside the charts."),
        {
            Field("target", FieldType::Formula, Tr::tr("Number"), Tr::tr("The path of the number that it moves."))
                .rolls(),
            Field("min", Number, Tr::tr("From")).byDefault(0),
            Field("max", Number, Tr::tr("To")).byDefault(100),
            Field("step", Number, Tr::tr("Step")).atLeast(1e-9).byDefault(1),
        });
}

} // namespace

std::vector<Option> plainResults(const TableSchema& study) {
    std::vector<Option> options;
    for (const FieldDef& result : study.derived) {
        if (result.type == Number && result.parts.empty() && !result.rare)
            options.push_back({result.id.text(), result.label});
    }
    return options;
}

std::vector<TableSchema> studyTables() {
    std::vector<TableSchema> all{fightsTable(), journeysTable(), chartsTable(), slidersTable()};
    std::ranges::move(balanceTables(), std::back_inserter(all));
    all.push_back(exportsTable());
    return all;
}

} // namespace steelyard
