#include "model/analysis/journey_figures.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"

namespace steelyard {
namespace {

class JourneyFunction final : public Object {
public:
    JourneyFunction(std::shared_ptr<const JourneyResult> result, Path path, SampleReader read)
        : m_result(std::move(result)), m_path(std::move(path)), m_read(std::move(read)) {}

    QString path() const override { return m_path.text(); }

    std::optional<Term> settle(Compiler& compiler) const override { failUsage(compiler); }

    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        const QString name = m_path.field.text();
        const auto isFixedNumber = [](const Term& term) { return term.known() && term.isNumeric(); };
        if (arguments.size() < 2 || arguments.size() > (name == u"power_at" ? 2 : 3) || !arguments[0].known() ||
            !std::ranges::all_of(arguments.subspan(1), isFixedNumber))
            failUsage(compiler);
        const QString trackId = arguments[0].known()->text();
        const std::optional<std::size_t> track = m_result->findTrack(RecordId(trackId));
        if (!track)
            compiler.fail(Tr::tr("\"%1\" is not one of this journey's tracks").arg(trackId));
        const double amount = arguments[1].known()->number();
        const double share = arguments.size() == 3 ? arguments[2].known()->number() : 0.5;
        if (share < 0 || share > 1)
            compiler.fail(Tr::tr("the share of players lies between 0 and 100%"), ErrorKind::BadValue);
        if (name == u"power_at" && !m_result->hasPower)
            compiler.fail(Tr::tr("the journey has no formula for power"), ErrorKind::BadValue);
        const Measure measure = name == u"days_to"                           ? Measure::Days
                                : name == u"hours_to" || name == u"level_at" ? Measure::Hours
                                                                             : Measure::Kills;
        const bool asksLevel = name.startsWith(u"level_");
        const PlayerFigure figure =
            asksLevel ? m_result->levelAt(*track, amount, measure) : m_result->reaching(*track, amount, measure);
        if (const auto found =
                name == u"power_at" ? m_result->powerAt(*track, amount) : m_result->estimate(figure, share))
            return m_read(QStringList{name, numberText(amount), numberText(share), trackId}.join(u' '), *found);
        const QString end = Tr::tr("the journey ends after %1 hours, at level %2, because %3")
                                .arg(roundedText(m_result->length(Measure::Hours)),
                                     numberText(m_result->finalLevel(*track)), m_result->endingCause());
        compiler.fail(asksLevel ? end : Tr::tr("level %1 is never reached: %2").arg(numberText(amount), end),
                      ErrorKind::NeverReached);
    }

private:
    [[noreturn]] void failUsage(const Compiler& compiler) const {
        compiler.fail(Tr::tr("write it as %1").arg(m_path.field.text() + "(tracks.ID, 10)"));
    }

    std::shared_ptr<const JourneyResult> m_result;
    Path m_path;
    SampleReader m_read;
};

} // namespace

Estimate journeyFigure(const JourneyResult& result, const FieldId& name) {
    const QString& text = name.text();
    if (text == u"walls") {
        const auto count = static_cast<double>(result.walls.size());
        const auto doubtful = static_cast<double>(result.doubtfulWalls);
        return result.isExact ? Estimate{count} : sampledEstimate(count, doubtful, {.alone = doubtful, .lowest = 0});
    }
    PlayerFigure figure = [&text](const PlayerHistory& player) {
        if (text == u"xp_lost")
            return player.total.lost.size() > 0 ? player.total.lost.sum() : 0;
        return text == u"money" ? player.money : player.total.deaths;
    };
    if (const qsizetype measure = QStringList{"hours", "kills", "days"}.indexOf(text); measure >= 0)
        figure = JourneyResult::atEnd(static_cast<Measure>(measure));
    else if (text.startsWith(u"money_"))
        figure = JourneyResult::moneyFlow(text == u"money_in");
    return result.estimate(figure).value_or(Estimate{HUGE_VAL});
}

Term journeyTerm(std::shared_ptr<const JourneyResult> result, const Path& path, const SampleReader& read) {
    const QString& name = path.field.text();
    if (name.endsWith(u"_to") || name.endsWith(u"_at") || name == u"level_after")
        return makeObject<JourneyFunction>(std::move(result), path, read);
    return read(name, journeyFigure(*result, path.field));
}

QStringList journeySummary(const JourneyResult& result) {
    const auto figure = [&result](const char* name) { return journeyFigure(result, FieldId(name)); };
    const auto text = [&figure](const char* name) {
        const Estimate found = figure(name);
        return found.margin > 0 ? estimateText(found, false) : roundedText(found.value);
    };
    QStringList lines{Tr::tr("The journey ends after %1 hours and %2 kills, because %3.")
                          .arg(text("hours"), text("kills"), result.endingCause())};
    if (result.hasSessions)
        lines << Tr::tr("Days played: %1.").arg(estimateText(figure("days"), false));
    if (figure("deaths").value > 0)
        lines << Tr::tr("Deaths: %1.").arg(text("deaths"));
    if (figure("money_in").value != 0 || figure("money_out").value != 0)
        lines << Tr::tr("Money: %1 earned, %2 spent.").arg(text("money_in"), text("money_out"));
    if (const double unpaid =
            result.median([](const PlayerHistory& it) { return static_cast<double>(it.unpaidKills); });
        unpaid > 0)
        lines << Tr::tr("Kills that paid nothing because of a reward limit: %1.").arg(numberText(unpaid));
    if (result.players.size() > 1)
        lines << Tr::tr("These are the medians of %1 players; ± gives the 95% interval.").arg(result.players.size());
    if (!result.replays.empty())
        lines
            << Tr::tr("It includes the error of the fights that are sampled, from %1 runs each.").arg(result.fightRuns);
    return lines;
}

QString flowTitle(Flow flow) {
    return QStringList{Tr::tr("Kills"),   Tr::tr("Sales"),    Tr::tr("Costs"), Tr::tr("Deaths"),
                       Tr::tr("Repairs"), Tr::tr("Supplies"), Tr::tr("Shop")}[static_cast<int>(flow)];
}

} // namespace steelyard
