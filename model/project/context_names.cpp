#include "model/project/context_names.h"

#include "model/project/builtin_ids.h"
#include "model/project/field_builder.h"

#include <map>

namespace steelyard {
namespace {

/// A fighter's stats are its other members.
FieldDef fighterContext(const QString& name) {
    return Field(name, FieldType::SubRecord)
        .keyedBy(tables::stats)
        .parts({referenceTo(tables::characters, "record"), referencesTo(tables::tags, "tags"),
                referencesTo(tables::damageTypes, "types"), numbersBy(tables::statuses, "statuses"),
                numbersBy(tables::tracks, "levels"), numbersBy(tables::perks, "ranks"),
                numbersBy(tables::damageTypes, "resists"), referencesTo(tables::items, "items"),
                referencesTo(tables::abilities, "abilities"), numbersBy(tables::items, "stock"),
                numbersBy(tables::slotKinds, "parts"), Field("weight", FieldType::Number),
                Field("health_share", FieldType::Number), Field("allies", FieldType::Number),
                Field("enemies", FieldType::Number), Field("stunned", FieldType::Number),
                Field("all", FieldType::Map).of(Field({}, FieldType::Any))});
}

std::map<Context, std::vector<FieldDef>> listContexts() {
    using enum FieldType;
    const auto numbers = [](std::initializer_list<const char*> names) {
        std::vector<FieldDef> defs;
        for (const char* name : names)
            defs.push_back(Field(name, Number));
        return defs;
    };
    const FieldDef fight = Field("fight", Map).of(Field({}, Number));
    const FieldDef weapon = referenceTo(tables::items, "weapon");
    const FieldDef ability = referenceTo(tables::abilities, "ability");
    const FieldDef status = Field("status", Map).of(Field({}, Number));
    std::vector<FieldDef> strike = numbers(
        {"hit", "crit", "blocked", "secondary", "raw", "damage", "dealt", "number", "effectiveness", "own_type"});
    strike.insert(strike.end(), {numbersBy(tables::damageTypes, "amounts"), referenceTo(tables::slotKinds, "part")});
    std::vector<FieldDef> layer = numbers({"damage", "resist", "stopped", "share"});
    layer.insert(layer.end(), {referenceTo(tables::damageTypes, "damage_type"), referenceTo(tables::items, "item")});
    std::vector<FieldDef> outcome =
        numbers({"win_rate", "duration", "damage_share", "health_left", "survival_rate", "damage_per_second",
                 "damage_dealt", "damage_taken", "healing", "ammo_spent", "durability_spent"});
    outcome.push_back(Field("damage_by", Number).parts({Field("source", Reference)}));
    std::vector<FieldDef> party =
        numbers({"health_left", "standing", "fallen", "damage_dealt", "damage_taken", "healing"});
    for (const char* name : {"damage_by", "times_used"})
        party.push_back(Field(name, Number).parts({Field("source", Reference)}));
    std::vector<FieldDef> side = party;
    side.push_back(Field("won", Number));
    std::vector<FieldDef> run = numbers({"lost", "drawn", "duration"});
    run.insert(run.end(), side.begin(), side.end());
    run.insert(run.end(), {Field("side", List).of(subRecord(side)),
                           Field("character", Map).keyedBy(tables::characters).of(subRecord(party))});
    return {
        {Context::Run, {Field("run", SubRecord).parts(run)}},
        {Context::Attack,
         {fighterContext("attacker"), fighterContext("defender"), fighterContext("target"), weapon, ability,
          referenceTo(tables::abilities, "defence"),
          Field("strike", SubRecord).parts(strike).keyedBy(tables::variables), status, fight}},
        {Context::Layer, layer},
        {Context::Status, {status}},
        {Context::Owner, {fighterContext("owner")}},
        {Context::Equip, {referenceTo(tables::items, "item"), referenceTo(tables::slotKinds, "slot")}},
        {Context::Stacking, numbers({"base", "add", "percent", "compound", "multiply"})},
        {Context::Curve, numbers({"level"})},
        {Context::Journey,
         {Field("player", Map).keyedBy(tables::tracks).of(Field({}, Number)),
          Field("journey", Map).of(Field({}, Number))}},
        {Context::Reward,
         {referenceTo(tables::tracks, "track"), Field("activity", Map).of(Field({}, Number)),
          Field("outcome", SubRecord).parts(outcome)}},
    };
}

} // namespace

const std::vector<FieldDef>& contextNames(Context context) {
    static const std::map<Context, std::vector<FieldDef>> all = listContexts();
    return all.at(context);
}

const FieldDef* findJourneyCount(const QString& name) {
    static const FieldDef counts =
        subRecord({numbersBy(tables::currencies, "left"), numbersBy(tables::currencies, "earned"),
                   numbersBy(tables::purchases, "owned"), numbersBy(tables::upgrades, "upgrade_levels"),
                   numbersBy(tables::items, "stock"), numbersBy(tables::items, "found")});
    return counts.part(name);
}

const std::vector<Context>& callerContexts() {
    static const std::vector<Context> contexts{Context::Attack, Context::Owner, Context::Journey, Context::Reward};
    return contexts;
}

const FieldDef* findContextName(std::span<const Context> contexts, const QString& name) {
    for (const Context context : contexts) {
        for (const FieldDef& def : contextNames(context)) {
            if (def.id.text() == name)
                return &def;
        }
    }
    return nullptr;
}

} // namespace steelyard
