#include "model/fights/planner/layer_planner.h"

#include "model/game/content_objects.h"

namespace steelyard {
namespace {

/// Stands for a number in the fight's frame.
class FightNumber final : public Object {
public:
    FightNumber(QString name, int at) : m_name(std::move(name)), m_at(at) {}

    QString path() const override { return m_name; }
    std::optional<Term> settle(Compiler& compiler) const override { return compiler.load(fightFrame, m_at); }

private:
    QString m_name;
    int m_at;
};

RuleNames layerNames(RuleCompiler& rules, int type) {
    const Roster& roster = rules.roster();
    const RosterEntry& entry = roster.entries[type];
    RuleNames names{.owner = type, .attacker = otherFrame, .defender = ownerFrame, .target = ownerFrame};
    for (int other = 0; other < std::ssize(roster.entries); ++other) {
        names.others.insert(other);
        if (!entry.enemies.contains(other))
            names.unlikely.insert(other);
    }
    for (const auto& [name, at] : {std::pair("damage", inFight::damage), std::pair("resist", inFight::resist),
                                   std::pair("stopped", inFight::stopped), std::pair("share", inFight::share)})
        names.more.push_back({name, makeObject<FightNumber>(name, at)});

    std::vector<PickedObject::Candidate> damageTypes;
    for (int index = 0; index < std::ssize(roster.damageTypes); ++index)
        damageTypes.push_back(
            {index, makeObject<RecordObject>(rules.environment(), tables::damageTypes, roster.damageTypes[index])});
    std::vector<PickedObject::Candidate> items;
    for (int index = 0; index < std::ssize(entry.items); ++index)
        items.push_back({index, rules.view(type, ownerFrame).item(index)});
    names.more.push_back(
        {"damage_type", makeObject<PickedObject>("damage_type", fightFrame, inFight::type, damageTypes)});
    names.more.push_back({"item", makeObject<PickedObject>("item", fightFrame, inFight::item, items)});
    return names;
}

LayerSource sourceIn(Environment& environment, const RecordId& slot) {
    switch (slotRole(environment, slot)) {
    case SlotRole::Part:
        return LayerSource::Part;
    case SlotRole::Held:
        return LayerSource::Held;
    case SlotRole::Shield:
        return LayerSource::Shield;
    case SlotRole::Worn:
        break;
    }
    return LayerSource::Worn;
}

std::vector<Protection> protectionsOf(RuleCompiler& rules, const RosterEntry& entry,
                                      const std::vector<LayerSource>& sources) {
    Environment& environment = rules.environment();
    const auto counts = [&sources](LayerSource source) { return positionOf(sources, source) != none; };
    std::vector<Protection> found;
    const auto add = [&](Protection protection, const Path& record) {
        Compiler compiler(rules.stop());
        // An item counts even if it resists nothing, since it wears.
        bool matters = protection.item != none;
        for (const RecordId& damageType : rules.roster().damageTypes) {
            const Value resist =
                *(protection.item == none ? resistOf(compiler, environment, {record}, damageType)
                                          : entry.items[protection.item].gear.resist(compiler, damageType))
                     .known();
            protection.resists.push_back(rules.constant(resist));
            matters = matters || compare(resist, Op::NotEqual, 0.0);
        }
        protection.resists.push_back(NumberId::Zero);
        if (matters)
            found.push_back(std::move(protection));
    };

    for (const FighterSource& source : counts(LayerSource::Own) ? entry.sources() : std::vector<FighterSource>()) {
        if (source.item == none)
            add({entry.gateOf(source), source.times}, source.record);
    }
    for (const RosterPart& part : counts(LayerSource::Part) ? entry.parts : std::vector<RosterPart>())
        add({.part = rules.subject(tables::slotKinds, part.slot)}, {tables::slotKinds, part.slot});
    for (int index = 0; index < std::ssize(entry.items); ++index) {
        const RosterItem& item = entry.items[index];
        if (const LayerSource source = sourceIn(environment, item.slot); counts(source))
            add({entry.gateOf({.item = index}), 1, index,
                 source == LayerSource::Part ? rules.subject(tables::slotKinds, item.slot) : Subject::None},
                {});
    }
    return found;
}

} // namespace

std::vector<PlannedLayer> planLayers(RuleCompiler& rules, int type) {
    Environment& environment = rules.environment();
    const RuleNames names = layerNames(rules, type);
    std::vector<PlannedLayer> layers;
    for (const RecordId& id : environment.finishedMembers(tables::layers)) {
        const auto stored = environment.record<LayerFields>(id);
        PlannedLayer layer{.layer = rules.subject(tables::layers, id),
                           .drains = stored[&LayerFields::drains],
                           .losesOverflow = stored[&LayerFields::overflow] == Overflow::Lost};
        if (layer.drains == Drain::Pool)
            layer.pool = rules.poolOf(stored[&LayerFields::pool].id(), stored[&LayerFields::pool]);
        layer.condition = rules.optional(names, stored[&LayerFields::condition]);
        if (layer.condition && rules.isAlwaysZero(*layer.condition))
            continue;
        layer.protections = protectionsOf(rules, rules.roster().entries[type], stored[&LayerFields::sources].entries());
        layer.stopped = rules.optional(names, stored[&LayerFields::stopped]);
        layer.wear = rules.optional(names, stored[&LayerFields::wear]);
        layers.push_back(std::move(layer));
    }
    return layers;
}

} // namespace steelyard
