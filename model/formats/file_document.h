#pragma once

#include "model/base/cancel.h"
#include "model/formats/file_value.h"
#include "model/formats/source_text.h"

#include <QStringList>

namespace steelyard {

/// What settles a file that can be read in more than one way. Whatever is left out is guessed.
struct ReadOptions {
    QString format; ///< A format's id.
    QString encoding;
    std::optional<QChar> separator;
    /// The keys or elements that make a list by being repeated, and so are one even where they stand alone.
    QStringList repeated;
    bool iniLiteralsSpanLines = true;
    bool csvHasGuards = true;

    bool operator==(const ReadOptions&) const = default;
};

/// A plain value in a document's text or its pool of other text, which takes far less memory than a string for each.
struct StoredValue {
    int offset = 0; ///< In the pool, or with its bits flipped, in the text.
    int length = 0;
    ValueType type = ValueType::Untyped;
};

class Grid;
class Tree;

/// A file that has been read: its values, each with its place and spelling. It is a Grid or a Tree.
class FileDocument {
public:
    virtual ~FileDocument() = default;

    /// With what was guessed filled in, so that an edited file is read the same way.
    ReadOptions options;
    SourceText text; ///< Empty for a format that is not text.

    virtual const Grid* grid() const { return nullptr; }
    virtual const Tree* tree() const { return nullptr; }
    virtual std::size_t valueCount() const = 0;

    StoredValue store(QStringView value, ValueType type) {
        const QStringView all = text.all();
        const int length = static_cast<int>(value.size());
        if (!std::less()(value.begin(), all.begin()) && std::less()(value.begin(), all.end()))
            return {~static_cast<int>(value.begin() - all.begin()), length, type};
        m_pool += value;
        return {static_cast<int>(m_pool.size()) - length, length, type};
    }
    QStringView textOf(StoredValue value) const {
        return value.offset < 0 ? QStringView(text.all()).sliced(~value.offset, value.length)
                                : QStringView(m_pool).sliced(value.offset, value.length);
    }
    Spelling spellingOf(StoredValue value) const { return {textOf(value).toString(), value.type}; }

private:
    QString m_pool;
};

/// What a format's reader is given.
struct FileInput {
    QByteArray bytes;
    SourceText text;
    ReadOptions options;
    StopToken stop;
};

constexpr std::size_t maxTableRows = 500'000;
constexpr std::size_t maxTableCells = 4'000'000;
constexpr qsizetype maxTableColumns = 16'384;

Failure tableTooLarge();

} // namespace steelyard
