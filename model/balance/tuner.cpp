#include "model/balance/tuner.h"

#include "model/balance/box_search.h"
#include "model/project/editing.h"

#include <map>

namespace steelyard {
namespace {

constexpr double coarsePrecision = 0.02;
constexpr double finestPrecision = 0.001;
/// How many margins a sampled result is kept from a goal's ends, so that a fresh sample is likely to pass too.
constexpr double safetyMargins = 2.2;
constexpr double hopeless = 1e3;
constexpr int freshSeeds = 3;
constexpr int mostHalvings = 24;

using Notches = std::vector<int>;

/// One check of one goal, with both ends and a scale that makes misses comparable.
struct Target {
    double low = -HUGE_VAL;
    double high = HUGE_VAL;
    double scale = 1;

    /// Above 0 by how far a value lies outside the range, once `inset` is taken off each end.
    std::array<double, 2> misses(double value, double inset) const {
        inset = std::min(inset, (high - low) / 2);
        return {std::max(-hopeless, (low + inset - value) / scale),
                std::max(-hopeless, (value - high + inset) / scale)};
    }
};

using Readings = std::vector<std::optional<Estimate>>;

class Tuner {
public:
    Tuner(Evaluator& evaluator, const Snapshot& snapshot, const Tuning& tuning)
        : m_evaluator(evaluator),
          m_snapshot(snapshot),
          m_knobs(tuning.knobs),
          m_goals(tuning.goals),
          m_fineSampling(evaluator.sampling()) {
        for (const Knob& knob : m_knobs)
            m_origin.push_back(knob.lastNotch() == 0 ? 0 : (knob.now - knob.min) / knob.step / knob.lastNotch());
    }

    Proposal run() {
        m_evaluator.reportProgress(0);
        Proposal proposal{m_knobs, {}, measure(m_snapshot, m_fineSampling)};
        for (const Knob& knob : m_knobs)
            proposal.values.push_back(knob.now);
        proposal.after = proposal.before;
        if (proposal.meetsGoals() && std::ranges::all_of(m_knobs, [](const Knob& it) {
                return !it.isUnset && it.now >= it.min && it.now <= it.max;
            }))
            return proposal;
        setTargets(proposal.before);
        Notches best = homeIn(findRegion());
        if (m_farCorner && shortfall(fine(best), safetyMargins) > 0) {
            halveTowards(*m_farCorner, true);
            best = bestOf(m_fine, safetyMargins);
        }
        best = isExact(fine(best)) ? polish(best) : withoutNeedlessChanges(best);
        confirm(best, proposal);
        proposal.tried = static_cast<int>(m_coarse.size() + m_fine.size());
        return proposal;
    }

private:
    std::vector<GoalResult> measure(const Snapshot& variant, const Sampling& sampling) const {
        Evaluator evaluator = m_evaluator.variant(sampling);
        std::vector<GoalResult> results;
        for (const Goal& goal : m_goals)
            results.push_back(measureGoal(evaluator, variant, goal));
        return results;
    }

    void setTargets(const std::vector<GoalResult>& before) {
        for (const GoalResult& result : before) {
            const GoalRange& range = result.goal.range;
            for (const CheckResult& check : result.checks) {
                Target target{range.isCondition() ? 1 : range.min.value_or(-HUGE_VAL), range.max.value_or(HUGE_VAL)};
                const double width = target.high - target.low;
                const double size = std::max(std::abs(range.min.value_or(0)), std::abs(range.max.value_or(0)));
                if (std::isfinite(width) && width > 0)
                    target.scale = width;
                else if (size > 0)
                    target.scale = size / 10;
                if (result.goal.isShare)
                    target = {target.low == 0 ? -HUGE_VAL : target.low, target.high == 1 ? HUGE_VAL : target.high,
                              target.scale};
                m_targets.push_back(target);
                // A narrow goal needs a narrower interval than the usual one.
                if (const double margin = check.value.value_or(Estimate()).margin; 6 * margin > width)
                    m_fineSampling.precision = std::clamp(m_evaluator.sampling().precision * width / (6 * margin),
                                                          finestPrecision, m_fineSampling.precision);
            }
        }
    }

    Snapshot variantAt(const Notches& notches) const {
        std::vector<std::pair<Path, Data>> values;
        for (std::size_t i = 0; i < notches.size(); ++i)
            values.emplace_back(m_knobs[i].number, Data::fromNumber(m_knobs[i].valueAt(notches[i])));
        return *setValues(m_snapshot, values);
    }

    const Readings& read(std::map<Notches, Readings>& known, const Notches& notches, const Sampling& sampling) {
        const auto [entry, isNew] = known.try_emplace(notches);
        for (const GoalResult& result : isNew ? measure(variantAt(notches), sampling) : std::vector<GoalResult>()) {
            for (const CheckResult& check : result.checks)
                entry->second.push_back(check.value);
        }
        // How long it will take is not known, so the bar slows down as it fills.
        const double work = static_cast<double>(m_coarse.size() + 10 * m_fine.size());
        m_evaluator.reportProgress(work / (work + 20.0 * static_cast<double>(m_knobs.size())));
        return entry->second;
    }

    const Readings& fine(const Notches& notches) { return read(m_fine, notches, m_fineSampling); }
    const Readings& coarse(const Notches& notches) {
        return read(m_coarse, notches, {m_fineSampling.seed, m_fineSampling.runs, Effort::Settled, coarsePrecision});
    }

    static bool isExact(const Readings& readings) {
        return std::ranges::all_of(readings, [](const auto& it) { return !it || it->isExact(); });
    }

    /// Two for each target. A result that does not exist misses by far.
    std::vector<double> missesOf(const Readings& readings, double margins) const {
        std::vector<double> misses;
        for (std::size_t i = 0; i < readings.size(); ++i) {
            const auto both = readings[i] ? m_targets[i].misses(readings[i]->value, margins * readings[i]->margin)
                                          : std::array{hopeless, hopeless};
            misses.insert(misses.end(), both.begin(), both.end());
        }
        return misses;
    }

    double shortfall(const Readings& readings, double margins) const {
        double sum = 0;
        for (const double miss : missesOf(readings, margins))
            sum += miss > 1e-10 ? miss * miss : 0;
        return sum;
    }

    BoxPoint pointOf(const Notches& notches) const {
        BoxPoint point;
        for (std::size_t i = 0; i < notches.size(); ++i)
            point.push_back(notches[i] / std::max(1.0, 1.0 * m_knobs[i].lastNotch()));
        return point;
    }

    Notches notchesOf(const BoxPoint& point) const {
        Notches notches;
        for (std::size_t i = 0; i < point.size(); ++i)
            notches.push_back(static_cast<int>(std::lround(std::clamp(point[i], 0.0, 1.0) * m_knobs[i].lastNotch())));
        return notches;
    }

    Notches moved(Notches notches, std::size_t knob, int by) const {
        notches[knob] = std::clamp(notches[knob] + by, 0, m_knobs[knob].lastNotch());
        return notches;
    }

    /// Lower is better: first by how far the goals are missed, and then by the size of the change.
    std::pair<double, double> rank(const Notches& notches, const Readings& readings, double margins) const {
        double squares = 0;
        const BoxPoint point = pointOf(notches);
        for (std::size_t i = 0; i < point.size(); ++i)
            squares += std::pow(point[i] - m_origin[i], 2);
        return {shortfall(readings, margins), squares};
    }

    Notches bestOf(const std::map<Notches, Readings>& known, double margins) const {
        return std::ranges::min_element(known, {}, [&](const auto& it) { return rank(it.first, it.second, margins); })
            ->first;
    }

    /// Looks along the line from the present values to a corner for where the worst miss ends, however narrow that
    /// stretch is. Says whether it has found a point that meets every goal.
    bool halveTowards(const BoxPoint& corner, bool settles) {
        const auto at = [&](double share) {
            BoxPoint point;
            for (std::size_t i = 0; i < corner.size(); ++i)
                point.push_back(std::lerp(m_origin[i], corner[i], share));
            return notchesOf(point);
        };
        const std::vector<double> first = missesOf(coarse(at(0)), 0);
        const auto worst = static_cast<std::size_t>(std::ranges::max_element(first) - first.begin());
        if (missesOf(coarse(at(1)), 0)[worst] > 0)
            return false;
        double near = 0;
        double far = 1;
        for (int step = 0; step < mostHalvings; ++step) {
            const double middle = (near + far) / 2;
            const bool isFine = settles && shortfall(coarse(at(middle)), -1) == 0;
            const Readings& readings = isFine ? fine(at(middle)) : coarse(at(middle));
            const double margins = isFine ? safetyMargins : 0.5;
            if (isFine == settles && shortfall(readings, margins) == 0)
                return true;
            (missesOf(readings, margins)[worst] > 0 ? near : far) = middle;
        }
        return false;
    }

    Notches findRegion() {
        const int knobs = static_cast<int>(m_knobs.size());
        const auto descend = [&](const Notches& start, double firstStep) {
            nearestFeasible(
                m_origin, pointOf(start), 2 * m_targets.size(),
                [this](const BoxPoint& point) { return missesOf(coarse(notchesOf(point)), 0.5); }, firstStep, 0.01,
                15 + 10 * knobs);
            return bestOf(m_coarse, 0);
        };
        Notches near = descend(notchesOf(m_origin), 0.2);
        if (shortfall(coarse(near), -1) == 0)
            return near;
        // On a plateau, as where one side always wins, a local search has nothing to go by.
        for (const double end : {0.0, 1.0}) {
            const BoxPoint corner(m_knobs.size(), end);
            if (!m_farCorner && halveTowards(corner, false))
                m_farCorner = corner;
        }
        if (m_farCorner)
            return descend(bestOf(m_coarse, 0), 0.05);
        lowestAnywhere(
            m_knobs.size(), [this](const BoxPoint& point) { return shortfall(coarse(notchesOf(point)), 0); },
            40 + 30 * knobs);
        return descend(bestOf(m_coarse, 0), 0.1);
    }

    /// For each knob, how each result changes over its whole range, judged from nearby.
    std::vector<std::vector<double>> slopesAt(const Notches& notches) {
        std::vector<std::vector<double>> slopes;
        for (std::size_t knob = 0; knob < m_knobs.size(); ++knob) {
            const int reach = std::max(1, m_knobs[knob].lastNotch() / 10);
            const Notches below = moved(notches, knob, -reach);
            const Notches above = moved(notches, knob, reach);
            std::vector<double>& own = slopes.emplace_back(m_targets.size());
            for (std::size_t i = 0; below != above && i < own.size(); ++i) {
                if (coarse(below)[i] && coarse(above)[i])
                    own[i] = (coarse(above)[i]->value - coarse(below)[i]->value) /
                             (pointOf(above)[knob] - pointOf(below)[knob]);
            }
        }
        return slopes;
    }

    /// Settled results are dear, so each is followed by a search on straight lines through it.
    Notches homeIn(Notches current) {
        constexpr int mostRounds = 8;
        const std::vector<std::vector<double>> slopes = slopesAt(current);
        for (int round = 0; round < mostRounds && !m_fine.contains(current); ++round) {
            const Readings here = fine(current);
            const BoxPoint centre = pointOf(current);
            const auto predicted = [&](const BoxPoint& point) {
                Readings readings = here;
                for (std::size_t knob = 0; knob < point.size(); ++knob) {
                    for (std::size_t i = 0; i < readings.size(); ++i)
                        readings[i] = readings[i]
                                          ? std::optional(Estimate{readings[i]->value +
                                                                       slopes[knob][i] * (point[knob] - centre[knob]),
                                                                   readings[i]->margin})
                                          : std::nullopt;
                }
                return readings;
            };
            const double aim = safetyMargins * (1.1 + 0.1 * round);
            const BoxPoint ideal = nearestFeasible(
                m_origin, centre, 2 * m_targets.size(),
                [&](const BoxPoint& point) { return missesOf(predicted(point), aim); }, 0.1, 1e-5, 2000);
            const bool wasMet = shortfall(here, safetyMargins) == 0;
            const Notches next =
                walkDown(notchesOf(ideal), [&](const Notches& it) { return rank(it, predicted(pointOf(it)), aim); });
            if (wasMet && rank(next, here, 0).second > 0.95 * rank(current, here, 0).second)
                break;
            current = next;
        }
        return bestOf(m_fine, safetyMargins);
    }

    /// Moves one knob, or two, by a notch for as long as that helps.
    Notches walkDown(Notches current, const std::function<std::pair<double, double>(const Notches&)>& rankOf) const {
        constexpr int mostMoves = 200;
        for (int move = 0; move < mostMoves; ++move) {
            std::vector<Notches> near{current};
            for (std::size_t first = 0; first < 2 * current.size(); ++first) {
                const Notches one = near.emplace_back(moved(current, first / 2, first % 2 == 0 ? -1 : 1));
                for (std::size_t second = first / 2 * 2 + 2; second < 2 * current.size(); ++second)
                    near.push_back(moved(one, second / 2, second % 2 == 0 ? -1 : 1));
            }
            if (const Notches best = std::ranges::min(near, {}, rankOf); std::exchange(current, best) == best)
                break;
        }
        return current;
    }

    /// A sampled search moves numbers that hardly matter, so each is put back if the goals still hold.
    Notches withoutNeedlessChanges(Notches best) {
        const Notches present = notchesOf(m_origin);
        for (std::size_t knob = 0; knob < best.size() && shortfall(fine(best), safetyMargins) == 0; ++knob) {
            Notches simpler = best;
            simpler[knob] = present[knob];
            if (simpler != best && shortfall(coarse(simpler), 0) == 0 && shortfall(fine(simpler), safetyMargins) == 0)
                best = simpler;
        }
        return best;
    }

    /// Exact results can be trusted down to the last notch, in strides that halve.
    Notches polish(Notches best) {
        const std::size_t mostReadings = m_fine.size() + 60 * m_knobs.size();
        const auto rankOf = [this](const Notches& it) { return rank(it, fine(it), safetyMargins); };
        for (bool hasMoved = true; std::exchange(hasMoved, false) && m_fine.size() < mostReadings;) {
            for (std::size_t way = 0; way < 2 * best.size(); ++way) {
                for (int stride = 1; stride > 0 && m_fine.size() < mostReadings;) {
                    const Notches next = moved(best, way / 2, way % 2 == 0 ? -stride : stride);
                    const bool isLargerChange =
                        rankOf(best).first == 0 && rank(next, {}, 0).second >= rankOf(best).second;
                    const bool helps = !isLargerChange && rankOf(next) < rankOf(best);
                    best = helps ? next : best;
                    hasMoved = hasMoved || helps;
                    stride = helps ? std::min(stride, INT_MAX / 8) * 2 : stride / 2;
                }
            }
        }
        return best;
    }

    /// A sample that the search has chosen its answer on flatters that answer. Each further try gets a safer answer.
    void confirm(Notches notches, Proposal& proposal) {
        for (int attempt = 1; attempt <= freshSeeds; ++attempt) {
            const bool needsNoProof = isExact(fine(notches));
            Sampling sampling = m_fineSampling;
            if (!needsNoProof)
                sampling.seed = Seed{RandomStream::mix(static_cast<std::uint64_t>(sampling.seed) + attempt)};
            proposal.after = measure(variantAt(notches), sampling);
            for (std::size_t i = 0; i < notches.size(); ++i)
                proposal.values[i] = m_knobs[i].valueAt(notches[i]);
            if (proposal.meetsGoals() || needsNoProof || shortfall(fine(notches), 0) > 0)
                return;
            notches = bestOf(m_fine, safetyMargins * (1 + attempt));
            m_fineSampling.precision = std::max(finestPrecision, m_fineSampling.precision / 2);
        }
    }

    Evaluator& m_evaluator;
    const Snapshot& m_snapshot;
    const std::vector<Knob>& m_knobs;
    const std::vector<Goal>& m_goals;
    Sampling m_fineSampling;
    BoxPoint m_origin;
    std::optional<BoxPoint> m_farCorner; ///< If the goals were first met on the way to it.
    std::vector<Target> m_targets;
    std::map<Notches, Readings> m_coarse;
    std::map<Notches, Readings> m_fine;
};

} // namespace

Proposal searchForProposal(Evaluator& evaluator, const Snapshot& snapshot, const Tuning& tuning) {
    return Tuner(evaluator, snapshot, tuning).run();
}

} // namespace steelyard
