#include "model/base/scoped_value.h"
#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/actions.h"
#include "model/fights/engine/targets.h"

namespace steelyard {
namespace {

struct CounterFields : FieldSet {
    ReferenceField ability = add(
        referenceTo(tables::abilities, "ability", Tr::tr("Ability"), Tr::tr("It costs nothing, and takes no time.")));
    FlagField prevents =
        add(Field("prevents", Tr::tr("In place of being hit"), Tr::tr("The attack that set it off is lost.")));
};

class CounterEffect final : public Effect {
public:
    static Kind describe() {
        const CounterFields own;
        return {{"counter", Tr::tr("counter with an ability")}, {own.defOf(own.ability), own.defOf(own.prevents)}};
    }
    static constexpr EffectTraits traits{.recipient = Recipient::Self};

    static void addToRoster(RosterBuilder& builder, const EffectReach& reach) {
        builder.addReaction(reach.origin.owner, reach.effect.as<CounterFields>()[&CounterFields::ability].id());
    }

    explicit CounterEffect(const EffectPlanning& planning) {
        const auto own = planning.effect.as<CounterFields>();
        m_reaction =
            planning.rules.roster().entries[planning.origin.owner].reactionOf(own[&CounterFields::ability].id());
        m_prevents = own[&CounterFields::prevents];
        if (m_prevents && (!planning.origin.event || !comesBeforeReaching(*planning.origin.event)))
            planning.requireAttackInFlight();
    }

    EffectOutcome apply(Fight& fight, const EffectUse<Fight>& use) const {
        const int fighter = use.recipient;
        if (fight.state().isReacting || fight.isStunned(fighter))
            return EffectOutcome::Done;
        const int target = targetOf(fight, use);
        const Choice<Fight> choice = target == none ? Choice<Fight>() : reactionOf(fight, fighter, m_reaction, target);
        if (choice.action == none)
            return EffectOutcome::Done;
        const PlannedAction& action = fight.typeOf(fighter).reactions[m_reaction];
        if (m_prevents && (use.strike.isInFlight || use.strike.isAiming))
            use.strike.isCancelled = true;
        ++fight.timesUsed(fighter, action.credit);
        fight.note({.kind = EventKind::Counter,
                    .actor = fighter,
                    .target = target,
                    .subject = action.credit,
                    .sentence = sentence});
        const ScopedValue reacting(fight.state().isReacting, true);
        land(fight, fighter, {&action, target, choice.weapon, choice.course}, target);
        return EffectOutcome::Done;
    }

    static bool mayHurt() { return true; }

private:
    static QString sentence(const EventWords& words) {
        return Tr::tr("%1 counters with %2 on %3").arg(words.actor, words.subject, words.target);
    }

    /// Whoever attacks, or with no attack under way, its enemy. `none` if that one is out.
    int targetOf(Fight& fight, const EffectUse<Fight>& use) const {
        const int fighter = use.recipient;
        const Targeting targeting = fight.typeOf(fighter).reactions[m_reaction].targeting;
        if (!aimsAtEnemy(targeting))
            return pickFighter(fight, fighter, targeting);
        int target = use.strike.attacker == fighter ? use.strike.defender : use.strike.attacker;
        if (target == none)
            target = fight.areEnemies(fighter, use.context.other) ? use.context.other : foeOf(fight, fighter);
        const bool isFoe = fight.areEnemies(fighter, target) || (fight.plan().attacksGoAstray && target != fighter);
        return isFoe && fight.isStanding(target) ? target : none;
    }

    int m_reaction = none;
    bool m_prevents = false;
};

} // namespace

EffectKind counterEffect() {
    return EffectKind::of<CounterEffect>();
}

} // namespace steelyard
