#include "model/analysis/versus.h"

#include "model/base/tr.h"
#include "model/combat/stage.h"
#include "model/project/builtin_ids.h"
#include "model/rules/content_objects.h"

namespace steelyard {
namespace {

class VersusObject final : public Object {
public:
    VersusObject(Environment& environment, Path path, FightReader read)
        : m_environment(environment), m_path(std::move(path)), m_read(std::move(read)) {}

    QString path() const override { return m_path.text(); }
    std::optional<Term> settle(Compiler& compiler) const override { failUsage(compiler); }

    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        if (arguments.size() != 2)
            failUsage(compiler);
        const auto stage =
            std::make_shared<Stage>(m_environment.snapshot(), m_environment.reads(), m_path.record, "versus");
        for (int side = 0; side < 2; ++side)
            stage->cast(side, leadOf(compiler, arguments[side]));
        return makeObject<LentObject>(
            path(),
            [stage, fight = m_path.record, read = m_read](Compiler&, const QString& name) -> std::optional<Term> {
                if (name == u"versus" || !stage->project().table(tables::fights)->schema().derivedField(FieldId(name)))
                    return std::nullopt;
                return read(stage->project(), stage->fight(), {tables::fights, fight, FieldId(name)});
            });
    }

private:
    Path leadOf(const Compiler& compiler, const Term& argument) const {
        const Result<Path> record = parsePath(argument.object() ? argument.object()->path() : QString());
        const std::array castable{tables::characters, tables::classes, tables::items, tables::upgrades, tables::perks};
        if (!record || record->record.isEmpty() || !record->field.isEmpty() ||
            std::ranges::count(castable, record->table) == 0)
            failUsage(compiler);
        return *record;
    }

    [[noreturn]] static void failUsage(const Compiler& compiler) {
        compiler.fail(Tr::tr("versus takes two characters, classes, items, upgrades or perks, as in %1")
                          .arg("versus(classes.A, classes.B).win_rate"));
    }

    Environment& m_environment;
    Path m_path;
    FightReader m_read;
};

} // namespace

Term versusTerm(Environment& environment, const Path& path, FightReader read) {
    return makeObject<VersusObject>(environment, path, std::move(read));
}

} // namespace steelyard
