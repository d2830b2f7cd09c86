#include "model/combat/make_planner.h"
#include "model/project/builtin_ids.h"
#include "model/rules/content_objects.h"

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

Scene layerScene(RuleCompiler& rules, int make) {
    const Roster& roster = rules.roster();
    const Kit& kit = roster.kits[make];
    Scene scene{.make = make, .attacker = otherFrame, .defender = ownerFrame, .target = ownerFrame};
    for (int other = 0; other < std::ssize(roster.kits); ++other) {
        scene.others.insert(other);
        if (!kit.enemies.contains(other))
            scene.unlikely.insert(other);
    }
    for (const auto& [name, at] : {std::pair("damage", inFight::damage), std::pair("resist", inFight::resist),
                                   std::pair("stopped", inFight::stopped), std::pair("share", inFight::share)})
        scene.more.push_back({name, makeObject<FightNumber>(name, at)});
    std::vector<PickedObject::Candidate> types;
    for (int type = 0; type < std::ssize(roster.types); ++type)
        types.push_back({type, makeObject<RecordObject>(rules.environment(), tables::damageTypes, roster.types[type])});
    std::vector<PickedObject::Candidate> pieces;
    for (int piece = 0; piece < std::ssize(kit.pieces); ++piece)
        pieces.push_back({piece, rules.view(make, ownerFrame).piece(piece)});
    scene.more.push_back({"damage_type", makeObject<PickedObject>("damage_type", fightFrame, inFight::type, types)});
    scene.more.push_back({"item", makeObject<PickedObject>("item", fightFrame, inFight::piece, pieces)});
    return scene;
}

LayerSource sourceIn(Environment& environment, const RecordId& slot) {
    switch (slotRole(environment, slot)) {
    case SlotRole::Part:
        return LayerSource::Part;
    case SlotRole::Held:
        return LayerSource::Held;
    case SlotRole::Shield:
        return LayerSource::Shield;
    default:
        return LayerSource::Worn;
    }
}

std::vector<Protection> protectionsOf(RuleCompiler& rules, const Kit& kit, const std::set<LayerSource>& sources) {
    Environment& environment = rules.environment();
    std::vector<Protection> found;
    const auto add = [&](Protection protection, const std::vector<Path>& records) {
        Compiler compiler(rules.stop());
        for (const RecordId& type : rules.roster().types)
            protection.resists.push_back(resistOf(compiler, environment, records, type).known()->number());
        protection.resists.push_back(0);
        if (protection.piece != none || std::ranges::any_of(protection.resists, [](double r) { return r != 0; }))
            found.push_back(std::move(protection));
    };
    for (const Bearer& bearer : sources.contains(LayerSource::Own) ? kit.bearers() : std::vector<Bearer>()) {
        if (bearer.piece == none)
            add({kit.gateOf(bearer), bearer.times}, {bearer.record});
    }
    for (const KitPart& part : sources.contains(LayerSource::Part) ? kit.parts : std::vector<KitPart>())
        add({.part = rules.subject(tables::slotKinds, part.slot)}, {{tables::slotKinds, part.slot}});
    for (int index = 0; index < std::ssize(kit.pieces); ++index) {
        const KitPiece& piece = kit.pieces[index];
        const LayerSource source = sourceIn(environment, piece.slot);
        if (sources.contains(source)) {
            add({kit.gateOf({.piece = index}), 1, index,
                 source == LayerSource::Part ? rules.subject(tables::slotKinds, piece.slot) : Subject::None},
                piece.gear.parts());
        }
    }
    return found;
}

} // namespace

std::vector<PlannedLayer> planLayers(RuleCompiler& rules, int make) {
    Environment& environment = rules.environment();
    const Kit& kit = rules.roster().kits[make];
    const Scene scene = layerScene(rules, make);
    std::vector<PlannedLayer> layers;
    for (const RecordId& id : environment.members(tables::layers)) {
        const auto field = [&](const char* name) { return environment.field(tables::layers, id, name); };
        if (field("draft").data().isTrue())
            continue;
        PlannedLayer layer{.layer = rules.subject(tables::layers, id),
                           .drains = choiceOf<Drain>(field("drains")),
                           .losesOverflow = field("overflow").text() == u"lost"};
        if (layer.drains == Drain::Pool)
            layer.pool = rules.poolOf(field("pool").reference(), field("pool"));
        layer.condition = rules.optional(scene, field("condition"));
        if (layer.condition && layer.condition->isConstant() && layer.condition->constant == 0)
            continue;
        std::set<LayerSource> sources;
        for (const Stored& source : field("sources").entries())
            sources.insert(choiceOf<LayerSource>(source));
        layer.protections = protectionsOf(rules, kit, sources);
        layer.stopped = rules.optional(scene, field("stopped"));
        layer.wear = rules.optional(scene, field("wear"));
        layers.push_back(std::move(layer));
    }
    return layers;
}

} // namespace steelyard
