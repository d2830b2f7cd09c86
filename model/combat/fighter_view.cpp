#include "model/combat/fighter_view.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/rules/container_state.h"
#include "model/rules/content_objects.h"

namespace steelyard {
namespace {

class PieceObject final : public Object {
public:
    PieceObject(const KitPiece& piece, Frame frame) : m_piece(piece), m_frame(frame) {}

    QString path() const override { return m_piece.gear.path(); }
    std::optional<QString> id() const override { return m_piece.gear.id(); }

    std::optional<Term> member(Compiler& compiler, const QString& name) const override {
        if (const std::optional<GaugeKind> gauge = gaugeNamed(name))
            return compiler.load(m_frame, m_piece.at + inPiece::firstGauge + static_cast<int>(*gauge));
        return m_piece.gear.member(compiler, name);
    }

    std::optional<Term> presence(Compiler& compiler) const override {
        if (m_piece.isFixed)
            return std::nullopt;
        return compiler.toTruth(compiler.load(m_frame, m_piece.at + inPiece::worn));
    }

private:
    const KitPiece& m_piece;
    Frame m_frame;
};

} // namespace

FighterView::FighterView(Environment& environment, const Roster& roster, int make, Frame frame)
    : m_environment(environment), m_roster(roster), m_kit(roster.kits[make]), m_frame(frame) {
    for (const Bearer& bearer : m_kit.bearers()) {
        Source& source = m_sources.emplace_back(bearer.record, bearer.times);
        if (bearer.piece != none)
            source.slot = m_kit.pieces[bearer.piece].slot;
        if (bearer.status != none)
            source.status = status(bearer.status);
        if (const int gate = m_kit.gateOf(bearer); gate != none)
            source.timesNow = [frame, gate](Compiler& compiler) { return compiler.load(frame, gate); };
    }
}

Term FighterView::pool(Compiler& compiler, const RecordId& stat) const {
    return compiler.load(m_frame, inFighter::pool(positionOf(m_roster.pools, stat)));
}

std::optional<Term> FighterView::member(Compiler& compiler, const QString& name) const {
    const QString path = m_kit.rested->path() + u'.' + name;
    if (name == u"health_share")
        return healthShare(compiler);
    if (name == u"allies" || name == u"enemies") {
        m_hasCountedFighters = true;
        return compiler.load(m_frame, name == u"allies" ? inFighter::allies : inFighter::enemies);
    }
    if (name == u"statuses") {
        return lendByRecord(m_environment, path, tables::statuses, [this](Compiler& c, const RecordId& id) {
            const int status = positionOf(m_kit.statuses, id, &KitStatus::id);
            return status == none ? Term(0.0) : c.load(m_frame, m_kit.statuses[status].at);
        });
    }
    if (name == u"stock") {
        return lendByRecord(m_environment, path, tables::items, [this](Compiler& c, const RecordId& id) {
            const int stock = positionOf(m_roster.stocks, id);
            return stock == none ? Term(m_kit.rested->stock(id)) : c.load(m_frame, m_roster.stockAt(stock));
        });
    }
    if (name == u"parts") {
        return lendByRecord(m_environment, path, tables::slotKinds, [this](Compiler& c, const RecordId& id) {
            const int part = positionOf(m_kit.parts, id, &KitPart::slot);
            return part == none ? Term() : c.load(m_frame, m_kit.parts[part].at + inPart::health);
        });
    }
    if (name != u"items")
        return std::nullopt;
    std::vector<Term> items;
    for (int index = 0; index < std::ssize(m_kit.pieces); ++index)
        items.push_back(piece(index));
    return makeObject<ListObject>(path, std::move(items));
}

Term FighterView::healthShare(Compiler& c) const {
    if (!m_kit.vitalPools.empty()) {
        const int pool = m_kit.vitalPools.front();
        const Term max =
            c.apply(Op::Max, c.load(m_frame, inFighter::poolMax(pool)), std::numeric_limits<double>::min());
        return c.apply(Op::Divide, c.load(m_frame, inFighter::pool(pool)), max);
    }
    Term sum = 0.0;
    double max = 0;
    for (const KitPart& part : m_kit.parts) {
        sum = c.apply(Op::Add, sum, c.load(m_frame, part.at + inPart::health));
        max += part.health;
    }
    return c.apply(Op::Divide, sum, max);
}

Term FighterView::piece(int index) const {
    return makeObject<PieceObject>(m_kit.pieces[index], m_frame);
}

Term FighterView::status(int index) const {
    const KitStatus& held = m_kit.statuses[index];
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
