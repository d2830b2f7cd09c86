#include "model/charts/peer_trial.h"

#include "model/base/tr.h"
#include "model/fights/plan/fight_fields.h"
#include "model/game/loadout.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

class PartyPicker {
public:
    PartyPicker(Environment& environment, const PeerTrial& trial)
        : m_environment(environment), m_trial(trial), m_subject(trial.subject) {}

    PeerTrial pick() {
        const std::vector<RecordId> fights =
            m_trial.fight.isEmpty() ? finished(tables::fights) : std::vector{m_trial.fight};
        // Those who fight come first, in the order of the fights.
        std::vector<RecordId> characters;
        for (const RecordId& fight : fights) {
            for (const std::vector<RecordId>& side : sidesOf(fight))
                characters.insert(characters.end(), side.begin(), side.end());
        }
        const std::vector<RecordId> fighters = characters;
        std::ranges::copy(finished(tables::characters), std::back_inserter(characters));
        if (characters.empty())
            throw Failure{ErrorKind::NeverReached, Tr::tr("Add a character, to see this tried in a fight.")};
        if (m_subject.table == tables::characters)
            m_trial.wearer = m_subject.record;
        else if (m_trial.wearer.isEmpty())
            m_trial.wearer = std::ranges::max(characters, {}, [&](const RecordId& id) {
                // Having an item counts only for those who fight: others may be specialists who can use little else.
                const bool isBystander = m_subject.table == tables::items && std::ranges::count(fighters, id) == 0;
                return std::min(suitability(id), isBystander ? 1 : HUGE_VAL);
            });

        RecordId foe;
        for (const RecordId& fight : fights) {
            const std::vector<std::vector<RecordId>> sides = sidesOf(fight);
            const auto hasWearer = [&](const auto& side) { return std::ranges::count(side, m_trial.wearer) > 0; };
            const auto other =
                std::ranges::find_if(sides, [&](const auto& side) { return !side.empty() && !hasWearer(side); });
            const bool isOwn = std::ranges::any_of(sides, hasWearer);
            if (other == sides.end() || (!isOwn && !foe.isEmpty()))
                continue;
            const auto isLikeWearer = [this](const std::vector<RecordId>& side) {
                return side.empty() ||
                       Character(m_environment, side.front()).body() == Character(m_environment, m_trial.wearer).body();
            };
            const bool isOfLastSide = sides.back().empty() || (isLikeWearer(sides.back()) && !isLikeWearer(*other));
            foe = (isOwn || isOfLastSide ? *other : sides.back()).front();
            m_trial.fight = fight;
            if (isOwn)
                break;
        }
        if (m_trial.opponent.isEmpty()) {
            const auto other =
                std::ranges::find_if(characters, [&](const RecordId& id) { return id != m_trial.wearer; });
            const RecordId anyone = other == characters.end() ? m_trial.wearer : *other;
            m_trial.opponent = foe.isEmpty() ? anyone : foe;
        }
        return m_trial;
    }

private:
    std::vector<RecordId> finished(const TableId& table) { return finishedBeside(m_environment, table, m_subject); }

    std::vector<std::vector<RecordId>> sidesOf(const RecordId& fight) {
        std::vector<std::vector<RecordId>> sides;
        for (const Data& side : m_environment.record<FightFields>(fight).at(&FightFields::sides).data().list()) {
            sides.emplace_back();
            for (const Data& member : side[fieldKey(&SideFields::members)].list()) {
                if (m_environment.hasRecord(tables::characters, RecordId(member.text())))
                    sides.back().emplace_back(member.text());
            }
        }
        return sides;
    }

    /// 2 if the character has the subject, 1 if it could, else 0. For a perk, the level on its track counts first.
    double suitability(const RecordId& id) {
        const Character character(m_environment, id);
        const RecordId& wanted = m_subject.record;
        if (m_subject.table == tables::classes)
            return character[&CharacterFields::characterClass].is(wanted) ? 2 : 1;
        if (m_subject.table == tables::perks) {
            const StoredReference track = m_environment.record<PerkFields>(wanted)[&PerkFields::track];
            return (track.isEmpty() ? 0 : 2 * character.level(track.id())) + (character.ranks(wanted) > 0 ? 2 : 1);
        }
        const bool isItem = m_subject.table == tables::items;
        const Result<RecordId> place = isItem ? slotForItem(m_environment, id, Gear(m_environment, wanted)) : Failure{};
        Compiler compiler;
        int best =
            place && (place->isEmpty() ||
                      character.brokenRules(compiler, {*place, Gear(m_environment, wanted)}, RuleEffect::Inactive)
                          .isEmpty())
                ? 1
                : 0;
        for (const auto& [slot, gear] : character.equipment()) {
            if (isItem ? gear.item == wanted : std::ranges::count(gear.upgrades, wanted) > 0)
                return 2;
            if (!isItem && fitRefusals(m_environment, Gear(m_environment, gear.item), wanted).isEmpty())
                best = 1;
        }
        return best;
    }

    Environment& m_environment;
    PeerTrial m_trial;
    Path m_subject;
};

} // namespace

std::vector<RecordId> finishedBeside(Environment& environment, const TableId& table, const Path& subject) {
    std::vector<RecordId> ids = environment.members(table);
    std::erase_if(ids,
                  [&](const RecordId& id) { return Path{table, id} != subject && environment.isDraft(table, id); });
    return ids;
}

PeerTrial withPartiesPicked(Environment& environment, const PeerTrial& trial) {
    return PartyPicker(environment, trial).pick();
}

} // namespace steelyard
