#include "model/game/character_fields.h"

namespace steelyard {

LessonFields::LessonFields() = default;
DropFields::DropFields() = default;
ClassFields::ClassFields() = default;
PerkFields::PerkFields() = default;
CharacterFields::CharacterFields() = default;
AbilityFields::AbilityFields() = default;
StatusFields::StatusFields() = default;

Field baseStatsField(const QString& help) {
    return Field("stats", Tr::tr("Stats"), help).keyedBy(tables::stats).of(ownerFormula());
}

Field countsBy(const TableId& table, const QString& id, const QString& label, const QString& help) {
    return numbersBy(table, id, label, help).of(Field().atLeast(0).byDefault(1));
}

Field ownerFormula(const QString& id, const QString& label, const QString& help) {
    return Field(id, label, help).sees({Context::Owner});
}

Field ownChance(const QString& id, const QString& label, const QString& help) {
    return ownerFormula(id, label, help).atLeast(0).atMost(1).shownAs(Presentation::Share).formOnly();
}

Field typesField() {
    return referencesTo(tables::damageTypes, "types", Tr::tr("Types"),
                        Tr::tr("The type matrix says how much of each type of damage it takes. A character with none "
                               "has its class's."))
        .exportedOnceSet();
}

Field growthField() {
    return Field("stat_growth", Tr::tr("Growth"),
                 Tr::tr("How stats follow the level, in place of each stat's own rule."))
        .keyedBy(tables::stats)
        .shownAs(Presentation::OnBench)
        .formOnly();
}

Field learnsField() {
    return Field("learns", Tr::tr("Learns"), Tr::tr("The abilities that it has from some level on."))
        .exportedOnceSet()
        .formOnly()
        .rare();
}

Field choosesField() {
    return Field("chooses", Tr::tr("Chooses"),
                 Tr::tr("How it picks among what it can do. As usual means as its class does, or else the first of its "
                        "priorities, or with no priorities its best ability."))
        .exportedOnceSet()
        .options({{Choosing::Usual, "usual", Tr::tr("as usual")},
                  {Choosing::List, "list", Tr::tr("the first")},
                  {Choosing::Weighted, "weighted", Tr::tr("by their weights")},
                  {Choosing::Score, "score", Tr::tr("the highest score")},
                  {Choosing::Best, "best", Tr::tr("the best expected effect")},
                  {Choosing::Random, "random", Tr::tr("at random")}})
        .formOnly();
}

Field weightRangeField() {
    return Field("weight_range", Tr::tr("Weight range"),
                 Tr::tr("Weights count from this far below the highest that can be used. Empty means from 0."))
        .atLeast(0)
        .selectedBy("chooses", {"weighted"})
        .formOnly();
}

Field scoreNoiseField() {
    return Field("score_noise", Tr::tr("Random part"),
                 Tr::tr("Up to this much is added to each score that is above 0."))
        .atLeast(0)
        .selectedBy("chooses", {"score"})
        .formOnly();
}

std::vector<TableSchema> characterTables() {
    return {
        builtInTable<ClassFields>(TableGroup::Content, Tr::tr("Classes"),
                                  Tr::tr("What characters of one kind have in common.")),
        builtInTable<PerkFields>(
            TableGroup::Content, Tr::tr("Perks"),
            Tr::tr("What characters spend points on. A perk's modifiers count once for each rank.")),
        builtInTable<CharacterFields>(TableGroup::Content, Tr::tr("Characters"), Tr::tr("Players and enemies.")),
        builtInTable<AbilityFields>(TableGroup::Content, Tr::tr("Abilities"),
                                    Tr::tr("What characters can do in a fight.")),
        builtInTable<StatusFields>(TableGroup::Content, Tr::tr("Statuses"),
                                   Tr::tr("Conditions such as blessed or poisoned.")),
    };
}

} // namespace steelyard
