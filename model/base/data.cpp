#include "model/base/data.h"

#include <algorithm>
#include <cmath>

namespace steelyard {

Data Data::fromNumber(double value) {
    if (value == std::floor(value) && std::abs(value) <= 0x1p53)
        return static_cast<qint64>(value);
    return value;
}

double Data::number() const {
    const auto* real = std::get_if<double>(&m_value);
    return real ? *real : static_cast<double>(integer());
}

const Data::List& Data::list() const {
    static const List none;
    return isList() ? *std::get<std::shared_ptr<const List>>(m_value) : none;
}

const Data::Map& Data::map() const {
    static const Map none;
    return isMap() ? *std::get<std::shared_ptr<const Map>>(m_value) : none;
}

const Data& Data::operator[](QStringView key) const {
    static const Data none;
    if (isList()) {
        const std::size_t position = key.toUInt();
        return position >= 1 && position <= list().size() ? list()[position - 1] : none;
    }
    for (const auto& [name, value] : map()) {
        if (name == key)
            return value;
    }
    return none;
}

Data Data::with(const QString& key, Data value) const {
    Map entries = map();
    const auto found = std::ranges::find(entries, key, &Map::value_type::first);
    if (found == entries.end()) {
        if (!value.isEmpty())
            entries.emplace_back(key, std::move(value));
    } else if (value.isEmpty()) {
        entries.erase(found);
    } else {
        found->second = std::move(value);
    }
    return entries;
}

bool Data::operator==(const Data& other) const {
    if (m_value == other.m_value)
        return true;
    if (isList() && other.isList())
        return list() == other.list();
    if (!isMap() || !other.isMap() || map().size() != other.map().size())
        return false;
    return map() == other.map() || std::ranges::is_permutation(map(), other.map());
}

bool Data::isIdenticalTo(const Data& other) const {
    if (m_value == other.m_value)
        return true;
    if (isList() && other.isList())
        return std::ranges::equal(list(), other.list(), &Data::isIdenticalTo);
    const auto isSameEntry = [](const auto& a, const auto& b) {
        return a.first == b.first && a.second.isIdenticalTo(b.second);
    };
    return isMap() && other.isMap() && std::ranges::equal(map(), other.map(), isSameEntry);
}

} // namespace steelyard
