#include "model/game/rule_fields.h"

namespace steelyard {

ConstantFields::ConstantFields() = default;
NamedFormulaFields::NamedFormulaFields() = default;
StatFields::StatFields() = default;
TrackUnlockFields::TrackUnlockFields() = default;
TrackFields::TrackFields() = default;
EquipRuleFields::EquipRuleFields() = default;
ItemKindFields::ItemKindFields() = default;
SlotFields::SlotFields() = default;
BodyFields::BodyFields() = default;
DamageTypeFields::DamageTypeFields() = default;
LayerFields::LayerFields() = default;
VariableFields::VariableFields() = default;
RarityFields::RarityFields() = default;

Field layerFormula(const QString& id, const QString& label, const QString& help) {
    return fightFormula(id, label, help).sees({Context::Layer, Context::Attack});
}

std::vector<TableSchema> ruleTables() {
    return {
        builtInTable<ConstantFields>(TableGroup::Rules, Tr::tr("Constants"),
                                     Tr::tr("Named values that any formula can use by their id.")),
        builtInTable<NamedFormulaFields>(
            TableGroup::Rules, Tr::tr("Formulas"),
            Tr::tr("Named rules that other formulas, fights and journeys call by their id.")),
        builtInTable<StatFields>(TableGroup::Rules, Tr::tr("Stats"), Tr::tr("The numbers that every character has.")),
        builtInTable<TrackFields>(TableGroup::Rules, Tr::tr("Tracks"),
                                  Tr::tr("Anything that gains levels: a character, a skill, a reputation.")),
        builtInTable<ItemKindFields>(TableGroup::Rules, Tr::tr("Item kinds"),
                                     Tr::tr("Weapon, armour, potion: where such items go and which fields they have.")),
        builtInTable<SlotFields>(TableGroup::Rules, Tr::tr("Slots"),
                                 Tr::tr("The places where characters hold and wear things, body parts included.")),
        builtInTable<BodyFields>(TableGroup::Rules, Tr::tr("Bodies"),
                                 Tr::tr("Which slots and body parts a character has.")),
        builtInTable<DamageTypeFields>(TableGroup::Rules, Tr::tr("Damage types"),
                                       Tr::tr("The kinds of damage, and the types or elements that characters have.")),
        builtInTable<LayerFields>(
            TableGroup::Rules, Tr::tr("Layers"),
            Tr::tr("What damage passes on its way to health, in this order: a shield, armour, resists.")),
        builtInTable<VariableFields>(
            TableGroup::Rules, Tr::tr("Attack variables"),
            Tr::tr("Numbers that travel with an attack. Triggers adjust them, and rules read them as strike.ID.")),
        builtInTable<RarityFields>(TableGroup::Rules, Tr::tr("Rarities"),
                                   Tr::tr("Grades of items, each with the colour of its cards.")),
        TableSchema{tables::tags, Tr::tr("Tags"), Tr::tr("Labels that rules can test for."), TableGroup::Rules, true},
    };
}

} // namespace steelyard
