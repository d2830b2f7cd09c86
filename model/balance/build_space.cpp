#include "model/balance/build_space.h"

#include "model/base/tr.h"
#include "model/combat/roster.h"
#include "model/project/builtin_ids.h"
#include "model/project/drafts.h"
#include "model/rules/loadout.h"
#include "model/rules/perks.h"

namespace steelyard {
namespace {

constexpr int mostRanksTried = 20;

double priceOf(Environment& environment, const Path& record) {
    const FieldId price("price");
    if (!environment.snapshot().table(record.table)->schema().field(price))
        return 0;
    const Stored stored = environment.field(record.table, record.record, price);
    Compiler compiler;
    return stored.isEmpty() ? 0 : stored.fixedNumber(compiler);
}

std::optional<double> limitOf(const Stored& stored) {
    return stored.isEmpty() ? std::nullopt : std::optional(stored.number());
}

} // namespace

BuildSpace::BuildSpace(const Snapshot& snapshot, const RecordId& search) : m_snapshot(snapshot) {
    Environment environment(snapshot);
    const auto field = [&](const char* name) { return environment.field(tables::searches, search, name); };
    m_fight = field("fight").reference();
    m_character = field("character").isEmpty()
                      ? environment.field(tables::fights, m_fight, fields::sides)["1"]["members"]["1"].reference()
                      : field("character").reference();
    m_money = limitOf(field("money"));
    m_points = limitOf(field("points"));
    // Perks come first, since an item may need what they give, and upgrades last, since they need an item.
    addPerks(environment, search);
    addSlots(environment, search);
    for (const RecordId& upgrade : field("upgrades").references()) {
        const Path record{tables::upgrades, upgrade};
        m_choices.push_back(
            {{}, {}, {{record, environment.title(record.table, upgrade), 1, priceOf(environment, record)}}});
    }
    std::erase_if(m_choices, [](const BuildChoice& choice) { return choice.options.empty(); });
    if (m_choices.empty())
        field("slots").fail(Tr::tr("choose the slots, upgrades or perks to try"));
    const std::unique_ptr<Stage> bare = bareStage();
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
    std::vector<RecordId> items = environment.field(tables::searches, search, "items").references();
    if (items.empty())
        items = finishedRecords(m_snapshot.table(tables::items));
    for (const RecordId& slot : environment.field(tables::searches, search, "slots").references()) {
        BuildChoice& choice = m_choices.emplace_back(slot);
        for (const RecordId& item : items) {
            const Path record{tables::items, item};
            if (std::ranges::count(slotsFor(wearer, Gear(environment, item)), slot) > 0)
                choice.options.push_back(
                    {record, environment.title(record.table, item), 1, priceOf(environment, record)});
        }
    }
}

void BuildSpace::addPerks(Environment& environment, const RecordId& search) {
    const std::vector<RecordId> tracks = environment.field(tables::searches, search, "tracks").references();
    const std::vector<RecordId> others = environment.field(tables::searches, search, "perks").references();
    const Character character(environment, m_character);
    for (const RecordId& perk : perksOpenTo(environment, RecordId(character.field(fields::characterClass).text()))) {
        const auto field = [&](const char* name) { return environment.field(tables::perks, perk, name); };
        const RecordId track(field("track").text());
        const bool isLocked = !track.isEmpty() && character.level(track) < limitOf(field("unlock_level")).value_or(0);
        if (isLocked || (std::ranges::count(others, perk) == 0 &&
                         (std::ranges::count(tracks, track) == 0 || field("draft").data().isTrue())))
            continue;
        BuildChoice& choice = m_choices.emplace_back(RecordId(), track);
        const int most =
            static_cast<int>(std::min<double>(limitOf(field("max_ranks")).value_or(mostRanksTried), mostRanksTried));
        choice.hasMoreRanks = limitOf(field("max_ranks")).value_or(HUGE_VAL) > most;
        for (int ranks = 1; ranks <= most; ++ranks) {
            const QString title =
                environment.title(tables::perks, perk) + (most > 1 ? u' ' + QString::number(ranks) : QString());
            choice.options.push_back({Path{tables::perks, perk}, title, ranks, 0, ranks * field("cost").number()});
        }
        if (const std::optional<double> limit =
                track.isEmpty() ? std::nullopt : limitOf(environment.field(tables::tracks, track, "max_perks")))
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

std::unique_ptr<Stage> BuildSpace::bareStage() const {
    auto stage = std::make_unique<Stage>(m_snapshot, nullptr, m_fight, Tr::tr("Build"));
    stage->cast(0, {tables::characters, m_character});
    for (const BuildChoice& choice : m_choices) {
        if (choice.slot.isEmpty())
            stage->strip(0, choice.options.front().record);
        else
            stage->set(stage->lead(0) / fields::equipment / choice.slot, {});
    }
    return stage;
}

QSet<QString> BuildSpace::faultsOf(Stage& stage) const {
    const RecordId lead = stage.lead(0).record;
    Environment environment(stage.project());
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

std::unique_ptr<Stage> BuildSpace::stage(const BuildPicks& picks) const {
    std::unique_ptr<Stage> stage = bareStage();
    const Path lead = stage->lead(0);
    try {
        for (std::size_t i = 0; i < picks.size(); ++i) {
            const BuildOption* option = picks[i] == 0 ? nullptr : &m_choices[i].options[picks[i] - 1];
            if (option && option->record.table == tables::items)
                stage->wear(lead, m_choices[i].slot, option->record.record);
            else if (option)
                stage->cast(0, option->record);
            if (option && option->record.table == tables::perks)
                stage->set(lead / fields::ranks / option->record.record, option->ranks);
        }
    } catch (const Failure& error) {
        if (error.kind == ErrorKind::NeverReached)
            return nullptr;
        throw;
    }
    // One choice may have pushed another out, as a two-handed weapon does a shield.
    Environment environment(stage->project());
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
    return m_givenFaults.contains(faultsOf(*stage)) ? std::move(stage) : nullptr;
}

} // namespace steelyard
