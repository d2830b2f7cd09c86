#include "model/journeys/build_variants.h"

#include "model/game/character_fields.h"
#include "model/journeys/purchase_fields.h"

#include <QScopeGuard>

namespace steelyard {

namespace {

/// The order in which its slots were filled would tell builds apart that can share a plan.
void sortNewSlots(FightVariant& variant, int member, const Data& ownEquipment, ReadSet& reads) {
    const Path equipment = variant.member(0, member) / &CharacterFields::equipment;
    const Table& slotTable = *variant.project().table(tables::slotKinds);
    reads.add(Read::Kind::Members, tables::slotKinds);
    Data::Map worn = variant.project().value(equipment).map();
    const auto place = [&](const auto& entry) {
        return ownEquipment[entry.first].isEmpty() ? slotTable.positionOf(RecordId(entry.first)) : -1;
    };
    if (std::ranges::is_sorted(worn, {}, place))
        return;
    std::ranges::stable_sort(worn, {}, place);
    variant.set(equipment, worn);
}

} // namespace

RecordId itemFor(FightVariant& variant, const FoundItem& found) {
    if (found.values.empty())
        return found.item;
    Data::Map values;
    for (const auto& [field, value] : found.values)
        values.emplace_back(field.text(), Data::fromNumber(value));
    return variant.derive({tables::items, found.item}, std::move(values)).record;
}

FightVariant BuildVariants::withPerks(const Snapshot& project, const Build& build, const RecordId& fight,
                                      ReadSet& reads) const {
    FightVariant variant(project, &reads, fight, (fight.isEmpty() ? m_journey : fight).text());
    variant.put(0, {tables::characters, m_party.front()});
    variant.clearSideLevel(0);
    if (m_party.size() > 1)
        variant.setMembers(0, m_party);
    for (int member = 0; member < std::ssize(m_party); ++member)
        variant.member(0, member);
    const Path player = variant.lead(0);
    Data ranks = variant.project().value(player / &CharacterFields::ranks);
    for (const auto& [perk, more] : build.ranks)
        ranks = ranks.with(perk.text(), Data::fromNumber(ranks[perk.text()].number() + more));
    // A purchase acts as a perk does, once for each that is owned.
    for (const auto& [purchase, count] : build.purchases) {
        Environment environment(project, &reads);
        const auto stored = environment.record<PurchaseFields>(purchase);
        const Data perk =
            Data::Map{{fields::name.text(), stored.title()},
                      {fieldKey(&PerkFields::modifiers), stored[&PurchaseFields::modifiers].untyped().data()}};
        ranks = ranks.with(variant.add(tables::perks, purchase.text(), perk).record.text(), Data::fromNumber(count));
    }
    variant.set(player / &CharacterFields::ranks, ranks);
    for (const auto& [perk, more] : build.ranks)
        variant.useAbilitiesOf(player, {tables::perks, perk});
    return variant;
}

std::shared_ptr<const BuildVariants::Outfit> BuildVariants::outfit(const Snapshot& project, Build build,
                                                                   const RecordId& fight, ReadSet* callersReads) {
    constexpr qsizetype mostOutfits = 2000;
    const std::pair key(fight, build.key());
    std::unique_lock lock(m_mutex);
    if (const auto known = m_outfits.value(key); known && known->dependencies->holdIn(project))
        return known;
    lock.unlock();

    ReadSet reads;
    // A failure depends on what was read too.
    auto report = qScopeGuard([&] {
        if (callersReads)
            callersReads->add(reads);
    });
    Outfit made;
    if (!build.upgrades.empty()) {
        const std::map<RecordId, double> levels = std::exchange(build.upgrades, {});
        const std::shared_ptr<const Outfit> before = outfit(project, std::move(build), fight, &reads);
        reads.add(before->dependencies);
        FightVariant variant(project, &reads, before->additions);
        for (const auto& [upgrade, level] : levels)
            variant.fit(variant.lead(0), upgrade, static_cast<int>(level));
        made.additions = variant.additionsTo(project);
    } else if (build.gear.empty()) {
        made.additions = withPerks(project, build, fight, reads).additionsTo(project);
    } else {
        const auto [member, slot, found] = build.gear.back();
        build.gear.pop_back();
        const std::shared_ptr<const Outfit> before = outfit(project, std::move(build), fight, &reads);
        reads.add(before->dependencies);
        FightVariant variant(project, &reads, before->additions);
        variant.wear(variant.member(0, member), slot, itemFor(variant, found), found.affixes);
        sortNewSlots(variant, member,
                     project.value(Path{tables::characters, m_party[member]} / &CharacterFields::equipment), reads);
        made.additions = variant.additionsTo(project);
    }
    report.dismiss();
    made.dependencies = std::make_shared<const Dependencies>(project, std::move(reads));

    lock.lock();
    if (m_outfits.size() == mostOutfits)
        m_outfits.clear();
    return m_outfits[key] = std::make_shared<const Outfit>(std::move(made));
}

FightVariant BuildVariants::variantWith(const Snapshot& project, const Build& build, const RecordId& fight,
                                        ReadSet* reads) {
    const std::shared_ptr<const Outfit> worn = outfit(project, build, fight, reads);
    if (reads)
        reads->add(worn->dependencies);
    FightVariant variant(project, reads, worn->additions);
    for (int member = 0; member < std::ssize(m_party); ++member) {
        const Path levels = variant.member(0, member) / &CharacterFields::levels;
        Data all = variant.project().value(levels);
        // A companion who starts ahead waits for the player.
        for (const auto& [track, level] : build.levels)
            all = all.with(track.text(),
                           Data::fromNumber(member == 0 ? level : std::max(level, all[track.text()].number())));
        variant.set(levels, all);
    }
    return variant;
}

} // namespace steelyard
