#pragma once

#include "model/combat/stage.h"
#include "model/progression/build.h"
#include "model/progression/journey_plan.h"

#include <mutex>

namespace steelyard {

enum class PerkPolicy { None, InOrder, Evenly, Best };

/// What a journey says of its player's build and money.
struct Habits {
    RecordId character;
    PerkPolicy perkPolicy = PerkPolicy::None;
    std::vector<RecordId> perks;
    bool seeksGear = false;
    bool hasPower = false; ///< A formula of its own, which is worth charting.
    bool carriesOver = false;
    std::int64_t fightRuns = 0;
    double roundTime = 0;
    double startMoney = 0;
    double sellShare = 0;
    std::optional<double> repairBelow;
    std::vector<RecordId> shop;
    std::vector<std::pair<RecordId, double>> supplies;
};

/// Throws FormulaError.
Habits readHabits(Environment& environment, const RecordId& journey);

/// What an item would do for a build.
struct GearVerdict {
    QString name;
    double price = 0;
    RecordId slot;       ///< Empty if it cannot be used now.
    bool isGear = false; ///< Its kind has slots.
    double gain = 0;     ///< In power.
};

/// A fight that is played anew each time.
struct CampaignFight {
    FightPlan plan;
    // For each of the player's pieces.
    std::vector<double> repairPrices; ///< Of one point.
    std::vector<ContainerState> brandNew;
};

/// Answers what depends on a player's build, and remembers each answer for all the players of one journey. An answer
/// that read no level holds at every level. Safe to share between threads. Its functions throw FormulaError, and
/// Cancelled.
class Builds {
public:
    Builds(Environment& environment, RecordId journey, const Sampling& sampling, std::stop_token stop);

    const Habits& habits() const { return m_habits; }
    Seed seed() const { return m_seed; }
    const std::stop_token& stop() const { return m_stop; }
    /// Whether some fight was sampled less often than the journey asks.
    bool hasGlanced() const { return m_hasGlanced; }

    std::shared_ptr<const JourneyPlan> plan(const Build& build);
    std::shared_ptr<const FightResult> fight(const Build& build, const PlannedActivity& activity,
                                             const FightChanges& changes);
    std::shared_ptr<const CampaignFight> campaignFight(const Build& build, const PlannedActivity& activity,
                                                       const FightChanges& changes);
    double power(const Build& build);
    GearVerdict judge(const Build& build, const FoundItem& found);
    /// The build after its perk policy has had its say.
    Build withPerks(const Build& build);
    /// The project with the build in it, at the head of a fight or of none.
    std::unique_ptr<Stage> stage(const Build& build, ReadSet* reads, const PlannedActivity* activity = nullptr,
                                 const FightChanges& changes = {}) const;

private:
    template <typename T>
    using Memory = QHash<QString, std::shared_ptr<const T>>;
    /// What one answer is being worked out with.
    struct Inquiry {
        ReadSet reads;
        bool readsLevels = false;
    };

    template <typename T, typename Work>
    std::shared_ptr<const T> recall(Memory<T>& memory, const Build& build, const QString& question, Work work);
    /// Lets `work` look at a staged project, and notes whether it looked at the player's levels.
    template <typename Work>
    auto inspect(Stage& stage, Inquiry& inquiry, Work work);

    Snapshot m_project;
    ReadSet* m_reads;
    RecordId m_journey;
    Habits m_habits;
    Seed m_seed;
    std::int64_t m_runs;
    std::stop_token m_stop;
    std::atomic<bool> m_hasGlanced = false;
    std::mutex m_mutex;
    Memory<JourneyPlan> m_plans;
    Memory<FightResult> m_fights;
    Memory<CampaignFight> m_campaigns;
    Memory<double> m_powers;
    Memory<GearVerdict> m_verdicts;
    Memory<Build> m_perked;
};

} // namespace steelyard
