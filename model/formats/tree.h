#pragma once

#include "model/formats/file_document.h"

#include <QHash>

#include <deque>
#include <map>
#include <set>

namespace steelyard {

enum class NodeId : int { None = -1, Root = 0 };
enum class NodeShape : quint8 { Plain, List, Map };

/// How a node stands in the text, where a format has several ways.
enum class NodeStyle : quint8 {
    Usual,
    Quoted,
    Bracketed,
    Section,
    Attribute,
    Content,   ///< The text of an element that has attributes too.
    Literal,   ///< Text on indented lines of its own.
    Group,     ///< Has no text of its own: its children are repeated or dotted keys.
    Numbered,  ///< A group whose keys count from 1.
    Alias,     ///< Stands for another node, of which its children are copies.
    Inherited, ///< Comes from another map.
};

struct TreeNode {
    NodeShape shape = NodeShape::Plain;
    NodeStyle style = NodeStyle::Usual;
    bool isHidden = false; ///< The engine's own, and no part of any record.
    bool isMerged = false; ///< Other maps take its keys.
    bool isFixed = false;  ///< Only the engine can add or remove it.
    int key = 0;
    StoredValue value;  ///< Of a list or a map in brackets, the opening bracket.
    int entryStart = 0; ///< Where its key, dash or tag starts.
    int keyEnd = 0;
    int start = 0;
    int end = 0;
    NodeId parent = NodeId::None;
    NodeId first = NodeId::None;
    NodeId last = NodeId::None;
    NodeId next = NodeId::None;
};

/// Something to write.
struct NewNode {
    NodeShape shape = NodeShape::Plain;
    QString key;
    Spelling value;
    NodeId model = NodeId::None; ///< Whose manner it takes.
    std::vector<NewNode> children;
    QString ownText; ///< If it has any, it is written as that, key and all.
};

struct ChildEdits {
    std::set<NodeId> removed;
    /// By the child that they follow, or None for the front.
    std::map<NodeId, std::vector<NewNode>> added;
};

struct TreeEdits {
    std::map<NodeId, NewNode> replaced;
    std::map<NodeId, QString> renamed;
    std::map<NodeId, ChildEdits> children; ///< By the parent.

    bool isEmpty() const { return replaced.empty() && renamed.empty() && children.empty(); }
};

/// A file of lists and maps.
class Tree : public FileDocument {
public:
    enum class Kind {
        Free,
        Sections,  ///< Each child of the root is a record.
        OneRecord, ///< The root is.
    };

    Kind kind = Kind::Free;
    bool statesTypes = true;
    bool ignoresKeyCase = false;
    QStringList notes;

    const Tree* tree() const override { return this; }
    std::size_t valueCount() const override { return m_nodes.size(); }
    const TreeNode& node(NodeId id) const { return m_nodes[static_cast<std::size_t>(id)]; }
    const QString& keyOf(NodeId id) const { return m_keys[node(id).key]; }
    /// Without the hidden ones. None has no children.
    std::vector<NodeId> children(NodeId parent) const;
    /// By its key, or in a list by its position from 1. None if there is none.
    NodeId child(NodeId parent, const QString& key) const;
    FileValue valueOf(NodeId id) const;
    int lineOf(NodeId id) const { return text.lineNumber(node(id).entryStart); }

    /// The text of an entry, by which NewNode::ownText can put it back.
    virtual QString entrySource(NodeId id) const { return text.slice(node(id).entryStart, node(id).end).toString(); }

    /// The file with these edits, and all else as it was.
    Result<QByteArray> edited(const TreeEdits& edits) const;
    /// Adds the edits that give the copies of a changed node their own text, so that they keep their values.
    void detachCopies(TreeEdits& edits) const;
    /// What must differ in a copy of this file, or in the file itself, under another name.
    virtual Splices forFileName(const QString& /*baseName*/, bool /*isCopy*/) const { return {}; }

    // For the readers.
    Tree(std::size_t mostValues, int deepest) : m_mostValues(mostValues), m_deepest(deepest) {}
    /// The first node is the root. Throws Failure past the format's limit.
    NodeId add(NodeId parent, const QString& key, TreeNode fresh);
    TreeNode& edit(NodeId id) { return m_nodes[static_cast<std::size_t>(id)]; }
    void noteCopy(NodeId original, NodeId copy);
    void checkDepth(int depth, qsizetype position) const;

protected:
    // These throw Failure.
    virtual void replace(NodeId id, const NewNode& value, Splices& out) const = 0;
    virtual void rename(NodeId id, const QString& key, Splices& out) const = 0;
    /// What is added follows a child that stays.
    virtual void changeChildren(NodeId parent, const ChildEdits& edits, Splices& out) const = 0;

    /// With the hidden ones.
    std::vector<NodeId> allChildren(NodeId parent) const;
    NewNode copyOf(NodeId id) const;
    /// `parent` as these edits leave it.
    NewNode copyWith(NodeId parent, const ChildEdits& edits) const;
    bool keepsAChild(NodeId parent, const ChildEdits& edits) const;
    Splice removalOfLines(qsizetype from, qsizetype to) const;

private:
    ChildEdits followingSurvivors(NodeId parent, const ChildEdits& edits) const;

    bool isCopy(NodeId id) const;
    bool isRewritten(NodeId id, const TreeEdits& edits) const;
    /// Whether changing this node would change a copy that the edits leave as it is.
    bool isShared(NodeId id, const TreeEdits& edits) const;

    std::deque<TreeNode> m_nodes;
    std::multimap<NodeId, NodeId> m_copies; ///< By the node that an alias takes them from.
    std::map<NodeId, NodeId> m_originals;
    QStringList m_keys{QString()};
    QHash<QString, int> m_keyNumbers{{QString(), 0}};
    std::size_t m_mostValues;
    int m_deepest;
};

/// A key such as `//` or `_comment`, which holds a remark and may be repeated.
bool isCommentKey(QStringView key);

} // namespace steelyard
