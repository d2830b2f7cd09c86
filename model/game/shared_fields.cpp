#include "model/game/shared_fields.h"

namespace steelyard {

ModifierFields::ModifierFields() = default;
EffectFields::EffectFields() = default;
TriggerFields::TriggerFields() = default;
PriorityFields::PriorityFields() = default;
GrowthFields::GrowthFields() = default;
SourceFields::SourceFields() = default;

Field iconField() {
    return Field("icon", FieldType::Text, Tr::tr("Icon"), Tr::tr("Pick one, or drop a picture on it."))
        .shownAs(Presentation::Icon)
        .formOnly();
}

Field tagsField() {
    return referencesTo(tables::tags, "tags", Tr::tr("Tags"), Tr::tr("Labels that rules can test for."));
}

Field modifiersField() {
    return Field("modifiers", Tr::tr("Modifiers"), Tr::tr("How it changes its owner's stats."))
        .of(Field().shownAs(Presentation::Sentence))
        .each(Tr::tr("Modifier"));
}

Field resistsField() {
    return numbersBy(tables::damageTypes, "resists", Tr::tr("Resists"),
                     Tr::tr("Resists from all sources add up, unless the damage type says otherwise."));
}

Field statusResistsField() {
    return numbersBy(tables::statuses, "status_resists", Tr::tr("Resists statuses"),
                     Tr::tr("The share by which the chance of getting each is lowered: 0.5 halves it."))
        .of(Field().atMost(1).byDefault(0.5))
        .rare();
}

Field immunitiesField() {
    return referencesTo(tables::statuses, "immunities", Tr::tr("Immune to"),
                        Tr::tr("No effect can give its owner these statuses."))
        .exportedOnceSet()
        .rare();
}

Field sealsField() {
    return referencesTo(tables::abilities, "seals", Tr::tr("Seals"), Tr::tr("Its owner cannot use these abilities."))
        .exportedOnceSet();
}

Field sealedTagsField() {
    return referencesTo(tables::tags, "sealed_tags", Tr::tr("Seals by tag"),
                        Tr::tr("Its owner cannot use abilities that have one of these tags."))
        .exportedOnceSet();
}

Field abilitiesField() {
    return referencesTo(tables::abilities, "abilities", Tr::tr("Abilities"),
                        Tr::tr("The abilities that it gives its owner."));
}

Field triggersField() {
    return Field("triggers", Tr::tr("Triggers"), Tr::tr("What it does by itself when something happens."))
        .formOnly()
        .of(Field().shownAs(Presentation::Trigger))
        .each(Tr::tr("Trigger"));
}

Field prioritiesField() {
    return Field("priorities", Tr::tr("Priorities"),
                 Tr::tr("What a character may do in a fight. With none of its own it follows its class's, or else its "
                        "body's. With none at all it uses the best of its abilities."))
        .formOnly()
        .of(Field().shownAs(Presentation::Effect))
        .each(Tr::tr("Priority"));
}

Field effectsField(const QString& label, const QString& help) {
    return Field("effects", label, help).of(Field().shownAs(Presentation::Effect)).formOnly().each(Tr::tr("Effect"));
}

Field fightFormula(const QString& id, const QString& label, const QString& help) {
    return Field(id, label, help).sees({Context::Attack, Context::Owner}).rolls();
}

Field fightFormulas(const QString& id, const QString& label, const QString& help) {
    return Field(id, label, help).of(fightFormula({})).formOnly().rare();
}

Field fightCondition(const QString& label) {
    return fightFormula("condition", label, Tr::tr("Empty means always.")).shownAs(Presentation::Condition);
}

Field chanceField(const QString& id, const QString& label, const QString& help) {
    return fightFormula(id, label, help).atLeast(0).atMost(1).shownAs(Presentation::Share);
}

QString clockUnitHelp() {
    return Tr::tr("In the game's turns or seconds.");
}

} // namespace steelyard
