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

    EffectOutcome apply(Fight& fight, const EffectUse& use) const override {
        const int recipient = use.recipient;
        const int status = findStatus(fight, recipient, m_status);
        const PlannedStatus& planned = fight.typeOf(recipient).statuses[status];
        double stacks = m_stacks ? evaluate(fight, *m_stacks, use) : 1;
        std::optional<Ticks> duration;
        if (m_duration)
            duration = ticksFromSeconds(evaluate(fight, *m_duration, use));
        if (stacks <= 0 || (duration && *duration <= Ticks()))
            return EffectOutcome::Done;

        stacks = makeRoomFor(fight, recipient, status, stacks);
        if (stacks <= 0) {
            settleFall(fight, recipient, none);
            return EffectOutcome::Done;
        }

        // Before the stacks change, so that a value can build on the one that it replaces.
        double* values = fight.frameOf(recipient) + planned.at + 1;
        for (int value = 0; value < std::ssize(planned.values); ++value) {
            const auto given = std::ranges::find(m_values, value, &KeyedRule::key);
            values[value] = given == m_values.end() ? evaluate(fight, planned.values[value], recipient)
                                                    : evaluate(fight, given->rule, use);
        }
        if (startStatus(fight, recipient, status, use.context.striker, stacks, duration))
            tickStatus(fight, recipient, status);
        settleFall(fight, recipient, none);
        return EffectOutcome::Done;
    }

    double likelihood(Fight& fight, const EffectUse& use) const override {
        const int status = findStatus(fight, use.recipient, m_status);
        if (use.recipient == use.context.other && isBarredBy(use.strike, fight.typeOf(use.recipient).statuses[status]))
            return 0;
        const bool isResisted = !m_unresisted || evaluate(fight, *m_unresisted, use) == 0;
        const double share = susceptibility(fight, use.recipient, status, isResisted);
        return m_chanceTimes && isResisted && share > 0 ? share * evaluate(fight, *m_chanceTimes, use) : share;
    }
    Subject appliedStatus() const override { return m_status; }

private:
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
