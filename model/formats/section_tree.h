#pragma once

#include "model/formats/bracketed_tree.h"

namespace steelyard {

/// A tree of `[section]` lines with `key=value` lines under them. A section starts at its bracket, has its name from
/// `start` to `keyEnd`, and ends with its last entry.
class SectionTree : public BracketedTree {
public:
    using BracketedTree::BracketedTree;

    QString entrySource(NodeId id) const override;

protected:
    /// The lines of one entry. `sibling` is a neighbouring entry, if there is one.
    virtual QString entryLines(const NewNode& entry, NodeId sibling) const = 0;

    /// One line, spaced as `model` is.
    QString entryLine(const QString& key, const QString& value, NodeId model) const;
    void changeSections(const ChildEdits& edits, Splices& out) const;
    void changeEntries(NodeId section, const ChildEdits& edits, Splices& out) const;
    void removeEntry(NodeId id, Splices& out) const;
    void renameSection(NodeId id, const QString& name, Splices& out) const;
    bool hasLinesInside(NodeId id) const;

private:
    qsizetype blankLinesBefore(qsizetype position) const;
    QString sectionLines(const NewNode& section) const;
};

} // namespace steelyard
