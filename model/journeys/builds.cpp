#include "model/journeys/builds.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/fights/solve/exact_odds.h"
#include "model/game/character.h"
#include "model/game/content_objects.h"
#include "model/game/perks.h"
#include "model/game/program_builder.h"
#include "model/journeys/perk_policy.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"

#include "model/fights/planner/fight_planner.h"
#include "model/game/loadout.h"
#include <QScopeGuard>

namespace steelyard {
namespace {

constexpr std::int64_t glanceFightRuns = 32;
/// Past this many answers of one kind they are forgotten, which costs time but changes no result.
constexpr qsizetype mostRemembered = 5000;
/// What is spent on finding out whether a fight that has been lost again and again can be won at all.
constexpr std::int64_t hopeSteps = 2'000'000;
constexpr std::int64_t mostHopeRuns = 100'000;

QString fightKey(const PlannedActivity& activity, const FightChanges& changes) {
    QString key =
        (activity.changes.empty() ? QString() : activity.entry.text()) + activity.opponents.fight.text() + u'\n';
    for (const RecordId& enemy : activity.opponents.enemies)
        key += enemy.text() + u'\n';
    for (const double value : changes)
        key += u' ' + numberText(value);
    return key;
}

double gearPrice(Environment& environment, const RecordId& character) {
    double sum = 0;
    Compiler compiler;
    for (const Equipped& held : Character(environment, character).equipment())
        sum += held.gear.number(compiler, &ItemFields::price).value_or(0);
    return sum;
}

double statOf(Environment& environment, const RecordId& character, const StoredReference& stat) {
    Compiler compiler;
    const Term value = std::make_shared<const Character>(environment, character)->stat(compiler, stat.id());
    if (!value.isNumeric())
        stat.fail(Tr::tr("the wearer does not have this stat"));
    return value.known()->number();
}

} // namespace

Habits readHabits(Environment& environment, const RecordId& journey) {
    const auto record = environment.record<JourneyFields>(journey);
    Habits habits{.perkPolicy = record[&JourneyFields::perkPolicy],
                  .perks = record[&JourneyFields::perks].ids(),
                  .seeksGear = record[&JourneyFields::gearPolicy] == GearPolicy::Best,
                  .hasPower = !record[&JourneyFields::power].isEmpty() || !record[&JourneyFields::powerStat].isEmpty(),
                  .carriesOver = record[&JourneyFields::carryOver],
                  .fightRuns = static_cast<std::int64_t>(record[&JourneyFields::fightRuns].number()),
                  .roundTime = record[&JourneyFields::roundTime].fixedNumber(),
                  .sellShare = record[&JourneyFields::sellShare].fixedNumber(),
                  .shop = record[&JourneyFields::shop].ids()};
    if (habits.roundTime < 0)
        record[&JourneyFields::roundTime].fail(Tr::tr("it cannot be negative"));
    if (!record[&JourneyFields::character].isEmpty())
        habits.character = record[&JourneyFields::character].id();
    else if (habits.perkPolicy != PerkPolicy::None || habits.seeksGear || habits.hasPower)
        record[&JourneyFields::character].fail(Tr::tr("perks, gear and power need a player"));
    habits.party = record[&JourneyFields::companions].ids();
    if (!habits.party.empty() && (habits.character.isEmpty() || habits.carriesOver))
        record[&JourneyFields::companions].fail(
            Tr::tr("companions need a player, and cannot carry wear and ammo over"));
    habits.party.insert(habits.party.begin(), habits.character);
    habits.hasBenchmark = !record[&JourneyFields::benchmark].isEmpty();
    if (habits.perkPolicy == PerkPolicy::Best && !habits.hasPower)
        record[&JourneyFields::power].fail(Tr::tr("to take perks for the most power, say what power is"));
    if (!record[&JourneyFields::repairBelow].isEmpty())
        habits.repairBelow = record[&JourneyFields::repairBelow].fixedNumber();
    habits.repairCurrency = currencyOrMoney(environment, record[&JourneyFields::repairCurrency]);
    if (!record[&JourneyFields::repairPerItem].isEmpty())
        habits.repairPerItem = fixedNumberOr(record[&JourneyFields::repairPerItem], 0);
    for (const StoredNumber& supply : record[&JourneyFields::supplies].entries())
        habits.supplies.emplace_back(RecordId(supply.key()), supply.number());
    if (habits.perks.empty() && habits.perkPolicy != PerkPolicy::None) {
        const std::vector<RecordId> tracks = record[&JourneyFields::tracks].ids();
        const Character player(environment, habits.character);
        habits.perks = perksOpenTo(environment, player[&CharacterFields::characterClass].uncheckedId());
        std::erase_if(habits.perks, [&](const RecordId& perk) {
            return environment.isDraft(tables::perks, perk) ||
                   std::ranges::count(tracks, environment.record<PerkFields>(perk)[&PerkFields::track].uncheckedId()) ==
                       0;
        });
    }
    return habits;
}

Builds::Builds(Environment& environment, RecordId journey, const Sampling& sampling, StopToken stop)
    : m_project(environment.snapshot()),
      m_reads(environment.reads()),
      m_journey(std::move(journey)),
      m_habits(readHabits(environment, m_journey)),
      m_variants(m_journey, m_habits.party),
      m_seed(sampling.seed),
      m_effort(sampling.effort == Effort::Glance
                   ? ProbeEffort{glanceFightRuns, 0, Effort::Glance}
                   : ProbeEffort{std::max(glanceFightRuns, m_habits.fightRuns), exactTransitionBudget}),
      m_stop(std::move(stop)) {}

void Builds::setEffort(std::int64_t runs, double transitions) {
    m_effort.runs = runs;
    m_effort.transitions = transitions;
    m_sampledSteps.clear();
    if (m_isPowerSampled.exchange(false)) {
        m_powers.clear();
        m_verdicts.clear();
        m_perked.clear();
    }
}

Builds::Sampled Builds::sampled() const {
    const std::scoped_lock lock(m_mutex);
    return {m_sampledSteps.size(), std::accumulate(m_sampledSteps.begin(), m_sampledSteps.end(), std::int64_t{0})};
}

template <typename T, typename Work>
std::shared_ptr<const T> Builds::recall(Memory<T>& memory, const Build& build, const QString& question, Work work) {
    const QString atAnyLevel = build.key() + u'?' + question;
    const QString atTheseLevels = atAnyLevel + build.levelsKey();
    {
        const std::scoped_lock lock(m_mutex);
        if (auto known = memory.value(atAnyLevel, memory.value(atTheseLevels)))
            return known;
    }
    ++m_inquiries;
    Inquiry inquiry;
    // A failure depends on what was read too.
    const auto report = qScopeGuard([&] {
        const std::scoped_lock lock(m_mutex);
        if (m_reads)
            m_reads->add(inquiry.reads);
    });
    auto answer = std::make_shared<const T>(work(inquiry));
    const std::scoped_lock lock(m_mutex);
    if (memory.size() >= mostRemembered)
        memory.clear();
    memory.insert(inquiry.readsLevels ? atTheseLevels : atAnyLevel, answer);
    return answer;
}

template <typename Work>
auto Builds::inspect(const FightVariant& variant, Inquiry& inquiry, Work work, int member) {
    ReadSet reads;
    const auto report = qScopeGuard([&] {
        for (int each = 0; each < std::ssize(m_habits.party); ++each) {
            const Read levels{Read::Kind::Field, tables::characters, variant.memberOf(0, each).record,
                              idOf(&CharacterFields::levels)};
            inquiry.readsLevels = inquiry.readsLevels || reads.contains(levels);
        }
        inquiry.reads.add(reads);
    });
    Environment environment(variant.project(), &reads);
    return work(environment, variant.memberOf(0, member).record);
}

FightVariant Builds::variantWith(const Build& build, ReadSet* reads, const PlannedActivity* activity,
                                 const FightChanges& changes) const {
    Snapshot project = m_project;
    for (std::size_t index = 0; activity && index < activity->changes.size(); ++index) {
        const Result<Snapshot> changed =
            setValue(project, activity->changes[index].first, Data::fromNumber(changes[index]));
        if (!changed)
            throw Failure{ErrorKind::BadValue, changed.error().text(), activity->source.path.text()};
        project = *changed;
    }
    FightVariant variant =
        m_variants.variantWith(project, build, activity ? activity->opponents.fight : RecordId(), reads);
    if (activity && !activity->opponents.enemies.empty())
        variant.setOpponents(activity->opponents.enemies);
    if (activity && activity->opponents.levels)
        variant.setOpponentsLevel(changes.back());
    return variant;
}

std::shared_ptr<const JourneyPlan> Builds::plan(const Build& build) {
    return *recall(m_plans, build, {}, [&](Inquiry& inquiry) {
        return inspect(variantWith(build, &inquiry.reads), inquiry,
                       [this](Environment& environment, const RecordId& player) {
                           return planJourney(environment, m_journey, m_stop, player);
                       });
    });
}

std::shared_ptr<const FightResult> Builds::fight(const Build& build, const PlannedActivity& activity,
                                                 const FightChanges& changes) {
    const QString question = fightKey(activity, changes);
    const std::shared_ptr<KeptFight> kept = *recall(m_fights, build, question, [&](Inquiry& inquiry) {
        FightVariant variant = variantWith(build, &inquiry.reads, &activity, changes);
        auto planned = std::make_shared<KeptFight>();
        planned->plan = inspect(variant, inquiry, [&](Environment& environment, const RecordId&) {
            return planFight(environment, variant.fight(), m_stop);
        });
        planned->key = build.key() + question + (inquiry.readsLevels ? build.levelsKey() : QString());
        return planned;
    });
    const std::scoped_lock playing(kept->mutex);
    if (kept->plan && kept->effort != m_effort) {
        const bool hasTriedSolving = kept->effort.transitions >= m_effort.transitions;
        kept->result = std::make_shared<const FightResult>(probeFight(
            *kept->plan, m_seed, {m_effort.runs, hasTriedSolving ? 0 : m_effort.transitions, m_effort.kind}, m_stop));
        kept->effort = m_effort;
    }
    if (kept->result->isExact) {
        kept->plan.reset();
    } else {
        const std::scoped_lock lock(m_mutex);
        m_sampledSteps.insert(kept->key, kept->result->steps);
    }
    return kept->result;
}

double Builds::winChance(const FightPlan& plan, const QString& key) {
    if (const std::scoped_lock lock(m_mutex); m_winChances.contains(key))
        return m_winChances[key];
    FightResult result = probeFight(plan, m_seed, {glanceFightRuns, m_effort.transitions, m_effort.kind}, m_stop);
    if (!result.isExact && m_effort.transitions > 0) {
        const std::int64_t runs = hopeSteps * result.runs / std::max<std::int64_t>(1, result.steps);
        result = probeFight(plan, m_seed, {std::clamp(runs, glanceFightRuns, mostHopeRuns), 0, m_effort.kind}, m_stop);
    }
    const std::scoped_lock lock(m_mutex);
    return m_winChances[key] = result.winRate().value;
}

std::shared_ptr<const CampaignFight> Builds::campaignFight(const Build& build, const PlannedActivity& activity,
                                                           const FightChanges& changes) {
    return recall(m_campaigns, build, fightKey(activity, changes), [&](Inquiry& inquiry) {
        FightVariant variant = variantWith(build, &inquiry.reads, &activity, changes);
        return inspect(variant, inquiry, [&](Environment& environment, const RecordId&) {
            CampaignFight fight{planFight(environment, variant.fight(), m_stop),
                                build.key() + fightKey(activity, changes) + build.levelsKey()};
            for (const PlannedItem& planned : fight.plan->fighterTypes.front().items) {
                environment.context = {{"item", makeObject<RecordObject>(environment, tables::items,
                                                                         (*fight.plan)[planned.record].path.record)},
                                       {"slot", makeObject<RecordObject>(environment, tables::slotKinds,
                                                                         (*fight.plan)[planned.slot].path.record)}};
                // A new copy keeps the upgrades of the one that it replaces.
                Compiler compiler(m_stop);
                ContainerState& unused = fight.brandNew.emplace_back(planned.fresh);
                unused.timeLeft = ContainerState::read(compiler, environment,
                                                       Gear(environment, (*fight.plan)[planned.record].path.record))
                                      .timeLeft;
                for (Gauge* gauge : {&unused.durability, &unused.ammo, &unused.shield})
                    gauge->now = gauge->max;
                const bool isMended = m_habits.repairBelow && planned.fresh.durability.exists() && !planned.isNew;
                fight.repairPrices.push_back(
                    isMended ? environment.record<JourneyFields>(m_journey)[&JourneyFields::repairPrice].fixedNumber()
                             : 0);
                const auto item = environment.record<ItemFields>((*fight.plan)[planned.record].path.record);
                fight.repairItems.push_back(m_habits.repairPerItem ? item[&ItemFields::repairItem].optionalId()
                                                                   : RecordId());
            }
            return fight;
        });
    });
}

std::shared_ptr<const Builds::Power> Builds::powerOf(const Build& build, int member) {
    return recall(m_powers, build, QString::number(member), [&](Inquiry& inquiry) {
        Power power = inspect(
            variantWith(build, &inquiry.reads), inquiry,
            [&](Environment& environment, const RecordId& player) {
                const auto record = environment.record<JourneyFields>(m_journey);
                if (!m_habits.hasPower)
                    return Power{gearPrice(environment, player)};
                if (record[&JourneyFields::power].isEmpty())
                    return Power{statOf(environment, player, record[&JourneyFields::powerStat])};
                Replay tried;
                bool isSampled = false;
                const auto outcome = [&](Compiler&, const OutcomeFigure& figure) {
                    inquiry.readsLevels = true;
                    const PlannedActivity benchmark{.source = NamedRecord{record[&JourneyFields::benchmark].path()},
                                                    .opponents = Opponents{record[&JourneyFields::benchmark].id()}};
                    const Estimate found = outcomeFigure(*fight(build, benchmark, {}), figure, m_habits.roundTime);
                    isSampled = isSampled || !found.isExact();
                    return figureIn(found, tried);
                };
                const auto level = [&](Compiler&, const RecordId& track) {
                    return Character(environment, player).level(track);
                };
                environment.context = {{"owner", makeObject<Character>(environment, player)},
                                       {"player", lendByRecord(environment, "player", tables::tracks, level)},
                                       {"journey", lendMap("journey", record[&JourneyFields::values])},
                                       {"outcome", lendOutcome(outcome)}};
                Power found{record[&JourneyFields::power].fixedNumber(m_stop)};
                for (tried = 0; isSampled && tried < batchCount; ++*tried)
                    found.byReplay.push_back(record[&JourneyFields::power].fixedNumber(m_stop));
                if (isSampled)
                    m_isPowerSampled = true;
                return found;
            },
            member);
        power.readsLevels = inquiry.readsLevels;
        return power;
    });
}

double Builds::power(const Build& build, Replay replay, int member) {
    const std::shared_ptr<const Power> power = powerOf(m_habits.hasBenchmark ? build : build.ofMember(member), member);
    return replay && !power->byReplay.empty() ? power->byReplay[*replay] : power->value;
}

GearVerdict Builds::judge(const Build& build, const FoundItem& found) {
    std::optional<GearVerdict> best;
    for (int member = 0; member < (m_habits.seeksGear ? std::ssize(m_habits.party) : 1); ++member) {
        // Only a fight makes one member's worth depend on what the others wear.
        GearVerdict verdict = judgeFor(m_habits.hasBenchmark ? build : build.ofMember(member), found, member);
        if (!best || best->slot.isEmpty() || verdict.gain > std::max(0.0, best->gain))
            best = std::move(verdict);
    }
    return *best;
}

GearVerdict Builds::judgeFor(const Build& build, const FoundItem& found, int member) {
    const auto describe = [&](Environment& environment, const RecordId& item) {
        Compiler compiler(m_stop);
        Gear gear(environment, item);
        gear.affixes = found.affixes;
        const std::optional<std::vector<RecordId>> places = gear.allowedSlots();
        QString name = environment.title(tables::items, found.item);
        for (const auto& [field, value] : found.values)
            name += u' ' + roundedText(value);
        const double price = gear.number(compiler, &ItemFields::price).value_or(0);
        return GearVerdict{.name = name,
                           .price = price,
                           .sale = gear.number(compiler, &ItemFields::sellPrice).value_or(m_habits.sellShare * price),
                           .currency = currencyOrMoney(environment, gear[&ItemFields::currency]),
                           .member = member,
                           .isGear = places && !places->empty()};
    };
    return *recall(m_verdicts, m_habits.seeksGear ? build : Build(), QString::number(member) + u'/' + found.key(),
                   [&](Inquiry& inquiry) {
                       if (!m_habits.seeksGear) {
                           FightVariant bare(m_project, &inquiry.reads, {}, m_journey.text());
                           const RecordId item = itemFor(bare, found);
                           Environment environment(bare.project(), &inquiry.reads);
                           return describe(environment, item);
                       }
                       FightVariant variant = variantWith(build, &inquiry.reads);
                       const RecordId item = itemFor(variant, found);
                       GearVerdict verdict = inspect(
                           variant, inquiry,
                           [&](Environment& environment, const RecordId& player) {
                               GearVerdict described = describe(environment, item);
                               const Result<RecordId> slot = slotForItem(environment, player, Gear(environment, item));
                               Compiler compiler(m_stop);
                               if (slot && !slot->isEmpty() &&
                                   Character(environment, player)
                                       .brokenRules(compiler, {*slot, Gear(environment, item)}, RuleEffect::Inactive)
                                       .isEmpty())
                                   described.slot = *slot;
                               return described;
                           },
                           member);
                       if (!verdict.slot.isEmpty()) {
                           const auto before = powerOf(build, member);
                           const auto after = powerOf(build.wearing({member, verdict.slot, found}), member);
                           inquiry.readsLevels = inquiry.readsLevels || before->readsLevels || after->readsLevels;
                           verdict.gain = after->value - before->value;
                       }
                       return verdict;
                   });
}

Build Builds::withPerks(const Build& build) {
    return *recall(m_perked, build, {}, [&](Inquiry& inquiry) {
        inquiry.readsLevels = true;
        return choosePerks(*this, build, inquiry.reads);
    });
}

} // namespace steelyard
