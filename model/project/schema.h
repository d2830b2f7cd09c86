#pragma once

#include "model/base/data.h"
#include "model/project/ids.h"

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace steelyard {

enum class FieldType {
    Integer,
    Number,
    Boolean,
    Text,
    Choice,
    Reference,
    Formula,  ///< Each record holds its own formula, or a plain number.
    Computed, ///< One formula for all records; nothing is stored.
    List,
    Map,
    SubRecord,
    Any,     ///< Whatever a file held, for a column of mixed values.
    Variant, ///< One of `parts`, picked by another field of the record.
};

/// A set of names that a simulation lends to formulas.
enum class Context { Attack, Layer, Owner, Status, Equip, Stacking, Curve, Journey, Reward, Run };

/// Asks the form for a special editor. It changes nothing about what is stored.
enum class Presentation {
    Plain,
    Icon,
    Colour,
    Condition,
    Share, ///< A number that reads best as a percentage.
    Sentence,
    Trigger,
    Effect,
    OnBench, ///< Too large for the form; a bench edits it.
};

/// One of the values of a choice.
struct Option {
    Option() = default;
    Option(QString optionId, QString optionLabel) : id(std::move(optionId)), label(std::move(optionLabel)) {}
    template <typename Enum>
        requires std::is_enum_v<Enum>
    Option(Enum meaning, QString optionId, QString optionLabel)
        : id(std::move(optionId)), label(std::move(optionLabel)), value(static_cast<int>(meaning)) {}

    QString id;
    QString label;
    int value = 0; ///< The enumerator that it stands for, if the engines read it as one.
};

/// Describes a field once. Grid, form, validation and export are all derived from it.
struct FieldDef {
    FieldId id;
    FieldType type = FieldType::Number;
    QString label;
    QString help;
    QString unit;
    QString group; ///< The heading that the form shows it under.
    std::optional<double> min;
    std::optional<double> max;
    Data defaultValue;
    Data startValue; ///< What a record that the designer adds is given, where that is not what unset means.
    std::vector<Option> options;
    TableId table;               ///< What a reference points at.
    TableId keyTable;            ///< Whose ids are a map's keys; empty for free text.
    TableId fieldsOf;            ///< Of text that is the id of one of that table's fields.
    std::vector<FieldDef> parts; ///< A record's fields, a variant's cases, or the one element of a list or map.
    QString formula;             ///< Of a computed field.

    /// A sibling field. It picks a variant's case; any other field is shown only while it holds one of `shownFor`.
    FieldId selector;
    QStringList shownFor;

    bool namesTable = false; ///< Text that is the id of a table.
    bool builtIn = false;
    bool inherited = true;
    bool multiline = false;
    /// Formulas read an empty one as a spreadsheet does: as 0 in arithmetic, and as nothing in a sum or an average.
    bool emptyIsBlank = false;
    bool inGrid = true;
    bool rare = false;   ///< A form offers it, but shows it only once it is set.
    bool byKind = false; ///< An item's field that applies only if its kind lists it.
    /// An export leaves out its default, or its empty list. A new field needs this, or games' files would gain a key.
    bool exportedOnceSet = false;
    Presentation presentation = Presentation::Plain;

    // What the formula in a Formula field may do.
    std::vector<Context> contexts;
    bool mayRoll = false;
    bool readsResults = false;
    /// A field, beside this one or further out, that names a table. The formula is worked out for that table's records.
    FieldId recordsFrom;
    QStringList parameters; ///< Those that it always has.
    FieldId parametersFrom; ///< A field of the record that names the formula's parameters.
    FieldId parameterList;  ///< A field of the record whose formula gives the values that the parameter takes.

    const FieldDef* part(const QString& key) const;
    const FieldDef& element() const { return parts.front(); }
    /// The definition of the value at `key` inside a value of this type.
    const FieldDef* inside(const QString& key) const;
    bool isComposite() const {
        return type == FieldType::List || type == FieldType::Map || type == FieldType::SubRecord;
    }
    bool isNumeric() const { return type == FieldType::Integer || type == FieldType::Number; }
    QString title() const { return label.isEmpty() ? id.text() : label; }
};

enum class TableGroup { Content, Rules, Studies, Own, Hidden };

class Study;

struct TableSchema {
    TableId id;
    QString label;
    QString help;
    TableGroup group = TableGroup::Own;
    bool builtIn = false;
    std::vector<FieldDef> fields;
    /// What formulas can read from a record besides its fields, such as a fight's win rate.
    std::vector<FieldDef> derived;
    /// What plays the records of this table, if they are simulated.
    const Study* study = nullptr;
    /// How numbers are shown, as `0.0%`, by the field's id with any keys after dots.
    QHash<QString, QString> formats;
    /// Of `fields`. A Table fills it in, so that a field among thousands is found at once.
    QHash<FieldId, std::size_t> positions;

    const FieldDef* field(const FieldId& fieldId) const;
    const FieldDef* derivedField(const FieldId& fieldId) const;
    QString title() const { return label.isEmpty() ? id.text() : label; }
};

} // namespace steelyard
