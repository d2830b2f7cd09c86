#include "model/fights/study/versus.h"

#include "model/base/tr.h"
#include "model/fights/study/fight_variant.h"
#include "model/game/content_objects.h"
#include "model/project/builtin_ids.h"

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
        const auto variant =
            std::make_shared<FightVariant>(m_environment.snapshot(), m_environment.reads(), m_path.record, "versus");
        for (int side = 0; side < 2; ++side)
            variant->put(side, leadOf(compiler, arguments[side]));
        return makeObject<LentObject>(
            path(),
            [variant, fight = m_path.record, read = m_read](Compiler&, const QString& name) -> std::optional<Term> {
                if (name == figures::versus.text() ||
                    !variant->project().table(tables::fights)->schema().derivedField(FieldId(name)))
                    return std::nullopt;
                return read(variant->project(), variant->fight(), {tables::fights, fight, FieldId(name)});
            });
    }

private:
    Path leadOf(const Compiler& compiler, const Term& argument) const {
        const Result<Path> record = parsePath(argument.object() ? argument.object()->path() : QString());

        if (!record || record->record.isEmpty() || !record->field.isEmpty() || !canBePutInFight(record->table))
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

FieldDef versusField() {
    return Field(figures::versus.text(), FieldType::Number, Tr::tr("With other leads"))
        .parts({Field("a", FieldType::Text, Tr::tr("First side")), Field("b", FieldType::Text, Tr::tr("Second side"))})
        .readsResults()
        .rare();
}

} // namespace steelyard
