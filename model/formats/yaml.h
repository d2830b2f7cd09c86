#pragma once

#include "model/formats/bracketed_tree.h"
#include "model/formats/format.h"

namespace steelyard {

/// Several documents in one text count as a list.
class YamlTree : public BracketedTree {
public:
    enum class Dialect {
        Standard,
        Unity, ///< Has no yes, no or null, and does not indent the dashes of a list.
    };

    explicit YamlTree(Dialect yamlDialect = Dialect::Standard);

    const Dialect dialect;

protected:
    QString plainText(const Spelling& value, NodeId model) const override;
    QString keyText(const QString& key, NodeId model) const override;

private:
    QString entrySource(NodeId id) const override;
    void replace(NodeId id, const NewNode& value, Splices& out) const override;
    void rename(NodeId id, const QString& key, Splices& out) const override;
    void changeChildren(NodeId parent, const ChildEdits& edits, Splices& out) const override;
    void changeDocuments(const ChildEdits& edits, Splices& out) const;

    int columnOf(NodeId id) const;
    bool isBlock(NodeId id) const;
    bool isInBrackets(NodeId id) const;
    bool takesLines(const NewNode& value) const;
    /// Past the colon or the dash, and the anchor and tag that follow on its line.
    qsizetype pastLead(NodeId id) const;
    QString tagOf(NodeId id) const;
    QString literalText(const QString& value, NodeId old) const;
    /// What follows a colon or a dash in this column, with no line break at its end.
    QString textAfterLead(const NewNode& value, NodeShape parent, int column) const;
    QString entryText(const NewNode& entry, NodeShape parent, int column) const;
};

/// Fills a tree that has its text. libyaml is given `source`, which has the same length. Throws Failure and Cancelled.
void readYamlInto(YamlTree& tree, const QString& source, const StopToken& stop);

/// Text that YAML 1.1 and 1.2 both read as this text: bare where it can be.
QString yamlText(const QString& text);
/// Block style, in which both YAML 1.1 and 1.2 read every value the same.
QString toYaml(const Data& data, int indent = 0);

} // namespace steelyard
