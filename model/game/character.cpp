#include "model/game/character.h"

#include "model/base/number_text.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/game/content_objects.h"
#include "model/game/derived.h"
#include "model/game/gathered.h"
#include "model/game/growth.h"
#include "model/game/row_names.h"
#include "model/game/stat_stack.h"
#include "model/project/builtin_ids.h"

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
    if (m_path.isEmpty())
        m_path = Path{tables::characters, m_id}.text();
    return m_path;
}

KeptKey Character::keyOf(KeptKey::What what, const RecordId& stat) const {
    return {what, m_id, m_view.depth == StatDepth::Natural, m_view.emptiedSlot, stat};
}

std::optional<Term> Character::member(Compiler& compiler, const QString& name) const {
    if (const RecordId id(name); m_environment.hasRecord(tables::stats, id))
        return statKind(m_environment, id) == StatKind::Plain ? stat(compiler, id) : pool(id);
    if (std::optional<Term> changing = m_view.situation ? m_view.situation->member(compiler, name) : std::nullopt)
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
    if (name == u"types")
        return recordList(m_environment, place, tables::damageTypes, types());
    if (name == u"levels")
        return each(tables::tracks, [self](Compiler&, const RecordId& track) { return self->tracedLevel(track); });
    if (name == u"ranks")
        return each(tables::perks, [self](Compiler&, const RecordId& perk) { return self->ranks(perk); });
    if (name == u"resists")
        return each(tables::damageTypes, [self](Compiler& c, const RecordId& type) { return self->resist(c, type); });
    if (name == u"statuses") {
        return each(tables::statuses, [held = statuses(compiler)](Compiler&, const RecordId& status) {
            const auto found = std::ranges::find(held, status, &StatusStacks::value_type::first);
            return found == held.end() ? 0.0 : found->second;
        });
    }
    if (name != u"items") {
        std::optional<Term> resting = restingMember(name);
        return resting ? resting : recordMember(compiler, name);
    }
    std::vector<Term> items;
    for (const Equipped& equipped : equipment())
        items.push_back(makeObject<Gear>(equipped.gear));
    return makeObject<ListObject>(place, std::move(items));
}

std::optional<Term> Character::recordMember(Compiler& compiler, const QString& name) const {
    if (m_environment.fieldDef(tables::characters, FieldId(name)))
        return m_environment.field(tables::characters, m_id, FieldId(name)).term(compiler);
    if (name == u"stunned")
        return isStunned(compiler);
    if (name == u"all")
        return lendGathered(m_environment, path() + ".all", sources(compiler));
    const RecordId track = name == fields::level.text() ? mainTrack(m_environment) : RecordId();
    return track.isEmpty() ? std::nullopt : std::optional(Term(tracedLevel(track)));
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
    const QString name = (Path{tables::characters, m_id, derived::sheet} / stat).text();
    if (!m_view.situation || m_view.hasFullPools)
        return makeObject<PoolObject>(name, max, max);
    return makeObject<PoolObject>(
        name, [situation = m_view.situation, stat](Compiler& compiler) { return situation->pool(compiler, stat); },
        max);
}

Term Character::restedStat(Compiler& compiler, const RecordId& stat) const {
    CharacterView rested = m_view;
    rested.hasFullPools = true;
    return std::make_shared<const Character>(m_environment, m_id, rested)->stat(compiler, stat);
}

Value Character::tracedLevel(const RecordId& track) const {
    const StoredInteger own = (*this)[&CharacterFields::levels][track];
    return (own.isEmpty() ? m_environment.record<TrackFields>(track)[&TrackFields::startLevel] : own).tracedNumber();
}

double Character::ranks(const RecordId& perk) const {
    return (*this)[&CharacterFields::ranks][perk].optional().value_or(0);
}

StoredFormula Character::baseFormula(const RecordId& stat) const {
    StoredFormula source = (*this)[&CharacterFields::stats][stat];
    if (const StoredReference own = (*this)[&CharacterFields::characterClass]; source.isEmpty() && !own.isEmpty())
        source = m_environment.record<ClassFields>(own.id())[&ClassFields::stats][stat];
    return source.isEmpty() ? m_environment.record<StatFields>(stat)[&StatFields::base] : source;
}

StoredGroup<GrowthFields> Character::growthOf(const RecordId& stat) const {
    if (const auto own = (*this)[&CharacterFields::growth][stat]; !own.isEmpty())
        return own;
    if (const StoredReference own = (*this)[&CharacterFields::characterClass]; !own.isEmpty()) {
        const auto shared = m_environment.record<ClassFields>(own.id())[&ClassFields::growth][stat];
        // A table stands in for the base value, so it gives way to the character's own as the class's value does.
        if (!shared.isEmpty() && (!isByTable(shared) || (*this)[&CharacterFields::stats][stat].isEmpty()))
            return shared;
    }
    return m_environment.record<StatFields>(stat)[&StatFields::growth];
}

Term Character::modified(Compiler& compiler, const RecordId& stat, const Term& base) const {
    StatStack stack(compiler, base);
    for (const Sources all = sources(compiler); const Source& source : *all) {
        const SourceRecord record(m_environment, source.record);
        for (const auto& modifier : record[&SourceFields::modifiers].entries()) {
            if (!modifier[&ModifierFields::stat].is(stat))
                continue;
            Compiler::Bindings context = m_environment.context;
            if (source.record.table == tables::statuses)
                context.push_back(
                    {"status", source.status.isEmpty() ? restingStatus(m_environment, record.id()) : source.status});
            const ScopedValue lending(m_environment.context, std::move(context));
            stack.add(modifier, record.title() + (source.times == 1 ? "" : " ×" + numberText(source.times)),
                      source.count(compiler));
        }
        for (const auto& [id, value] : source.affixes) {
            if (const auto affix = m_environment.record<AffixFields>(id); affix[&AffixFields::stat].is(stat))
                stack.addRolled(affix[&AffixFields::operation], affix.title(), value, source.count(compiler));
        }
    }
    return stack.total(m_environment, stat);
}

Term Character::grownBase(Compiler& compiler, const RecordId& stat) const {
    const auto base = [&] {
        return compiler.explainAs([] { return Tr::tr("base value"); },
                                  [&] { return baseFormula(stat).numberTerm(compiler); });
    };
    return grownStat(compiler, m_environment, *this, growthOf(stat), std::cref(base));
}

Term Character::workOutStat(Compiler& compiler, const RecordId& stat) const {
    const FieldId& view = m_view.depth == StatDepth::Natural ? derived::natural : derived::sheet;
    const ScopedValue fixed(compiler.mayRoll, false);
    const ScopedValue context(m_environment.context, {{"owner", Value(shared_from_this())}});
    return compiler.guardCycle((Path{tables::characters, m_id, view} / stat).text(),
                               [&] { return modified(compiler, stat, grownBase(compiler, stat)); });
}

Term Character::stat(Compiler& compiler, const RecordId& stat) const {
    if (baseFormula(stat).isEmpty() && !isByTable(growthOf(stat)))
        return {};
    const Situation* situation = m_view.situation.get();
    if (!situation)
        return *m_environment.kept<Term>(compiler, keyOf(KeptKey::What::Stat, stat),
                                         [&] { return workOutStat(compiler, stat); });
    const std::pair key(stat, m_view.hasFullPools);
    if (const auto fixed = situation->fixedStats.constFind(key); fixed != situation->fixedStats.constEnd())
        return *fixed;
    Term value = workOutStat(compiler, stat);
    if (value.known())
        situation->fixedStats.insert(key, value);
    return value;
}

Term Character::partHealth(Compiler& compiler, const RecordId& slot) const {
    const ScopedValue context(m_environment.context, {{"owner", Value(shared_from_this())}});
    return m_environment.record<SlotFields>(slot)[&SlotFields::health].term(compiler);
}

Term restingStatus(Environment& environment, const RecordId& status) {
    const auto values = environment.record<StatusFields>(status)[&StatusFields::values];
    return makeObject<LentObject>("status", [values](Compiler& compiler, const QString& name) {
        return name == u"stacks" && values[name].isEmpty() ? 1.0 : values[name].term(compiler);
    });
}

StatKind statKind(Environment& environment, const RecordId& stat) {
    return environment.record<StatFields>(stat)[&StatFields::kind];
}

SlotRole slotRole(Environment& environment, const RecordId& slot) {
    return environment.record<SlotFields>(slot)[&SlotFields::role];
}

} // namespace steelyard
