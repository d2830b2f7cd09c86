#include "model/combat/make_planner.h"

#include "model/base/tr.h"
#include "model/combat/effect_planner.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

class MakePlanner {
public:
    MakePlanner(RuleCompiler& rules, FightPlan& plan, int make)
        : m_rules(rules),
          m_environment(rules.environment()),
          m_roster(rules.roster()),
          m_plan(plan),
          m_index(make),
          m_kit(m_roster.kits[make]),
          m_alone{make} {}

    Make plan() {
        m_make.character = m_kit.character;
        m_make.vitalPools = m_kit.vitalPools;
        m_make.frame.resize(m_kit.frameSize);
        for (int stock = 0; stock < std::ssize(m_roster.stocks); ++stock)
            m_make.frame[m_roster.stockAt(stock)] = m_kit.rested->stock(m_roster.stocks[stock]);
        for (int pool = 0; pool < std::ssize(m_roster.pools); ++pool)
            planPool(pool);
        for (const KitPart& part : m_kit.parts)
            planPart(part);
        for (const KitPiece& piece : m_kit.pieces)
            planPiece(piece);
        for (int status = 0; status < std::ssize(m_kit.statuses); ++status)
            planStatus(status);
        for (const Stored& entry : m_kit.priorities)
            planAction(entry);
        planTriggers();
        if (m_make.actions.empty())
            m_plan.remarks << Tr::tr("%1 never acts: it has no priorities that it can follow.").arg(name());
        if (m_plan.order == TurnOrder::Initiative) {
            m_make.initiative = m_rules.number({.make = m_index, .others = m_kit.enemies},
                                               m_environment.field(tables::fights, m_plan.fight, "initiative"));
        }
        return std::move(m_make);
    }

private:
    QString name() const { return m_environment.title(tables::characters, m_kit.character); }
    int statusOf(const RecordId& status) const { return positionOf(m_kit.statuses, status, &KitStatus::id); }

    void planPool(int pool) {
        const RecordId& stat = m_roster.pools[pool];
        Compiler compiler(m_rules.stop());
        if (m_kit.rested->stat(compiler, stat).isEmpty())
            return;
        const Rule max = m_rules.compile(
            m_alone, [&](Compiler& c, auto&) { return m_rules.fighter(m_index, ownerFrame).restedStat(c, stat); });
        m_make.maxima.push_back({pool, max});
        m_make.hasLiveMaxima = m_make.hasLiveMaxima || !max.isConstant();
        if (const auto start = m_rules.optional(m_alone, m_environment.field(tables::stats, stat, "start")))
            m_make.starts.push_back({pool, *start});
        const auto gain = m_rules.optional(m_alone, m_environment.field(tables::stats, stat, "regeneration"));
        if (gain && (!gain->isConstant() || gain->constant != 0))
            m_make.regeneration.push_back({pool, *gain});
    }

    void planPart(const KitPart& part) {
        const auto field = [&](const char* id) { return m_environment.field(tables::slotKinds, part.slot, id); };
        m_make.parts.push_back({m_rules.subject(tables::slotKinds, part.slot), part.at, part.health,
                                field("disabled_at").number() * part.health, field("exposure").number(),
                                field("vital").data().isTrue()});
        m_make.frame[part.at + inPart::health] = part.health;
        m_make.frame[part.at + inPart::works] = 1;
    }

    bool fillsSecondHand(const KitPiece& piece, const RecordId& slot) const {
        return piece.gear.field("two_handed").data().isTrue() &&
               m_environment.field(tables::slotKinds, piece.slot, "second_hand").text() == slot.text();
    }

    void planPiece(const KitPiece& piece) {
        const Gear& gear = piece.gear;
        Compiler compiler(m_rules.stop());
        const auto kindSays = [&](const char* id) { return gear.kindField(id) && gear.kindField(id)->data().isTrue(); };
        const auto named = [&](const char* id) { return RecordId(gear.field(id).text()); };
        PlannedPiece planned{.item = m_rules.subject(tables::items, gear.item),
                             .slot = m_rules.subject(tables::slotKinds, piece.slot),
                             .at = piece.at,
                             .start = piece.start,
                             .fresh = ContainerState::read(compiler, m_environment, gear),
                             .isNew = gear.container.isEmpty(),
                             .isIdle = piece.isIdle,
                             .vanishes = gear.field("summoned").data().isTrue() || kindSays("vanishes"),
                             .statusesRunDown = kindSays("statuses_run_down"),
                             .ammoStock = positionOf(m_roster.stocks, named("ammo_item")),
                             .type = positionOf(m_roster.types, named("damage_type")),
                             .equipCost = gear.number(compiler, FieldId("equip_cost")).value_or(0),
                             .reloadCost = gear.number(compiler, FieldId("reload_cost")).value_or(0)};
        if (!planned.isNew && piece.start == Whereabouts::Gone)
            planned.stock = positionOf(m_roster.stocks, gear.item);
        for (const RecordId& status : gear.field(fields::statuses).references())
            planned.statuses.push_back(statusOf(status));
        for (int index = 0; index < std::ssize(m_kit.pieces); ++index) {
            const KitPiece& other = m_kit.pieces[index];
            if (other.slot == piece.slot || fillsSecondHand(piece, other.slot) || fillsSecondHand(other, piece.slot))
                planned.displaces.push_back(index);
            if (other.slot == piece.slot && other.gear.container.isEmpty() &&
                other.gear.item == named("transform_item"))
                planned.becomes = index;
        }
        m_make.pieces.push_back(std::move(planned));
    }

    void planStatus(int index) {
        const KitStatus& held = m_kit.statuses[index];
        const auto field = [&](const char* id) { return m_environment.field(tables::statuses, held.id, id); };
        const Stored start = m_kit.rested->field(fields::statuses)[held.id.text()];
        PlannedStatus planned{.status = m_rules.subject(tables::statuses, held.id),
                              .at = held.at,
                              .startStacks = start.isEmpty() ? 0 : start.number(),
                              .stuns = field("stuns").data().isTrue(),
                              .taunts = field("taunts").data().isTrue(),
                              .decaysByOne = field("decay").text() == u"one",
                              .ticksAtOnce = field("ticks_at_once").data().isTrue(),
                              .refresh = choiceOf<Refresh>(field("refresh")),
                              .maxStacks = m_rules.number(m_alone, field("max_stacks")),
                              .period = m_rules.number(m_alone, field("period")),
                              .duration = m_rules.optional(m_alone, field("duration"))};
        for (const QString& value : m_roster.statusValues[held.id])
            planned.values.push_back(m_rules.optional(m_alone, field("values")[value]).value_or(Rule()));
        planned.effects = planEffects(m_rules, tickOccasion(m_roster, m_index, index), field("effects").entries());
        m_make.statuses.push_back(std::move(planned));
    }

    /// Finds the gates that grant an ability, or says why it can never be used.
    std::optional<QString> admit(const Occasion& occasion, PlannedAction& action) const {
        if (occasion.ability.isEmpty())
            return std::nullopt;
        if (occasion.weapons.empty()) {
            const RecordId slot = m_environment.field(tables::abilities, occasion.ability, "slot").reference();
            return Tr::tr("it has nothing in the slot %1").arg(m_environment.title(tables::slotKinds, slot));
        }
        if (!occasion.usedItem.isEmpty() &&
            positionOf(gathered(m_environment, {occasion.bearer.record}, fields::abilities), occasion.ability) != none)
            return std::nullopt;
        for (const Bearer& giver : giversOf(m_environment, m_kit, occasion.ability))
            action.gates.push_back(m_kit.gateOf(giver));
        if (action.gates.empty() &&
            m_environment.field(tables::abilities, occasion.ability, "granted_only").data().isTrue())
            return Tr::tr("nothing grants it");
        if (positionOf(action.gates, none) != none)
            action.gates.clear();
        return std::nullopt;
    }

    void planAction(const Stored& entry) {
        const Occasion occasion = actionOccasion(m_environment, m_roster, m_index, entry);
        const Path& credit = occasion.bearer.record;
        PlannedAction action{.ability = m_rules.subject(entry["ability"]),
                             .credit = m_rules.subject(credit.table, credit.record),
                             .targeting = choiceOf<Targeting>(entry["target"]),
                             .aim = m_rules.subject(entry["part"]),
                             .weapons = occasion.weapons,
                             .stock = positionOf(m_roster.stocks, occasion.usedItem),
                             .useTime = {1}};
        if (const std::optional<QString> obstacle = admit(occasion, action)) {
            // A list that a class or a body shares out is expected to hold more than each character can use.
            if (entry.path().table == tables::characters)
                m_plan.remarks << Tr::tr("%1 never uses %2: %3.").arg(name(), m_plan[action.credit].name, *obstacle);
            return;
        }
        const Scene scene = sceneOf(occasion);
        action.condition = m_rules.optional(scene, entry["condition"]);
        action.effects = planEffects(m_rules, occasion, actionEffects(m_environment, occasion));
        for (const PlannedEffect& effect : action.effects) {
            const bool hasItemsCost = effect.kind == EffectKind::Reload || effect.kind == EffectKind::Equip;
            action.handlesGear = action.handlesGear || hasItemsCost || effect.kind == EffectKind::Grant;
            action.endsTurn = action.endsTurn && !hasItemsCost;
        }
        if (!occasion.usedItem.isEmpty())
            action.useStatus =
                statusOf(RecordId(m_environment.field(tables::items, occasion.usedItem, "use_status").text()));
        if (!occasion.ability.isEmpty())
            planAbility(occasion, scene, action);
        action.endsTurn = action.endsTurn || m_plan.actionPool == none;
        if (occasion.cause == Cause::Action)
            remarkOnSlips(action);
        (occasion.cause == Cause::Defence ? m_make.defences : m_make.actions).push_back(std::move(action));
    }

    void remarkOnSlips(const PlannedAction& action) {
        const QString& what = m_plan[action.credit].name;
        const auto heals = [](const PlannedEffect& effect) {
            return effect.kind == EffectKind::Restore && effect.to == Recipient::Target;
        };
        if (aimsAtEnemy(action.targeting) && !action.effects.empty() && std::ranges::all_of(action.effects, heals))
            m_plan.remarks
                << Tr::tr("%1 heals an enemy with %2; choose another target in its priorities.").arg(name(), what);
        for (const auto& [pool, price] : action.costs) {
            const int own = positionOf(m_make.maxima, pool, &KeyedRule::key);
            const Rule most = own == none ? Rule() : m_make.maxima[own].rule;
            if (price.isConstant() && most.isConstant() && price.constant > most.constant)
                m_plan.remarks << Tr::tr("%1 can never pay for %2: it has too little %3.")
                                      .arg(name(), what, m_plan[m_plan.pools[pool]].name);
        }
    }

    void planAbility(const Occasion& occasion, const Scene& scene, PlannedAction& action) {
        const auto field = [&](const char* id) { return m_environment.field(tables::abilities, occasion.ability, id); };
        action.landsAtOnce = field("lands").text() == u"at_once";
        if (m_plan.clock == Clock::Seconds)
            action.useTime = m_rules.number(scene, field("use_time"));
        action.targets = m_rules.optional(scene, field("targets"));
        action.ammo = m_rules.optional(scene, field("ammo_cost"));
        action.wear = m_rules.optional(scene, field("wear"));
        action.cooldown = m_rules.optional(scene, field("cooldown"));
        if (action.cooldown) {
            if (!m_abilityTimers.contains(occasion.ability))
                m_abilityTimers[occasion.ability] = m_make.cooldownTimers++;
            action.cooldownTimer = m_abilityTimers[occasion.ability];
        }
        for (const Stored& cost : field("costs").entries()) {
            action.costs.push_back({m_rules.poolOf(RecordId(cost.key()), cost), m_rules.number(scene, cost)});
            action.endsTurn = action.endsTurn && action.costs.back().key != m_plan.actionPool;
        }
        if (occasion.cause == Cause::Defence && !field("rule").isEmpty())
            action.blocks = planBlock(m_rules, scene, field("rule"));
    }

    void planTriggers() {
        std::vector<std::pair<Bearer, Stored>> all;
        for (const Bearer& bearer : m_kit.bearers()) {
            const Path& record = bearer.record;
            for (const Stored& trigger : m_environment.field(record.table, record.record, fields::triggers).entries())
                all.emplace_back(bearer, trigger);
        }
        std::ranges::stable_sort(all, std::greater(), [](const auto& it) { return it.second["priority"].number(); });
        for (const auto& [bearer, trigger] : all) {
            const auto cue = choiceOf<Cue>(trigger["when"]);
            const Occasion occasion = triggerOccasion(m_roster, m_index, bearer, cue);
            const Scene scene = sceneOf(occasion);
            std::vector<PlannedTrigger>& list = m_make.triggers[static_cast<std::size_t>(cue)];
            list.push_back({.bearer = m_rules.subject(bearer.record.table, bearer.record.record),
                            .gate = m_kit.gateOf(bearer),
                            .piece = bearer.piece,
                            .status = bearer.status,
                            .needsOwnPiece = occasion.cause == Cause::OwnAttack && m_kit.wielded.contains(bearer.piece),
                            .cooldownTimer = trigger["cooldown"].isEmpty() ? none : m_make.cooldownTimers++,
                            .roll = nthRollKind(rolls::trigger, static_cast<int>(list.size()) + static_cast<int>(cue)),
                            .condition = m_rules.optional(scene, trigger["condition"]),
                            .chance = m_rules.optional(scene, trigger["chance"]),
                            .cooldown = m_rules.optional(scene, trigger["cooldown"]),
                            .effects = planEffects(m_rules, occasion, trigger["effects"].entries())});
        }
    }

    RuleCompiler& m_rules;
    Environment& m_environment;
    const Roster& m_roster;
    FightPlan& m_plan;
    int m_index;
    const Kit& m_kit;
    Scene m_alone;
    Make m_make;
    QHash<RecordId, int> m_abilityTimers;
};

} // namespace

Make planMake(RuleCompiler& rules, FightPlan& plan, int make) {
    return MakePlanner(rules, plan, make).plan();
}

} // namespace steelyard
