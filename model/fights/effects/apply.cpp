#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/statuses.h"

namespace steelyard {
namespace {

struct ApplyFields : FieldSet {
    FormulaField duration =
        add(fightFormula("duration", Tr::tr("Duration"), Tr::tr("Empty means the status's own.")).rare());
    MapField<StoredFormula> values =
        add(fightFormulas("values", Tr::tr("Values"), Tr::tr("What the status captures, in place of its own.")));
};

class ApplyEffect final : public Effect {
public:
    static Kind describe() {
        const ApplyFields own;
        return {{"apply", Tr::tr("apply a status")},
                {shared(&EffectFields::status), shared(&EffectFields::stacks), own.defOf(own.duration),
                 own.defOf(own.values)}};
    }
    static constexpr EffectTraits traits{.appliesStatus = true};

    static void addToRoster(RosterBuilder& builder, const EffectReach& reach) {
        for (const int type : reach.recipients) {
            const RecordId status = reach.effect[&EffectFields::status].id();
            builder.addStatus(type, status, reach.strikers);
            builder.addStatusValues(status, reach.effect.as<ApplyFields>()[&ApplyFields::values]);
        }
    }

    explicit ApplyEffect(const EffectPlanning& planning) {
        const RecordId status = planning.effect[&EffectFields::status].id();
        const auto own = planning.effect.as<ApplyFields>();
        m_status = planning.rules.subject(tables::statuses, status);
        m_stacks = planning.optional(planning.effect[&EffectFields::stacks]);
        const auto stored = planning.rules.environment().record<StatusFields>(status);
        m_chanceTimes = planning.optional(stored[&StatusFields::chanceTimes]);
        if (planning.origin.cause == EffectCause::Action)
            m_unresisted = planning.optional(stored[&StatusFields::unresistedWhen]);
        m_duration = planning.optional(own[&ApplyFields::duration]);
        for (const StoredFormula& value : own[&ApplyFields::values].entries())
            m_values.push_back({positionOf(planning.rules.roster().statusValues[status], value.key()),
                                planning.rules.number(planning.names, value)});
    }

    template <typename F>
    ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const {
        const int status = findStatus(fight, use.recipient, m_status);
        if (!isPlanned(fight, status))
            return EffectOutcome::Done;
        const Number<F> stacks = m_stacks ? evaluate(fight, *m_stacks, use) : 1;
        std::optional<Time<F>> duration;
        if (m_duration)
            duration.emplace(ticksFromSeconds(evaluate(fight, *m_duration, use)));
        when(stacks > 0.0 && duration.value_or(never) > Ticks(), [&] {
            const Number<F> left = makeRoomFor(fight, use.recipient, status, stacks);
            when(left > 0.0, [&] { give(fight, use, status, left, duration); });
            settleFall(fight, use.recipient, none);
        });
        return EffectOutcome::Done;
    }

    template <typename F>
    Number<F> likelihood(F& fight, const EffectUse<F>& use) const {
        const int status = findStatus(fight, use.recipient, m_status);
        if (!isPlanned(fight, status))
            return 0;
        const Flag<F> isBarred = isBarredBy(use.strike, fight.typeOf(use.recipient).statuses[status]);
        return chosenBy(isBarred && use.recipient == use.context.other, 0.0, [&] {
            const Flag<F> isResisted = m_unresisted ? evaluate(fight, *m_unresisted, use) == 0.0 : true;
            const Number<F> share = susceptibility(fight, use.recipient, status, isResisted);
            return chosenBy(
                isResisted && share > 0.0 && m_chanceTimes.has_value(),
                [&] { return share * evaluate(fight, *m_chanceTimes, use); }, share);
        });
    }

    Subject appliedStatus() const { return m_status; }

private:
    /// Code is also written for recipients that the effect never reaches, and gives up there.
    template <typename F>
    static bool isPlanned(const F& /*fight*/, int status) {
        failIf(Flag<F>(status == none), [] { Q_UNREACHABLE(); });
        return status != none;
    }

    template <typename F>
    void give(F& fight, const EffectUse<F>& use, int status, const Number<F>& stacks,
              const std::optional<Time<F>>& duration) const {
        const Who<F> recipient = use.recipient;
        const PlannedStatus& planned = fight.typeOf(recipient).statuses[status];
        // Before the stacks change, so that a value can build on the one that it replaces.
        for (int value = 0; value < std::ssize(planned.values); ++value) {
            const auto given = std::ranges::find(m_values, value, &KeyedRule::key);
            fight.valueOf(recipient, planned.at + 1 + value) = given == m_values.end()
                                                                   ? evaluate(fight, planned.values[value], recipient)
                                                                   : evaluate(fight, given->rule, use);
        }
        when(startStatus(fight, recipient, status, use.context.striker, stacks, duration),
             [&] { tickStatus(fight, recipient, status); });
    }

    Subject m_status{};
    std::optional<Rule> m_unresisted;
    std::optional<Rule> m_chanceTimes;
    std::optional<Rule> m_stacks;
    std::optional<Rule> m_duration;
    std::vector<KeyedRule> m_values;
};

} // namespace

EffectKind applyEffect() {
    return EffectKind::of<ApplyEffect>();
}

} // namespace steelyard
