#include "model/fights/planner/side_levels.h"

#include "model/fights/plan/fight_fields.h"
#include "model/game/growth.h"

#include <map>

namespace steelyard {
namespace {

std::vector<RecordId> allMembersOf(const StoredGroup<SideFields>& side) {
    std::vector<RecordId> members = side[&SideFields::members].ids();
    for (const auto& wave : side[&SideFields::waves].entries())
        std::ranges::copy(wave[&WaveFields::members].ids(), std::back_inserter(members));
    return members;
}

} // namespace

Environment& withSideLevels(Environment& environment, const RecordId& fight, std::span<const RecordId> leads,
                            std::optional<Environment>& room) {
    const auto sides = environment.record<FightFields>(fight)[&FightFields::sides].entries();
    if (std::ranges::all_of(sides, [](const auto& side) { return side[&SideFields::level].isEmpty(); }))
        return environment;
    std::map<RecordId, double> levels;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const StoredFormula wanted = sides[index][&SideFields::level];
        const double level = wanted.isEmpty() ? 0 : std::floor(wanted.fixedNumber());
        std::vector<RecordId> members = allMembersOf(sides[index]);
        if (index < leads.size() && !members.empty())
            members.front() = leads[index];
        for (const RecordId& member : members) {
            if (levels.try_emplace(member, level).first->second != level)
                wanted.fail(Tr::tr("%1 is on two sides, which must then have the same level; use a copy of it")
                                .arg(environment.title(tables::characters, member)));
        }
        if (level > 0) {
            Snapshot changed = withLevel(room ? *room : environment, members, level);
            room.emplace(std::move(changed), environment.reads());
        }
    }
    return room ? *room : environment;
}

} // namespace steelyard
