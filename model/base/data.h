#pragma once

#include <QString>

#include <memory>
#include <utility>
#include <variant>
#include <vector>

namespace steelyard {

/// A value as a project stores it. Immutable and cheap to copy. It need not fit its field's type: a faulty value
/// is kept and flagged. Empty means "not set", which is not zero.
class Data {
public:
    using List = std::vector<Data>;
    using Map = std::vector<std::pair<QString, Data>>;

    Data() = default;
    Data(bool value) : m_value(value) {}
    Data(int value) : m_value(qint64{value}) {}
    Data(qint64 value) : m_value(value) {}
    Data(double value) : m_value(value) {}
    Data(QString value) : m_value(std::move(value)) {}
    Data(const char* value) : m_value(QString::fromUtf8(value)) {}
    Data(List value) : m_value(std::make_shared<const List>(std::move(value))) {}
    Data(Map value) : m_value(std::make_shared<const Map>(std::move(value))) {}

    /// An integer where the number is whole, so that 5 is not stored as 5.0.
    static Data fromNumber(double value);

    bool isEmpty() const { return std::holds_alternative<std::monostate>(m_value); }
    bool isBoolean() const { return std::holds_alternative<bool>(m_value); }
    bool isInteger() const { return std::holds_alternative<qint64>(m_value); }
    bool isNumber() const { return isInteger() || std::holds_alternative<double>(m_value); }
    /// A number that a double holds exactly, which a whole one may be too large for.
    bool isExactNumber() const {
        return isInteger() ? number() < 0x1p63 && static_cast<qint64>(number()) == integer() : isNumber();
    }
    bool isText() const { return std::holds_alternative<QString>(m_value); }
    bool isList() const { return std::holds_alternative<std::shared_ptr<const List>>(m_value); }
    bool isMap() const { return std::holds_alternative<std::shared_ptr<const Map>>(m_value); }

    /// Each of these gives false, 0 or nothing for a value of another kind.
    bool isTrue() const { return isBoolean() && std::get<bool>(m_value); }
    qint64 integer() const { return isInteger() ? std::get<qint64>(m_value) : 0; }
    double number() const;
    QString text() const { return isText() ? std::get<QString>(m_value) : QString(); }
    const List& list() const;
    const Map& map() const;

    /// The entry of a map, or of a list by its position counted from 1. Empty if there is none.
    const Data& operator[](QStringView key) const;
    /// This map with one entry replaced, added or, given an empty value, removed.
    Data with(const QString& key, Data value) const;

    /// Maps are equal whatever the order of their keys. 1 and 1.0 differ, because they export differently.
    bool operator==(const Data& other) const;
    /// Equal, with the keys of each map in the same order.
    bool isIdenticalTo(const Data& other) const;

private:
    std::variant<std::monostate, bool, qint64, double, QString, std::shared_ptr<const List>, std::shared_ptr<const Map>>
        m_value;
};

} // namespace steelyard
