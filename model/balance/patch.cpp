#include "model/balance/patch.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/charts/chart_list.h"
#include "model/fights/study/fight_figures.h"
#include "model/game/character_fields.h"
#include "model/game/derived.h"
#include "model/game/labels.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/drafts.h"
#include "model/simulation/study.h"

namespace steelyard {
namespace {

bool sameChart(const ChartData& a, const ChartData& b) {
    const auto samePoint = [](const ChartPoint& p, const ChartPoint& q) { return p.x == q.x && p.y == q.y; };
    return std::ranges::equal(a.series, b.series, [&](const ChartSeries& s, const ChartSeries& t) {
        return std::ranges::equal(s.points, t.points, samePoint);
    });
}

class PatchComparer {
public:
    PatchComparer(Evaluator& evaluator, const Snapshot& before, const Snapshot& after)
        : m_evaluator(evaluator), m_before(before), m_after(after) {}

    Patch compare(PatchDepth depth) {
        m_patch.fields = fieldChanges(m_before, m_after);
        if (depth == PatchDepth::Fields || m_patch.fields.empty())
            return std::move(m_patch);
        m_evaluator.reportProgress(0.02);
        compareGoals();
        m_evaluator.reportProgress(0.25);
        compareOutcomes();
        m_evaluator.reportProgress(0.5);
        HitChanges hits = compareHits(m_evaluator, m_before, m_after, m_patch.fields);
        m_patch.hits = std::move(hits.changes);
        m_patch.attackersLeftOut = std::move(hits.leftOut);
        m_evaluator.reportProgress(0.75);
        if (depth == PatchDepth::Charts)
            compareCharts();
        return std::move(m_patch);
    }

private:
    std::vector<RecordId> inBoth(const TableId& table) const { return finishedInBoth(m_before, m_after, table); }

    /// Whether a quick look at something reads anything that the patch changes.
    bool isTouched(const std::function<void(Evaluator&)>& look) const {
        Evaluator quick = m_evaluator.variant({m_evaluator.sampling().seed, 1});
        ReadSet reads;
        quick.reads = &reads;
        look(quick);
        return !Dependencies(m_after, reads).holdIn(m_before);
    }

    void compareGoals() {
        for (const RecordId& id : activeGoals(m_after)) {
            const bool isNew = !m_before.record(tables::goals, id);
            if (!isNew && !isTouched([&](Evaluator& quick) { judgeGoal(quick, m_after, id); }))
                continue;
            GoalChange change{isNew ? std::nullopt : std::optional(judgeGoal(m_evaluator, m_before, id)),
                              judgeGoal(m_evaluator, m_after, id)};
            if (change.after.verdict() != (isNew ? Verdict::Pass : change.before->verdict()))
                m_patch.goals.push_back(std::move(change));
        }
    }

    void compareAt(const Path& place, bool isShare = false) {
        OutcomeChange change{place, {}, isShare};
        const auto read = [&](const Snapshot& snapshot, std::optional<Estimate>& number, QString& words) {
            const Result<Answer> answer = m_evaluator.valueAt(snapshot, place);
            if (answer && answer->value.isNumeric() && !answer->value.isBoolean())
                number = answer->estimate();
            else
                words = answer ? answer->value.displayText() : Tr::tr("error");
        };
        read(m_before, change.before, change.wordsBefore);
        read(m_after, change.after, change.wordsAfter);
        if (change.before && change.after ? differsClearly(*change.before, *change.after)
                                          : change.before || change.after || change.wordsBefore != change.wordsAfter) {
            change.title = describePath(m_after, place);
            m_patch.outcomes.push_back(std::move(change));
        }
    }

    void compareStudies(const TableSchema& table) {
        for (const RecordId& id : inBoth(table.id)) {
            for (const Figure& figure : table.study->keyFigures()) {
                const Path result{table.id, id, figure.id};
                if (isTouched([&](Evaluator& quick) { static_cast<void>(quick.valueAt(m_after, result)); }))
                    compareAt(result, figure.isShare());
            }
        }
    }

    void compareOutcomes() {
        for (const auto& table : m_after.tables()) {
            if (table->schema().study)
                compareStudies(table->schema());
        }
        QSet<QString> typed;
        for (const FieldChange& change : m_patch.fields)
            typed << change.place.text();
        const std::vector<RecordId> stats = inBoth(tables::stats);
        for (const RecordId& character : inBoth(tables::characters)) {
            for (const RecordId& stat : stats) {
                if (!typed.contains((Path{tables::characters, character, idOf(&CharacterFields::stats)} / stat).text()))
                    compareAt(Path{tables::characters, character, derived::sheet} / stat);
            }
        }
        for (const auto& table : m_after.tables()) {
            for (const FieldDef& def : table->schema().fields) {
                const Table* old = m_before.table(table->id());
                const auto isWorkedOut = [&](const RecordPtr& it) { return isCellFormula(table->value(*it, def)); };
                const bool isComputed = def.type == FieldType::Computed;
                if (!old || !old->schema().field(def.id) ||
                    (!isComputed && std::ranges::none_of(table->records(), isWorkedOut)))
                    continue;
                for (const RecordId& id : inBoth(table->id())) {
                    if (isComputed || isWorkedOut(table->share(id)))
                        compareAt({table->id(), id, def.id});
                }
            }
        }
    }

    void compareCharts() {
        const Snapshot ghost = withChartsOf(m_before, m_after);
        for (const RecordId& id : finishedRecords(m_after.table(tables::charts))) {
            if (!isTouched([&](Evaluator& quick) { static_cast<void>(computeChart(quick, m_after, id)); }))
                continue;
            const Result<ChartData> now = computeChart(m_evaluator, m_after, id);
            const Result<ChartData> old = computeChart(m_evaluator, ghost, id);
            if (now && (!old || !sameChart(*now, *old)))
                m_patch.charts.push_back({*now, old ? std::optional(*old) : std::nullopt});
        }
    }

    Evaluator& m_evaluator;
    const Snapshot& m_before;
    const Snapshot& m_after;
    Patch m_patch;
};

} // namespace

QString OutcomeChange::text() const {
    const auto side = [this](const std::optional<Estimate>& number, const QString& words) {
        return number || words.isEmpty() ? estimateText(number, isShare) : words;
    };
    QString text = side(before, wordsBefore) + " → " + side(after, wordsAfter);
    if (!before || !after)
        return text;
    // On the same luck the difference is surer than either side, and it may be smaller than their last digit.
    const Estimate change = difference(*before, *after);
    const bool looksSame = side(before, {}) == side(after, {});
    return change.margin > 0 || looksSame ? text + " (" + changeText(change, isShare) + u')' : text;
}

QString GoalChange::text() const {
    switch (after.verdict()) {
    case Verdict::Pass:
        return Tr::tr("The goal \"%1\" now passes: %2").arg(after.goal.title, after.summary());
    case Verdict::Fail:
        return Tr::tr("The goal \"%1\" now fails: %2").arg(after.goal.title, after.summary());
    case Verdict::TooClose:
        break;
    }
    return Tr::tr("The goal \"%1\" is now too close to call: %2").arg(after.goal.title, after.summary());
}

std::vector<PatchSection> Patch::sections() const {
    std::vector<PatchSection> all{{Tr::tr("Goals")}, {Tr::tr("Hits to kill")}, {Tr::tr("Results")}, {Tr::tr("Edits")}};
    for (const GoalChange& goal : goals)
        all[0].lines.push_back({goal.after.goal.place, goal.text()});
    for (const HitsChange& change : hits)
        all[1].lines.push_back({{}, change.text()});
    if (!attackersLeftOut.isEmpty())
        all[1].lines.push_back({{},
                                Tr::tr("There are too many duels to play all, so these were not tried as attackers: %1")
                                    .arg(firstOf(attackersLeftOut, 100))});
    for (const OutcomeChange& outcome : outcomes)
        all[2].lines.push_back({outcome.place, outcome.title, outcome.text()});
    for (const FieldChange& field : fields)
        all[3].lines.push_back({field.place, field.title, field.text()});
    std::erase_if(all, [](const PatchSection& section) { return section.lines.empty(); });
    return all;
}

Patch comparePatch(Evaluator& evaluator, const Snapshot& before, const Snapshot& after, PatchDepth depth) {
    return PatchComparer(evaluator, before, after).compare(depth);
}

} // namespace steelyard
