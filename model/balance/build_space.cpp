#include "model/balance/build_space.h"

#include "model/balance/balance_fields.h"
#include "model/base/tr.h"
#include "model/fights/compile/roster.h"
#include "model/fights/plan/fight_fields.h"
#include "model/game/ladder.h"
#include "model/game/loadout.h"
#include "model/game/perks.h"
#include "model/project/builtin_ids.h"
#include "model/project/drafts.h"

namespace steelyard {
namespace {

constexpr int mostRanksTried = 20;

template <typename Fields>
BuildOption pricedOption(const StoredRecord<Fields>& record) {
    return {record.path(), record.title(), 1, record[&Fields::price].optional().value_or(0)};
}

/// It is tried at its top level, so it costs the climb too.
BuildOption upgradeOption(Environment& environment, const RecordId& upgrade) {
    BuildOption option = pricedOption(environment.record<UpgradeFields>(upgrade));
    const Ladder ladder = planLadder(environment, upgrade);
    option.money += ladder.top() > 0 ? ladder.meanSpent(ladder.top(), moneyOf(environment)) : 0;
    return option;
}

} // namespace

BuildSpace::BuildSpace(const Snapshot& snapshot, const RecordId& search) : m_snapshot(snapshot) {
    Environment environment(snapshot);
    const auto record = environment.record<SearchFields>(search);
    m_fight = record[&SearchFields::fight].id();
    m_character =
        record[&SearchFields::character].isEmpty()
            ? environment.record<FightFields>(m_fight)[&FightFields::sides]["1"][&SideFields::members]["1"].id()
            : record[&SearchFields::character].id();
    m_money = record[&SearchFields::money].optional();
    m_points = record[&SearchFields::points].optional();
    // Perks come first, since an item may need what they give, and upgrades last, since they need an item.
    addPerks(environment, search);
    addSlots(environment, search);
    for (const RecordId& upgrade : record[&SearchFields::upgrades].ids())
        m_choices.push_back({{}, {}, {upgradeOption(environment, upgrade)}});
    std::erase_if(m_choices, [](const BuildChoice& choice) { return choice.options.empty(); });
    if (m_choices.empty())
        record[&SearchFields::slotList].fail(Tr::tr("choose the slots, upgrades or perks to try"));
    const std::unique_ptr<FightVariant> bare = bareVariant();
    m_givenFaults = faultsOf(*bare);
    const RecordId lead = bare->lead(0).record;
    Environment stripped(bare->project());
    for (const BuildChoice& choice : m_choices) {
        Compiler compiler;
        if (const std::optional<double> left =
                choice.track.isEmpty() || m_points ? std::nullopt : pointsLeft(compiler, stripped, lead, choice.track))
            m_pointsByTrack[choice.track] = std::max(0.0, *left);
    }
}

void BuildSpace::addSlots(Environment& environment, const RecordId& search) {
    const Character wearer(environment, m_character);
    std::vector<RecordId> items = environment.record<SearchFields>(search)[&SearchFields::items].ids();
    if (items.empty())
        items = finishedRecords(m_snapshot.table(tables::items));
    for (const RecordId& slot : environment.record<SearchFields>(search)[&SearchFields::slotList].ids()) {
        BuildChoice& choice = m_choices.emplace_back(slot);
        for (const RecordId& item : items) {

            if (std::ranges::count(slotsFor(wearer, Gear(environment, item)), slot) > 0)
                choice.options.push_back(pricedOption(environment.record<ItemFields>(item)));
        }
    }
}

void BuildSpace::addPerks(Environment& environment, const RecordId& search) {
    const std::vector<RecordId> tracks = environment.record<SearchFields>(search)[&SearchFields::tracks].ids();
    const std::vector<RecordId> others = environment.record<SearchFields>(search)[&SearchFields::perks].ids();
    const Character character(environment, m_character);
    for (const RecordId& perk : perksOpenTo(environment, character[&CharacterFields::characterClass].uncheckedId())) {
        const auto stored = environment.record<PerkFields>(perk);
        const RecordId track = stored[&PerkFields::track].uncheckedId();
        const bool isLocked =
            !track.isEmpty() && character.level(track) < stored[&PerkFields::unlockLevel].optional().value_or(0);
        if (isLocked ||
            (std::ranges::count(others, perk) == 0 && (std::ranges::count(tracks, track) == 0 || stored.isDraft())))
            continue;
        BuildChoice& choice = m_choices.emplace_back(RecordId(), track);
        const int most = static_cast<int>(
            std::min<double>(stored[&PerkFields::maxRanks].optional().value_or(mostRanksTried), mostRanksTried));
        choice.hasMoreRanks = stored[&PerkFields::maxRanks].optional().value_or(HUGE_VAL) > most;
        for (int ranks = 1; ranks <= most; ++ranks) {
            const QString title =
                environment.title(tables::perks, perk) + (most > 1 ? u' ' + QString::number(ranks) : QString());
            choice.options.push_back(
                {Path{tables::perks, perk}, title, ranks, 0, ranks * stored[&PerkFields::cost].number()});
        }
        if (const std::optional<double> limit =
                track.isEmpty() ? std::nullopt
                                : environment.record<TrackFields>(track)[&TrackFields::maxPerks].optional())
            m_mostPerks[track] = *limit;
    }
}

std::vector<const BuildOption*> BuildSpace::optionsOf(const BuildPicks& picks) const {
    std::vector<const BuildOption*> options;
    for (std::size_t i = 0; i < picks.size(); ++i) {
        if (picks[i] > 0)
            options.push_back(&m_choices[i].options[picks[i] - 1]);
    }
    return options;
}

BuildCost BuildSpace::costOf(const BuildPicks& picks) const {
    BuildCost cost;
    for (const BuildOption* option : optionsOf(picks))
        cost = {cost.money + option->money, cost.points + option->points};
    return cost;
}

bool BuildSpace::isAffordable(const BuildPicks& picks) const {
    constexpr double speck = 1e-9;
    QHash<RecordId, double> perks;
    QHash<RecordId, double> points;
    for (std::size_t i = 0; i < picks.size(); ++i) {
        const RecordId& track = m_choices[i].track;
        if (picks[i] == 0 || track.isEmpty())
            continue;
        ++perks[track];
        points[track] += m_choices[i].options[picks[i] - 1].points;
        if (perks[track] > m_mostPerks.value(track, HUGE_VAL) ||
            points[track] > m_pointsByTrack.value(track, HUGE_VAL) + speck)
            return false;
    }
    const BuildCost cost = costOf(picks);
    return cost.money <= m_money.value_or(HUGE_VAL) + speck && cost.points <= m_points.value_or(HUGE_VAL) + speck;
}

QStringList BuildSpace::cutPerks() const {
    QStringList titles;
    for (std::size_t choice = 0; choice < m_choices.size(); ++choice) {
        BuildPicks alone(m_choices.size());
        alone[choice] = static_cast<int>(m_choices[choice].options.size());
        if (m_choices[choice].hasMoreRanks && isAffordable(alone))
            titles << m_choices[choice].options.back().title;
    }
    return titles;
}

bool BuildSpace::extend(BuildPicks& picks, std::size_t from, std::size_t most, std::vector<BuildPicks>& found) const {
    found.push_back(picks);
    for (std::size_t choice = from; choice < picks.size() && found.size() <= most; picks[choice++] = 0) {
        for (picks[choice] = 1; picks[choice] <= std::ssize(m_choices[choice].options) && found.size() <= most;
             ++picks[choice]) {
            if (isAffordable(picks))
                extend(picks, choice + 1, most, found);
        }
    }
    return found.size() <= most;
}

std::optional<std::vector<BuildPicks>> BuildSpace::all(std::size_t most) const {
    BuildPicks picks(m_choices.size());
    std::vector<BuildPicks> found;
    return extend(picks, 0, most, found) ? std::optional(found) : std::nullopt;
}

std::unique_ptr<FightVariant> BuildSpace::bareVariant() const {
    auto variant = std::make_unique<FightVariant>(m_snapshot, nullptr, m_fight, Tr::tr("Build"));
    variant->put(0, {tables::characters, m_character});
    for (const BuildChoice& choice : m_choices) {
        if (choice.slot.isEmpty())
            variant->strip(0, choice.options.front().record);
        else
            variant->set(variant->lead(0) / &CharacterFields::equipment / choice.slot, {});
    }
    return variant;
}

QSet<QString> BuildSpace::faultsOf(FightVariant& variant) const {
    const RecordId lead = variant.lead(0).record;
    Environment environment(variant.project());
    Compiler compiler;
    QSet<QString> faults;
    for (const std::vector<Problem>& problems :
         {loadoutProblems(compiler, environment, lead), perkProblems(compiler, environment, lead)}) {
        for (const Problem& problem : problems) {
            if (problem.severity == Severity::Error)
                faults.insert(problem.text());
        }
    }
    return faults;
}

std::unique_ptr<FightVariant> BuildSpace::variantWith(const BuildPicks& picks) const {
    std::unique_ptr<FightVariant> variant = bareVariant();
    const Path lead = variant->lead(0);
    try {
        for (std::size_t i = 0; i < picks.size(); ++i) {
            const BuildOption* option = picks[i] == 0 ? nullptr : &m_choices[i].options[picks[i] - 1];
            if (option && option->record.table == tables::items)
                variant->wear(lead, m_choices[i].slot, option->record.record);
            else if (option)
                variant->put(0, option->record);
            if (option && option->record.table == tables::perks)
                variant->set(lead / &CharacterFields::ranks / option->record.record, option->ranks);
        }
    } catch (const Failure& error) {
        if (error.kind == ErrorKind::NeverReached)
            return nullptr;
        throw;
    }
    // One choice may have pushed another out, as a two-handed weapon does a shield.
    Environment environment(variant->project());
    const std::vector<Equipped> worn = Character(environment, lead.record).equipment();
    for (std::size_t i = 0; i < picks.size(); ++i) {
        const Path& record = m_choices[i].options[std::max(picks[i], 1) - 1].record;
        const auto holds = [&](const Equipped& it) {
            return record.table == tables::items ? it.slot == m_choices[i].slot && it.gear.item == record.record
                                                 : std::ranges::count(it.gear.upgrades, record.record) > 0;
        };
        if (picks[i] > 0 && record.table != tables::perks && std::ranges::none_of(worn, holds))
            return nullptr;
    }
    return m_givenFaults.contains(faultsOf(*variant)) ? std::move(variant) : nullptr;
}

} // namespace steelyard
