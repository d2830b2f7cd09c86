#pragma once

#include "model/formats/tree.h"
#include "model/import/cell_reading.h"
#include "model/import/link_finder.h"

namespace steelyard {

/// 1 and 1.0 are the same here, and so are no value, an empty text and an empty list.
bool meansTheSame(const Data& a, const Data& b);
bool holdsNothing(const Data& value);

/// A node whose manner a new value takes. It may be in another file.
struct NodeModel {
    const Tree* tree = nullptr;
    NodeId id = NodeId::None;

    bool exists() const { return id != NodeId::None; }
};

/// Reads a file's values as the project's, and writes the project's in the spelling and type that the file has.
class ValueWriter {
public:
    explicit ValueWriter(const Snapshot& snapshot) : m_snapshot(snapshot), m_links(snapshot) {}

    /// What does not fit the field is its text.
    Data read(const FieldDef& def, const FileValue& value, DecimalMarks marks);
    /// `model` is the value that it replaces, or one of its column. `statesTypes` is for when there is none.
    Spelling spell(const FieldDef& def, const Data& value, const Spelling& model, DecimalMarks marks, bool statesTypes);
    NewNode build(const Tree& tree, const FieldDef& def, const Data& value, NodeModel model, DecimalMarks marks);
    /// The least edits that make a node which reads as `old` read as `wanted`.
    void patch(const Tree& tree, NodeId id, const FieldDef& def, const Data& old, const Data& wanted,
               DecimalMarks marks, TreeEdits& edits);

    /// For a value that no field describes.
    static const FieldDef& anything();

private:
    std::vector<Spelling> spellText(const FieldDef& def, const QString& text, const Spelling& model) const;
    std::vector<Spelling> spellComposite(const FieldDef& def, const Data& value, const QString& model,
                                         DecimalMarks marks);
    void patchMap(const Tree& tree, NodeId id, const FieldDef& def, const Data& old, const Data& wanted,
                  DecimalMarks marks, TreeEdits& edits);
    void patchList(const Tree& tree, NodeId id, const FieldDef& def, const Data& old, const Data& wanted,
                   DecimalMarks marks, TreeEdits& edits);

    Snapshot m_snapshot;
    LinkFinder m_links;
};

/// A number with the decimals, digit groups, percent sign and unit of `model`.
QString numberLike(const Data& number, const QString& model, DecimalMarks marks);
/// Yes or no in the words and letters of `model`. Empty if that is neither.
QString booleanLike(bool value, const QString& model);

/// With each map of a field as the list of pairs that Unreal writes.
Data withMapsAsPairs(const FieldDef& def, const Data& value);

} // namespace steelyard
