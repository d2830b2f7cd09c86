#include "model/base/tr.h"
#include "model/exchange/output_block.h"
#include "model/exchange/yaml.h"

#include <yaml-cpp/yaml.h>

namespace steelyard {
namespace {

/// 1 and 1.0 are the same here, so that a value that has not changed keeps its spelling.
bool meansTheSame(const Data& a, const Data& b) {
    if (a.isNumber() && b.isNumber())
        return a.isInteger() && b.isInteger() ? a == b : a.number() == b.number();
    if (a.isList() && b.isList())
        return std::ranges::equal(a.list(), b.list(), meansTheSame);
    if (!a.isMap() || !b.isMap())
        return a == b;
    const auto agreesWith = [](const Data& other) {
        return [&other](const auto& entry) { return meansTheSame(entry.second, other[entry.first]); };
    };
    return std::ranges::all_of(a.map(), agreesWith(b)) && std::ranges::all_of(b.map(), agreesWith(a));
}

/// The record of a list that `wanted` is a newer form of: the one with the same value in its first key.
const Data* namesakeIn(const Data& list, const Data& wanted) {
    if (wanted.map().empty())
        return nullptr;
    const auto& [key, id] = wanted.map().front();
    const auto hasId = [&key = key, &id = id](const Data& it) { return flatText(it[key]) == flatText(id); };
    const auto found = std::ranges::find_if(list.list(), hasId);
    return found == list.list().end() || std::ranges::count_if(list.list(), hasId) > 1 ? nullptr : &*found;
}

/// What the file must hold afterwards.
Data mergedValue(const Data& old, const Data& wanted) {
    if (old.isList() && wanted.isList()) {
        Data::List entries;
        for (const Data& entry : wanted.list()) {
            const Data* namesake = namesakeIn(old, entry);
            entries.push_back(mergedValue(namesake ? *namesake : Data(), entry));
        }
        return entries;
    }
    if (!old.isMap() || !wanted.isMap())
        return withoutEmptyEntries(wanted);
    Data both = old;
    for (const auto& [key, value] : wanted.map())
        both = both.with(key, mergedValue(old[key], value));
    return both;
}

/// Finds the stretches of a YAML text that must change. yaml-cpp says where each node starts; where it ends follows
/// from the indentation.
class YamlEditor {
public:
    explicit YamlEditor(QByteArray text) : m_text(std::move(text)) {}

    QString run(const Data& old, const Data& now) {
        const YAML::Node root = YAML::Load(m_text.toStdString());
        if (!edit(root, old, now)) {
            const qsizetype start = root.IsNull() ? m_text.size() : root.Mark().pos;
            m_edits = {{start, m_text.size(), toYaml(now).toUtf8()}};
        }
        std::ranges::stable_sort(m_edits, {}, &Splice::from);
        QByteArray out;
        qsizetype copied = 0;
        for (const Splice& splice : m_edits) {
            out += m_text.mid(copied, std::max<qsizetype>(splice.from - copied, 0)) + splice.text;
            copied = std::max(copied, splice.to);
        }
        return QString::fromUtf8(out + m_text.mid(copied));
    }

private:
    struct Splice {
        qsizetype from = 0;
        qsizetype to = 0;
        QByteArray text;
    };

    qsizetype lineStart(qsizetype at) const { return at == 0 ? 0 : m_text.lastIndexOf('\n', at - 1) + 1; }
    qsizetype nextLine(qsizetype at) const {
        const qsizetype end = m_text.indexOf('\n', at);
        return end < 0 ? m_text.size() : end + 1;
    }
    char at(qsizetype position) const { return position < m_text.size() ? m_text[position] : '\n'; }
    qsizetype pastSpaces(qsizetype position) const {
        while (at(position) == ' ' || at(position) == '\t' || at(position) == '\r')
            ++position;
        return position;
    }
    bool isDash(qsizetype position) const {
        return at(position) == '-' && (pastSpaces(position + 1) > position + 1 || at(position + 1) == '\n');
    }

    /// Past the last line of the key or the dash at `start`, leaving out the comments that follow it.
    qsizetype entryEnd(qsizetype start) const {
        const qsizetype column = start - lineStart(start);
        qsizetype end = nextLine(start);
        for (qsizetype line = end; line < m_text.size(); line = nextLine(line)) {
            const qsizetype content = pastSpaces(line);
            if (at(content) == '\n' || at(content) == '#')
                continue;
            if (content - line < column || (content - line == column && (isDash(start) || !isDash(content))))
                break;
            end = nextLine(line);
        }
        return end;
    }

    /// The first place from `start` at which `stops` holds outside quotes.
    template <typename Stops>
    qsizetype scan(qsizetype start, Stops stops) const {
        char quote = 0;
        qsizetype i = start;
        for (; i < m_text.size() && (quote != 0 || !stops(i)); ++i) {
            const char c = at(i);
            const bool mayOpen = i == start || (at(i - 1) == '\'' && c == '\'') ||
                                 ((at(start) == '[' || at(start) == '{') && QByteArray("[{, ").contains(at(i - 1)));
            if (quote == '"' && c == '\\')
                ++i;
            else if (quote == 0 ? (c == '"' || c == '\'') && mayOpen : c == quote)
                quote = quote == 0 ? c : '\0';
        }
        return std::min(i, m_text.size());
    }

    /// False if the node is not a block that can be changed entry by entry.
    bool edit(const YAML::Node& node, const Data& old, const Data& now) {
        if (node.Style() == YAML::EmitterStyle::Flow || (!node.IsMap() && !node.IsSequence()))
            return false;
        return node.IsMap() ? !now.map().empty() && editMap(node, old, now)
                            : !now.list().empty() && editList(node, old, now);
    }

    bool editMap(const YAML::Node& node, const Data& old, const Data& now) {
        QSet<QString> present;
        qsizetype last = 0;
        for (const auto& entry : node) {
            const QString key = QString::fromStdString(entry.first.Scalar());
            last = entry.first.Mark().pos;
            present.insert(key);
            if (meansTheSame(old[key], now[key]))
                continue;
            // An alias's node lies where its anchor does, which must stay as it is.
            const bool isAlias = entry.second.Mark().pos < last;
            if (now[key].isEmpty())
                remove(last);
            else if (isAlias || !edit(entry.second, old[key], now[key]))
                replaceValue(last, now[key]);
        }
        Data::Map added;
        for (const auto& entry : now.map()) {
            if (!present.contains(entry.first) && !meansTheSame(old[entry.first], entry.second))
                added.push_back(entry);
        }
        if (!added.empty())
            append(last, added);
        return true;
    }

    /// Entries that stay, or whose record does, keep their lines. The others are put in or taken out around them.
    bool editList(const YAML::Node& node, const Data& old, const Data& now) {
        std::size_t next = 0;
        qsizetype dash = 0;
        const auto entries = [&now](std::size_t from, std::size_t to) {
            return Data::List(now.list().begin() + from, now.list().begin() + to);
        };
        for (std::size_t i = 0; i < node.size(); ++i) {
            if (i > 0)
                dash = pastComments(entryEnd(dash));
            else if (dash = node.Mark().pos; !isDash(dash))
                return false;
            const Data& was = old.list()[i];
            const auto stays = [&](const Data& it) { return meansTheSame(was, it) || namesakeIn(old, it) == &was; };
            const std::size_t match =
                std::find_if(now.list().begin() + next, now.list().end(), stays) - now.list().begin();
            if (match == now.list().size()) {
                remove(dash);
                continue;
            }
            const int indent = static_cast<int>(dash - lineStart(dash));
            if (match > next)
                m_edits.push_back({lineStart(dash), lineStart(dash), toYaml(entries(next, match), indent).toUtf8()});
            next = match + 1;
            if (!meansTheSame(was, now.list()[match]) && !edit(node[i], was, now.list()[match]))
                m_edits.push_back({dash, entryEnd(dash), toYaml(entries(match, next), indent).mid(indent).toUtf8()});
        }
        if (next < now.list().size())
            append(dash, entries(next, now.list().size()));
        return true;
    }

    qsizetype pastComments(qsizetype line) const {
        while (line < m_text.size() && (at(pastSpaces(line)) == '#' || at(pastSpaces(line)) == '\n'))
            line = nextLine(line);
        return pastSpaces(line);
    }

    void remove(qsizetype start) {
        const bool startsLine = pastSpaces(lineStart(start)) == start;
        m_edits.push_back({startsLine ? lineStart(start) : start, entryEnd(start), startsLine ? "" : "\n"});
    }

    void append(qsizetype lastEntry, const Data& entries) {
        const qsizetype end = entryEnd(lastEntry);
        m_edits.push_back({end, end, toYaml(entries, static_cast<int>(lastEntry - lineStart(lastEntry))).toUtf8()});
    }

    void replaceValue(qsizetype key, const Data& value) {
        const qsizetype colon =
            scan(key, [&](qsizetype i) { return at(i) == ':' && (at(i + 1) == '\n' || pastSpaces(i + 1) > i + 1); });
        const qsizetype start = pastSpaces(colon + 1);
        qsizetype end =
            scan(start, [&](qsizetype i) { return at(i) == '\n' || (at(i) == '#' && pastSpaces(i - 1) == i); });
        while (end > colon + 1 && pastSpaces(end - 1) >= end)
            --end;
        // A comment on the key's own line stays.
        const QByteArray lineRest = m_text.mid(end, nextLine(end) - end);
        const bool wasInBrackets = (at(start) == '[' || at(start) == '{') && end - start > 2;
        const bool takesLines = (!value.list().empty() || !value.map().empty()) && !wasInBrackets;
        const int indent = static_cast<int>(key - lineStart(key)) + 2;
        const QByteArray gap = start < end ? m_text.mid(colon + 1, start - colon - 1) : " ";
        m_edits.push_back(
            {colon + 1, std::max(entryEnd(key), nextLine(end)),
             takesLines ? lineRest + toYaml(value, indent).toUtf8() : gap + spelt(value, at(start)) + lineRest});
    }

    static QByteArray spelt(const Data& value, char oldStart) {
        const bool fitsQuotes =
            value.isText() && std::ranges::all_of(value.text(), [](QChar c) { return c.isPrint(); });
        if (fitsQuotes && oldStart == '\'')
            return (u'\'' + value.text().replace(u'\'', "''") + u'\'').toUtf8();
        const QByteArray text = toInlineYaml(value).toUtf8();
        return fitsQuotes && oldStart == '"' && !text.startsWith('"') ? '"' + text + '"' : text;
    }

    QByteArray m_text;
    std::vector<Splice> m_edits;
};

} // namespace

Result<QString> updateYaml(const QString& existing, const Data& wanted) {
    const Result<SourceTree> old = parseYaml(existing);
    if (!old)
        return old.error();
    const Data now = mergedValue(old->typed, wanted);
    if (meansTheSame(old->typed, now))
        return existing;
    const Failure entangled{Tr::tr("the file cannot be updated without changing other values in it, as when they share "
                                   "an anchor; mend it, or have the profile write its files anew")};
    if (!old->typed.isEmpty() && old->typed.isMap() != wanted.isMap())
        return entangled;
    try {
        const QString ended = existing.isEmpty() || existing.endsWith(u'\n') ? existing : existing + u'\n';
        if (YAML::LoadAll(ended.toStdString()).size() > 1)
            return entangled;
        const QString updated = YamlEditor(ended.toUtf8()).run(old->typed, now);
        const Result<SourceTree> proof = parseYaml(updated);
        return proof && meansTheSame(proof->typed, now) ? Result(updated) : entangled;
    } catch (const YAML::Exception&) {
        return entangled;
    }
}

} // namespace steelyard
