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
    explicit Id(QString text) : m_text(std::move(text)) {}

    const QString& text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }

    friend bool operator==(const Id& a, const Id& b) { return a.m_text == b.m_text; }
    friend bool operator<(const Id& a, const Id& b) { return a.m_text < b.m_text; }
    friend std::size_t qHash(const Id& id, std::size_t seed = 0) { return qHash(id.m_text, seed); }

private:
    QString m_text;
};

using TableId = Id<struct TableTag>;
using RecordId = Id<struct RecordTag>;
using FieldId = Id<struct FieldTag>;

} // namespace steelyard
