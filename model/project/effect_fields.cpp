// Effects, triggers and priority lists, which several tables have.

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/builtin_schema.h"
#include "model/project/field_builder.h"

namespace steelyard {
namespace {

using enum FieldType;

FieldDef effectKindField() {
    return Field("do", Choice, Tr::tr("Do"))
        .options({{"attack", Tr::tr("attack")},
                  {"damage", Tr::tr("deal damage")},
                  {"restore", Tr::tr("restore")},
                  {"set", Tr::tr("set a pool")},
                  {"apply", Tr::tr("apply a status")},
                  {"remove", Tr::tr("remove a status")},
                  {"adjust", Tr::tr("adjust the attack")},
                  {"cancel", Tr::tr("cancel the attack")},
                  {"reload", Tr::tr("reload")},
                  {"equip", Tr::tr("equip")},
                  {"grant", Tr::tr("grant an item")},
                  {"destroy", Tr::tr("destroy an item")},
                  {"transform", Tr::tr("transform an item")}});
}

FieldDef recipientField() {
    return Field("to", Choice, Tr::tr("On"), Tr::tr("In a trigger the target is the other party."))
        .options({{"target", Tr::tr("the target")},
                  {"self", Tr::tr("the owner")},
                  {"other_enemies", Tr::tr("the other enemies")},
                  {"enemies", Tr::tr("all enemies")},
                  {"random_enemy", Tr::tr("a random enemy")},
                  {"allies", Tr::tr("the owner and all allies")},
                  {"weakest_ally", Tr::tr("the weakest ally")},
                  {"source", Tr::tr("whoever applied the status")}})
        .selectedBy("do", {"attack", "damage", "restore", "set", "apply", "remove", "grant", "destroy", "transform"});
}

Field fightFormulas(const QString& id, const QString& label, const QString& help) {
    return Field(id, Map, label, help).of(fightFormula({})).formOnly().rare();
}

FieldDef effectRecord() {
    const QStringList strikes{"attack", "damage"};
    return subRecord(
               {
                   effectKindField(),
                   recipientField(),
                   fightFormula("count", Tr::tr("At most"), Tr::tr("How many it reaches. Empty means all of them."))
                       .selectedBy("to", {"other_enemies", "enemies", "allies"}),
                   referenceTo(
                       tables::formulas, "rule", Tr::tr("Attack rule"),
                       Tr::tr(
                           "Empty means the ability's. With no rule, an attack always hits for the weapon's damage."))
                       .selectedBy("do", {"attack"})
                       .rare(),
                   referenceTo(tables::variables, "variable", Tr::tr("What"), Tr::tr("Empty means its damage."))
                       .selectedBy("do", {"adjust"}),
                   Field("operation", Choice, Tr::tr("Operation"),
                         Tr::tr("With a damage type, only \"add as extra\" affects an attack that has none of it."))
                       .options({{"add", Tr::tr("add")},
                                 {"percent", Tr::tr("add a share")},
                                 {"multiply", Tr::tr("multiply by")},
                                 {"override", Tr::tr("set to")},
                                 {"include", Tr::tr("add as extra")}})
                       .selectedBy("do", {"adjust"}),
                   referenceTo(tables::stats, "pool", Tr::tr("Pool"),
                               Tr::tr("Empty means health. Damage to a named pool skips the layers."))
                       .selectedBy("do", {"damage", "restore", "set"}),
                   fightFormula("amount", Tr::tr("Amount"),
                                Tr::tr("An attack with an amount needs no rule, and always hits."))
                       .selectedBy("do", {"attack", "damage", "restore", "set", "adjust"}),
                   referenceTo(tables::damageTypes, "damage_type", Tr::tr("Damage type"),
                               Tr::tr("For an attack, empty means the ability's type, or else the weapon's."))
                       .selectedBy("do", {"attack", "damage", "adjust"})
                       .rare(),
                   fightFormulas("extra", Tr::tr("Extra damage"), Tr::tr("Further amounts of other types in one hit."))
                       .keyedBy(tables::damageTypes)
                       .selectedBy("do", strikes),
                   fightFormulas("variables", Tr::tr("Attack variables"), Tr::tr("What they start at in this attack."))
                       .keyedBy(tables::variables)
                       .selectedBy("do", strikes),
                   Field("fires_triggers", Boolean, Tr::tr("Fires triggers"),
                         Tr::tr("Otherwise only triggers on a lethal hit or a kill notice this damage."))
                       .selectedBy("do", {"damage"})
                       .rare(),
                   referenceTo(tables::statuses, "status", Tr::tr("Status")).selectedBy("do", {"apply", "remove"}),
                   fightFormula("stacks", Tr::tr("Stacks"), Tr::tr("Empty means one to apply, or all to remove."))
                       .selectedBy("do", {"apply", "remove"})
                       .rare(),
                   fightFormula("duration", Tr::tr("Duration"), Tr::tr("Empty means the status's own."))
                       .selectedBy("do", {"apply"})
                       .rare(),
                   fightFormulas("values", Tr::tr("Values"), Tr::tr("What the status captures, in place of its own."))
                       .selectedBy("do", {"apply"}),
                   referenceTo(tables::items, "item", Tr::tr("Item")).selectedBy("do", {"equip", "grant", "transform"}),
                   referenceTo(tables::loot, "loot", Tr::tr("Or a draw from")).selectedBy("do", {"grant"}),
                   referenceTo(tables::slotKinds, "slot", Tr::tr("Slot"),
                               Tr::tr("Empty means the weapon in use, or the first slot that the item fits. To restore "
                                      "a slot is to heal that body part, or to mend the item in it."))
                       .selectedBy("do", {"attack", "restore", "reload", "equip", "grant", "destroy", "transform"})
                       .rare(),
                   fightCondition(Tr::tr("Only if")).rare(),
                   fightFormula("delay", Tr::tr("Delay"), Tr::tr("In the game's turns or seconds.")).atLeast(0).rare(),
                   fightFormula("times", Tr::tr("Times"), Tr::tr("How many times it happens. Empty means once."))
                       .rare(),
                   fightFormula("every", Tr::tr("Time between"), Tr::tr("In the game's turns or seconds."))
                       .atLeast(0)
                       .rare(),
               })
        .shownAs(Presentation::Effect);
}

} // namespace

Field fightFormula(const QString& id, const QString& label, const QString& help) {
    return Field(id, FieldType::Formula, label, help).sees({Context::Attack, Context::Owner}).rolls();
}

Field fightCondition(const QString& label) {
    return fightFormula("condition", label, Tr::tr("Empty means always.")).shownAs(Presentation::Condition);
}

Field effectsField(const QString& label, const QString& help) {
    return Field("effects", List, label, help).of(effectRecord()).formOnly();
}

FieldDef triggersField() {
    return Field("triggers", List, Tr::tr("Triggers"), Tr::tr("What it does by itself when something happens."))
        .formOnly()
        .of(subRecord(
                {
                    Field("when", Choice, Tr::tr("When"))
                        .options({{"hit", Tr::tr("the owner has hit")},
                                  {"crit", Tr::tr("the owner has hit critically")},
                                  {"miss", Tr::tr("the owner has missed")},
                                  {"kill", Tr::tr("the owner has felled someone")},
                                  {"attacking", Tr::tr("the owner is about to roll an attack")},
                                  {"outgoing", Tr::tr("the owner's hit is going out")},
                                  {"attacked", Tr::tr("an attack on the owner is about to be rolled")},
                                  {"incoming", Tr::tr("a hit is coming in")},
                                  {"lethal", Tr::tr("a hit would fell the owner")},
                                  {"damaged", Tr::tr("the owner has been damaged")},
                                  {"blocked", Tr::tr("the owner has blocked")},
                                  {"fight_start", Tr::tr("the fight starts")},
                                  {"turn_start", Tr::tr("the owner's turn starts")},
                                  {"turn_end", Tr::tr("the owner's turn ends")},
                                  {"target_changed", Tr::tr("the owner changes target")},
                                  {"item_emptied", Tr::tr("the owner's weapon runs empty")}}),
                    fightCondition(Tr::tr("If")),
                    fightFormula("chance", Tr::tr("Chance"), Tr::tr("Such as 25%. Empty means always."))
                        .atLeast(0)
                        .atMost(1)
                        .rare(),
                    fightFormula("cooldown", Tr::tr("Cooldown"), Tr::tr("In the game's turns or seconds."))
                        .atLeast(0)
                        .rare(),
                    Field("priority", Number, Tr::tr("Priority"), Tr::tr("Higher ones run first.")).byDefault(0).rare(),
                    effectsField(Tr::tr("Do"), Tr::tr("What happens, in order.")),
                })
                .shownAs(Presentation::Trigger));
}

FieldDef prioritiesField() {
    return Field("priorities", List, Tr::tr("Priorities"),
                 Tr::tr("In a fight a character does the first of these that it can. With none of its own it follows "
                        "its class's, or else its body's."))
        .formOnly()
        .of(subRecord({
                          referenceTo(tables::abilities, "ability", Tr::tr("Ability")),
                          referenceTo(tables::items, "item", Tr::tr("Using up"), Tr::tr("An item from the inventory.")),
                          Field("target", Choice, Tr::tr("Target"))
                              .options({{"first_enemy", Tr::tr("the first enemy")},
                                        {"last_enemy", Tr::tr("the last enemy")},
                                        {"weakest_enemy", Tr::tr("the weakest enemy")},
                                        {"strongest_enemy", Tr::tr("the strongest enemy")},
                                        {"random_enemy", Tr::tr("a random enemy")},
                                        {"self", Tr::tr("itself")},
                                        {"weakest_ally", Tr::tr("the weakest ally, or itself")},
                                        {"other_ally", Tr::tr("the weakest other ally")}}),
                          referenceTo(tables::slotKinds, "part", Tr::tr("Aiming at"),
                                      Tr::tr("Empty means a body part by chance."))
                              .rare(),
                          fightCondition(Tr::tr("When")),
                      })
                .shownAs(Presentation::Effect));
}

} // namespace steelyard
