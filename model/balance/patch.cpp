#include "model/balance/patch.h"

#include "model/analysis/fight_figures.h"
#include "model/analysis/labels.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/combat/stage.h"
#include "model/content/builtin_ids.h"
#include "model/content/drafts.h"

namespace steelyard {
namespace {

constexpr std::size_t mostAttackers = 8;
constexpr std::size_t mostDefenders = 60;
constexpr std::size_t mostSheets = 500;
constexpr double hitsPrecision = 0.03;

struct Attacker {
    RecordId character;
    RecordId fight;
    RecordId item; ///< A changed weapon that nobody holds, which this character tries out.
};

bool differs(const std::optional<Estimate>& a, const std::optional<Estimate>& b) {
    return a && b ? std::abs(a->value - b->value) > std::hypot(a->margin, b->margin) + 1e-9 * std::abs(a->value)
                  : a.has_value() != b.has_value();
}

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
        for (const Attacker& attacker : attackers())
            compareHits(attacker);
        m_evaluator.reportProgress(0.75);
        if (depth == PatchDepth::Charts)
            compareCharts();
        return std::move(m_patch);
    }

private:
    std::vector<RecordId> inBoth(const TableId& table, std::size_t most = SIZE_MAX) const {
        std::vector<RecordId> ids = finishedRecords(m_after.table(table));
        std::erase_if(ids, [&](const RecordId& id) { return !m_before.record(table, id); });
        ids.resize(std::min(ids.size(), most));
        return ids;
    }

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

    void compareAt(const Path& place, bool isShare) {
        const auto read = [&](Evaluator& evaluator, const Snapshot& snapshot) -> std::optional<Estimate> {
            const Evaluated<Answer> answer = evaluator.evaluate(snapshot, {.formula = place.text(), .mayRoll = false});
            return answer && answer->value.isNumeric() ? std::optional(Estimate{answer->value.number(), answer->margin})
                                                       : std::nullopt;
        };
        if (!isTouched([&](Evaluator& quick) { read(quick, m_after); }))
            return;
        const OutcomeChange change{place, describePath(m_after, place), isShare, read(m_evaluator, m_before),
                                   read(m_evaluator, m_after)};
        if (differs(change.before, change.after) &&
            estimateText(change.before, isShare) != estimateText(change.after, isShare))
            m_patch.outcomes.push_back(change);
    }

    void compareOutcomes() {
        for (const RecordId& fight : inBoth(tables::fights)) {
            compareAt({tables::fights, fight, FieldId("win_rate")}, true);
            compareAt({tables::fights, fight, FieldId("mean_duration")}, false);
        }
        for (const RecordId& journey : inBoth(tables::journeys))
            compareAt({tables::journeys, journey, FieldId("hours")}, false);
        for (const RecordId& character : inBoth(tables::characters, mostSheets)) {
            for (const RecordId& stat : inBoth(tables::stats)) {
                // What was typed is among the fields already.
                if (std::ranges::count(m_patch.fields, Path{tables::characters, character, fields::stats} / stat,
                                       &FieldChange::place) == 0)
                    compareAt(Path{tables::characters, character, fields::sheet} / stat, false);
            }
        }
        for (const auto& table : m_after.tables()) {
            for (const FieldDef& def : table->schema().fields) {
                for (const RecordId& id :
                     def.type == FieldType::Computed ? inBoth(table->id(), mostSheets) : std::vector<RecordId>())
                    compareAt({table->id(), id, def.id}, false);
            }
        }
    }

    std::vector<RecordId> itemsOf(const RecordId& character) const {
        std::vector<RecordId> items;
        const Data equipment = m_after.value({tables::characters, character, fields::equipment});
        for (const auto& entry : equipment.map())
            items.emplace_back(m_after.value({tables::containers, RecordId(entry.second.text()), fields::item}).text());
        return items;
    }

    /// Those who lead a fight, those who hold a changed item, and the first of them with each other changed weapon.
    std::vector<Attacker> attackers() const {
        std::vector<Attacker> found;
        const std::vector<RecordId> fights = inBoth(tables::fights);
        const auto add = [&](const RecordId& character, const RecordId& fight) {
            if (m_before.record(tables::characters, character) &&
                std::ranges::count(found, character, &Attacker::character) == 0)
                found.push_back({character, fight});
        };
        for (const RecordId& fight : fights)
            add(RecordId(m_after.value({tables::fights, fight, fields::sides, {"1", "members", "1"}}).text()), fight);
        const std::vector<RecordId> characters = inBoth(tables::characters, mostSheets);
        const RecordId usual = fights.empty() ? RecordId() : fights.front();
        std::vector<Attacker> first;
        for (const FieldChange& change : m_patch.fields) {
            const RecordId& item = change.place.record;
            if (change.place.table != tables::items || change.isWhole() || characters.empty() ||
                std::ranges::count(first, item, &Attacker::item) > 0)
                continue;
            const auto holder = std::ranges::find_if(
                characters, [&](const RecordId& it) { return std::ranges::count(itemsOf(it), item) > 0; });
            if (holder != characters.end())
                add(*holder, usual);
            else if (!m_after.value({tables::items, item, FieldId("damage")}).isEmpty())
                first.push_back({found.empty() ? characters.front() : found.front().character, usual, item});
        }
        found.insert(found.begin(), first.begin(), first.end());
        found.resize(std::min(found.size(), mostAttackers));
        return found;
    }

    static std::optional<Estimate> hitsToKill(Evaluator& evaluator, const Snapshot& snapshot, const Attacker& attacker,
                                              const RecordId& defender) {
        try {
            Stage stage(snapshot, evaluator.reads, attacker.fight, "patch");
            stage.cast(0, {tables::characters, attacker.character});
            stage.cast(1, {tables::characters, defender});
            if (!attacker.item.isEmpty())
                stage.cast(0, {tables::items, attacker.item});
            stage.reduceToDuel();
            stage.setUnfailing(0);
            const auto played = evaluator.fight(stage.project(), stage.fight(), hitsPrecision);
            return played ? fightEstimate(**played, FieldId("hits_to_kill")) : std::nullopt;
        } catch (const FormulaError&) {
            return std::nullopt;
        }
    }

    void compareHits(const Attacker& attacker) {
        std::vector<RecordId> defenders = inBoth(tables::characters, mostDefenders);
        std::erase(defenders, attacker.character);
        std::vector<std::array<std::optional<Estimate>, 2>> hits(defenders.size());
        m_evaluator.forEach(
            defenders.size(),
            [&](Evaluator& own, std::size_t i) {
                hits[i] = {hitsToKill(own, m_before, attacker, defenders[i]),
                           hitsToKill(own, m_after, attacker, defenders[i])};
            },
            [](double share) { return 0.5 + share / 4; });
        const QString name = describePath(m_after, {tables::characters, attacker.character});
        const QString title =
            attacker.item.isEmpty()
                ? name
                : Tr::tr("%1 with %2").arg(name, describePath(m_after, {tables::items, attacker.item}));
        std::map<int, HitsChange> byDifference;
        for (std::size_t i = 0; i < defenders.size(); ++i) {
            const auto& [before, after] = hits[i];
            if (const int more = before && after && differs(before, after)
                                     ? static_cast<int>(std::lround(after->value - before->value))
                                     : 0)
                byDifference.try_emplace(more, title, more)
                    .first->second.enemies.push_back({defenders[i],
                                                      describePath(m_after, {tables::characters, defenders[i]}),
                                                      before->value, after->value});
        }
        for (const auto& entry : byDifference)
            m_patch.hits.push_back(entry.second);
    }

    void compareCharts() {
        const Snapshot ghost = withChartsOf(m_before, m_after);
        for (const RecordId& id : finishedRecords(m_after.table(tables::charts))) {
            if (!isTouched([&](Evaluator& quick) { static_cast<void>(computeChart(quick, m_after, id)); }))
                continue;
            const Evaluated<ChartData> now = computeChart(m_evaluator, m_after, id);
            const Evaluated<ChartData> old = computeChart(m_evaluator, ghost, id);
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
    return estimateText(before, isShare) + " → " + estimateText(after, isShare);
}

QString HitsChange::text() const {
    QStringList names;
    for (const Enemy& enemy : enemies)
        names << enemy.title + " (" + roundedText(enemy.before, 3) + " → " + roundedText(enemy.after, 3) + u')';
    const QString sentence = more == -1  ? Tr::tr("%1 fells these one hit sooner: %2")
                             : more == 1 ? Tr::tr("%1 fells these one hit later: %2")
                             : more < 0  ? Tr::tr("%1 fells these sooner, by %3 hits: %2")
                                         : Tr::tr("%1 fells these later, by %3 hits: %2");
    return std::abs(more) == 1 ? sentence.arg(attacker, names.join(", "))
                               : sentence.arg(attacker, names.join(", "), QString::number(std::abs(more)));
}

QString GoalChange::text() const {
    const Verdict verdict = after.verdict();
    return (verdict == Verdict::Pass   ? Tr::tr("The goal \"%1\" now passes: %2")
            : verdict == Verdict::Fail ? Tr::tr("The goal \"%1\" now fails: %2")
                                       : Tr::tr("The goal \"%1\" is now too close to call: %2"))
        .arg(after.goal.title, after.summary());
}

std::vector<PatchSection> Patch::sections() const {
    std::vector<PatchSection> all{{Tr::tr("Goals")}, {Tr::tr("Hits to kill")}, {Tr::tr("Results")}, {Tr::tr("Edits")}};
    for (const GoalChange& goal : goals)
        all[0].lines.push_back({goal.after.goal.place, goal.text()});
    for (const HitsChange& change : hits)
        all[1].lines.push_back({{}, change.text()});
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
