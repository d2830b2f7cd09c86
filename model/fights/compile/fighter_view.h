#pragma once

#include "model/fights/compile/roster.h"

namespace steelyard {

/// A type of fighter as formulas see it while it stands in one frame.
class FighterView final : public Situation {
public:
    FighterView(Environment& environment, const Roster& roster, int type, Frame frame);

    Term pool(Compiler& compiler, const RecordId& stat) const override;
    Sources sources() const override { return m_sources; }
    std::optional<Term> member(Compiler& compiler, const QString& name) const override;

    /// The item, with what is left in it now.
    Term item(int index) const;
    /// Its stacks and the values that it has captured.
    Term status(int index) const;
    bool hasCountedFighters() const { return m_hasCountedFighters; }

private:
    Term healthShare(Compiler& compiler) const;

    Environment& m_environment;
    const Roster& m_roster;
    const RosterEntry& m_entry;
    Frame m_frame;
    Sources m_sources;
    mutable bool m_hasCountedFighters = false;
};

/// One of several records, picked by a number in a frame. Any other number means that there is none.
class PickedObject final : public Object {
public:
    struct Candidate {
        int number = 0;
        Term term;
    };

    PickedObject(QString name, Frame frame, int at, std::vector<Candidate> candidates, bool mayBeEmpty = true)
        : m_name(std::move(name)),
          m_frame(frame),
          m_at(at),
          m_candidates(std::move(candidates)),
          m_mayBeEmpty(mayBeEmpty) {}

    QString path() const override { return m_name; }
    std::optional<Term> member(Compiler& compiler, const QString& name) const override;
    std::optional<Term> settle(Compiler& compiler) const override;

private:
    Term withPicked(Compiler& compiler, const std::function<Term(const Term&)>& use) const;

    QString m_name;
    Frame m_frame;
    int m_at;
    std::vector<Candidate> m_candidates;
    bool m_mayBeEmpty;
};

} // namespace steelyard
