#pragma once

#include "model/rules/environment.h"

namespace steelyard {

enum class StatDepth {
    Natural, ///< With the class.
    Sheet,   ///< With gear and statuses too.
};

/// Where a fight keeps a character's pools.
struct LivePools {
    Frame frame{};
    std::vector<RecordId> pools; ///< A pool's position here is its offset in the frame.
};

/// A character as rules see it: `attacker`, `defender` or `owner`. Outside a fight its pools are full.
class Character final : public Object, public std::enable_shared_from_this<Character> {
public:
    Character(Environment& environment, RecordId id, StatDepth depth = StatDepth::Sheet,
              std::optional<LivePools> live = std::nullopt)
        : m_environment(environment), m_id(std::move(id)), m_depth(depth), m_live(std::move(live)) {}

    QString path() const override;
    std::optional<QString> id() const override { return m_id.text(); }
    std::optional<Term> member(Compiler& compiler, const QString& name) const override;

    /// The final value, which for a pool is its maximum. Empty if nothing gives the character this stat.
    Term stat(Compiler& compiler, const RecordId& stat) const;
    /// The item in a slot, or an empty term.
    Term itemIn(Compiler& compiler, const RecordId& slot) const;

private:
    /// A record whose modifiers act on the character.
    struct Source {
        TableId table;
        RecordId record;
        double stacks = 1;
    };

    Stored field(const FieldId& id) const;
    std::vector<Source> sources() const;
    Term base(Compiler& compiler, const RecordId& stat) const;
    Term modified(Compiler& compiler, const RecordId& stat, const Term& base) const;
    Term pool(const RecordId& stat) const;

    Environment& m_environment;
    RecordId m_id;
    StatDepth m_depth;
    std::optional<LivePools> m_live;
};

/// `characters.ID.natural` or `characters.ID.sheet`.
Term statsObject(Environment& environment, const RecordId& character, StatDepth depth);

enum class StatKind { Plain, Pool, VitalPool };
StatKind statKind(Environment& environment, const RecordId& stat);

} // namespace steelyard
