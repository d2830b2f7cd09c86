#include "model/base/numbering.h"
#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/timers.h"
#include "model/game/loot.h"

namespace steelyard {
namespace {

struct GrantFields : FieldSet {
    ReferenceField loot = add(referenceTo(tables::loot, "loot", Tr::tr("Or a draw from")));
};

class GrantEffect final : public Effect {
public:
    static Kind describe() {
        const GrantFields own;
        return {{"grant", Tr::tr("grant an item")},
                {shared(&EffectFields::item), own.defOf(own.loot), shared(&EffectFields::slot)}};
    }
    static constexpr EffectTraits traits{.helps = true, .mayBeImpossible = true};

    static void addToRoster(RosterBuilder& builder, const EffectReach& reach) {
        const RecordId table = reach.effect.as<GrantFields>()[&GrantFields::loot].optionalId();
        Compiler compiler(builder.stop());
        const LootPlan loot = table.isEmpty() ? LootPlan() : planLoot(compiler, builder.environment(), table);
        if (loot.stateSize > 0 && !contains(builder.roster().pities, table))
            builder.roster().pities.push_back(table);
        for (const int type : reach.recipients) {
            for (const RecordId& item :
                 table.isEmpty() ? std::vector{reach.effect[&EffectFields::item].id()} : loot.items()) {
                builder.addStock(item);
                builder.addWearable(type, Gear(builder.environment(), item), reach.effect[&EffectFields::slot]);
            }
        }
    }

    explicit GrantEffect(const EffectPlanning& planning) {
        if (const StoredReference table = planning.effect.as<GrantFields>()[&GrantFields::loot]; !table.isEmpty())
            planDraws(planning.rules, table);
        else
            m_draws = {{Draw{.gifts = {giftOf(planning.rules, planning.effect[&EffectFields::item].id(), 1)}}}};
    }

    /// A certain item is not granted while a spent shield keeps its slot.
    template <typename F>
    EffectCost<F> cost(const F& fight, const PlannedEffect& effect, const EffectContext<F>& context) const {
        if (m_draws.size() != 1 || m_draws.front().size() != 1 || m_draws.front().front().gifts.size() != 1 ||
            (effect.to != Recipient::Self && effect.to != Recipient::Target))
            return {};
        const Who<F> recipient = effect.to == Recipient::Self ? context.owner : context.other;
        const int item = newItem(fight.typeOf(recipient), m_draws.front().front().gifts.front().record, effect.slot);
        const Flag<F> isBlocked = item == none ? false : isSlotBlocked(fight, recipient, item);
        return {isBlocked, !isBlocked};
    }

    EffectOutcome apply(Fight& fight, const EffectUse<Fight>& use) const {
        for (const Gift& gift : draw(fight, use).gifts)
            give(fight, use, gift);
        settleFall(fight, use.recipient, none);
        return EffectOutcome::Done;
    }

private:
    struct Gift {
        Subject record{};
        int stock = none;
        double count = 1;
    };
    struct Draw {
        double probability = 1;
        std::vector<Gift> gifts;
        int next = 0; ///< How the guarantees stand afterwards.
    };

    static QString sentence(const EventWords& words) {
        return Tr::tr("%1 gets %2").arg(words.target, words.countedSubject);
    }

    static Gift giftOf(RuleCompiler& rules, const RecordId& item, double count) {
        return {rules.subject(tables::items, item), positionOf(rules.roster().stocks, item), count};
    }

    void planDraws(RuleCompiler& rules, const StoredReference& table) {
        constexpr std::size_t mostPityStates = 20'000;
        Compiler compiler(rules.stop());
        const LootPlan loot = planLoot(compiler, rules.environment(), table.id());
        m_pityAt = loot.stateSize > 0 ? rules.roster().pityAt(positionOf(rules.roster().pities, table.id())) : none;
        for (Numbering states(loot.freshState()); m_draws.size() < states.size();) {
            std::vector<Draw> draws;
            const Result<std::vector<LootOutcome>> outcomes =
                catching([&] { return loot.outcomes(states[m_draws.size()]); });
            if (!outcomes)
                table.fail(Tr::tr("this table can fall in too many ways for a fight to follow"));
            for (const LootOutcome& outcome : *outcomes) {
                Draw& draw = draws.emplace_back(
                    Draw{.probability = outcome.probability, .next = states.numberOf(outcome.after)});
                for (const LootDrop& drop : outcome.drops) {
                    if (drop.prize.table == tables::items)
                        draw.gifts.push_back(giftOf(rules, drop.prize.record, drop.count));
                }
            }
            if (states.size() > mostPityStates)
                table.fail(
                    Tr::tr("a fight can follow up to %1 ways that a table's guarantees may stand").arg(mostPityStates));
            m_draws.push_back(std::move(draws));
        }
    }

    const Draw& draw(Fight& fight, const EffectUse<Fight>& use) const {
        double* pity = m_pityAt == none ? nullptr : &fight.valueOf(use.recipient, m_pityAt);
        const std::vector<Draw>& draws = m_draws[pity ? static_cast<std::size_t>(*pity) : 0];
        const Draw* drawn = draws.data();
        if (draws.size() > 1) {
            ShortList<Fight, double> weights;
            for (const Draw& outcome : draws)
                weights.add(outcome.probability);
            drawn += fight.chanceOf(use.context.owner).among(rolls::loot, weights.items());
        }
        if (pity)
            *pity = drawn->next;
        return *drawn;
    }

    /// One copy is put on if it can be. The rest go into the stock.
    static void give(Fight& fight, const EffectUse<Fight>& use, const Gift& drawn) {
        const int recipient = use.recipient;
        const int item = newItem(fight.typeOf(recipient), drawn.record, use.effect.slot);
        const bool isWorn = item != none && !isSlotBlocked(fight, recipient, item);
        fight.stockOf(recipient, drawn.stock) += drawn.count - (isWorn ? 1 : 0);
        fight.note({.kind = EventKind::Gain,
                    .actor = use.context.striker,
                    .target = recipient,
                    .subject = drawn.record,
                    .amount = drawn.count,
                    .sentence = sentence});
        wake(fight, recipient);
        if (isWorn)
            putOnNew(fight, recipient, item);
    }

    /// For each way that the table's guarantees can stand. The first is a new player's.
    std::vector<std::vector<Draw>> m_draws;
    int m_pityAt = none; ///< The place in the recipient's frame that says which.
};

} // namespace

EffectKind grantEffect() {
    return EffectKind::of<GrantEffect>();
}

} // namespace steelyard
