#include "model/kits/rpgmaker/effects.h"

#include "model/base/number_text.h"
#include "model/project/value_text.h"

namespace steelyard::rpgmaker {
namespace {

enum class DamageKind : int { None, Hp, Mp, HpRecovery, MpRecovery, HpDrain, MpDrain };

enum class EffectCode : int {
    GainHp = 11,
    GainMp = 12,
    GainTp = 13,
    AddState = 21,
    RemoveState = 22,
    Buff = 31,
    Debuff = 32,
    EndBuff = 33,
    EndDebuff = 34,
    Flee = 41,
    Grow = 42,
    Learn = 43,
    CommonEvent = 44,
};

const QString recoveryAmount = QStringLiteral("healing(this)");
const QString drainedAmount = QStringLiteral("strike.dealt");

EffectCode codeOf(const Data& effect) {
    return static_cast<EffectCode>(intOf(effect[u"code"]));
}

bool givesAttackStates(const Data& effect) {
    return codeOf(effect) == EffectCode::AddState && intOf(effect[u"dataId"]) == 0;
}

bool isForFallen(const Data& record) {
    return scopeOf(record) == Scope::FallenFriend || scopeOf(record) == Scope::FallenFriends;
}

bool hurtsAndHeals(const Data& record) {
    const auto kind = static_cast<DamageKind>(intOf(record[u"damage"][u"type"]));
    return (kind == DamageKind::Hp || kind == DamageKind::HpDrain) &&
           std::ranges::any_of(record[u"effects"].list(), [](const Data& effect) {
               return codeOf(effect) == EffectCode::GainHp &&
                      std::max(effect[u"value1"].number(), effect[u"value2"].number()) > 0;
           });
}

Data forEachHit(const QString& pool, const QString& amount, bool isAsItIs) {
    return compact({{"do", "restore"},
                    {"to", "self"},
                    {"pool", pool},
                    {"amount", amount},
                    {"each_hit", true},
                    {"as_it_is", isAsItIs}});
}

Data::List rollAndDamage(const Entry& entry, const Data& record) {
    const auto kind = static_cast<DamageKind>(intOf(record[u"damage"][u"type"]));
    const bool isOnMana = kind == DamageKind::Mp || kind == DamageKind::MpRecovery || kind == DamageKind::MpDrain;
    const QString pool = isOnMana ? "mmp" : "";
    const Data roll = Data::Map{{"do", "try"}, {"chance", "hit_chance(this)"}};
    // An attack rule can read the ability, but not the item.
    const bool isSkill = entry.sort == Sort::Skill;
    Data::List attack = isSkill ? Data::List() : Data::List{roll};
    attack.push_back(compact({{"do", "attack"},
                              {isSkill ? "rule" : "amount", isSkill ? "skill_hit" : "item_damage(this)"},
                              {"pool", pool},
                              {"variables", isOnMana ? Data(Data::Map{{"to_mana", 1}}) : Data()}}));
    switch (kind) {
    case DamageKind::Hp:
    case DamageKind::Mp:
        return attack;
    case DamageKind::HpDrain:
    case DamageKind::MpDrain:
        attack.push_back(forEachHit(pool, drainedAmount, true));
        return attack;
    case DamageKind::HpRecovery:
    case DamageKind::MpRecovery:
        if (!isOnMana && isForFallen(record))
            return {roll, Data::Map{{"do", "revive"}, {"amount", recoveryAmount}}};
        return {roll, compact({{"do", "restore"}, {"pool", pool}, {"amount", recoveryAmount}, {"as_it_is", true}})};
    case DamageKind::None:
        break;
    }
    // Attack states come with a hit.
    const bool touches = isSkill && attackStateRateOf(record) > 0 && scopeOf(record) < Scope::Friend;
    return {touches ? Data::Map{{"do", "attack"}, {"rule", "skill_touch"}} : roll};
}

/// A share of the pool's maximum, and a number.
Data amountOf(const QString& pool, double share, double flat) {
    if (share == 0)
        return Data::fromNumber(flat);
    const QString part = numberText(withoutNoise(share * 100)) + "% * target." + pool + ".max";
    if (flat == 0)
        return part;
    return QString(part + (flat < 0 ? " - " : " + ") + numberText(std::abs(flat)));
}

Data gainOf(const Data& effect, bool revives) {
    const QString pool = codeOf(effect) == EffectCode::GainHp ? "mhp" : "mmp";
    const QString named = pool == u"mhp" ? QString() : pool;
    const double share = effect[u"value1"].number();
    const double flat = effect[u"value2"].number();
    if (share == 0 && flat == 0)
        return {};
    const auto through = [&](const QString& rule) -> QString {
        return rule + u'(' + valueText(amountOf(pool, share, flat)) + u')';
    };
    if (revives && named.isEmpty())
        return Data::Map{{"do", "revive"}, {"amount", through("recovered")}};
    // A loss of this kind is no damage: it wakes nobody, and follows the recovery rate.
    if (share < 0 || flat < 0)
        return compact(
            {{"do", "set"}, {"pool", named}, {"amount", through(named.isEmpty() ? "hp_after" : "mp_after")}});
    return compact({{"do", "restore"}, {"pool", named}, {"amount", amountOf(pool, share, flat)}});
}

/// Empty if we have none for it. `revives` if its target is still fallen.
Data effectOf(Reader& reader, const Data& record, const Data& effect, bool revives) {
    const EffectCode code = codeOf(effect);
    const int number = intOf(effect[u"dataId"]);
    const double value = effect[u"value1"].number();
    const QString parameter = parameterIds.value(number);
    const auto onStatus = [](bool applies, const Data& status, const QString& key, const Data& part) {
        return status.isEmpty() ? Data()
                                : compact({{"do", applies ? "apply" : "remove"}, {"status", status}, {key, part}});
    };
    const auto step = [&parameter](bool isUp) { return parameter.isEmpty() ? Data() : stepStatus(parameter, isUp); };
    switch (code) {
    case EffectCode::GainHp:
    case EffectCode::GainMp:
        return gainOf(effect, revives);
    case EffectCode::GainTp:
        return compact({{"do", value < 0 ? "damage" : "restore"},
                        {"pool", "tp"},
                        {"amount", Data::fromNumber(std::abs(std::floor(value)))}});
    case EffectCode::RemoveState:
        if (number == deathState)
            return compact({{"do", "revive"}, {"amount", 1}, {"chance", chanceOf(value)}});
        [[fallthrough]];
    case EffectCode::AddState:
        return onStatus(code == EffectCode::AddState, reader.link(Sort::State, number), "chance", chanceOf(value));
    case EffectCode::Buff:
    case EffectCode::Debuff:
        return onStatus(true, step(code == EffectCode::Buff), "duration", Data::fromNumber(std::max(1.0, value)));
    case EffectCode::EndBuff:
    case EffectCode::EndDebuff:
        return onStatus(false, step(code == EffectCode::EndBuff), "chance", {});
    case EffectCode::Flee:
        return Data::Map{{"do", scopeOf(record) == Scope::User ? "flee" : "drive_off"}};
    case EffectCode::Grow:
    case EffectCode::Learn:
    case EffectCode::CommonEvent:
        break;
    }
    return {};
}

void noteUnsimulated(Reader& reader, const Entry& entry, const Data& effect) {
    const EffectCode code = codeOf(effect);
    const int number = intOf(effect[u"dataId"]);
    const bool isInBattle = intOf(reader.game[entry][u"occasion"]) <= 1;
    if (code == EffectCode::CommonEvent) {
        const QString name = entryOf(reader.game.documents().at(commonEventsFile), number)[u"name"].text();
        reader.addCaveat(entry, "common_event_" + QString::number(number),
                         Tr::tr("the common event %1").arg((QString::number(number) + u' ' + name).trimmed()));
    } else if (isInBattle && entry.sort == Sort::Skill && (code == EffectCode::Grow || code == EffectCode::Learn)) {
        reader.addCaveat(entry, "growth", Tr::tr("the lasting growth or the skill that it gives"));
    }
}

/// A formula that is a share of a pool's maximum and a number.
struct Gain {
    double share = 0;
    double flat = 0;
};

class EffectWriter {
public:
    explicit EffectWriter(const Writer& writer) : m_writer(writer) {}

    Data write(const Data& record) {
        for (const QString& place : m_writer.entries("effects"))
            take(place);
        Reader unused(m_writer.game);
        const auto isHeld = [&](const Data& effect) { return !effectOf(unused, record, effect, false).isEmpty(); };
        const Data::Map blank{{"code", 0}, {"dataId", 0}, {"value1", 0}, {"value2", 0}};
        Data effects = withHeldEntries(record[u"effects"], isHeld, m_wanted, {"code", "dataId"}, blank);
        m_wanted.clear();
        if (const double rate = m_writer.number("attack_states"); rate != attackStateRateOf(record)) {
            if (rate != 0)
                want(EffectCode::AddState, 0, {{"value1", Data::fromNumber(rate)}});
            effects = withHeldEntries(effects, givesAttackStates, m_wanted, {"code"}, blank);
        }
        const int kind = static_cast<int>(m_kind) + (m_drains ? static_cast<int>(DamageKind::MpRecovery) : 0);
        return overlaid(
            record,
            {{"effects", effects},
             {"tpGain", m_tpGain},
             {"damage", record[u"damage"].with("type", m_kind > DamageKind::Mp ? static_cast<int>(m_kind) : kind)}});
    }

private:
    void want(EffectCode code, int number, Data::Map values) {
        values.insert(values.begin(), {{"code", static_cast<int>(code)}, {"dataId", number}});
        m_wanted.push_back(std::move(values));
    }

    /// What is wrapped around it, such as rounding, is passed over.
    Gain gainIn(const QString& place, const Formula& formula, const Node& node) const {
        if (const std::optional<Value> fixed = m_writer.fixedValue(place, formula.textOf(node));
            fixed && fixed->isNumeric())
            return {0, fixed->number()};
        if (node.kind == NodeKind::Member && node.text == u"max")
            return {1, 0};
        if (node.kind == NodeKind::Call && node.children.size() == 2)
            return gainIn(place, formula, node.children.back());
        if (node.kind == NodeKind::Operator) {
            const Gain left = gainIn(place, formula, node.children.front());
            const Gain right = gainIn(place, formula, node.children.back());
            const double sign = node.op == Op::Subtract ? -1 : 1;
            if (node.op == Op::Add || node.op == Op::Subtract)
                return {left.share + sign * right.share, left.flat + sign * right.flat};
            if (node.op == Op::Multiply && left.share * right.share == 0)
                return {left.share * right.flat + right.share * left.flat, left.flat * right.flat};
            if (node.op == Op::Divide && right.share == 0 && right.flat != 0)
                return {left.share / right.flat, left.flat / right.flat};
            if (node.op == Op::Negate)
                return {-left.share, -left.flat};
        }
        m_writer.refuse(place, Tr::tr("the game's files need a share of the maximum and a number here, as in %1")
                                   .arg("10% * target.mhp.max + 50"));
    }

    Gain gainAt(const QString& place) const {
        const std::shared_ptr<const Formula> formula = m_writer.expressionAt(place);
        return formula ? gainIn(place, *formula, formula->steps.front().value) : Gain{0, m_writer.number(place)};
    }

    void takeGain(const QString& place, const QString& kind) {
        const QString pool = m_writer.text(place + "/pool");
        const QString amount = m_writer.text(place + "/amount");
        if (amount == recoveryAmount) {
            m_kind = pool == u"mmp" ? DamageKind::MpRecovery : DamageKind::HpRecovery;
            return;
        }
        if (amount == drainedAmount) {
            m_drains = m_kind != DamageKind::None;
            return;
        }
        const Gain gain = gainAt(place + "/amount");
        const double sign = kind == u"damage" ? -1 : 1;
        const Data flat = Data::fromNumber(sign * std::round(gain.flat) + 0.0);
        if (pool == u"tp" && m_writer.text(place + "/to") == u"self")
            m_tpGain = flat;
        else if (pool == u"tp")
            want(EffectCode::GainTp, 0, {{"value1", flat}});
        else if (kind == u"revive" && amount == u"1")
            want(EffectCode::RemoveState, deathState, {{"value1", chanceAt(place)}});
        else
            want(pool == u"mmp" ? EffectCode::GainMp : EffectCode::GainHp, 0,
                 {{"value1", tidyNumber(sign * gain.share + 0.0)}, {"value2", flat}});
    }

    Data chanceAt(const QString& place) const { return tidyNumber(m_writer.number(place + "/chance", 1)); }

    void takeStatus(const QString& place, bool applies) {
        const QString status = m_writer.text(place + "/status");
        const auto parameter = static_cast<int>(parameterIds.indexOf(status.section(u'_', 0, 0)));
        const bool isUp = status.endsWith(u"_up");
        if (parameter < 0)
            want(applies ? EffectCode::AddState : EffectCode::RemoveState,
                 m_writer.entryAt(place + "/status", status, {Sort::State}).number, {{"value1", chanceAt(place)}});
        else if (applies)
            want(isUp ? EffectCode::Buff : EffectCode::Debuff, parameter,
                 {{"value1", m_writer.whole(place + "/duration", 0, 1)}});
        else
            want(isUp ? EffectCode::EndBuff : EffectCode::EndDebuff, parameter, {});
    }

    /// One that the game has nothing for is left out, which shows when the file is read back.
    void take(const QString& place) {
        const QString kind = m_writer.text(place + "/do");
        if (kind == u"attack" && m_writer.text(place + "/rule") != u"skill_touch")
            m_kind = m_writer.text(place + "/pool") == u"mmp" ? DamageKind::Mp : DamageKind::Hp;
        else if (kind == u"restore" || kind == u"revive" || kind == u"damage" || kind == u"set")
            takeGain(place, kind);
        else if (kind == u"apply" || kind == u"remove")
            takeStatus(place, kind == u"apply");
        else if (kind == u"flee" || kind == u"drive_off")
            want(EffectCode::Flee, 0, {});
    }

    const Writer& m_writer;
    std::vector<Data::Map> m_wanted;
    DamageKind m_kind = DamageKind::None;
    bool m_drains = false;
    Data m_tpGain = 0;
};

} // namespace

Data effectsOf(Reader& reader, const Entry& entry) {
    const Data& record = reader.game[entry];
    Data::List effects = rollAndDamage(entry, record);
    for (const Data& effect : record[u"effects"].list()) {
        const bool hasRevived =
            std::ranges::any_of(effects, [](const Data& it) { return it[u"do"].text() == u"revive"; });
        if (Data ours = effectOf(reader, record, effect, isForFallen(record) && !hasRevived); !ours.isEmpty())
            effects.push_back(std::move(ours));
        else
            noteUnsimulated(reader, entry, effect);
    }
    if (hurtsAndHeals(record))
        reader.addCaveat(entry, "revival", Tr::tr("that its recovery revives a target whom it has just felled"));
    if (const double gain = record[u"tpGain"].number(); gain > 0)
        effects.push_back(forEachHit("tp", "tp_gain(" + numberText(gain) + u')', false));
    return effects;
}

double attackStateRateOf(const Data& record) {
    double rate = 0;
    for (const Data& effect : record[u"effects"].list())
        rate += givesAttackStates(effect) ? effect[u"value1"].number() : 0;
    return rate;
}

Data withEffectsWritten(const Writer& writer, const Data& record) {
    return EffectWriter(writer).write(record);
}

} // namespace steelyard::rpgmaker
