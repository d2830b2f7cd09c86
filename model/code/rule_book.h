#pragma once

#include "model/code/library.h"

namespace steelyard::code {

struct LeftOut {
    Path place;
    QString cause;
};

/// All that goes into one file of rules. Throws Cancelled, and Failure if a formula is broken.
class RuleBook {
public:
    RuleBook(const Snapshot& snapshot, const Abilities& abilities, const StopToken& stop);

    Library& library() { return m_library; }
    /// In the order written. Their names are those wanted, which may be no names in a language, and may repeat.
    const std::vector<const Function*>& functions() const { return m_functions; }
    const Needs& needs() const { return m_needs; }
    const std::vector<LeftOut>& leftOut() const { return m_leftOut; }
    /// The records of a table that the code reads, each with the fields that it reads.
    Data::Map rowsOf(const TableId& table);
    Data::List idsOf(const TableId& table);

private:
    void requireSound(const Path& formula);
    void attempt(const Path& place, const std::function<void()>& work);
    void learnFromCallers(const std::vector<RecordId>& formulas);
    void guessTheRest(std::vector<RecordId> formulas);
    void addVersions(const RecordId& formula);
    void add(const Function& function);

    Environment m_environment;
    Library m_library;
    std::vector<const Function*> m_functions;
    Needs m_needs;
    std::vector<LeftOut> m_leftOut;
};

} // namespace steelyard::code
