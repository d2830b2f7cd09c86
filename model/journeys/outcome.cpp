#include "model/journeys/outcome.h"

#include "model/base/tr.h"
#include "model/fights/study/fight_figures.h"
#include "model/game/content_objects.h"

namespace steelyard {
namespace {

using FigureReader = std::function<Term(Compiler&, const OutcomeFigure&)>;

class DamageBySource final : public Object {
public:
    explicit DamageBySource(FigureReader read) : m_read(std::move(read)) {}

    QString path() const override { return QStringLiteral("outcome.damage_by"); }
    std::optional<Term> settle(Compiler& compiler) const override { return call(compiler, {}); }

    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        if (arguments.size() != 1 || !arguments[0].object())
            compiler.fail(Tr::tr("write it as %1").arg(path() + "(abilities.ID)"));
        return m_read(compiler, {OutcomeFigure::Kind::OfPlayer, GroupMeasure::DamageBy, arguments[0].object()->path()});
    }

private:
    FigureReader m_read;
};

} // namespace

Estimate outcomeFigure(const FightResult& result, const OutcomeFigure& figure, double roundTime) {
    constexpr int player = 0;
    switch (figure.kind) {
    case OutcomeFigure::Kind::WinRate:
        return result.winRate();
    case OutcomeFigure::Kind::Duration:
        return result.meanDuration().times(result.clock == Clock::Turns ? roundTime : 1);
    case OutcomeFigure::Kind::DamageShare:
        return result.damageShare(player);
    case OutcomeFigure::Kind::OfPlayer:
        break;
    }
    const std::optional<Subject> source = result.findSubject(figure.source);
    return source ? result.measure(figure.measure, {player}, *source).value_or(Estimate()) : Estimate();
}

double figureIn(const Estimate& figure, Replay replay) {
    if (!replay || !figure.error)
        return figure.value;
    const SampleError& error = *figure.error;
    // What no batch shows moves every batch, away from the nearer end of the figure's range.
    const double inwards = error.highest - figure.value < figure.value - error.lowest ? -1 : 1;
    const double pull = error.byBatch[*replay] + inwards * error.alone / std::sqrt(double{batchCount});
    return std::clamp(figure.value + replayStretch * pull, std::min(0.0, figure.value), error.highest);
}

Term lendOutcome(const FigureReader& read) {
    return makeObject<LentObject>("outcome", [read](Compiler& compiler, const QString& name) -> std::optional<Term> {
        using enum OutcomeFigure::Kind;
        static const QHash<QString, OutcomeFigure::Kind> ofFight{
            {figures::winRate.text(), WinRate}, {"duration", Duration}, {"damage_share", DamageShare}};
        if (ofFight.contains(name))
            return read(compiler, {ofFight[name]});
        const FightFigure* found = findFigure(fightFigures(), FieldId(name));
        const std::optional<GroupMeasure> measure = found ? found->ofGroups : std::nullopt;
        if (!measure || measure == GroupMeasure::Uptime || measure == GroupMeasure::HitsToKill)
            return std::nullopt;
        return measure == GroupMeasure::DamageBy ? makeObject<DamageBySource>(read)
                                                 : read(compiler, {OfPlayer, *measure});
    });
}

} // namespace steelyard
