// Arrays for a template that either does something or writes the flat code that does it.
#pragma once

#include "model/flat/control.h"

#include <QVarLengthArray>

namespace steelyard {

/// Variables whose positions are plain numbers. It is given its size once, outside any condition.
template <typename Subject, typename Element>
using Variables = std::conditional_t<isStaged<Subject>, std::vector<Element>, QVarLengthArray<Element, 8>>;

/// A view of cells of state, whose positions may be worked out at run time.
template <typename Subject, typename T>
class CellArray {
public:
    explicit CellArray(Var<Subject, T>* first) : m_first(first) {}

    T operator[](int index) const { return m_first[index]; }
    void set(int index, T value) const { m_first[index] = value; }

private:
    Var<Subject, T>* m_first;
};

template <typename Subject, typename T>
    requires isStaged<Subject>
class CellArray<Subject, T> {
public:
    CellArray(int first, int count) : m_first(first), m_count(count) {}

    flat::Symbol<T> operator[](const flat::Symbol<int>& index) const {
        if (const int known = index.known().value_or(0); known < 0 || known >= m_count) {
            flat::Writer::current().giveUp();
            return {};
        }
        return flat::Symbol<T>(flat::Writer::current().load(m_first, index.place(), flat::sortOf<T>()));
    }
    void set(const flat::Symbol<int>& index, const flat::Symbol<T>& value) const {
        flat::Writer::current().store(m_first, m_count, index.place(), value.place());
    }

private:
    int m_first;
    int m_count;
};

/// A list that grows at run time.
template <typename Subject, typename T>
class ShortList {
public:
    /// Once, before it is used. It never holds more.
    void makeRoom(int /*capacity*/) {}

    int size() const { return static_cast<int>(m_items.size()); }
    T operator[](int index) const { return m_items[index]; }
    void set(int index, T value) { m_items[index] = value; }
    void add(T value) { m_items.push_back(value); }
    void shorten(int size) { m_items.resize(size); }
    std::span<const T> items() const { return {m_items.data(), static_cast<std::size_t>(m_items.size())}; }

private:
    QVarLengthArray<T, 16> m_items;
};

template <typename Subject, typename T>
    requires isStaged<Subject>
class ShortList<Subject, T> {
public:
    void makeRoom(int capacity) { m_cells = {flat::Writer::current().reserve(capacity), capacity}; }

    flat::Symbol<int> size() const { return m_size; }
    flat::Symbol<T> operator[](const flat::Symbol<int>& index) const { return m_cells[index]; }
    void set(const flat::Symbol<int>& index, const flat::Symbol<T>& value) { m_cells.set(index, value); }
    void add(const flat::Symbol<T>& value) { m_cells.set(exchanged(m_size, m_size + 1), value); }
    void shorten(const flat::Symbol<int>& size) { m_size = size; }

private:
    CellArray<Subject, T> m_cells{0, 0};
    flat::Variable<int> m_size;
};

} // namespace steelyard
