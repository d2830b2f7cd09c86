#include "model/balance/fit.h"

#include "model/balance/balance_fields.h"
#include "model/balance/box_search.h"
#include "model/base/number_text.h"
#include "model/project/editing.h"

namespace steelyard {
namespace {

constexpr double roughFitPrecision = 0.02;
/// In squared margins, for a figure that the simulation does not reach.
constexpr double unreached = 1e4;
/// So that, of values that fit alike, the present ones are kept.
constexpr double costOfChange = 0.02;

class Fitter {
public:
    using Notches = std::vector<int>;

    Fitter(Evaluator& evaluator, const Snapshot& snapshot, const Tuning& tuning)
        : m_evaluator(evaluator), m_snapshot(snapshot), m_tuning(tuning), m_rough(evaluator.sampling()) {
        m_rough.precision = roughFitPrecision;
    }

    Proposal run() {
        m_evaluator.reportProgress(0);
        m_present = compareAll(m_snapshot, m_evaluator.sampling());
        const int knobs = static_cast<int>(m_tuning.knobs.size());
        const auto roughly = [this](const BoxPoint& point) { return misfit(notchesOf(point), m_rough); };
        const BoxPoint region = lowestAnywhere(knobs, roughly, 15 + 20 * knobs);
        const Notches best = walkDown(notchesOf(lowestNear(region, roughly, 0.05, 30 * knobs)));
        Proposal proposal{m_tuning.knobs};
        // The present values may lie between notches, and the nearest notch is then no gain.
        const auto isInRange = [](const Knob& it) { return !it.isUnset && it.min <= it.now && it.now <= it.max; };
        const bool staysAsItIs = std::ranges::all_of(m_tuning.knobs, isInRange) &&
                                 squaresOf(m_present) <= squaresOf(*tried(best, m_evaluator.sampling()));
        for (std::size_t i = 0; i < best.size(); ++i)
            proposal.values.push_back(staysAsItIs ? m_tuning.knobs[i].now : m_tuning.knobs[i].valueAt(best[i]));
        const std::vector<Comparison> fitted = staysAsItIs ? m_present : *tried(best, m_evaluator.sampling());
        for (std::size_t i = 0; i < fitted.size(); ++i) {
            std::ranges::move(asGoals(fitted[i]), std::back_inserter(proposal.after));
            // The same figures, though other values may let the simulation reach other levels.
            Comparison before = m_present[i];
            for (std::size_t figure = 0; figure < before.figures.size(); ++figure)
                before.figures[figure].isJudged = fitted[i].figures[figure].isJudged;
            std::ranges::move(asGoals(before), std::back_inserter(proposal.before));
        }
        proposal.fitRemark = proposal.meetsGoals() ? howSure(best, proposal)
                                                   : Tr::tr("No values were found that fit. The nearest is still "
                                                            "contradicted. Widen the ranges, or choose other numbers.");
        proposal.tried = static_cast<int>(m_tried.size());
        return proposal;
    }

private:
    std::vector<Comparison> compareAll(const Snapshot& variant, const Sampling& sampling) const {
        Evaluator evaluator = m_evaluator.variant(sampling);
        std::vector<Comparison> all;
        for (const RecordId& id : m_tuning.observations)
            all.push_back(orThrow(compareObserved(evaluator, variant, id)));
        return all;
    }

    const Result<std::vector<Comparison>>& tried(const Notches& notches, const Sampling& sampling) {
        const std::pair key(notches, sampling.precision);
        if (!m_tried.contains(key)) {
            std::vector<std::pair<Path, Data>> values;
            for (std::size_t i = 0; i < notches.size(); ++i)
                values.emplace_back(m_tuning.knobs[i].number, Data::fromNumber(m_tuning.knobs[i].valueAt(notches[i])));
            m_tried.emplace(key,
                            catching([&] { return compareAll(orThrow(setValues(m_snapshot, values)), sampling); }));
            const auto work = static_cast<double>(m_tried.size());
            m_evaluator.reportProgress(work / (work + 25.0 * static_cast<double>(notches.size())));
        }
        return m_tried.at(key);
    }

    /// The margins are those of the project as it is, so that no value gains by making its results vaguer.
    double squaresOf(const std::vector<Comparison>& all) const {
        double squares = 0;
        for (std::size_t i = 0; i < all.size(); ++i) {
            for (std::size_t index = 0; index < m_present[i].figures.size(); ++index) {
                const ComparedFigure& seen = m_present[i].figures[index];
                const std::optional<Estimate>& simulated = all[i].figures[index].simulated;
                const double margin =
                    seen.plausible ? (seen.plausible->high - seen.plausible->low) / 2 : seen.observed / 10;
                squares +=
                    simulated ? std::pow((simulated->value - seen.observed) / std::max(margin, 1e-9), 2) : unreached;
            }
        }
        return squares;
    }

    double misfit(const Notches& notches, const Sampling& sampling) {
        const Result<std::vector<Comparison>>& all = tried(notches, sampling);
        if (!all)
            return unreached * unreached;
        double squares = squaresOf(*all);
        for (std::size_t i = 0; i < notches.size(); ++i) {
            const Knob& knob = m_tuning.knobs[i];
            squares += costOfChange *
                       std::pow((knob.valueAt(notches[i]) - knob.now) / std::max(knob.max - knob.min, knob.step), 2);
        }
        return squares;
    }

    Notches notchesOf(const BoxPoint& point) const {
        Notches notches;
        for (std::size_t i = 0; i < point.size(); ++i)
            notches.push_back(static_cast<int>(std::lround(point[i] * m_tuning.knobs[i].lastNotch())));
        return notches;
    }

    /// On settled results, one number at a time, in strides that halve.
    Notches walkDown(Notches best) {
        const Sampling& settled = m_evaluator.sampling();
        for (int parts = 32; true; parts *= 2) {
            bool isFinest = true;
            for (std::size_t way = 0; way < 2 * best.size(); ++way) {
                const int last = m_tuning.knobs[way / 2].lastNotch();
                const int stride = std::max(1, last / parts);
                isFinest = isFinest && stride == 1;
                for (Notches next = best; true; best = next) {
                    next[way / 2] = std::clamp(next[way / 2] + (way % 2 == 0 ? -stride : stride), 0, last);
                    if (misfit(next, settled) >= misfit(best, settled))
                        break;
                }
            }
            if (isFinest || parts > 1000)
                break;
        }
        orThrow(tried(best, settled));
        return best;
    }

    /// The last notch on the way to `far` that nothing contradicts.
    int lastAllowed(int near, int far) {
        const auto isAllowed = [this](int notch) {
            const Result<std::vector<Comparison>>& all = tried({notch}, m_evaluator.sampling());
            return all && std::ranges::count(*all, Agreement::Contradicts, &Comparison::agreement) == 0;
        };
        if (isAllowed(far))
            return far;
        for (const int finest = std::max(1, m_tuning.knobs.front().lastNotch() / 200); std::abs(far - near) > finest;) {
            const int middle = near + (far - near) / 2;
            (isAllowed(middle) ? near : far) = middle;
        }
        return near;
    }

    QString howSure(const Notches& best, const Proposal& proposal) {
        const bool didAgree = std::ranges::count(m_present, Agreement::Contradicts, &Comparison::agreement) == 0;
        QStringList sentences{
            didAgree
                ? Tr::tr("This fits the observations best, though they do not contradict the present values either.")
                : Tr::tr("This fits the observations best, and they do not contradict it.")};
        if (const Knob& knob = m_tuning.knobs.front(); best.size() == 1) {
            const QString low = roundedText(knob.valueAt(lastAllowed(best.front(), 0)));
            const QString high = roundedText(knob.valueAt(lastAllowed(best.front(), knob.lastNotch())));
            sentences << (low == high ? Tr::tr("They allow no other value.")
                                      : Tr::tr("They allow anything from %1 to %2.").arg(low, high));
        } else if (!proposal.after.empty()) {
            sentences << Tr::tr(
                "Other mixes of these numbers may fit as well; fit one at a time to see how sure it is.");
        }
        return sentences.join(u' ');
    }

    Evaluator& m_evaluator;
    const Snapshot& m_snapshot;
    const Tuning& m_tuning;
    Sampling m_rough;
    std::vector<Comparison> m_present;
    std::map<std::pair<Notches, double>, Result<std::vector<Comparison>>> m_tried;
};

} // namespace

Result<Proposal> fitToObservations(Evaluator& evaluator, const Snapshot& snapshot, const Tuning& tuning) {
    return catching([&] { return Fitter(evaluator, snapshot, tuning).run(); });
}

std::vector<GoalResult> asGoals(const Comparison& comparison) {
    std::vector<GoalResult> goals;
    for (const ComparedFigure& figure : comparison.figures) {
        const Interval range = figure.plausible.value_or(Interval{figure.observed, figure.observed});
        const Verdict verdict = figure.agreement == Agreement::Contradicts ? Verdict::Fail : Verdict::Pass;
        const auto shown = [](double end) { return QString::number(end, 'g', 3).toDouble(); };
        if (figure.isJudged) {
            goals.push_back({Goal{comparison.record, figure.label + ", " + figure.observedText(),
                                  GoalRange{shown(range.low), shown(range.high)}, figure.isShare()},
                             {CheckResult{{}, figure.simulated, figure.simulatedText(), verdict}}});
        }
    }
    return goals;
}

Result<std::pair<Snapshot, RecordId>> withFitOf(const Snapshot& snapshot, const RecordId& observation) {
    const Data listed = Data::List{observation.text()};
    const Table& tunings = *snapshot.table(tables::tunings);
    for (const RecordPtr& tuning : tunings.records()) {
        if ((*tuning)[idOf(&TuningFields::observations)] == listed)
            return std::pair(snapshot, tuning->id);
    }
    const RecordId id = unusedId(tunings, "fit_" + observation.text());
    const QString title =
        snapshot.table(tables::observations)->titleOf(*snapshot.record(tables::observations, observation));
    const Result<Snapshot> added = addRecord(snapshot, tables::tunings, id,
                                             Data()
                                                 .with(fields::name.text(), Tr::tr("Fit to %1").arg(title))
                                                 .with(fieldKey(&TuningFields::observations), listed));
    return added ? Result(std::pair(*added, id)) : added.error();
}

} // namespace steelyard
