#include "model/progression/outcome.h"

#include "model/base/tr.h"
#include "model/rules/content_objects.h"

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
        return m_read(compiler, {"damage_by", arguments[0].object()->path()});
    }

private:
    FigureReader m_read;
};

} // namespace

Estimate outcomeFigure(const FightResult& result, const OutcomeFigure& figure, double roundTime) {
    const Groups player{0};
    if (figure.name == u"win_rate")
        return result.winRate();
    if (figure.name == u"duration")
        return result.meanDuration().times(result.clock == Clock::Turns ? roundTime : 1);
    if (figure.name == u"damage_share")
        return result.damageShare(0);
    const auto source =
        std::ranges::find(result.subjects, figure.source, [](const NamedRecord& it) { return it.path.text(); });
    if (source == result.subjects.end())
        return {};
    const auto subject = static_cast<Subject>(source - result.subjects.begin());
    return result.measure(*measureNamed(FieldId(figure.name)), player, subject).value_or(Estimate());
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
        if (name == u"damage_by")
            return makeObject<DamageBySource>(read);
        const bool isMeasure = measureNamed(FieldId(name)) && name != u"uptime" && name != u"hits_to_kill";
        if (!isMeasure && name != u"win_rate" && name != u"duration" && name != u"damage_share")
            return std::nullopt;
        return read(compiler, {name});
    });
}

} // namespace steelyard
