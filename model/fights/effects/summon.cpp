#include "model/fights/effects/effect_kind.h"
#include "model/fights/engine/presence.h"

namespace steelyard {
namespace {

struct SummonFields : FieldSet {
    ReferenceField character = add(referenceTo(tables::characters, "character", Tr::tr("Character")));
    IntegerField most = add(Field("most", Tr::tr("At most"), Tr::tr("How many of them the side can have at once."))
                                .exportedOnceSet()
                                .atLeast(1)
                                .atMost(100)
                                .byDefault(1));
};

class SummonEffect final : public Effect {
public:
    static Kind describe() {
        const SummonFields own;
        return {{"summon", Tr::tr("summon")}, {own.defOf(own.character), own.defOf(own.most)}};
    }
    static constexpr EffectTraits traits{.recipient = Recipient::Self, .mayBeImpossible = true};

    static void addToRoster(RosterBuilder& builder, const EffectReach& reach) {
        const auto own = reach.effect.as<SummonFields>();
        builder.addSummons(reach.origin.owner, own[&SummonFields::character],
                           static_cast<int>(own[&SummonFields::most].number()));
    }

    explicit SummonEffect(const EffectPlanning& planning) {
        const auto own = planning.effect.as<SummonFields>();
        const Roster& roster = planning.rules.roster();
        m_type = roster.typeOf(own[&SummonFields::character].id(), roster.entries[planning.origin.owner].play);
        m_most = static_cast<int>(own[&SummonFields::most].number());
    }

    template <typename F>
    EffectCost<F> cost(const F& fight, const PlannedEffect& /*effect*/, const EffectContext<F>& context) const {
        const auto isFull = [this](const Fight& own, int summoner) { return freePlace(own, summoner) == none; };
        const Flag<F> hasNoRoom = callDirectly(fight, isFull, context.owner);
        return {hasNoRoom, !hasNoRoom};
    }

    EffectOutcome apply(Fight& fight, const EffectUse<Fight>& use) const {
        if (const int place = freePlace(fight, use.recipient); place != none)
            enter(fight, place,
                  {.kind = EventKind::Summon,
                   .actor = use.recipient,
                   .target = place,
                   .subject = use.context.credit,
                   .sentence = sentence});
        return EffectOutcome::Done;
    }

    static bool mayHurt() { return true; }

private:
    static QString sentence(const EventWords& words) { return Tr::tr("%1 summons %2").arg(words.actor, words.target); }

    /// `none` if as many stand as may.
    int freePlace(const Fight& fight, int summoner) const {
        const PlannedSide& side = fight.plan().sides[fight.sideOf(summoner)];
        int free = none;
        int standing = 0;
        for (int place = side.end - 1; place >= side.first + side.members; --place) {
            if (fight.typeNumberOf(place) != m_type)
                continue;
            standing += fight.isStanding(place) ? 1 : 0;
            free = fight.isStanding(place) ? free : place;
        }
        return standing < m_most ? free : none;
    }

    int m_type = 0;
    int m_most = 1;
};

} // namespace

EffectKind summonEffect() {
    return EffectKind::of<SummonEffect>();
}

} // namespace steelyard
