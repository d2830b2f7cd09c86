#include "model/balance/build_search.h"

#include "model/balance/build_sets.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/fights/study/fight_figures.h"
#include "model/game/labels.h"
#include "model/project/builtin_ids.h"

#include "model/balance/balance_fields.h"
#include "model/fights/study/fight_study.h"
#include <set>

namespace steelyard {
namespace {

constexpr double screeningPrecision = 0.025;
constexpr std::size_t mostFinalists = 24;

const Figure& figureOf(const Snapshot& snapshot, const RecordId& search) {
    Environment environment(snapshot);
    return findFigure(fightFigures(), FieldId(environment.record<SearchFields>(search)[&SearchFields::result].id()))
        ->figure;
}

class BuildSearcher {
public:
    BuildSearcher(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& search, SearchEffort effort)
        : m_evaluator(evaluator),
          m_snapshot(snapshot),
          m_space(snapshot, search),
          m_effort(effort),
          m_result(figureOf(snapshot, search)),
          m_sign(snapshot.value({tables::searches, search, idOf(&SearchFields::lowest)}).isTrue() ? -1 : 1),
          m_bare(m_space.choices().size()) {}

    BuildFindings run() {
        const std::optional<std::vector<BuildPicks>> all = m_space.all(m_effort.mostBuilds);
        m_expected = all ? all->size() : m_effort.mostBuilds;
        if (all)
            screen(*all);
        else
            explore();
        if (ranked().empty())
            throw m_fault.value_or(Failure{ErrorKind::NeverReached, missingFigureCause(m_result.id)});
        settleFinalists();
        BuildFindings findings{m_result.label(), m_result.isShare(), valueOf(m_bare)};
        findings.tried = static_cast<int>(ranked().size());
        findings.gaps = gaps(all.has_value());
        findings.isComplete = findings.gaps.isEmpty();
        const std::vector<BuildPicks> strongest = strongestBuilds();
        for (const BuildPicks& picks : strongest) {
            RankedBuild& build =
                findings.strongest.emplace_back(RankedBuild{{}, m_space.costOf(picks), *m_scores.at(picks)});
            for (const BuildOption* option : m_space.optionsOf(picks))
                build.options.push_back(*option);
        }
        findings.options = standings(strongest, findings.isComplete);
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
        std::vector<std::optional<Failure>> faults(builds.size());
        const double done = static_cast<double>(m_scores.size());
        const auto progress = [&](double share) {
            return std::min(1.0, (done + share * static_cast<double>(builds.size())) /
                                     static_cast<double>(m_expected + mostFinalists));
        };
        m_evaluator.forEach(
            builds.size(),
            [&](Evaluator& own, std::size_t i) {
                const std::unique_ptr<FightVariant> variant = m_space.variantWith(builds[i]);
                if (!variant)
                    return;
                const auto played = own.run<FightStudy>(variant->project(), variant->fight(), precision);
                scores[i] = played ? fightEstimate(**played, m_result.id) : std::nullopt;
                if (!scores[i])
                    faults[i] =
                        played ? Failure{ErrorKind::NeverReached, missingFigureCause(m_result.id)} : played.error();
            },
            progress);
        for (std::size_t i = 0; i < builds.size(); ++i) {
            m_scores[builds[i]] = scores[i];
            m_fault = m_fault ? m_fault : faults[i];
            m_failures += faults[i] ? 1 : 0;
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

    QStringList gaps(bool hasTriedAll) const {
        QStringList sentences;
        if (!hasTriedAll)
            sentences << Tr::tr("There are too many builds to try all; the search climbed through %1, and may have "
                                "missed a stronger one.")
                             .arg(ranked().size());
        if (m_failures > 0)
            sentences << Tr::tr("Builds that gave no result: %1. The first cause: %2.")
                             .arg(QString::number(m_failures), m_fault->text());
        if (const QStringList perks = m_space.cutPerks(); !perks.isEmpty())
            sentences << Tr::tr("Higher ranks were not tried than these: %1.").arg(firstOf(perks));
        return sentences;
    }

    /// One change at a time finds what adds up. A set bonus shows only when its pieces are put on together.
    void explore() {
        constexpr int mostRounds = 3;
        screen({m_bare});
        screen(neighboursOf(m_bare));
        climb(m_effort.mostBuilds / 2);
        const std::vector<BuildSet> sets = likelySets(m_snapshot, m_space);
        BuildPicks last;
        for (int round = 0; round < mostRounds && !ranked().empty() && ranked().front() != last; ++round) {
            last = ranked().front();
            trySets(sets, last, m_scores.size() + m_effort.mostBuilds / 2);
            if (ranked().front() != last)
                climb(m_scores.size() + m_effort.mostBuilds / 4);
        }
        climb(m_effort.mostBuilds);
    }

    BuildPicks only(std::size_t choice, int pick) const {
        BuildPicks picks = m_bare;
        picks[choice] = pick;
        return picks;
    }

    /// Of several pieces for one place, the one that is best alone.
    BuildPicks piecesOf(const BuildSet& set) const {
        BuildPicks pieces = m_bare;
        for (std::size_t choice = 0; choice < set.size(); ++choice) {
            if (!set[choice].empty())
                pieces[choice] = std::ranges::max(set[choice], {}, [&](int pick) { return merit(only(choice, pick)); });
        }
        return pieces;
    }

    /// How much more the pieces give together than one by one. Infinite if that cannot be told.
    double bonusOf(const BuildPicks& pieces) const {
        double bonus = merit(pieces) - merit(m_bare);
        for (std::size_t choice = 0; choice < pieces.size(); ++choice)
            bonus -= pieces[choice] > 0 ? merit(only(choice, pieces[choice])) - merit(m_bare) : 0;
        return std::isfinite(bonus) ? bonus : HUGE_VAL;
    }

    /// `base` with each selection of at least two of the pieces, or of many pieces with all of them.
    static std::vector<BuildPicks> withSomeOf(const BuildPicks& base, const BuildPicks& pieces, std::size_t mostSplit) {
        std::vector<std::size_t> places;
        for (std::size_t choice = 0; choice < pieces.size(); ++choice) {
            if (pieces[choice] > 0)
                places.push_back(choice);
        }
        std::vector<BuildPicks> builds{base};
        for (const std::size_t place : places) {
            const std::vector<BuildPicks> without = builds;
            for (BuildPicks& build : builds)
                build[place] = pieces[place];
            if (places.size() <= mostSplit)
                builds.insert(builds.end(), without.begin(), without.end());
        }
        return builds;
    }

    void trySets(const std::vector<BuildSet>& sets, const BuildPicks& best, std::size_t limit) {
        constexpr std::size_t mostSplit = 6;
        std::vector<BuildPicks> tried;
        for (const BuildSet& set : sets) {
            if (m_scores.size() + m_effort.mostBuilds / 4 > limit)
                break;
            tried.push_back(piecesOf(set));
            screen({tried.back(), withSomeOf(best, tried.back(), 0).front()});
        }
        std::ranges::stable_sort(tried, std::greater(), [this](const BuildPicks& it) { return bonusOf(it); });
        for (const BuildPicks& pieces : tried) {
            if (m_scores.size() >= limit || bonusOf(pieces) <= 1e-9 * std::abs(merit(best)))
                break;
            screen(withSomeOf(best, pieces, mostSplit));
            // The budget may not reach to the set beside the rest.
            if (!m_space.isAffordable(withSomeOf(best, pieces, 0).front()))
                screen(withSomeOf(m_bare, pieces, mostSplit));
        }
    }

    /// Always goes on from the best build that has not been gone on from. At the end of the budget a gain needs
    /// something given up, so each step down is followed by every step up.
    void climb(std::size_t limit) {
        while (m_scores.size() < limit) {
            const std::vector<BuildPicks> builds = ranked();
            const auto best =
                std::ranges::find_if(builds, [this](const BuildPicks& it) { return !m_visited.contains(it); });
            if (best == builds.end())
                break;
            m_visited.insert(*best);
            const std::vector<BuildPicks> near = neighboursOf(*best);
            screen(near);
            for (std::size_t i = 0; i < near.size() && ranked().front() == *best && m_scores.size() < limit; ++i) {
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
                if (!m_scores.at(picks)->isExact() && open.size() < mostFinalists && settled.insert(picks).second)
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

    /// Whether a build without the record, and no dearer, is as good beyond doubt.
    bool isMatchedWithout(const BuildPicks& picks, const Path& record, std::vector<BuildPicks> rivals) const {
        BuildPicks less = picks;
        for (std::size_t choice = 0; choice < picks.size(); ++choice) {
            if (picks[choice] > 0 && m_space.choices()[choice].options[picks[choice] - 1].record == record)
                less[choice] = 0;
        }
        // On the same luck, only a part that does nothing leaves the result as it is to the last digit.
        if (m_screened.contains(less) && m_screened.at(less) == m_screened.at(picks))
            return true;
        rivals.push_back(less);
        const BuildCost cost = m_space.costOf(picks);
        return std::ranges::any_of(rivals, [&](const BuildPicks& rival) {
            if (!valueOf(rival) || has(rival, record) || m_space.costOf(rival).money > cost.money ||
                m_space.costOf(rival).points > cost.points)
                return false;
            const Estimate lead = difference(*m_scores.at(picks), *m_scores.at(rival));
            return m_sign * lead.value >= lead.margin;
        });
    }

    std::vector<OptionStanding> standings(const std::vector<BuildPicks>& strongest, bool isComplete) const {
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
                OptionStanding& standing = found.back();
                standing.isAmongBest = std::ranges::any_of(worthwhile, hasIt);
                standing.isNeverWorthTaking = isComplete && standing.bestWith && !standing.isAmongBest &&
                                              std::ranges::all_of(builds, [&](const BuildPicks& it) {
                                                  return !hasIt(it) || isMatchedWithout(it, option.record, worthwhile);
                                              });
            }
        }
        const auto signedOf = [this](const std::optional<double>& it) { return it ? m_sign * *it : -HUGE_VAL; };
        std::ranges::stable_sort(found, std::greater(), [&](const OptionStanding& it) {
            return std::pair(signedOf(it.bestWith), signedOf(it.alone));
        });
        return found;
    }

    Evaluator& m_evaluator;
    const Snapshot& m_snapshot;
    const BuildSpace m_space;
    SearchEffort m_effort;
    const Figure& m_result;
    double m_sign;
    BuildPicks m_bare;
    std::size_t m_expected = 0;
    std::map<BuildPicks, std::optional<Estimate>> m_scores; ///< Nothing for an illegal build.
    std::map<BuildPicks, double> m_screened;                ///< Merits on equal terms, before any was settled.
    std::set<BuildPicks> m_visited{m_bare};
    std::optional<Failure> m_fault;
    int m_failures = 0;
};

} // namespace

QString RankedBuild::title() const {
    QStringList names;
    for (const BuildOption& option : options)
        names << option.title;
    return names.isEmpty() ? Tr::tr("nothing") : names.join(" + ");
}

QString OptionStanding::verdict() const {
    if (isInAllStrongest)
        return Tr::tr("in all the strongest");
    if (isNeverWorthTaking)
        return Tr::tr("never worth taking");
    return bestWith && !isAmongBest ? Tr::tr("in none of the best found") : QString();
}

QString BuildFindings::scoreText(const std::optional<double>& score) const {
    return estimateText(score ? std::optional(Estimate{*score}) : std::nullopt, isShare);
}

QStringList BuildFindings::summary() const {
    QStringList lines = isComplete ? QStringList{Tr::tr("All %1 legal builds were tried.").arg(tried)} : gaps;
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
    list(isComplete ? Tr::tr("In all of the strongest: %1.") : Tr::tr("In all of the strongest found: %1."),
         &OptionStanding::isInAllStrongest);
    list(Tr::tr("Never worth taking: %1."), &OptionStanding::isNeverWorthTaking);
    list(Tr::tr("In none of the best builds found, but not ruled out: %1."),
         [](const OptionStanding& it) { return it.bestWith && !it.isAmongBest && !it.isNeverWorthTaking; });
    list(isComplete ? Tr::tr("In no legal build: %1.") : Tr::tr("In no build that was tried with a result: %1."),
         [](const OptionStanding& it) { return !it.bestWith; });
    return lines;
}

Result<BuildFindings> searchBuilds(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& search,
                                   SearchEffort effort) {
    return catching([&] { return BuildSearcher(evaluator, snapshot, search, effort).run(); });
}

} // namespace steelyard
