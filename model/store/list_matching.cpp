#include "model/store/list_matching.h"

#include <algorithm>
#include <map>

namespace steelyard {
namespace {

struct Overlap {
    double same = 0;
    double all = 0;
};

void addOverlap(const Data& a, const Data& b, Overlap& overlap) {
    if (a.isMap() && b.isMap()) {
        for (const auto& [key, value] : a.map())
            addOverlap(value, b[key], overlap);
        overlap.all +=
            static_cast<double>(std::ranges::count_if(b.map(), [&a](const auto& it) { return a[it.first].isEmpty(); }));
    } else if (a.isList() && b.isList()) {
        for (std::size_t i = 0; i < std::max(a.list().size(), b.list().size()); ++i)
            addOverlap(a[QString::number(i + 1)], b[QString::number(i + 1)], overlap);
    } else {
        overlap = {overlap.same + (a == b ? 1 : 0), overlap.all + 1};
    }
}

class EntryMatcher {
public:
    EntryMatcher(const Data::List& before, const Data::List& after)
        : m_before(before), m_after(after), m_matches(before.size()), m_isTaken(after.size()) {}

    EntryMatches match() {
        matchUnchanged();
        matchBySubject();
        matchBetweenNeighbours();
        return std::move(m_matches);
    }

private:
    using Positions = std::vector<std::size_t>;

    void pair(std::size_t old, std::size_t now) {
        m_matches[old] = now;
        m_isTaken[now] = true;
    }

    /// Of equal entries, those that have stayed where they were come first.
    void matchUnchanged() {
        const std::size_t shorter = std::min(m_before.size(), m_after.size());
        std::size_t front = 0;
        for (; front < shorter && m_before[front] == m_after[front]; ++front)
            pair(front, front);
        for (std::size_t back = 1;
             front + back <= shorter && m_before[m_before.size() - back] == m_after[m_after.size() - back]; ++back)
            pair(m_before.size() - back, m_after.size() - back);
        for (std::size_t old = front; old < shorter; ++old) {
            if (!m_matches[old] && !m_isTaken[old] && m_before[old] == m_after[old])
                pair(old, old);
        }
        for (std::size_t old = front; old < m_before.size(); ++old) {
            for (std::size_t now = front; !m_matches[old] && now < m_after.size(); ++now) {
                if (!m_isTaken[now] && m_before[old] == m_after[now])
                    pair(old, now);
            }
        }
    }

    void matchBySubject() {
        std::map<QString, std::pair<Positions, Positions>> bySubject;
        for (std::size_t old = 0; old < m_before.size(); ++old)
            bySubject[subjectOfEntry(m_before[old])].first.push_back(old);
        for (std::size_t now = 0; now < m_after.size(); ++now)
            bySubject[subjectOfEntry(m_after[now])].second.push_back(now);
        for (const auto& [subject, found] : bySubject) {
            if (!subject.isEmpty() && found.first.size() == 1 && found.second.size() == 1)
                pair(found.first.front(), found.second.front());
        }
    }

    /// The entries that are left fall into runs, each known by the matched entry before it.
    void matchBetweenNeighbours() {
        std::map<std::optional<std::size_t>, std::pair<Positions, Positions>> runs;
        std::optional<std::size_t> neighbour;
        for (std::size_t old = 0; old < m_before.size(); ++old) {
            if (m_matches[old])
                neighbour = m_matches[old];
            else
                runs[neighbour].first.push_back(old);
        }
        neighbour.reset();
        for (std::size_t now = 0; now < m_after.size(); ++now) {
            if (m_isTaken[now])
                neighbour = now;
            else
                runs[neighbour].second.push_back(now);
        }
        for (const auto& [start, run] : runs)
            matchRun(run.first, run.second);
    }

    void matchRun(const Positions& olds, const Positions& nows) {
        const auto fit = [this](std::size_t old, std::size_t now) {
            return subjectOfEntry(m_before[old]) == subjectOfEntry(m_after[now]) ? likeness(m_before[old], m_after[now])
                                                                                 : -1;
        };
        for (std::size_t i = 0; i < olds.size() && !nows.empty(); ++i) {
            const std::size_t old = olds[i];
            if (!m_before[old].isMap()) {
                if (olds.size() == nows.size() && !m_isTaken[nows[i]])
                    pair(old, nows[i]);
                continue;
            }
            const std::size_t now = std::ranges::max(nows, {}, [&](std::size_t it) { return fit(old, it); });
            const double best = fit(old, now);
            const bool isOnlyFit =
                std::ranges::count_if(nows, [&](std::size_t it) { return fit(old, it) >= best; }) == 1 &&
                std::ranges::count_if(olds, [&](std::size_t it) { return fit(it, now) >= best; }) == 1;
            // An entry that begins with a number may be about what that number stands for, as a game's codes are.
            const Data::Map& fields = m_before[old].map();
            const bool keepsCode = fields.empty() || !fields.front().second.isNumber() ||
                                   m_after[now][fields.front().first] == fields.front().second;
            const bool isInPlace = olds.size() == 1 && nows.size() == 1 && best >= 0;
            if (!m_isTaken[now] && keepsCode && (isInPlace || (isOnlyFit && best > 0.5)))
                pair(old, now);
        }
    }

    const Data::List& m_before;
    const Data::List& m_after;
    EntryMatches m_matches;
    std::vector<bool> m_isTaken;
};

} // namespace

EntryMatches matchEntries(const Data::List& before, const Data::List& after) {
    if (!isPositional(before))
        return EntryMatcher(before, after).match();
    // In a row that is shorter, or longer and changed too, the values may have shifted.
    const bool isInPlace = after.size() == before.size() ||
                           (after.size() > before.size() && std::equal(before.begin(), before.end(), after.begin()));
    EntryMatches matches(before.size());
    for (std::size_t position = 0; isInPlace && position < before.size(); ++position)
        matches[position] = position;
    return matches;
}

QString subjectOfEntry(const Data& entry) {
    return entry.map().empty() || !entry.map().front().second.isText()
               ? QString()
               : entry.map().front().first + u'=' + entry.map().front().second.text();
}

bool isPositional(const Data::List& list) {
    return !list.empty() &&
           std::ranges::none_of(list, [](const Data& entry) { return entry.isText() || entry.isMap(); });
}

double likeness(const Data& a, const Data& b) {
    Overlap overlap;
    addOverlap(a, b, overlap);
    return overlap.all > 0 ? overlap.same / overlap.all : 1;
}

} // namespace steelyard
