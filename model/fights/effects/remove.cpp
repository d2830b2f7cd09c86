#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/statuses.h"

namespace steelyard {
namespace {

class RemoveEffect final : public Effect {
public:
    static Kind describe() {
        return {{"remove", Tr::tr("remove a status")}, {shared(&EffectFields::status), shared(&EffectFields::stacks)}};
    }
    static constexpr EffectTraits traits{.removesStatus = true};

    explicit RemoveEffect(const EffectPlanning& planning)
        : m_status(planning.rules.subject(tables::statuses, planning.effect[&EffectFields::status].id())),
          m_stacks(planning.optional(planning.effect[&EffectFields::stacks])) {}

    template <typename F>
    ValueIn<F, EffectOutcome> apply(F& fight, const EffectUse<F>& use) const {
        if (const int status = findStatus(fight, use.recipient, m_status); status != none) {
            removeStatus(fight, use.recipient, status, m_stacks ? evaluate(fight, *m_stacks, use) : HUGE_VAL);
            settleFall(fight, use.recipient, none);
        }
        return EffectOutcome::Done;
    }

private:
    Subject m_status;
    std::optional<Rule> m_stacks;
};

} // namespace

EffectKind removeEffect() {
    return EffectKind::of<RemoveEffect>();
}

} // namespace steelyard
