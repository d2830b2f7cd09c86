#pragma once

#include "model/export/output_block.h"
#include "model/project/schema.h"

namespace steelyard {

class ExportFormat;
namespace code {
struct Language;
}

/// How the files of one export are spelt.
struct Dialect {
    const ExportFormat* format = nullptr;
    QString encoding; ///< Unless given, a file that is updated keeps its own.
    bool hasBom = false;
    bool hasCrLf = false;
    bool hasDecimalComma = false;
    QChar separator = u',';
    bool guardsFormulas = false;
    bool updatesFiles = false;
    bool escapesIniText = false;
};

enum class FileStructure {
    Rows,     ///< A record is a row of plain values.
    Tree,     ///< A dot in a key goes one level down.
    Sections, ///< Each record is a section, as in INI.
};

/// What the rest of an export needs to know about a format.
struct FormatTraits {
    QString id;
    const char* label = ""; ///< Untranslated.
    QString suffix;         ///< With its dot.
    QString readAs;         ///< The one of model/formats that reads it back. Empty if none can.
    FileStructure structure = FileStructure::Rows;
    QString rowKey;                 ///< If set, the records are always a list, and this key names each.
    bool needsSectionName = false;  ///< Its records must be inside a named section or sheet.
    bool hasNoDictionaries = false; ///< Records under their ids become a list of pairs, which needs a name.
    bool listsEmptyTables = false;  ///< When whole tables are exported with no profile.
    bool removesEmptyKeys = false;  ///< From a file that it updates, so it must be told of them.

    // The settings that a profile offers for it.
    bool canUpdate = false;
    bool hasSchema = false;
    bool takesDecimalComma = false;
    bool takesSeparator = false;
    bool isCode = false;

    bool isTree() const { return structure == FileStructure::Tree; }
    bool hasSections() const { return structure == FileStructure::Sections; }
};

/// One file to be written.
struct FileOutput {
    const std::vector<OutputBlock>& blocks;
    const Dialect& dialect;
    QByteArray old; ///< What it starts from, if the dialect updates files.
    ObsoletePlaces obsolete;
};

/// A way to write records for a game. Each is in a file `export_as_NAME.cpp`, and has a line in format_list.
class ExportFormat {
public:
    explicit ExportFormat(FormatTraits formatTraits) : traits(std::move(formatTraits)) {}
    virtual ~ExportFormat() = default;

    const FormatTraits traits;

    virtual Result<QByteArray> write(const FileOutput& file) const = 0;

    /// Fails, naming the setting to change, for what the engine's own reader would misread.
    virtual Result<void> check(const FileOutput& /*file*/, const Path& /*profile*/) const { return {}; }

    /// A field's value in the shape that the engine reads.
    virtual Data shape(const FieldDef& /*def*/, const Data& value) const { return value; }

    virtual bool isText() const { return false; }
    /// Null unless it writes the rules as code, and so no records.
    virtual const code::Language* language() const { return nullptr; }
};

/// Takes care of the encoding, the BOM and the line ends.
class TextFormat : public ExportFormat {
public:
    using ExportFormat::ExportFormat;

    Result<QByteArray> write(const FileOutput& file) const final;
    bool isText() const final { return true; }

protected:
    /// Both it and `existing` end their lines with a bare line feed.
    virtual Result<QString> text(const FileOutput& file, const QString& existing) const = 0;

    virtual bool keepsBom() const { return true; }

    /// Why the reader would garble these records if neither the profile nor the file names an encoding. Empty if it
    /// would not.
    virtual QString faultWithoutEncoding(const std::vector<OutputBlock>& /*blocks*/) const { return {}; }
};

/// Names the first value for which `faultIn` gives a cause. Empty if there is none.
QString faultyValue(const std::vector<OutputBlock>& blocks, const std::function<QString(const QString&)>& faultIn);

} // namespace steelyard
