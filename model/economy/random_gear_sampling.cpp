// Rolls an item again and again, for its power and for the odds that cannot be had exactly.

#include "model/base/cancel.h"
#include "model/economy/random_gear_study.h"
#include "model/fights/study/fight_variant.h"
#include "model/game/character.h"
#include "model/game/content_objects.h"
#include "model/game/loadout.h"
#include "model/project/editing.h"

namespace steelyard {
namespace {

using Roll = std::vector<RolledAffix>;

WantedRoll wantedRollOf(const StoredRecord<RandomGearFields>& record, const AffixPool& all, const AffixPool& pool) {
    WantedRoll wanted{.goodValues = std::vector<int>(pool.affixes.size())};
    for (const auto& entry : record[&RandomGearFields::wanted].entries()) {
        const StoredReference named = entry[&WantedAffixFields::affix];
        const auto model = std::ranges::find(all.affixes, named.id(), &PlannedAffix::id);
        if (model == all.affixes.end())
            named.fail(Tr::tr("this item cannot roll it"));
        if (std::ranges::count(wanted.groups, model->group) > 0)
            named.fail(Tr::tr("its group is wanted already, and an item has only one of a group"));
        wanted.groups.push_back(model->group);
        const double least = entry[&WantedAffixFields::atLeast].optional().value_or(-HUGE_VAL);
        for (std::size_t index = 0; index < pool.affixes.size(); ++index) {
            const PlannedAffix& affix = pool.affixes[index];
            const double tooLow = std::ceil((least - affix.low) / affix.step - 1e-9);
            if (affix.id == model->id || (affix.group == model->group && affix.tier > 0 && affix.tier < model->tier))
                wanted.goodValues[index] = affix.values - static_cast<int>(std::clamp<double>(tooLow, 0, affix.values));
        }
    }
    return wanted;
}

/// Says how good a roll is.
class Appraisal {
public:
    Appraisal(Environment& environment, const StoredRecord<RandomGearFields>& record, const AffixPool& all,
              StopToken stop)
        : m_environment(environment), m_record(record), m_all(all), m_best(all.groups), m_stop(std::move(stop)) {
        for (const PlannedAffix& affix : all.affixes)
            m_best[affix.group] =
                std::max({m_best[affix.group], std::abs(affix.low), std::abs(affix.valueAt(affix.values - 1))});
        const StoredReference character = record[&RandomGearFields::character];
        if (character.isEmpty() && !record[&RandomGearFields::stat].isEmpty())
            character.fail(Tr::tr("choose who wears it"));
        if (!isByScore())
            m_item = record[&RandomGearFields::item].id();
        if (!character.isEmpty() && !isByScore())
            dress(character);
    }

    QString title() const {
        if (isByScore())
            return Tr::tr("Affixes, as shares of the best");
        return m_record[&RandomGearFields::power].isEmpty()
                   ? m_environment.title(tables::stats, m_record[&RandomGearFields::stat].id())
                   : Tr::tr("Power");
    }

    double powerOf(const Roll& roll) {
        if (isByScore())
            return scoreOf(roll);
        Data::Map values;
        for (const auto& [affix, value] : roll)
            values.emplace_back(affix.text(), Data::fromNumber(value));
        const auto [known, isNew] = m_powers.try_emplace(valueText(values));
        if (isNew)
            known->second = worthWith(roll, values);
        return known->second;
    }

private:
    bool isByScore() const {
        return m_record[&RandomGearFields::power].isEmpty() && m_record[&RandomGearFields::stat].isEmpty();
    }

    double scoreOf(const Roll& roll) const {
        double score = 0;
        for (const auto& [id, value] : roll) {
            const double best = m_best[std::ranges::find(m_all.affixes, id, &PlannedAffix::id)->group];
            score += best > 0 ? std::abs(value) / best : 1;
        }
        return score;
    }

    void dress(const StoredReference& character) {
        const Result<RecordId> slot = slotForItem(m_environment, character.id(), Gear(m_environment, m_item));
        if (!slot || slot->isEmpty())
            character.fail(slot ? Tr::tr("the item goes in no slot") : slot.error().text());
        FightVariant variant(m_environment.snapshot(), m_environment.reads(), {}, m_record.id().text());
        variant.put(0, {tables::characters, character.id()});
        const Path wearer = variant.lead(0);
        variant.wear(wearer, *slot, m_item);
        m_project = variant.project();
        m_wearer = wearer.record;
        m_slot = *slot;
        m_container = RecordId(m_project.value(wearer / &CharacterFields::equipment / m_slot).text());
    }

    double worthWith(const Roll& roll, const Data& values) const {
        const Path place = Path{tables::containers, m_container} / &ContainerFields::affixes;
        Environment environment(m_wearer.isEmpty() ? m_environment.snapshot()
                                                   : orThrow(setValue(m_project, place, values)),
                                m_environment.reads());
        Gear gear(environment, m_item);
        gear.affixes = roll;
        const auto owner = std::make_shared<const Character>(environment, m_wearer);
        environment.context = {{"item", makeObject<Gear>(gear)}};
        if (!m_wearer.isEmpty())
            environment.context.insert(
                environment.context.end(),
                {{"owner", Value(owner)}, {"slot", makeObject<RecordObject>(environment, tables::slotKinds, m_slot)}});
        const auto record = environment.record<RandomGearFields>(m_record.id());
        if (!record[&RandomGearFields::power].isEmpty())
            return record[&RandomGearFields::power].fixedNumber(m_stop);
        Compiler compiler(m_stop);
        const Term stat = owner->stat(compiler, record[&RandomGearFields::stat].id());
        if (!stat.isNumeric())
            record[&RandomGearFields::stat].fail(Tr::tr("the wearer does not have this stat"));
        return stat.known()->number();
    }

    Environment& m_environment;
    StoredRecord<RandomGearFields> m_record;
    const AffixPool& m_all;
    std::vector<double> m_best; ///< By group.
    StopToken m_stop;
    RecordId m_item;
    Snapshot m_project; ///< With a copy of the character, who wears the item.
    RecordId m_wearer;
    RecordId m_slot;
    RecordId m_container;
    std::map<QString, double> m_powers;
};

/// For each affix of the pool, and last for the wanted roll.
std::vector<Estimate> sampledOdds(const AffixPool& pool, const WantedRoll& wanted, std::int64_t rolls, Seed seed,
                                  const StopToken& stop) {
    std::vector<std::vector<Ratio>> hits(pool.affixes.size() + 1, std::vector<Ratio>(batchCount));
    QHash<RecordId, std::size_t> places;
    for (std::size_t index = 0; index < pool.affixes.size(); ++index)
        places.insert(pool.affixes[index].id, index);
    SampledChance chance(seed, 1);
    const std::int64_t each = std::max<std::int64_t>(1, rolls / std::int64_t{batchCount});
    for (std::int64_t run = 0; run < each * std::int64_t{batchCount}; ++run) {
        throwIfCancelled(stop);
        chance.beginRun(run);
        const Roll roll = pool.roll(chance, {});
        for (const RolledAffix& rolled : roll)
            ++hits[places[rolled.affix]][run % batchCount].above;
        hits.back()[run % batchCount].above += wanted.isMetBy(pool, roll) ? 1 : 0;
    }
    std::vector<Estimate> odds;
    for (std::vector<Ratio>& batches : hits) {
        for (Ratio& batch : batches)
            batch.below = static_cast<double>(each);
        odds.push_back(asShare(*sampledRatio(batches), static_cast<double>(each * batchCount)));
    }
    return odds;
}

} // namespace

RandomGearResult RandomGearStudy::simulate(Environment& environment, const RecordId& id, const Sampling& sampling,
                                           const Execution& execution) {
    const auto record = environment.record<RandomGearFields>(id);
    const AffixPool all = planAffixes(environment, id, record[&RandomGearFields::item].optionalId());
    const AffixPool pool = all.atLevel(all.itemLevel);
    const WantedRoll wanted = wantedRollOf(record, all, pool);
    Appraisal appraisal(environment, record, all, execution.stop);
    RandomGearResult result{.powerTitle = appraisal.title(), .isFinal = sampling.effort == Effort::Settled};
    const std::int64_t rolls = sampling.runs.value_or(result.isFinal ? 4000 : 128);

    const std::optional<std::vector<double>> exact = oddsOfAffixes(pool, execution.stop);
    const std::optional<double> exactlyWanted = wanted.groups.empty() ? 0 : oddsOfRoll(pool, wanted, execution.stop);
    constexpr std::int64_t oddsPerPower = 50;
    const std::vector<Estimate> sampled =
        exact && exactlyWanted ? std::vector<Estimate>()
                               : sampledOdds(pool, wanted, rolls * oddsPerPower, sampling.seed, execution.stop);
    for (std::size_t index = 0; index < pool.affixes.size(); ++index) {
        const PlannedAffix& affix = pool.affixes[index];
        result.affixes.push_back({affix.id, environment.title(tables::affixes, affix.id), affix.side, affix.low,
                                  affix.valueAt(affix.values - 1), exact ? Estimate{(*exact)[index]} : sampled[index]});
    }
    if (!wanted.groups.empty())
        result.wantedOdds = exactlyWanted ? Estimate{*exactlyWanted} : sampled.back();

    SampledChance chance(sampling.seed, 1);
    for (std::int64_t run = 0; run < rolls; ++run) {
        throwIfCancelled(execution.stop);
        chance.beginRun(run);
        result.powers.push_back({appraisal.powerOf(pool.roll(chance, {})), 1, run % batchCount});
    }
    return result;
}

std::vector<Problem> RandomGearStudy::check(Environment& environment, const RecordId& id, const StopToken& stop) const {
    const auto record = environment.record<RandomGearFields>(id);
    const AffixPool all = planAffixes(environment, id, record[&RandomGearFields::item].optionalId());
    wantedRollOf(record, all, all);
    Appraisal(environment, record, all, stop).powerOf({});
    if (all.atLevel(all.itemLevel).affixes.empty())
        return {Problem{Severity::Warning, record.path(), Tr::tr("no affix suits this item at this level")}};
    return {};
}

} // namespace steelyard
