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

double outcomeFigure(const FightResult& result, const OutcomeFigure& figure, double roundTime) {
    const Groups player{0};
    if (figure.name == u"win_rate")
        return result.winRate().value;
    if (figure.name == u"duration")
        return result.meanDuration().value * (result.clock == Clock::Turns ? roundTime : 1);
    if (figure.name == u"damage_share") {
        const double all = result.measure(GroupMeasure::DamageDealt, result.groupsOnSide(0))->value;
        return all > 0 ? result.measure(GroupMeasure::DamageDealt, player)->value / all : 0;
    }
    const auto source =
        std::ranges::find(result.subjects, figure.source, [](const NamedRecord& it) { return it.path.text(); });
    if (source == result.subjects.end())
        return 0;
    const auto subject = static_cast<Subject>(source - result.subjects.begin());
    return result.measure(*measureNamed(FieldId(figure.name)), player, subject).value_or(Estimate()).value;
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
