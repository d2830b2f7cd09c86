#include "model/fights/compile/fighter_view.h"

#include "model/base/tr.h"
#include "model/game/container_state.h"
#include "model/game/content_objects.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

class ItemObject final : public Object {
public:
    ItemObject(const RosterItem& item, Frame frame) : m_item(item), m_frame(frame) {}

    QString path() const override { return m_item.gear.path(); }
    std::optional<QString> id() const override { return m_item.gear.id(); }

    std::optional<Term> member(Compiler& compiler, const QString& name) const override {
        if (const std::optional<GaugeKind> gauge = gaugeNamed(FieldId(name)))
            return compiler.load(m_frame, m_item.at + inItem::firstGauge + static_cast<int>(*gauge));
        return m_item.gear.member(compiler, name);
    }

    std::optional<Term> presence(Compiler& compiler) const override {
        if (m_item.isFixed)
            return std::nullopt;
        return compiler.toTruth(compiler.load(m_frame, m_item.at + inItem::worn));
    }

private:
    const RosterItem& m_item;
    Frame m_frame;
};

} // namespace

FighterView::FighterView(Environment& environment, const Roster& roster, int type, Frame frame)
    : m_environment(environment), m_roster(roster), m_entry(roster.entries[type]), m_frame(frame) {
    std::vector<Source> sources;
    for (const FighterSource& each : m_entry.sources()) {
        Source& source = sources.emplace_back(each.record, each.times);
        if (each.item != none)
            source.slot = m_entry.items[each.item].slot;
        if (each.record.table == tables::items)
            source.affixes = m_entry.items[each.item].gear.affixes;
        if (each.status != none)
            source.status = status(each.status);
        if (const int gate = m_entry.gateOf(each); gate != none)
            source.timesNow = [frame, gate, times = each.times](Compiler& compiler) {
                const Term count = compiler.load(frame, gate);
                return times == 1 ? count : compiler.apply(Op::Multiply, count, times);
            };
    }
    m_sources = std::make_shared<const std::vector<Source>>(std::move(sources));
}

Term FighterView::pool(Compiler& compiler, const RecordId& stat) const {
    return compiler.load(m_frame, inFighter::pool(positionOf(m_roster.pools, stat)));
}

std::optional<Term> FighterView::member(Compiler& compiler, const QString& name) const {
    const QString path = m_entry.rested->path() + u'.' + name;
    if (name == u"health_share")
        return healthShare(compiler);
    if (name == u"allies" || name == u"enemies") {
        m_hasCountedFighters = true;
        return compiler.load(m_frame, name == u"allies" ? inFighter::allies : inFighter::enemies);
    }
    if (name == u"statuses") {
        return lendByRecord(m_environment, path, tables::statuses, [this](Compiler& c, const RecordId& id) {
            const int status = positionOf(m_entry.statuses, id, &RosterStatus::id);
            return status == none ? Term(0.0) : c.load(m_frame, m_entry.statuses[status].at);
        });
    }
    if (name == u"stock") {
        return lendByRecord(m_environment, path, tables::items, [this](Compiler& c, const RecordId& id) {
            const int stock = positionOf(m_roster.stocks, id);
            return stock == none ? Term(m_entry.rested->stock(id)) : c.load(m_frame, m_roster.stockAt(stock));
        });
    }
    if (name == u"parts") {
        return lendByRecord(m_environment, path, tables::slotKinds, [this](Compiler& c, const RecordId& id) {
            const int part = positionOf(m_entry.parts, id, &RosterPart::slot);
            return part == none ? Term() : c.load(m_frame, m_entry.parts[part].at + inPart::health);
        });
    }
    if (name != u"items")
        return std::nullopt;
    std::vector<Term> all;
    for (int index = 0; index < std::ssize(m_entry.items); ++index)
        all.push_back(item(index));
    return makeObject<ListObject>(path, std::move(all));
}

Term FighterView::healthShare(Compiler& c) const {
    if (!m_entry.vitalPools.empty()) {
        const int pool = m_entry.vitalPools.front();
        const Term max =
            c.apply(Op::Max, c.load(m_frame, inFighter::poolMax(pool)), std::numeric_limits<double>::min());
        return c.apply(Op::Divide, c.load(m_frame, inFighter::pool(pool)), max);
    }
    Term sum = 0.0;
    double max = 0;
    for (const RosterPart& part : m_entry.parts) {
        sum = c.apply(Op::Add, sum, c.load(m_frame, part.at + inPart::health));
        max += part.health;
    }
    return c.apply(Op::Divide, sum, max);
}

Term FighterView::item(int index) const {
    return makeObject<ItemObject>(m_entry.items[index], m_frame);
}

Term FighterView::status(int index) const {
    const RosterStatus& held = m_entry.statuses[index];
    return makeObject<LentObject>("status", [frame = m_frame, at = held.at, names = m_roster.statusValues[held.id]](
                                                Compiler& compiler, const QString& name) {
        if (const int value = positionOf(names, name); value != none)
            return compiler.load(frame, at + 1 + value);
        return name == u"stacks" ? compiler.load(frame, at) : Term();
    });
}

Term PickedObject::withPicked(Compiler& compiler, const std::function<Term(const Term&)>& use) const {
    const int count = static_cast<int>(m_candidates.size());
    return compiler.select(
        m_mayBeEmpty ? count : std::max(0, count - 1),
        [&](int i) {
            return compiler.apply(Op::Equal, compiler.load(m_frame, m_at), static_cast<double>(m_candidates[i].number));
        },
        [&](int i) { return use(i < count ? m_candidates[i].term : Term()); });
}

std::optional<Term> PickedObject::member(Compiler& compiler, const QString& name) const {
    return withPicked(compiler, [&](const Term& picked) {
        if (picked.isEmpty())
            compiler.fail(Tr::tr("%1 is empty").arg(m_name), ErrorKind::BadValue);
        return compiler.member(picked, name);
    });
}

std::optional<Term> PickedObject::settle(Compiler& compiler) const {
    return withPicked(compiler, [](const Term& picked) { return picked; });
}

} // namespace steelyard
