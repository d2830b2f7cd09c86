#include "model/fights/study/versus.h"

#include "model/base/tr.h"
#include "model/fights/study/difficulty.h"
#include "model/fights/study/fight_variant.h"
#include "model/game/content_objects.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

/// The results of one fight of a variant, under the name of the fight that it stands for.
Term resultsIn(const Snapshot& variant, const RecordId& fight, const Path& called, const FightReader& read) {
    return makeObject<LentObject>(called.text(), [=](Compiler&, const QString& name) -> std::optional<Term> {
        const FieldId figure(name);
        if (figure == figures::versus || figure == figures::atLevel || figure == figures::fairLevel ||
            !variant.table(tables::fights)->schema().derivedField(figure))
            return std::nullopt;
        return read(variant, fight, {tables::fights, called.record, figure});
    });
}

class AtLevelObject final : public Object {
public:
    AtLevelObject(Environment& environment, Path path, FightReader read)
        : m_environment(environment), m_path(std::move(path)), m_read(std::move(read)) {}

    QString path() const override { return m_path.text(); }
    std::optional<Term> settle(Compiler& compiler) const override { return call(compiler, {}); }

    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        const Term level = arguments.size() == 1 ? compiler.settle(arguments.front()) : Term();
        if (!level.known() || !level.isNumeric())
            compiler.fail(Tr::tr("write it as %1").arg("at_level(10).win_rate"));
        return resultsIn(withPartyLevel(m_environment.snapshot(), m_path.record, level.known()->number()),
                         m_path.record, m_path, m_read);
    }

private:
    Environment& m_environment;
    Path m_path;
    FightReader m_read;
};

class VersusObject final : public Object {
public:
    VersusObject(Environment& environment, Path path, FightReader read)
        : m_environment(environment), m_path(std::move(path)), m_read(std::move(read)) {}

    QString path() const override { return m_path.text(); }
    std::optional<Term> settle(Compiler& compiler) const override { failUsage(compiler); }

    std::optional<Term> call(Compiler& compiler, std::span<const Term> arguments) const override {
        if (arguments.size() != 2)
            failUsage(compiler);
        FightVariant variant(m_environment.snapshot(), m_environment.reads(), m_path.record, "versus");
        for (int side = 0; side < 2; ++side)
            variant.put(side, leadOf(compiler, arguments[side]));
        return resultsIn(variant.project(), variant.fight(), m_path, m_read);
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

Term atLevelTerm(Environment& environment, const Path& path, FightReader read) {
    return makeObject<AtLevelObject>(environment, path, std::move(read));
}

FieldDef versusField() {
    return Field(figures::versus.text(), FieldType::Number, Tr::tr("With other leads"))
        .parts({Field("a", FieldType::Text, Tr::tr("First side")), Field("b", FieldType::Text, Tr::tr("Second side"))})
        .readsResults()
        .rare();
}

} // namespace steelyard
