#pragma once

#include "model/game/environment.h"

#include "model/game/gear.h"
#include <map>

namespace steelyard {

/// A copy of a fight, in a variant of the project, whose leading characters can be changed. The lead of a side is its
/// first member, and is copied before it is changed. Its functions throw Failure.
class FightVariant {
public:
    /// With no fight, it is an empty duel in turns. What it copies is noted in `reads`, if given.
    FightVariant(Snapshot project, ReadSet* reads, const RecordId& fight, const QString& title);

    /// What a variant has added to its project.
    struct Additions {
        ChangeSet records;
        RecordId fight;
        std::map<std::pair<int, int>, Path> copies; ///< By side and place.
    };

    /// Goes on from where another variant was, which must have read nothing that differs in this project.
    FightVariant(const Snapshot& project, ReadSet* reads, const Additions& additions);

    Additions additionsTo(const Snapshot& original) const { return {diff(original, m_project), m_fight, m_copies}; }

    const Snapshot& project() const { return m_project; }
    const RecordId& fight() const { return m_fight; }

    /// Makes a character the lead, or gives the lead an item, an upgrade, a class or a perk at its highest rank.
    /// Abilities that this brings go to the top of the lead's priorities, unless they are in them already.
    void put(int side, const Path& record);
    /// A character that is the side's lead as put() would make it. The fight stays as it was.
    RecordId leadWith(int side, const Path& record);
    /// Takes an item, an upgrade or a perk away from the lead, if it has it.
    void strip(int side, const Path& record);
    /// With no tracks, on all of them.
    void setLevel(int side, const std::vector<RecordId>& tracks, double level);
    void set(const Path& path, const Data& value);
    Path add(const TableId& table, const QString& wantedId, const Data& fields);

    /// A new record that is based on another.
    Path derive(const Path& record, Data::Map values);
    /// The copy of a side's member, counted from 0.
    const Path& member(int side, int place);
    const Path& lead(int side) { return member(side, 0); }
    /// Only once member() has made it.
    const Path& memberOf(int side, int place) const { return m_copies.at({side, place}); }
    const Path& leadOf(int side) const { return memberOf(side, 0); }
    void setMembers(int side, const std::vector<RecordId>& characters);
    /// In place of all the sides but the first.
    void setOpponents(const std::vector<RecordId>& characters);
    void setOpponentsLevel(double level);
    /// Lets the side's members have levels of their own, whatever level the side has.
    void clearSideLevel(int side);
    /// Whether or not the rules allow it.
    void wear(const Path& character, const RecordId& slot, const RecordId& item,
              const std::vector<RolledAffix>& affixes = {});
    /// To the first equipped item that takes it, at a level of its ladder or else the top. False if there is none.
    bool fit(const Path& character, const RecordId& upgrade, std::optional<int> level = {});
    void useAbilitiesOf(const Path& character, const Path& record);
    /// Leaves only the leads of the first two sides. A lead with nothing else to do attacks with what it holds.
    void reduceToDuel();
    void setUnfailing(int side);

private:
    Environment& environment() const { return *m_views.back(); }

    template <typename Value, typename Fields>
    Value read(const Path& record, Declared<Value> Fields::* field) const {
        return StoredRecord<Fields>(environment(), record)[field];
    }

    Path sidePath(int side) const;

    /// A new record with all the values of another, inherited ones included.
    Path copy(const Path& record, const QString& wantedId);
    void take(Result<Snapshot> changed);

    void giveItem(const Path& character, const RecordId& item);
    void carry(const Path& character, const RecordId& item, double count);
    Path newContainer(const RecordId& item, const Data& count = {});
    void giveConsumable(const Path& character, const RecordId& item);
    void giveClass(const Path& character, const RecordId& characterClass);
    Data::List priorities(const Path& character);
    void putFirst(const Path& character, Data entry, const StoredEffects& effects);

    Snapshot m_project;
    ReadSet* m_reads;
    std::vector<std::unique_ptr<Environment>> m_views; ///< Stored values refer to theirs, so old ones are kept.
    RecordId m_fight;
    std::map<std::pair<int, int>, Path> m_copies;
};

/// Whether FightVariant::put() takes the records of this table.
bool canBePutInFight(const TableId& table);

QString cannotBePutInFightCause();

} // namespace steelyard
