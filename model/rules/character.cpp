#include "model/rules/character.h"

#include "model/base/number_text.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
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
    if (std::optional<Term> changing = m_outlook.situation ? m_outlook.situation->member(compiler, name) : std::nullopt)
        return changing;
    const auto self = shared_from_this();
    const QString place = path() + u'.' + name;
    const auto each = [&](const TableId& table, std::function<Term(Compiler&, const RecordId&)> valueOf) {
        return lendByRecord(m_environment, place, table, std::move(valueOf));
    };
    if (name == u"record")
        return makeObject<RecordObject>(m_environment, tables::characters, m_id);
    if (name == u"weight")
        return weight(compiler);
    if (name == u"tags" || name == u"abilities")
        return heldRecords(compiler, TableId(name));
    if (name == u"levels")
        return each(tables::tracks, [self](Compiler&, const RecordId& track) { return self->level(track); });
    if (name == u"ranks")
        return each(tables::perks, [self](Compiler&, const RecordId& perk) { return self->ranks(perk); });
    if (name == u"resists")
        return each(tables::damageTypes, [self](Compiler& c, const RecordId& type) { return self->resist(c, type); });
    if (name == u"statuses") {
        return each(tables::statuses, [held = statuses(compiler)](Compiler&, const RecordId& status) {
            const auto found = std::ranges::find(held, status, &std::pair<RecordId, double>::first);
            return found == held.end() ? 0.0 : found->second;
        });
    }
    if (name != u"items")
        return restingMember(name);
    std::vector<Term> items;
    for (const Equipped& equipped : equipment())
        items.push_back(makeObject<Gear>(equipped.gear));
    return makeObject<ListObject>(place, std::move(items));
}

/// What fights track, as it is before any fight.
std::optional<Term> Character::restingMember(const QString& name) const {
    const auto self = shared_from_this();
    const QString place = path() + u'.' + name;
    if (name == u"stock")
        return lendByRecord(m_environment, place, tables::items,
                            [self](Compiler&, const RecordId& item) { return self->stock(item); });
    if (name == u"parts")
        return lendByRecord(m_environment, place, tables::slotKinds,
                            [self](Compiler& c, const RecordId& slot) { return self->partHealth(c, slot); });
    if (name == u"health_share" || name == u"enemies")
        return 1.0;
    return name == u"allies" ? std::optional(Term(0.0)) : std::nullopt;
}

Term Character::pool(const RecordId& stat) const {
    const auto max = [self = shared_from_this(), stat](Compiler& compiler) { return self->restedStat(compiler, stat); };
    const QString name = (Path{tables::characters, m_id, fields::sheet} / stat).text();
    if (!m_outlook.situation || m_outlook.hasFullPools)
        return makeObject<PoolObject>(name, max, max);
    return makeObject<PoolObject>(
        name, [situation = m_outlook.situation, stat](Compiler& compiler) { return situation->pool(compiler, stat); },
        max);
}

Term Character::restedStat(Compiler& compiler, const RecordId& stat) const {
    Outlook rested = m_outlook;
    rested.hasFullPools = true;
    return std::make_shared<const Character>(m_environment, m_id, rested)->stat(compiler, stat);
}

double Character::level(const RecordId& track) const {
    const Stored own = field(fields::levels)[track.text()];
    return (own.isEmpty() ? m_environment.field(tables::tracks, track, "start_level") : own).number();
}

double Character::ranks(const RecordId& perk) const {
    const Stored own = field(fields::ranks)[perk.text()];
    return own.isEmpty() ? 0 : own.number();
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
    for (const Source& source : sources(compiler)) {
        const Path& record = source.record;
        if (record.table == tables::characters)
            continue;
        for (const Stored& modifier : m_environment.field(record.table, record.record, fields::modifiers).entries()) {
            if (modifier["stat"].text() != stat.text())
                continue;
            Compiler::Bindings context = m_environment.context;
            if (record.table == tables::statuses)
                context.push_back(
                    {"status", source.status.isEmpty() ? restingStatus(m_environment, record.record) : source.status});
            const ScopedValue lending(m_environment.context, std::move(context));
            stack.add(modifier,
                      m_environment.title(record.table, record.record) +
                          (source.times == 1 ? "" : " ×" + numberText(source.times)),
                      source.count(compiler));
        }
    }
    return stack.total(m_environment, stat);
}

Term Character::stat(Compiler& compiler, const RecordId& stat) const {
    const FieldId& view = m_outlook.depth == StatDepth::Natural ? fields::natural : fields::sheet;
    const QString name = (Path{tables::characters, m_id, view} / stat).text();
    const QString key = m_outlook.hasFullPools ? name + ".max" : name;
    const Situation* situation = m_outlook.situation.get();
    if (situation && situation->fixedStats.contains(key))
        return situation->fixedStats[key];
    const ScopedValue fixed(compiler.mayRoll, false);
    const ScopedValue context(m_environment.context, {{"owner", Value(shared_from_this())}});
    Term value = compiler.guardCycle(name, [&] {
        const Term start = base(compiler, stat);
        return start.isEmpty() ? start : modified(compiler, stat, start);
    });
    if (situation && value.known())
        situation->fixedStats.insert(key, value);
    return value;
}

Term Character::partHealth(Compiler& compiler, const RecordId& slot) const {
    const ScopedValue context(m_environment.context, {{"owner", Value(shared_from_this())}});
    return m_environment.field(tables::slotKinds, slot, "health").term(compiler);
}

Term restingStatus(Environment& environment, const RecordId& status) {
    const Stored values = environment.field(tables::statuses, status, "values");
    return makeObject<LentObject>("status", [values](Compiler& compiler, const QString& name) {
        return name == u"stacks" && values[name].isEmpty() ? 1.0 : values[name].term(compiler);
    });
}

StatKind statKind(Environment& environment, const RecordId& stat) {
    const QString kind = environment.field(tables::stats, stat, fields::kind).text();
    return kind == u"vital" ? StatKind::VitalPool : kind == u"pool" ? StatKind::Pool : StatKind::Plain;
}

SlotRole slotRole(Environment& environment, const RecordId& slot) {
    static const QStringList roles{"worn", "part", "held", "shield"};
    return static_cast<SlotRole>(roles.indexOf(environment.field(tables::slotKinds, slot, "role").text()));
}

} // namespace steelyard
