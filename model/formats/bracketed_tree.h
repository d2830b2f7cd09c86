#pragma once

#include "model/formats/tree.h"

namespace steelyard {

/// A tree that has lists and maps in brackets, with commas between their entries.
class BracketedTree : public Tree {
public:
    using Tree::Tree;

protected:
    /// `model` is the node that it replaces or takes after, if there is one.
    virtual QString plainText(const Spelling& value, NodeId model) const;
    virtual QString keyText(const QString& key, NodeId model) const;

    /// A plain value, or a list or map in brackets.
    QString inlineText(const NewNode& value) const;
    void changeBracketed(NodeId parent, const ChildEdits& edits, Splices& out) const;

private:
    QString entryText(const NewNode& entry, NodeShape parent, NodeId sibling) const;
    QString gapIn(NodeId parent) const;
    /// -1 if there is none.
    qsizetype commaAfter(NodeId id) const;
    bool endsLine(NodeId id) const;
};

/// In double quotes, with JSON's escapes.
QString jsonString(const QString& text);

/// Reads values in brackets into a tree. Its functions throw Failure.
class BracketReader {
public:
    enum class Dialect {
        Json,  ///< With comments, commas before a closing bracket, single quotes and bare keys.
        Godot, ///< With constructors, typed arrays, and keys that are not text.
    };

    BracketReader(Tree& tree, Dialect dialect, StopToken stop)
        : m_tree(tree), m_text(tree.text), m_dialect(dialect), m_stop(std::move(stop)) {}

    qsizetype position = 0;

    /// Passes white space and comments, and says whether anything follows.
    bool skipSpace();
    /// `entry` says where its key is.
    NodeId readValue(NodeId parent, const QString& key, TreeNode entry, int depth = 0);
    QString readString();
    [[noreturn]] void fail(const QString& expected) const;

private:
    void readEntries(NodeId parent, QChar closer, int depth);
    QString readKey();
    QString readEscape();
    QStringView readWord();
    StoredValue readBare();
    void skipBrackets();
    qsizetype openerLength();

    Tree& m_tree;
    const SourceText& m_text;
    Dialect m_dialect;
    StopToken m_stop;
};

} // namespace steelyard
