// An encounter that is far harder than the others of its area.

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/fights/study/difficulty.h"
#include "model/fights/study/fight_variant.h"
#include "model/findings/finders.h"
#include "model/journeys/route_plan.h"

#include <deque>
#include <numeric>

namespace steelyard {
namespace {

constexpr std::size_t fewestEncounters = 3;
constexpr double comfortable = 0.8;
constexpr double mostlyLost = 0.5;

class AreaSpikeFinder {
public:
    AreaSpikeFinder(Survey& survey, const RecordId& area)
        : m_survey(survey), m_area{tables::areas, area}, m_encounters(planEncounters(survey.environment, area)) {}

    void find() {
        if (m_encounters.size() < fewestEncounters ||
            std::ranges::any_of(m_encounters, [](const PlannedEncounter& it) { return it.opponents.fight.isEmpty(); }))
            return;
        for (const PlannedEncounter& encounter : m_encounters) {
            FightVariant& variant =
                m_variants.emplace_back(m_survey.snapshot, nullptr, encounter.opponents.fight, encounter.source.name);
            if (!encounter.opponents.enemies.empty())
                variant.setOpponents(encounter.opponents.enemies);
            if (const auto& levels = encounter.opponents.levels)
                variant.setOpponentsLevel(std::midpoint(levels->first, levels->second));
        }
        const std::optional<int> level = levelToJudgeAt();
        const std::vector<double> rates = ratesAt(level);
        const auto spikes = std::ranges::count_if(rates, [](double it) { return it < mostlyLost; });
        if (medianOf(rates) < comfortable || 3 * spikes > std::ssize(rates))
            return;
        for (std::size_t index = 0; index < rates.size(); ++index) {
            if (const Estimate rate = play(index, level)->winRate(); rate.value + rate.margin < mostlyLost)
                add(index, level, medianOf(rates));
        }
    }

private:
    std::shared_ptr<const FightResult> play(std::size_t index, std::optional<int> level) {
        const FightVariant& variant = m_variants[index];
        return m_survey.play(level ? withPartyLevel(variant.project(), variant.fight(), *level) : variant.project(),
                             variant.fight());
    }

    std::vector<double> ratesAt(std::optional<int> level) {
        std::vector<double> rates;
        for (std::size_t index = 0; index < m_variants.size(); ++index)
            rates.push_back(play(index, level)->winRate().value);
        return rates;
    }

    /// Some way past the one at which most of the area is easy, since one level may turn every loss into a win.
    std::optional<int> levelToJudgeAt() {
        const Result<LevelRange> range = levelRangeOf(m_survey.snapshot);
        if (!range)
            return std::nullopt;
        const auto next = [&range](int level) { return std::min(range->last, level + std::max(2, level / 4)); };
        int level = range->first;
        while (level < range->last && medianOf(ratesAt(level)) < comfortable)
            level = next(level);
        return next(level);
    }

    void add(std::size_t spike, std::optional<int> level, double usual) {
        std::vector<EvidenceBar> bars;
        for (std::size_t index = 0; index < m_encounters.size(); ++index)
            bars.push_back({m_encounters[index].source.name, play(index, level)->winRate(), index == spike});
        const PlannedEncounter& encounter = m_encounters[spike];
        FightResult result = *play(spike, level);
        result.fight = encounter.opponents.fight;
        const QString party = level ? Tr::tr("%1 at level %2").arg(result.sideNames.front(), QString::number(*level))
                                    : result.sideNames.front();
        const bool isItsOwnFight = encounter.opponents.enemies.empty() && !encounter.opponents.levels;
        m_survey.add(
            {FindingKind::Spike, m_area,
             Tr::tr("%1 is far harder than the rest of %2: %3 wins %4 against it, and %5 against a typical encounter.")
                 .arg(encounter.source.name, m_survey.title(m_area), party, estimateText(result.winRate(), true),
                      percentText(usual, 0)),
             barEvidence(Tr::tr("Win rate of %1").arg(party), bars, true),
             isItsOwnFight ? fightFix(m_survey, result, level, comfortable) : std::nullopt,
             encounter.opponents.enemies.empty() ? encounter.opponents.fight.text()
                                                 : encounter.opponents.enemies.front().text()});
    }

    Survey& m_survey;
    Path m_area;
    std::vector<PlannedEncounter> m_encounters;
    std::deque<FightVariant> m_variants;
};

} // namespace

void findAreaSpikes(Survey& survey) {
    for (const RecordId& area : survey.records(tables::areas))
        survey.attempt({tables::areas, area}, [&] { AreaSpikeFinder(survey, area).find(); });
}

} // namespace steelyard
