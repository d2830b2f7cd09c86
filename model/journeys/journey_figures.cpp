#include "model/journeys/journey_figures.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/formula/compiler.h"
#include "model/project/builtin_ids.h"
#include "model/project/field_builder.h"

namespace steelyard {

namespace {

/// What a figure is called with.
struct TrackQuestion {
    std::size_t track = 0;
    double amount = 0;
    double share = 0.5; ///< Of the players.
};

enum class Asks { Total, WayToLevel, Level, Power };

struct JourneyFigure {
    Figure figure;
    Asks asks = Asks::Total;
    /// Nothing if the players do not get that far.
    std::function<std::optional<Estimate>(const JourneyResult&, const TrackQuestion&)> measure;
};

std::vector<FieldDef> trackAnd(const QString& amount) {
    return {referenceTo(tables::tracks, "track"), Field(amount, FieldType::Number)};
}

JourneyFigure wayToLevel(const QString& id, const char* label, Measure measure) {
    return {Figure{FieldId(id), label, Unit::Plain, trackAnd("level")}, Asks::WayToLevel,
            [measure](const JourneyResult& result, const TrackQuestion& asked) {
                return result.estimate(result.reaching(asked.track, asked.amount, measure), asked.share);
            }};
}

JourneyFigure levelAfter(const QString& id, const char* label, const FieldId& amount, Measure measure) {
    return {Figure{FieldId(id), label, Unit::Plain, trackAnd(amount.text())}, Asks::Level,
            [measure](const JourneyResult& result, const TrackQuestion& asked) {
                return result.estimate(result.levelAt(asked.track, asked.amount, measure), asked.share);
            }};
}

JourneyFigure journeyTotal(const FieldId& id, const char* label, const PlayerFigure& ofPlayer) {
    return {Figure{id, label}, Asks::Total,
            [ofPlayer](const JourneyResult& result, const TrackQuestion&) { return result.estimate(ofPlayer); }};
}

std::optional<Estimate> powerAtLevel(const JourneyResult& result, const TrackQuestion& asked) {
    return result.powerAt(asked.track, asked.amount);
}

std::optional<Estimate> wallCount(const JourneyResult& result, const TrackQuestion& /*asked*/) {
    const auto count = static_cast<double>(result.walls.size());
    const auto doubtful = static_cast<double>(result.doubtfulWalls);
    return result.isExact ? Estimate{count} : sampledEstimate(count, doubtful, {.alone = doubtful, .lowest = 0});
}

/// In the order shown.
const std::vector<JourneyFigure>& journeyFigures() {
    static const std::vector<JourneyFigure> all{
        wayToLevel("hours_to", QT_TRANSLATE_NOOP("Tr", "Hours to reach a level"), Measure::Hours),
        wayToLevel("kills_to", QT_TRANSLATE_NOOP("Tr", "Kills to reach a level"), Measure::Kills),
        wayToLevel("days_to", QT_TRANSLATE_NOOP("Tr", "Days to reach a level"), Measure::Days),
        levelAfter("level_at", QT_TRANSLATE_NOOP("Tr", "Level after some hours"), figures::hours, Measure::Hours),
        levelAfter("level_after", QT_TRANSLATE_NOOP("Tr", "Level after some kills"), figures::kills, Measure::Kills),
        {Figure{FieldId("power_at"), QT_TRANSLATE_NOOP("Tr", "Power at a level"), Unit::Plain, trackAnd("level")},
         Asks::Power, powerAtLevel},
        journeyTotal(figures::hours, QT_TRANSLATE_NOOP("Tr", "Hours played"), JourneyResult::atEnd(Measure::Hours)),
        journeyTotal(figures::kills, QT_TRANSLATE_NOOP("Tr", "Kills made"), JourneyResult::atEnd(Measure::Kills)),
        journeyTotal(figures::days, QT_TRANSLATE_NOOP("Tr", "Days played"), JourneyResult::atEnd(Measure::Days)),
        journeyTotal(figures::deaths, QT_TRANSLATE_NOOP("Tr", "Deaths"),
                     [](const PlayerHistory& player) { return player.total.deaths; }),
        journeyTotal(FieldId("money"), QT_TRANSLATE_NOOP("Tr", "Money at the end"),
                     [](const PlayerHistory& player) { return player.money(); }),
        journeyTotal(figures::moneyIn, QT_TRANSLATE_NOOP("Tr", "Money earned"), JourneyResult::moneyFlow(true)),
        journeyTotal(figures::moneyOut, QT_TRANSLATE_NOOP("Tr", "Money spent"), JourneyResult::moneyFlow(false)),
        journeyTotal(
            FieldId("xp_lost"), QT_TRANSLATE_NOOP("Tr", "XP lost to caps"),
            [](const PlayerHistory& player) { return player.total.lost.size() > 0 ? player.total.lost.sum() : 0; }),
        {Figure{FieldId("walls"), QT_TRANSLATE_NOOP("Tr", "Walls")}, Asks::Total, wallCount},
    };
    return all;
}

class JourneyFunction final : public Object {
public:
    JourneyFunction(std::shared_ptr<const JourneyResult> result, Path path, const JourneyFigure& figure,
                    SampleReader read)
        : m_result(std::move(result)), m_path(std::move(path)), m_figure(figure), m_read(std::move(read)) {}

    QString path() const override { return m_path.text(); }
    std::optional<Term> settle(Compiler& compiler) const override { failUsage(compiler); }

    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        const TrackQuestion asked = questionFrom(compiler, arguments);
        if (m_figure.asks == Asks::Power && !m_result->hasPower)
            compiler.fail(Tr::tr("the journey has no formula for power"), ErrorKind::BadValue);
        if (const std::optional<Estimate> found = m_figure.measure(*m_result, asked)) {
            const QStringList name{m_path.field.text(), numberText(asked.amount), numberText(asked.share),
                                   m_result->tracks[asked.track].id.text()};
            return m_read(name.join(u' '), *found);
        }
        const QString end = Tr::tr("the journey ends after %1 hours, at level %2, because %3")
                                .arg(roundedText(m_result->length(Measure::Hours)),
                                     numberText(m_result->finalLevel(asked.track)), m_result->endingCause());
        compiler.fail(m_figure.asks == Asks::Level
                          ? end
                          : Tr::tr("level %1 is never reached: %2").arg(numberText(asked.amount), end),
                      ErrorKind::NeverReached);
    }

private:
    TrackQuestion questionFrom(const Compiler& compiler, std::span<const Term> arguments) const {
        const auto isFixedNumber = [](const Term& term) { return term.known() && term.isNumeric(); };
        const std::size_t most = m_figure.asks == Asks::Power ? 2 : 3;
        if (arguments.size() < 2 || arguments.size() > most || !arguments[0].known() ||
            !std::ranges::all_of(arguments.subspan(1), isFixedNumber))
            failUsage(compiler);
        const QString trackId = arguments[0].known()->text();
        const std::optional<std::size_t> track = m_result->findTrack(RecordId(trackId));
        if (!track)
            compiler.fail(Tr::tr("\"%1\" is not one of this journey's tracks").arg(trackId));
        const double share = arguments.size() == 3 ? arguments[2].known()->number() : 0.5;
        if (share < 0 || share > 1)
            compiler.fail(Tr::tr("the share of players lies between 0 and 100%"), ErrorKind::BadValue);
        return {*track, arguments[1].known()->number(), share};
    }

    [[noreturn]] void failUsage(const Compiler& compiler) const {
        compiler.fail(Tr::tr("write it as %1").arg(m_path.field.text() + "(tracks.ID, 10)"));
    }

    std::shared_ptr<const JourneyResult> m_result;
    Path m_path;
    const JourneyFigure& m_figure;
    SampleReader m_read;
};

} // namespace

std::vector<FieldDef> journeyFigureFields() {
    std::vector<FieldDef> defs;
    for (const JourneyFigure& each : journeyFigures())
        defs.push_back(each.figure.def());
    return defs;
}

Estimate journeyFigure(const JourneyResult& result, const FieldId& name) {
    return findFigure(journeyFigures(), name)->measure(result, {}).value_or(Estimate{HUGE_VAL});
}

Term journeyTerm(std::shared_ptr<const JourneyResult> result, const Path& path, const SampleReader& read) {
    const JourneyFigure& figure = *findFigure(journeyFigures(), path.field);
    if (figure.asks != Asks::Total)
        return makeObject<JourneyFunction>(std::move(result), path, figure, read);
    return read(path.field.text(), journeyFigure(*result, path.field));
}

} // namespace steelyard
