#pragma once

#include "model/code/code_tree.h"
#include "model/game/environment.h"

namespace steelyard::code {

/// The structures of a project's code. A member's type comes from its field, and where that leaves it open, from the
/// values that the project has there. Throws Failure.
class Structures {
public:
    explicit Structures(Environment& environment);

    /// The names that a simulation lends, and the game's source of chance.
    Structure* context() const { return m_context; }
    Structure* fighter();
    Structure* record(const TableId& table);
    /// An entry of a list of modifiers, or of an item's changes.
    Structure* modifier();
    /// One that may have any number as a member.
    Structure* open(const QString& name);
    Structure* made(const QString& name) { return add({Structure::Sort::Made, name}); }

    /// Null if it has none of that name. `guess` is for one of which the project has no example.
    const Member* member(Structure& structure, const QString& name, const Type& guess = numberType);
    const Member* entries(Structure& map) { return member(map, {}); }
    const Member* companion(const Member& of, Member::Role role);

    /// Of a value that the evaluator has given. Nothing for one that only a field could describe.
    std::optional<Type> typeOf(const Term& term);
    /// The value as the game would pass it, with the members that are needed.
    Data plain(const Term& term, const Type& type, const Needs& needs);

    const std::deque<Structure>& all() const { return m_all; }

private:
    Structure* add(Structure structure) { return &m_all.emplace_back(std::move(structure)); }
    Structure* lent(const FieldDef& def);
    std::optional<Member> describe(Structure& structure, const QString& name, const Type& guess);
    std::optional<const FieldDef*> defOf(const Structure& structure, const QString& name);
    Type typeOf(const FieldDef* def, const std::vector<Term>& values, const QString& name, const Type& guess);
    std::vector<Term> elementsOf(const std::vector<Term>& lists);
    QStringList keysOf(const Structure& map, const Term& example);
    Result<Term> read(const Term& owner, const QString& name);
    Data plainMember(const Term& owner, const Member& member, const Needs& needs);
    Data plainMap(const Term& term, Structure& map, const Needs& needs);

    Environment& m_environment;
    std::deque<Structure> m_all;
    QHash<QString, Structure*> m_shared;
    Structure* m_context;
};

/// For what formulas can do and the code cannot.
[[noreturn]] void cannotExport(const QString& cause);

} // namespace steelyard::code
