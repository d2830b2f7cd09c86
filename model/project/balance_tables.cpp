#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/builtin_schema.h"
#include "model/project/field_builder.h"

namespace steelyard {
namespace {

using enum FieldType;

TableSchema goalsTable() {
    const QStringList several{"each", "pairs"};
    return {
        tables::goals,
        Tr::tr("Goals"),
        Tr::tr("The design's tests: each is a result and the range that it should lie in."),
        TableGroup::Studies,
        true,
        {
            Field("value", FieldType::Formula, Tr::tr("Result"),
                  Tr::tr("With no range, it is a condition that must hold."))
                .readsResults()
                .rolls()
                .taking({"a", "b"})
                .parameterList("over"),
            Field("min", Number, Tr::tr("At least")),
            Field("max", Number, Tr::tr("At most")),
            Field("percent", Boolean, Tr::tr("As percent"), Tr::tr("Shows 0.5 as 50%.")).formOnly(),
            Field("applies", Choice, Tr::tr("Applies"))
                .options({{"once", Tr::tr("once")},
                          {"each", Tr::tr("to each record, a")},
                          {"pairs", Tr::tr("to each pair, a and b")}})
                .formOnly(),
            Field("over", FieldType::Formula, Tr::tr("Of"), Tr::tr("A table or a list. Drafts are left out."))
                .selectedBy("applies", several)
                .formOnly(),
            Field("where", FieldType::Formula, Tr::tr("Only if"), Tr::tr("A condition on a that picks the records."))
                .taking({"a"})
                .parameterList("over")
                .selectedBy("applies", several)
                .formOnly(),
        }};
}

TableSchema tuningsTable() {
    return {tables::tunings,
            Tr::tr("Tunings"),
            Tr::tr("Choose numbers and their ranges, and get the smallest change that meets the goals."),
            TableGroup::Studies,
            true,
            {
                referencesTo(tables::goals, "goals", Tr::tr("Goals"), Tr::tr("Empty means all that are not drafts.")),
                Field("knobs", List, Tr::tr("Numbers to tune"))
                    .of(subRecord({
                        Field("target", FieldType::Formula, Tr::tr("Number"),
                              Tr::tr("The path of the number that it moves."))
                            .rolls(),
                        Field("min", Number, Tr::tr("From")).byDefault(0),
                        Field("max", Number, Tr::tr("To")).byDefault(100),
                        Field("step", Number, Tr::tr("Step"),
                              Tr::tr("Empty means 1 for whole numbers, and a fine step for others."))
                            .atLeast(1e-9),
                    }))
                    .formOnly(),
            }};
}

TableSchema searchesTable() {
    const QString choices = Tr::tr("What may change");
    const QString budget = Tr::tr("Budget");
    const QString all = Tr::tr("Empty means all that are not drafts.");
    return {
        tables::searches,
        Tr::tr("Build searches"),
        Tr::tr("Tries legal gear, upgrades and perks on one character, to find the strongest builds and what is never "
               "worth taking."),
        TableGroup::Studies,
        true,
        {
            referenceTo(tables::fights, "fight", Tr::tr("Fight")),
            referenceTo(tables::characters, "character", Tr::tr("Character"),
                        Tr::tr("Empty means the first member of the fight's first side.")),
            Field("result", Choice, Tr::tr("Judged by")).options(plainResults(fightsTable())),
            Field("lowest", Boolean, Tr::tr("Lower is better")).formOnly(),
            referencesTo(tables::slotKinds, "slots", Tr::tr("Slots"),
                         Tr::tr("The slots in which other items are tried."))
                .group(choices),
            referencesTo(tables::items, "items", Tr::tr("Only these items"), all).group(choices),
            referencesTo(tables::upgrades, "upgrades", Tr::tr("Upgrades"), Tr::tr("The upgrades to try."))
                .group(choices),
            referencesTo(tables::tracks, "tracks", Tr::tr("Perks of tracks"),
                         Tr::tr("Every perk of these tracks is tried, at each rank."))
                .group(choices),
            referencesTo(tables::perks, "perks", Tr::tr("Other perks"), Tr::tr("Further perks to try.")).group(choices),
            Field("money", Number, Tr::tr("Money"),
                  Tr::tr("The most that the chosen items and upgrades may cost. Empty means no limit."))
                .atLeast(0)
                .group(budget),
            Field("points", Number, Tr::tr("Points"),
                  Tr::tr("For the chosen perks. Empty means what the character's levels give."))
                .atLeast(0)
                .group(budget),
        }};
}

} // namespace

std::vector<TableSchema> balanceTables() {
    return {goalsTable(), tuningsTable(), searchesTable()};
}

} // namespace steelyard
