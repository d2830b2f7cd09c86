#include "model/analysis/journey_figures.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"

namespace steelyard {
namespace {

class JourneyFunction final : public Object {
public:
    JourneyFunction(std::shared_ptr<const JourneyResult> result, Path path)
        : m_result(std::move(result)), m_path(std::move(path)) {}

    QString path() const override { return m_path.text(); }

    std::optional<Term> settle(Compiler& compiler) const override { failUsage(compiler); }

    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        if (arguments.size() != 2 || !arguments[0].known() || !arguments[1].known() || !arguments[1].isNumeric())
            failUsage(compiler);
        const QString trackId = arguments[0].known()->text();
        const std::optional<std::size_t> track = m_result->findTrack(RecordId(trackId));
        if (!track)
            compiler.fail(Tr::tr("\"%1\" is not one of this journey's tracks").arg(trackId));
        const double amount = arguments[1].known()->number();
        const QString name = m_path.field.text();
        const Measure measure = name == u"hours_to" || name == u"level_at" ? Measure::Hours : Measure::Kills;
        const bool asksWhen = name.endsWith(u"_to");
        if (const auto value =
                asksWhen ? m_result->toReach(*track, amount, measure) : m_result->levelAfter(*track, amount, measure))
            return *value;
        const QString end = Tr::tr("the journey ends after %1 hours, at level %2, because %3")
                                .arg(roundedText(m_result->length(Measure::Hours)),
                                     numberText(m_result->finalLevel(*track)), describeEnding(m_result->ending()));
        compiler.fail(asksWhen ? Tr::tr("level %1 is never reached: %2").arg(numberText(amount), end) : end,
                      ErrorKind::NeverReached);
    }

private:
    [[noreturn]] void failUsage(const Compiler& compiler) const {
        compiler.fail(Tr::tr("write it as %1").arg(m_path.field.text() + "(tracks.ID, 10)"));
    }

    std::shared_ptr<const JourneyResult> m_result;
    Path m_path;
};

} // namespace

Term journeyTerm(std::shared_ptr<const JourneyResult> result, const Path& path) {
    if (path.field.text() == u"hours" || path.field.text() == u"kills")
        return result->length(path.field.text() == u"hours" ? Measure::Hours : Measure::Kills);
    return makeObject<JourneyFunction>(std::move(result), path);
}

} // namespace steelyard
