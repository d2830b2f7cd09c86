#include "model/findings/survey.h"

#include "model/balance/fight_tuning.h"
#include "model/base/cancel.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/links/kit_link.h"
#include "model/project/drafts.h"
#include "model/simulation/caveats.h"

namespace steelyard {
namespace {

constexpr double roughPrecision = 0.03;

bool onlyWatches(const TableId& table) {
    return std::ranges::count(std::array{tables::charts, tables::sliders, tables::goals, tables::tunings,
                                         tables::searches, tables::tierLists, tables::exports, tables::caveats,
                                         tables::observations},
                              table) > 0;
}

} // namespace

Survey::Survey(const Evaluator& asker, const Snapshot& project)
    : snapshot(project), evaluator(asker.variant(asker.sampling())), environment(project) {}

void Survey::add(Finding finding) {
    m_places.insert(finding.place);
    batch.findings.push_back(std::move(finding));
}

void Survey::attempt(const Path& record, const std::function<void()>& work) {
    throwIfCancelled(evaluator.execution().stop);
    try {
        work();
    } catch (const Failure& failure) {
        const Path place = record == Path() ? toProblem(failure, {}).place.recordPath() : record;
        batch.leftOut << (place == Path() ? failure.cause : title(place));
    }
}

std::vector<RecordId> Survey::records(const TableId& table) const {
    return finishedRecords(snapshot.builtIn(table));
}

QString Survey::title(const Path& record) const {
    return describePath(snapshot, record);
}

const std::vector<Mention>& Survey::usesOf(const Path& target) {
    static const std::vector<Mention> unused;
    if (!m_uses) {
        m_uses.emplace();
        const auto isAskedAbout = [](const Path& it) {
            return it.table == tables::items || it.table == tables::abilities || it.table == tables::fights;
        };
        for (const Mention& mention : allMentions(snapshot, isAskedAbout)) {
            if (!onlyWatches(mention.where.table))
                (*m_uses)[mention.target].push_back(mention);
        }
    }
    const auto found = m_uses->constFind(target);
    return found == m_uses->constEnd() ? unused : *found;
}

bool Survey::hasUnseenSources() const {
    return hasKitLink(snapshot) || std::ranges::any_of(records(tables::caveats), [this](const RecordId& id) {
               return snapshot.value(Path{tables::caveats, id} / &CaveatFields::everything).isTrue();
           });
}

std::shared_ptr<const FightResult> Survey::play(const Snapshot& variant, const RecordId& fight) {
    return orThrow(evaluator.run<FightStudy>(variant, fight, roughPrecision));
}

std::function<ChartData()> barEvidence(const QString& title, std::vector<EvidenceBar> bars, bool percent) {
    constexpr std::ptrdiff_t mostBars = 12;
    const std::ptrdiff_t picked = std::ranges::find(bars, true, &EvidenceBar::isPicked) - bars.begin();
    const std::ptrdiff_t count = std::min(mostBars, std::ssize(bars));
    const std::ptrdiff_t first = std::clamp<std::ptrdiff_t>(picked - mostBars / 2, 0, std::ssize(bars) - count);
    ChartData chart{.shape = ChartShape::Bars,
                    .title = title,
                    .yTitle = percent ? Tr::tr("Win rate") : QString(),
                    .percent = percent};
    ChartSeries& series = chart.series.emplace_back(title);
    for (const EvidenceBar& bar : std::span(bars).subspan(first, count)) {
        const auto x = static_cast<double>(chart.categories.size());
        series.points.push_back({x, bar.value.value, bar.value.margin});
        chart.categories << bar.label;
        if (bar.isPicked)
            chart.currentX = x;
        if (!bar.value.isExact())
            chart.method = Method::Sampled;
    }
    return [chart] { return chart; };
}

Fix settingFix(const QString& label, const Path& place, double value) {
    return {label, [place, value](const Snapshot& now) { return setValue(now, place, Data::fromNumber(value)); }};
}

std::optional<Fix> fightFix(const Survey& survey, const FightResult& result, std::optional<int> level, double winRate) {
    Path opponent;
    std::vector<Path> numbers;
    double most = -1;
    for (const int group : result.allGroups()) {
        const Path character{tables::characters, result.groups[group].character};
        std::vector<Path> own = usualKnobsOf(survey.snapshot, character);
        std::erase_if(
            own, [&survey](const Path& it) { return survey.hasFound({tables::stats, RecordId(it.keys.front())}); });
        const double dealt = result.measure(GroupMeasure::DamageDealt, {group}).value_or(Estimate()).value;
        // One who is on both sides would change both.
        const bool isOpponent = std::ranges::none_of(result.groupsOf(character.record),
                                                     [&](int it) { return result.groups[it].side == 0; });
        if (isOpponent && !own.empty() && dealt > most)
            std::tie(opponent, numbers, most) = std::tuple(character, own, dealt);
    }
    if (numbers.empty())
        return std::nullopt;
    const RecordId id = fightTuningId(result.fight);
    if (result.isExact && !result.isSolved) {
        const Path fight{tables::fights, result.fight};
        const QString left =
            fight.text() + (level ? ".at_level(" + QString::number(*level) + u')' : QString()) + ".health_left";
        const QString name = Tr::tr("%1 is narrowly won").arg(survey.title(fight));
        return Fix{Tr::tr("Tune %1 for a narrow win").arg(survey.title(opponent)),
                   [=](const Snapshot& now) { return withTuning(now, id, name, left, {0.02, 0.3}, numbers); }, id};
    }
    FightWish wish{result.fight, level, winRate, opponent.record};
    for (const Path& number : numbers)
        wish.stats.emplace_back(number.keys.front());
    return Fix{Tr::tr("Tune %1 for a win rate of %2").arg(survey.title(opponent), percentText(winRate, 0)),
               [wish](const Snapshot& now) { return withFightTuning(now, wish); }, id};
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace steelyard
