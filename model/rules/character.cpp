#include "model/rules/character.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/rules/content_objects.h"
#include "model/rules/stat_stack.h"

namespace steelyard {
namespace {

/// Stands for its current value, and has a `max`.
class PoolObject final : public Object {
public:
    using Reading = std::function<Term(Compiler&)>;

    PoolObject(QString path, Reading current, Reading max)
        : m_path(std::move(path)), m_current(std::move(current)), m_max(std::move(max)) {}

    QString path() const override { return m_path; }
    std::optional<Term> settle(Compiler& compiler) const override { return m_current(compiler); }
    std::optional<Term> member(Compiler& compiler, const QString& name) const override {
        return name == u"max" ? std::optional(m_max(compiler)) : std::nullopt;
    }

private:
    QString m_path;
    Reading m_current;
    Reading m_max;
};

} // namespace

QString Character::path() const {
    return Path{tables::characters, m_id}.text();
}

Stored Character::field(const FieldId& id) const {
    return m_environment.field(tables::characters, m_id, id);
}

std::optional<Term> Character::member(Compiler& compiler, const QString& name) const {
    if (const RecordId id(name); m_environment.hasRecord(tables::stats, id))
        return statKind(m_environment, id) == StatKind::Plain ? stat(compiler, id) : pool(id);
    if (name == u"record")
        return makeObject<RecordObject>(m_environment, tables::characters, m_id);
    if (name == u"tags" || name == u"statuses")
        return field(FieldId(name)).term(compiler);
    return std::nullopt;
}

Term Character::pool(const RecordId& stat) const {
    // The maximum is worked out with full pools, so that it stays the same through a fight.
    const auto rested = std::make_shared<const Character>(m_environment, m_id, m_depth);
    const auto max = [rested, stat](Compiler& compiler) { return rested->stat(compiler, stat); };
    const QString name = (Path{tables::characters, m_id, fields::sheet} / stat).text();
    if (!m_live)
        return makeObject<PoolObject>(name, max, max);
    const int offset = static_cast<int>(std::ranges::find(m_live->pools, stat) - m_live->pools.begin());
    const auto current = [frame = m_live->frame, offset](Compiler& compiler) { return compiler.load(frame, offset); };
    return makeObject<PoolObject>(name, current, max);
}

Term Character::itemIn(Compiler& compiler, const RecordId& slot) const {
    const Stored held = field(fields::equipment)[slot.text()];
    return held.isEmpty() ? Term()
                          : m_environment.field(tables::containers, held.reference(), fields::item).term(compiler);
}

std::vector<Character::Source> Character::sources() const {
    std::vector<Source> found;
    if (const Stored characterClass = field(fields::characterClass); !characterClass.isEmpty())
        found.push_back({tables::classes, characterClass.reference()});
    if (m_depth == StatDepth::Natural)
        return found;
    for (const Stored& held : field(fields::equipment).entries()) {
        const RecordId container = held.reference();
        found.push_back({tables::items, m_environment.field(tables::containers, container, fields::item).reference()});
        for (const Stored& upgrade : m_environment.field(tables::containers, container, fields::upgrades).entries())
            found.push_back({tables::upgrades, upgrade.reference()});
    }
    for (const Stored& status : field(fields::statuses).entries())
        found.push_back({tables::statuses, RecordId(status.key()), status.number()});
    return found;
}

Term Character::base(Compiler& compiler, const RecordId& stat) const {
    Stored source = field(fields::stats)[stat.text()];
    if (const Stored characterClass = field(fields::characterClass); source.isEmpty() && !characterClass.isEmpty())
        source = m_environment.field(tables::classes, characterClass.reference(), fields::stats)[stat.text()];
    if (source.isEmpty())
        source = m_environment.field(tables::stats, stat, "base");
    return source.isEmpty() ? Term()
                            : compiler.explain(Tr::tr("base value"), [&] { return source.numberTerm(compiler); });
}

Term Character::modified(Compiler& compiler, const RecordId& stat, const Term& base) const {
    StatStack stack(compiler, base);
    for (const Source& source : sources()) {
        for (const Stored& modifier : m_environment.field(source.table, source.record, fields::modifiers).entries()) {
            if (modifier["stat"].text() == stat.text())
                stack.add(modifier, m_environment.title(source.table, source.record), source.stacks);
        }
    }
    return stack.total(m_environment, stat);
}

Term Character::stat(Compiler& compiler, const RecordId& stat) const {
    const Path path =
        Path{tables::characters, m_id, m_depth == StatDepth::Natural ? fields::natural : fields::sheet} / stat;
    const ScopedValue fixed(compiler.mayRoll, false);
    const ScopedValue context(m_environment.context, {{"owner", Value(shared_from_this())}});
    return compiler.guardCycle(path.text(), [&] {
        const Term start = base(compiler, stat);
        return start.isEmpty() ? start : modified(compiler, stat, start);
    });
}

Term statsObject(Environment& environment, const RecordId& character, StatDepth depth) {
    const auto owner = std::make_shared<const Character>(environment, character, depth);
    const Path path{tables::characters, character, depth == StatDepth::Natural ? fields::natural : fields::sheet};
    return makeObject<LentObject>(path.text(), [&environment, owner](Compiler& compiler, const QString& name) {
        return environment.hasRecord(tables::stats, RecordId(name)) ? owner->member(compiler, name) : std::nullopt;
    });
}

StatKind statKind(Environment& environment, const RecordId& stat) {
    const QString kind = environment.field(tables::stats, stat, fields::kind).text();
    return kind == u"vital" ? StatKind::VitalPool : kind == u"pool" ? StatKind::Pool : StatKind::Plain;
}

} // namespace steelyard
