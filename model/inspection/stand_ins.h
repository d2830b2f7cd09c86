#pragma once

#include "model/game/character.h"

namespace steelyard {

constexpr double trialLevel = 10;
constexpr double trialDamage = 10;

/// Whom a rule is tried on. What is left empty gets a stand-in.
struct TrialCast {
    RecordId attacker;
    RecordId ability;
    RecordId defender;

    bool operator==(const TrialCast&) const = default;
};

/// What a simulation would lend a formula: the record being edited, or one that it names, where it fits, and otherwise
/// the project's first ones.
class StandIns {
public:
    StandIns(Environment& environment, const Path& site, TrialCast cast = {})
        : m_environment(environment), m_site(site), m_cast(std::move(cast)) {}

    Compiler::Bindings lend();
    std::vector<RecordId> candidates(const TableId& table);

private:
    RecordId namedNearby(const TableId& table) const;
    RecordId chosen(const RecordId& given, const TableId& table, std::size_t position = 0);
    Term weaponOf(const Character& attacker, const RecordId& ability);
    void lendFighters();
    void lendAttack(const std::shared_ptr<const Character>& attacker, const std::shared_ptr<const Character>& defender,
                    const RecordId& ability, const Term& weapon);
    void lendJourney();

    Environment& m_environment;
    const Path& m_site;
    TrialCast m_cast;
    Compiler::Bindings m_names;
};

} // namespace steelyard
