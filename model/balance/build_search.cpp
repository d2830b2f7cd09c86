#include "model/balance/build_search.h"

#include "model/analysis/fight_figures.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"

#include <set>

namespace steelyard {
namespace {

constexpr double screeningPrecision = 0.025;
constexpr std::size_t mostFinalists = 24;

class BuildSearcher {
public:
    BuildSearcher(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& search, SearchEffort effort)
        : m_evaluator(evaluator),
          m_space(snapshot, search),
          m_effort(effort),
          m_result(*snapshot.table(tables::fights)
                        ->schema()
                        .derivedField(FieldId(Environment(snapshot).field(tables::searches, search, "result").text()))),
          m_sign(snapshot.value({tables::searches, search, FieldId("lowest")}).isTrue() ? -1 : 1),
          m_bare(m_space.choices().size()) {}

    BuildFindings run() {
        const std::optional<std::vector<BuildPicks>> all = m_space.all(m_effort.mostBuilds);
        m_expected = all ? all->size() : m_effort.mostBuilds;
        if (all)
            screen(*all);
        else
            climb();
        if (ranked().empty())
            throw m_fault.value_or(FormulaError{ErrorKind::NeverReached, missingFigureCause(m_result.id)});
        settleFinalists();
        BuildFindings findings{m_result.label, m_result.unit == u"%", valueOf(m_bare)};
        findings.tried = static_cast<int>(ranked().size());
        findings.isComplete = all.has_value();
        const std::vector<BuildPicks> strongest = strongestBuilds();
        for (const BuildPicks& picks : strongest) {
            RankedBuild& build =
                findings.strongest.emplace_back(RankedBuild{{}, m_space.costOf(picks), *m_scores.at(picks)});
            for (const BuildOption* option : m_space.optionsOf(picks))
                build.options.push_back(*option);
        }
        findings.options = standings(strongest);
        return findings;
    }

private:
    /// Higher is better. An illegal build is the worst.
    double merit(const BuildPicks& picks) const { return valueOf(picks) ? m_sign * *valueOf(picks) : -HUGE_VAL; }

    std::optional<double> valueOf(const BuildPicks& picks) const {
        const auto found = m_scores.find(picks);
        return found != m_scores.end() && found->second ? std::optional(found->second->value) : std::nullopt;
    }

    /// The best first; of equals, the cheapest and then the simplest.
    std::vector<BuildPicks> ranked() const {
        std::vector<std::tuple<double, BuildCost, std::size_t, BuildPicks>> keyed;
        for (const auto& [picks, score] : m_scores) {
            if (score)
                keyed.emplace_back(-merit(picks), m_space.costOf(picks), m_space.optionsOf(picks).size(), picks);
        }
        std::ranges::sort(keyed, std::less());
        std::vector<BuildPicks> builds;
        for (const auto& entry : keyed)
            builds.push_back(std::get<BuildPicks>(entry));
        return builds;
    }

    void play(const std::vector<BuildPicks>& builds, double precision) {
        std::vector<std::optional<Estimate>> scores(builds.size());
        std::vector<std::optional<FormulaError>> faults(builds.size());
        const double done = static_cast<double>(m_scores.size());
        const auto progress = [&](double share) {
            return std::min(1.0, (done + share * static_cast<double>(builds.size())) /
                                     static_cast<double>(m_expected + mostFinalists));
        };
        m_evaluator.forEach(
            builds.size(),
            [&](Evaluator& own, std::size_t i) {
                const std::unique_ptr<Stage> stage = m_space.stage(builds[i]);
                if (const auto played = stage ? own.fight(stage->project(), stage->fight(), precision) : FormulaError())
                    scores[i] = fightEstimate(**played, m_result.id);
                else if (stage)
                    faults[i] = played.error();
            },
            progress);
        for (std::size_t i = 0; i < builds.size(); ++i) {
            m_scores[builds[i]] = scores[i];
            m_fault = m_fault ? m_fault : faults[i];
        }
    }

    void screen(const std::vector<BuildPicks>& builds) {
        std::vector<BuildPicks> fresh;
        for (const BuildPicks& picks : std::set(builds.begin(), builds.end())) {
            if (!m_scores.contains(picks) && m_space.isAffordable(picks))
                fresh.push_back(picks);
        }
        play(fresh, std::max(screeningPrecision, m_evaluator.sampling().precision));
    }

    /// One choice changed. A perk moves by a rank.
    std::vector<BuildPicks> neighboursOf(const BuildPicks& picks) const {
        std::vector<BuildPicks> near;
        for (std::size_t choice = 0; choice < picks.size(); ++choice) {
            const BuildChoice& own = m_space.choices()[choice];
            for (int pick = 0; pick <= std::ssize(own.options); ++pick) {
                if (pick != picks[choice] && (!own.slot.isEmpty() || std::abs(pick - picks[choice]) == 1))
                    near.emplace_back(picks)[choice] = pick;
            }
        }
        return near;
    }

    /// Always goes on from the best build that has not been gone on from. At the end of the budget a gain needs
    /// something given up, so each step down is followed by every step up.
    void climb() {
        screen({m_bare});
        screen(neighboursOf(m_bare));
        std::set<BuildPicks> visited{m_bare};
        while (m_scores.size() < m_effort.mostBuilds) {
            const std::vector<BuildPicks> builds = ranked();
            const auto best =
                std::ranges::find_if(builds, [&visited](const BuildPicks& it) { return !visited.contains(it); });
            if (best == builds.end())
                break;
            visited.insert(*best);
            const std::vector<BuildPicks> near = neighboursOf(*best);
            screen(near);
            for (std::size_t i = 0;
                 i < near.size() && ranked().front() == *best && m_scores.size() < m_effort.mostBuilds; ++i) {
                if (m_space.costOf(near[i]) < m_space.costOf(*best) ||
                    m_space.optionsOf(near[i]).size() < m_space.optionsOf(*best).size())
                    screen(neighboursOf(near[i]));
            }
        }
    }

    /// A first look flatters some builds, so those that may be among the strongest are played until settled.
    void settleFinalists() {
        std::set<BuildPicks> settled;
        while (settled.size() < mostFinalists + 2 * m_effort.strongest) {
            const std::vector<BuildPicks> leaders = strongestBuilds();
            std::vector<BuildPicks> open;
            const auto add = [&](const BuildPicks& picks) {
                if (m_scores.at(picks)->margin > 0 && open.size() < mostFinalists && settled.insert(picks).second)
                    open.push_back(picks);
            };
            std::ranges::for_each(leaders, add);
            for (const BuildPicks& picks : ranked()) {
                if (merit(picks) + m_scores.at(picks)->margin > merit(leaders.front()) && !hasIdleOption(picks))
                    add(picks);
            }
            if (open.empty())
                break;
            play(open, m_evaluator.sampling().precision);
        }
    }

    bool hasIdleOption(const BuildPicks& picks) const {
        for (std::size_t choice = 0; choice < picks.size(); ++choice) {
            BuildPicks less = picks;
            less[choice] = m_space.choices()[choice].slot.isEmpty() ? picks[choice] - 1 : 0;
            if (picks[choice] > 0 && m_screened.contains(less) && m_screened.contains(picks) &&
                m_screened.at(less) >= m_screened.at(picks))
                return true;
        }
        return false;
    }

    /// A build that is as good without one of its parts is not listed beside that simpler one.
    std::vector<BuildPicks> strongestBuilds() {
        for (const auto& entry : m_scores)
            m_screened.try_emplace(entry.first, merit(entry.first));
        std::vector<BuildPicks> builds = ranked();
        const BuildPicks best = builds.front();
        std::erase_if(builds, [&](const BuildPicks& it) { return it != best && hasIdleOption(it); });
        builds.resize(std::min(builds.size(), m_effort.strongest));
        return builds;
    }

    bool has(const BuildPicks& picks, const Path& record) const {
        return std::ranges::count(m_space.optionsOf(picks), record, &BuildOption::record) > 0;
    }

    std::vector<OptionStanding> standings(const std::vector<BuildPicks>& strongest) const {
        const std::vector<BuildPicks> builds = ranked();
        // Those that no cheaper or equally dear build is as good as.
        std::vector<BuildPicks> worthwhile = strongest;
        std::vector<BuildCost> costs;
        for (const BuildPicks& picks : builds) {
            const BuildCost cost = m_space.costOf(picks);
            if (std::ranges::none_of(
                    costs, [&](const BuildCost& it) { return it.money <= cost.money && it.points <= cost.points; })) {
                worthwhile.push_back(picks);
                costs.push_back(cost);
            }
        }
        std::vector<OptionStanding> found;
        for (const BuildChoice& choice : m_space.choices()) {
            for (const BuildOption& option : choice.options) {
                if (std::ranges::count(found, option.record, &OptionStanding::record) > 0)
                    continue;
                const auto hasIt = [&](const BuildPicks& it) { return has(it, option.record); };
                const auto bestOf = [&](const auto& fits) {
                    const auto best = std::ranges::find_if(builds, fits);
                    return best == builds.end() ? std::nullopt : valueOf(*best);
                };
                const bool isRanked = choice.slot.isEmpty() && choice.options.size() > 1;
                found.push_back(
                    {option.record, isRanked ? option.title.section(u' ', 0, -2) : option.title,
                     bestOf([&](const BuildPicks& it) { return hasIt(it) && m_space.optionsOf(it).size() == 1; }),
                     bestOf(hasIt), bestOf(std::not_fn(hasIt)), std::ranges::all_of(strongest, hasIt)});
                found.back().isNeverWorthTaking = found.back().bestWith && std::ranges::none_of(worthwhile, hasIt);
            }
        }
        const auto signedOf = [this](const std::optional<double>& it) { return it ? m_sign * *it : -HUGE_VAL; };
        std::ranges::stable_sort(found, std::greater(), [&](const OptionStanding& it) {
            return std::pair(signedOf(it.bestWith), signedOf(it.alone));
        });
        return found;
    }

    Evaluator& m_evaluator;
    const BuildSpace m_space;
    SearchEffort m_effort;
    FieldDef m_result;
    double m_sign;
    BuildPicks m_bare;
    std::size_t m_expected = 0;
    std::map<BuildPicks, std::optional<Estimate>> m_scores; ///< Nothing for an illegal build.
    std::map<BuildPicks, double> m_screened;                ///< Merits on equal terms, before any was settled.
    std::optional<FormulaError> m_fault;
};

} // namespace

QString RankedBuild::title() const {
    QStringList names;
    for (const BuildOption& option : options)
        names << option.title;
    return names.isEmpty() ? Tr::tr("nothing") : names.join(" + ");
}

QString BuildFindings::scoreText(const std::optional<double>& score) const {
    return estimateText(score ? std::optional(Estimate{*score}) : std::nullopt, isShare);
}

QStringList BuildFindings::summary() const {
    QStringList lines{(isComplete ? Tr::tr("All %1 legal builds were tried.")
                                  : Tr::tr("There are too many builds to try all; the search climbed through %1, and "
                                           "may have missed a stronger one."))
                          .arg(tried)};
    if (bare)
        lines << Tr::tr("With nothing chosen: %1.").arg(scoreText(bare));
    const auto list = [&](const QString& sentence, const std::function<bool(const OptionStanding&)>& fits) {
        QStringList names;
        for (const OptionStanding& option : options) {
            if (fits(option))
                names << option.title;
        }
        if (!names.isEmpty())
            lines << sentence.arg(names.join(", "));
    };
    list(Tr::tr("In all of the strongest: %1."), &OptionStanding::isInAllStrongest);
    list(Tr::tr("Never worth taking: %1."), &OptionStanding::isNeverWorthTaking);
    list(Tr::tr("In no legal build: %1."), [](const OptionStanding& it) { return !it.bestWith; });
    return lines;
}

Evaluated<BuildFindings> searchBuilds(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& search,
                                      SearchEffort effort) {
    try {
        return BuildSearcher(evaluator, snapshot, search, effort).run();
    } catch (const FormulaError& error) {
        return error;
    }
}

} // namespace steelyard
