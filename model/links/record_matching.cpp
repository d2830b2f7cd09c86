#include "model/links/record_matching.h"

namespace steelyard {
namespace {

class RecordMatcher {
public:
    RecordMatcher(const RecordList& before, const RecordList& after, const std::vector<LinkedKey>& keys)
        : m_before(before),
          m_after(after),
          m_keys(keys),
          m_matches(before.names.size(), -1),
          m_isTaken(after.names.size()) {}

    std::vector<int> match() {
        const auto onlyOnce = [](const QStringList& names) {
            QHash<QString, int> places;
            for (int i = 0; i < names.size(); ++i)
                places.insert(names[i], places.contains(names[i]) || names[i].isEmpty() ? -1 : i);
            return places;
        };
        const QHash<QString, int> before = onlyOnce(m_before.names);
        const QHash<QString, int> after = onlyOnce(m_after.names);
        for (auto name = before.begin(); name != before.end(); ++name) {
            if (*name >= 0 && after.value(name.key(), -1) >= 0)
                pair(*name, after[name.key()]);
        }
        if (std::ranges::count(m_matches, -1) > 0 && std::ranges::count(m_isTaken, false) > 0) {
            matchByValues();
            matchByPlace();
        }
        return std::move(m_matches);
    }

private:
    void pair(int before, int after) {
        m_matches[before] = after;
        m_isTaken[after] = true;
    }

    KeyValues valuesOf(const RecordList& list, int index) const {
        KeyValues values = list.valuesOf(index);
        std::erase_if(values, [this](const auto& it) {
            return m_keys[it.first].kind == LinkedKey::Kind::Id || holdsNothing(it.second);
        });
        return values;
    }

    QString summaryOf(const RecordList& list, int index) const {
        QString text;
        for (const auto& [key, value] : valuesOf(list, index))
            text += QString::number(key) + u'=' +
                    flatText(value.isNumber() ? Data::fromNumber(value.number()) : value) + u'\n';
        return text;
    }

    /// Among equals, the one that follows the last match is taken, so that a changed row does not shift its twins.
    void matchByValues() {
        QHash<QString, std::set<int>> waiting;
        for (int i = 0; i < m_after.names.size(); ++i) {
            if (!m_isTaken[i])
                waiting[summaryOf(m_after, i)].insert(i);
        }
        int expected = 0;
        for (int i = 0; i < m_before.names.size(); ++i, ++expected) {
            const QString summary = m_matches[i] < 0 ? summaryOf(m_before, i) : QString();
            const auto equals = summary.isEmpty() ? waiting.end() : waiting.find(summary);
            if (equals != waiting.end() && !equals->empty()) {
                const int next = equals->contains(expected) ? expected : *equals->begin();
                const bool belongsToNext = next != expected && next < m_before.names.size() && next > i &&
                                           m_before.names.size() == m_after.names.size() &&
                                           summaryOf(m_before, next) == summary;
                if (!belongsToNext)
                    pair(i, equals->extract(next).value());
            }
            expected = m_matches[i] < 0 ? expected : m_matches[i];
        }
    }

    /// The share of their values that two records have in common.
    double likeness(int before, int after) const {
        int same = 0;
        int all = 0;
        forEachKey(valuesOf(m_before, before), valuesOf(m_after, after), [&](int, const Data& a, const Data& b) {
            same += int{meansTheSame(a, b)};
            ++all;
        });
        return all == 0 ? 1 : static_cast<double>(same) / all;
    }

    void matchByPlace() {
        constexpr int farthest = 50;
        for (int i = 0; i < m_before.names.size(); ++i) {
            if (m_matches[i] >= 0)
                continue;
            const int start = i == 0 ? 0 : m_matches[i - 1] + 1;
            int end = i;
            int afterEnd = start;
            while (end < m_before.names.size() && m_matches[end] < 0)
                ++end;
            while (afterEnd < m_after.names.size() && !m_isTaken[afterEnd])
                ++afterEnd;
            const bool isEven = end - i == afterEnd - start;
            for (int next = start; i < end; ++i) {
                int best = -1;
                double bestLikeness = 0.49;
                for (int other = next; other < std::min(afterEnd, next + farthest) && bestLikeness < 1; ++other) {
                    const bool isInStep =
                        isEven && end - i == afterEnd - other && m_before.names[i] == m_after.names[other];
                    const double score = isInStep ? 1 : likeness(i, other);
                    best = score > bestLikeness ? other : best;
                    bestLikeness = std::max(score, bestLikeness);
                }
                if (best >= 0)
                    pair(i, best);
                next = std::max(next, best + 1);
            }
        }
    }

    const RecordList& m_before;
    const RecordList& m_after;
    const std::vector<LinkedKey>& m_keys;
    std::vector<int> m_matches;
    std::vector<bool> m_isTaken;
};

} // namespace

std::vector<int> matchRecords(const RecordList& before, const RecordList& after, const std::vector<LinkedKey>& keys) {
    return RecordMatcher(before, after, keys).match();
}

Data mergedValue(const Data& base, const Data& ours, const Data& theirs, bool& hasConflict) {
    if (meansTheSame(base, theirs) || meansTheSame(ours, theirs))
        return ours;
    if (meansTheSame(base, ours))
        return theirs;
    if (ours.isMap() && theirs.isMap()) {
        Data merged = theirs;
        for (const Data* side : {&ours, &theirs}) {
            for (const auto& entry : side->map())
                merged = merged.with(
                    entry.first, mergedValue(base[entry.first], ours[entry.first], theirs[entry.first], hasConflict));
        }
        return merged;
    }
    // Entries that are plain values may have moved, and then nothing tells which is which.
    const std::size_t size = base.list().size();
    const auto movedEntries = [&](const Data& side) {
        std::size_t count = 0;
        for (std::size_t i = 0; i < size; ++i)
            count +=
                meansTheSame(base.list()[i], side.list()[i]) || std::ranges::count(base.list(), side.list()[i]) == 0
                    ? 0
                    : 1;
        return count;
    };
    if (size > 0 && ours.list().size() == size && theirs.list().size() == size && movedEntries(ours) < 2 &&
        movedEntries(theirs) < 2) {
        Data::List merged;
        for (std::size_t i = 0; i < size; ++i)
            merged.push_back(mergedValue(base.list()[i], ours.list()[i], theirs.list()[i], hasConflict));
        return merged;
    }
    hasConflict = true;
    return ours;
}

} // namespace steelyard
