#include "model/economy/affix_pool.h"

#include "model/game/amounts.h"

namespace steelyard {
namespace {

/// The place of the last digit that either number has.
double lastDigitOf(double low, double high) {
    const auto isMultiple = [](double value, double step) {
        return std::abs(std::remainder(value, step)) < step * 1e-6;
    };
    double step = 1;
    while (step > 2e-6 && (!isMultiple(low, step) || !isMultiple(high, step)))
        step /= 10;
    // Shares from 10% to 20% go by single points.
    return step < 1 ? std::min(withoutNoise(step), 0.01) : 1;
}

PlannedAffix planAffix(const StoredRecord<AffixFields>& stored) {
    PlannedAffix affix{.id = stored.id(),
                       .side = stored[&AffixFields::side],
                       .tier = stored[&AffixFields::tier].optional().value_or(0),
                       .weight = stored[&AffixFields::weight].number(),
                       .low = stored[&AffixFields::low].number(),
                       .fromLevel = stored[&AffixFields::itemLevel].optional().value_or(-HUGE_VAL),
                       .toLevel = stored[&AffixFields::maxItemLevel].optional().value_or(HUGE_VAL)};
    double high = stored[&AffixFields::high].optional().value_or(affix.low);
    // A penalty is often written from its mild end: -5 to -10.
    if (high < affix.low)
        std::swap(affix.low, high);
    affix.step = stored[&AffixFields::step].optional().value_or(lastDigitOf(affix.low, high));
    affix.values = static_cast<int>(std::min(std::floor((high - affix.low) / affix.step + 1e-9) + 1, maxDiceSides));
    return affix;
}

} // namespace

AffixPool AffixPool::atLevel(std::optional<double> level) const {
    AffixPool pool = *this;
    std::erase_if(pool.affixes, [level](const PlannedAffix& it) {
        return it.weight <= 0 || (level && (*level < it.fromLevel || *level > it.toLevel));
    });
    return pool;
}

std::vector<RolledAffix> AffixPool::roll(Chance& chance, RollKind kind) const {
    std::vector<double> weights(affixes.size());
    std::ranges::transform(affixes, weights.begin(), &PlannedAffix::weight);
    std::array<int, 2> room = mostOnSide;
    std::map<int, double> drawn;
    for (int left = fewest - 1 + static_cast<int>(chance.dice(kind, 1, most - fewest + 1)); left > 0; --left) {
        for (std::size_t index = 0; index < weights.size(); ++index) {
            if (room[static_cast<std::size_t>(affixes[index].side)] == 0)
                weights[index] = 0;
        }
        while (!weights.empty() && weights.back() == 0)
            weights.pop_back();
        if (weights.empty())
            break;
        const int chosen = chance.among(kind, weights);
        const PlannedAffix& affix = affixes[chosen];
        drawn[chosen] = affix.valueAt(static_cast<int>(chance.dice(kind, 1, affix.values)) - 1);
        --room[static_cast<std::size_t>(affix.side)];
        for (std::size_t index = 0; index < weights.size(); ++index) {
            if (affixes[index].group == affix.group)
                weights[index] = 0;
        }
    }
    std::vector<RolledAffix> rolled;
    rolled.reserve(drawn.size());
    for (const auto& [index, value] : drawn)
        rolled.push_back({affixes[index].id, value});
    return rolled;
}

AffixPool planAffixes(Environment& environment, const RecordId& randomGear, const RecordId& item) {
    const auto record = environment.record<RandomGearFields>(randomGear);
    AffixPool pool{.fewest = static_cast<int>(record[&RandomGearFields::fewest].number()),
                   .most = static_cast<int>(record[&RandomGearFields::most].number()),
                   .itemLevel = record[&RandomGearFields::itemLevel].optional()};
    // Raising the fewest above the usual most is no mistake.
    if (pool.most < pool.fewest)
        pool.most = pool.fewest;
    const auto limit = [&](IntegerField RandomGearFields::* field) {
        return static_cast<int>(std::min<double>(record[field].optional().value_or(pool.most), pool.most));
    };
    pool.mostOnSide = {limit(&RandomGearFields::mostPrefixes), limit(&RandomGearFields::mostSuffixes)};
    const std::vector<RecordId> listed = record[&RandomGearFields::affixes].ids();
    const RecordId kind =
        item.isEmpty() ? RecordId() : environment.record<ItemFields>(item)[&ItemFields::kind].uncheckedId();
    QHash<QString, std::size_t> groups;
    for (const RecordId& id : builtInMembers(environment, tables::affixes)) {
        const auto stored = environment.record<AffixFields>(id);
        const std::vector<RecordId> kinds = stored[&AffixFields::kinds].ids();
        if ((!listed.empty() && !contains(listed, id)) || (!kinds.empty() && !item.isEmpty() && !contains(kinds, kind)))
            continue;
        const QString name = stored[&AffixFields::group].simplified().toCaseFolded();
        const QString group = name.isEmpty() ? u'\n' + id.text() : name;
        if (!groups.contains(group))
            groups.insert(group, pool.groups++);
        pool.affixes.push_back(planAffix(stored));
        pool.affixes.back().group = groups[group];
    }
    return pool;
}

} // namespace steelyard
