#include "model/fights/engine/sketches.h"

#include <set>

namespace steelyard {
namespace {

/// Empty and full stay so. Anything between is the middle of its band, which lies on the same side of a round share.
double sketched(double value, double full, Detail detail) {
    constexpr double bands = 20;
    if (value <= 0 || value >= full)
        return value;
    if (detail == Detail::Rough)
        return full;
    return full <= bands && value == std::floor(value) ? value
                                                       : (std::floor(value / full * bands) + 0.5) / bands * full;
}

void leaveOutDetail(const FightPlan& plan, const FighterType& type, Detail detail, std::vector<double>& frame) {
    if (detail == Detail::Rough) {
        frame[inFighter::allies] = 0;
        frame[inFighter::enemies] = 1;
    }
    for (int pool = 0; pool < std::ssize(plan.pools); ++pool) {
        const double full = frame[inFighter::poolMax(pool)];
        double& value = frame[inFighter::pool(pool)];
        value = pool == plan.actionPool ? full : sketched(value, full, detail);
    }
    for (int at = plan.firstStock; at < plan.firstStock + std::ssize(plan.stocks); ++at)
        frame[at] = sketched(frame[at], type.frame[at], detail);
    for (const PlannedPart& part : type.parts) {
        double& left = frame[part.at + inPart::health];
        left = left > part.disabledAt ? sketched(left, part.health, detail) : std::min(left, 1.0) * part.disabledAt;
    }
    for (const PlannedItem& item : type.items) {
        for (const GaugeKind kind : gaugeKinds) {
            double& value = frame[item.at + inItem::firstGauge + static_cast<int>(kind)];
            value = sketched(value, item.fresh.gauge(kind).max, detail);
        }
    }
    for (const PlannedStatus& status : type.statuses) {
        if (frame[status.at] <= 0)
            std::fill_n(frame.begin() + status.at + 1, status.values.size(), 0);
    }
    std::fill(frame.begin() + type.firstUse, frame.end(), 0);
}

} // namespace

SketchId Sketches::of(const Fight& fight, int fighter, Detail detail) {
    const FighterType& type = fight.typeOf(fighter);
    m_draft.group = fight.groupOf(fighter);
    m_draft.hasFallen = fight.stateOf(fighter).presence == Presence::Fallen;
    m_draft.frame.assign(fight.frameOf(fighter).begin(), fight.frameOf(fighter).end());
    leaveOutDetail(fight.plan(), type, detail, m_draft.frame);
    const auto [known, isNew] = m_ids.try_emplace(m_draft, static_cast<SketchId>(m_sketches.size()));
    if (isNew)
        m_sketches.push_back(&known->first);
    return known->second;
}

std::vector<bool> programsThatReadDetail(const FightPlan& plan) {
    // The places of all types together, since a program does not say whose frame it reads.
    std::set<int> places{inFighter::allies, inFighter::enemies};
    for (int pool = 0; pool < std::ssize(plan.pools); ++pool)
        places.insert(inFighter::pool(pool));
    for (int stock = 0; stock < std::ssize(plan.stocks); ++stock)
        places.insert(plan.firstStock + stock);
    for (const FighterType& type : plan.fighterTypes) {
        for (const PlannedPart& part : type.parts)
            places.insert(part.at + inPart::health);
        for (const PlannedItem& item : type.items) {
            for (const GaugeKind kind : gaugeKinds)
                places.insert(item.at + inItem::firstGauge + static_cast<int>(kind));
        }
    }
    const auto readsDetail = [&places](const Instruction& it) {
        if (it.op != Op::Load || it.frame == strikeFrame)
            return false;
        return it.frame == fightFrame ? it.argument <= inFight::round : places.contains(it.argument);
    };
    std::vector<bool> reads;
    for (const std::shared_ptr<const Program>& program : plan.code.programs)
        reads.push_back(std::ranges::any_of(program->code, readsDetail));
    return reads;
}

} // namespace steelyard
