#pragma once

#include <QHashFunctions>
#include <QString>

#include <utility>

namespace steelyard {

/// Any text, kept as typed. The tag keeps ids of different things apart.
template <typename Tag>
class Id {
public:
    Id() = default;
    explicit Id(QString text) : m_text(std::move(text)), m_hash(m_text.isEmpty() ? 0 : qHash(m_text, 1)) {}

    const QString& text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }

    friend bool operator==(const Id& a, const Id& b) {
        const bool areCopies = a.m_text.constData() == b.m_text.constData();
        return a.m_hash == b.m_hash && (areCopies || a.m_text == b.m_text);
    }
    friend bool operator<(const Id& a, const Id& b) { return a.m_text < b.m_text; }
    friend std::size_t qHash(const Id& id, std::size_t seed = 0) { return id.m_hash ^ seed; }

private:
    QString m_text;
    std::size_t m_hash = 0; ///< Planning a fight looks up tens of thousands of ids.
};

using TableId = Id<struct TableTag>;
using RecordId = Id<struct RecordTag>;
using FieldId = Id<struct FieldTag>;

} // namespace steelyard
