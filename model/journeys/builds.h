#pragma once

#include "model/fights/study/fight_variant.h"
#include "model/journeys/build.h"
#include "model/journeys/journey_plan.h"

#include "model/fights/solve/fight_sampling.h"
#include "model/journeys/build_variants.h"
#include <mutex>

namespace steelyard {

/// What a journey says of its player's build and money.
struct Habits {
    RecordId character;
    std::vector<RecordId> party; ///< It, and then its companions.
    bool hasBenchmark = false;
    PerkPolicy perkPolicy = PerkPolicy::None;
    std::vector<RecordId> perks;
    bool seeksGear = false;
    bool hasPower = false; ///< A formula of its own, which is worth charting.
    bool carriesOver = false;
    std::int64_t fightRuns = 0;
    double roundTime = 0;
    double sellShare = 0;
    std::optional<double> repairBelow;
    Path repairCurrency;
    std::optional<double> repairPerItem;
    std::vector<RecordId> shop;
    std::vector<std::pair<RecordId, double>> supplies;
};

/// Throws Failure.
Habits readHabits(Environment& environment, const RecordId& journey);

/// What an item would do for a build.
struct GearVerdict {
    QString name;
    double price = 0;
    double sale = 0; ///< What it sells for.
    Path currency;
    int member = 0;      ///< Of the party.
    RecordId slot;       ///< Empty if it cannot be used now.
    bool isGear = false; ///< Its kind has slots.
    double gain = 0;     ///< In power.
};

/// A fight that is played anew each time.
struct CampaignFight {
    std::shared_ptr<const FightPlan> plan;
    QString key; ///< Tells it from the journey's other fights.
    // For each of the player's items.
    std::vector<double> repairPrices;  ///< Of one point.
    std::vector<RecordId> repairItems; ///< Empty where the price is paid.
    std::vector<ContainerState> brandNew;
};

/// Answers what depends on a player's build, and remembers each answer for all the players of one journey. An answer
/// that read no level holds at every level. Safe to share between threads. Its functions throw Failure, and
/// Cancelled.
class Builds {
public:
    Builds(Environment& environment, RecordId journey, const Sampling& sampling, StopToken stop);

    const Habits& habits() const { return m_habits; }
    Seed seed() const { return m_seed; }
    const StopToken& stop() const { return m_stop; }
    /// What is spent on each fight. It is set only while nobody plays.
    ProbeEffort effort() const { return m_effort; }
    void setEffort(std::int64_t runs, double transitions);

    struct Sampled {
        std::int64_t fights = 0;
        std::int64_t steps = 0;
    };
    /// The fights that could not be had exactly with this effort.
    Sampled sampled() const;
    /// How many questions about builds have had to be worked out, each of which compiles rules.
    std::int64_t inquiries() const { return m_inquiries; }

    std::shared_ptr<const JourneyPlan> plan(const Build& build);
    std::shared_ptr<const FightResult> fight(const Build& build, const PlannedActivity& activity,
                                             const FightChanges& changes);
    std::shared_ptr<const CampaignFight> campaignFight(const Build& build, const PlannedActivity& activity,
                                                       const FightChanges& changes);
    /// The chance to win a campaign's fight in one state of the player's gear, which `key` stands for.
    double winChance(const FightPlan& plan, const QString& key);
    /// Of the player, or of a companion.
    double power(const Build& build, Replay replay = {}, int member = 0);
    /// For the member of the party who gains most by it.
    GearVerdict judge(const Build& build, const FoundItem& found);
    /// The build after its perk policy has had its say.
    Build withPerks(const Build& build);
    /// The project with the build in it, at the head of a fight or of none.
    FightVariant variantWith(const Build& build, ReadSet* reads, const PlannedActivity* activity = nullptr,
                             const FightChanges& changes = {}) const;

private:
    template <typename T>
    using Memory = QHash<QString, std::shared_ptr<const T>>;
    /// What one answer is being worked out with.
    struct Inquiry {
        ReadSet reads;
        bool readsLevels = false;
    };

    /// The plan stays until the result is exact, so that more effort needs no new plan.
    struct KeptFight {
        std::shared_ptr<const FightPlan> plan;
        QString key;
        std::mutex mutex;
        ProbeEffort effort;
        std::shared_ptr<const FightResult> result;
    };
    struct Power {
        double value = 0;
        std::vector<double> byReplay; ///< Empty unless it rests on sampling.
        bool readsLevels = false;
    };

    std::shared_ptr<const Power> powerOf(const Build& build, int member);
    GearVerdict judgeFor(const Build& build, const FoundItem& found, int member);

    template <typename T, typename Work>
    std::shared_ptr<const T> recall(Memory<T>& memory, const Build& build, const QString& question, Work work);
    /// Lets `work` look at a variant of the project, and notes whether it looked at the player's levels.
    template <typename Work>
    auto inspect(const FightVariant& variant, Inquiry& inquiry, Work work, int member = 0);

    Snapshot m_project;
    ReadSet* m_reads;
    RecordId m_journey;
    Habits m_habits;
    mutable BuildVariants m_variants;
    Seed m_seed;
    ProbeEffort m_effort;
    StopToken m_stop;
    std::atomic<std::int64_t> m_inquiries = 0;
    std::atomic<bool> m_isPowerSampled = false;
    mutable std::mutex m_mutex;
    QHash<QString, std::int64_t> m_sampledSteps;
    QHash<QString, double> m_winChances;
    Memory<std::shared_ptr<const JourneyPlan>> m_plans;
    Memory<std::shared_ptr<KeptFight>> m_fights;
    Memory<CampaignFight> m_campaigns;
    Memory<Power> m_powers;
    Memory<GearVerdict> m_verdicts;
    Memory<Build> m_perked;
};

} // namespace steelyard
