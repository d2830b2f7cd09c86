#include "model/fights/planner/side_planner.h"

#include <map>

namespace steelyard {

SidePlanner::SidePlanner(Environment& environment, Roster& roster, FightPlan& plan, std::span<const RecordId> leads)
    : m_environment(environment), m_roster(roster), m_plan(plan) {
    const auto sides = environment.record<FightFields>(plan.fight)[&FightFields::sides];
    m_sides = sides.entries();
    int fighters = 0;
    for (const auto& side : m_sides) {
        std::vector waves{side[&SideFields::members]};
        if (waves.front().entries().empty())
            waves.front().fail(Tr::tr("a side needs at least one character"));
        for (const auto& wave : side[&SideFields::waves].entries())
            waves.push_back(wave[&WaveFields::members]);
        std::vector<Member> members;
        for (int wave = 0; wave < std::ssize(waves); ++wave) {
            for (const StoredReference& member : waves[wave].entries()) {
                if (++fighters > maxFighters)
                    member.fail(Tr::tr("a fight holds at most %1 characters").arg(maxFighters));
                const bool isReplaced = members.empty() && m_members.size() < leads.size();
                members.push_back({roster.addType(isReplaced ? leads[m_members.size()] : member.id(),
                                                  side[&SideFields::plays], member),
                                   wave});
                roster.entries[members.back().type].sides.insert(static_cast<int>(m_members.size()));
            }
        }
        m_members.push_back(std::move(members));
    }
    if (m_sides.size() < 2)
        sides.fail(Tr::tr("a fight needs at least two sides"));
}

void SidePlanner::addFighters() {
    for (std::size_t side = 0; side < m_sides.size(); ++side)
        addSide(m_sides[side], m_members[side]);
}

void SidePlanner::addSide(const StoredGroup<SideFields>& stored, const std::vector<Member>& members) {
    const int number = static_cast<int>(m_plan.sides.size());
    PlannedSide side{.first = static_cast<int>(m_plan.fighters.size()), .members = static_cast<int>(members.size())};
    side.active =
        static_cast<int>(std::min<double>(stored[&SideFields::active].optional().value_or(maxFighters), maxFighters));
    side.entersAtRoundEnd = m_plan.takesTurns() && stored[&SideFields::enters] == Entering::RoundEnd;
    for (int index = 0; index < side.members; ++index) {
        const auto [type, wave] = members[index];
        addFighter({.side = number, .type = type, .wave = wave, .isReserve = wave > 0 || index >= side.active});
    }
    std::map<int, int> places;
    for (const RosterEntry& entry : m_roster.entries) {
        for (const auto& [type, most] : entry.summons) {
            if (entry.sides.contains(number))
                places[type] = std::max(places[type], most);
        }
    }
    for (const auto& [type, most] : places) {
        for (int place = 0; place < most; ++place)
            addFighter({.side = number, .type = type, .isSummoned = true});
    }
    side.end = static_cast<int>(m_plan.fighters.size());

    const QString name = stored[&SideFields::name];
    const QString others = side.members > 1 ? " +" + QString::number(side.members - 1) : QString();
    m_plan.sideNames << (name.isEmpty() ? m_plan.fighters[side.first].name + others : name);
    m_plan.unfailing.push_back(stored[&SideFields::unfailing]);
    m_plan.sides.push_back(side);
}

void SidePlanner::addFighter(Fighter fighter) {
    const RosterEntry& entry = m_roster.entries[fighter.type];
    if (m_plan.fighters.size() == maxFighters)
        entry.mention.fail(Tr::tr("a fight holds at most %1 characters").arg(maxFighters));
    const QString name = m_environment.title(tables::characters, entry.character);
    const auto isOwn = [&](const FighterGroup& group) {
        return group.side == fighter.side && group.character == entry.character;
    };
    if (std::ranges::none_of(m_plan.groups, isOwn))
        m_plan.groups.push_back({fighter.side, entry.character, name});
    fighter.group = positionOf(m_plan.groups, true, isOwn);
    m_plan.groups[fighter.group].members += fighter.isSummoned ? 0 : 1;
    const int copy = ++m_copies[name];
    fighter.name = copy == 1 ? name : name + u' ' + QString::number(copy);
    m_plan.fighters.push_back(std::move(fighter));
}

} // namespace steelyard
