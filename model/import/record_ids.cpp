#include "model/import/record_ids.h"

#include "model/base/tr.h"
#include "model/formula/builtins.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

const QStringList& idHeadings() {
    static const QStringList names{"id", "---", "uid", "ид", "key", "index", "identifier", "slug", "code", "код"};
    return names;
}

qsizetype columnNamed(const QStringList& header, const QString& name) {
    if (header.contains(name))
        return header.indexOf(name);
    const auto like =
        std::ranges::find_if(header, [&](const QString& it) { return it.compare(name, Qt::CaseInsensitive) == 0; });
    return like == header.end() ? -1 : like - header.begin();
}

class IdChooser {
public:
    explicit IdChooser(const SourceTable& source) : m_source(source), m_rows(std::ssize(source.rows)) {}

    /// In the order in which they are tried. The first `declared` of them are named as ids.
    std::vector<qsizetype> candidates(std::size_t& declared) const {
        std::vector<qsizetype> columns;
        const auto add = [&](qsizetype column) {
            if (column >= 0 && std::ranges::count(columns, column) == 0 && isUsable(column))
                columns.push_back(column);
        };
        for (const QString& name : idHeadings())
            add(columnNamed(m_source.header, name));
        declared = std::min<std::size_t>(columns.size(), 1);
        const auto name = std::ranges::find_if(m_source.header, isNameHeading);
        add(name == m_source.header.end() ? -1 : name - m_source.header.begin());
        if (!m_source.header.isEmpty() && countsOrNames(0))
            add(0);
        static const QRegularExpression ending(R"((id|name|type|key)\z)", QRegularExpression::CaseInsensitiveOption);
        for (qsizetype column = 0; column < m_source.header.size(); ++column) {
            const auto isWord = [](const FileValue& it) { return !it.guessed().isNumber(); };
            // A designer's workbook often starts with a category, and has the names next.
            const bool isEarly = m_source.formulas() && column < 3 && !m_source.columns[column].hasFormulas;
            if ((isEarly || m_source.header[column].contains(ending)) && m_source.allFilled(column, isWord))
                add(column);
        }
        return columns;
    }

    qsizetype repeats(qsizetype column, qsizetype partner = -1) const {
        QSet<QString> seen;
        for (const int row : m_source.columns[column].filledRows) {
            const SourceRow& record = m_source.rows[row];
            seen.insert(m_source.valueAt(record, column).text() +
                        (partner < 0 ? QString() : u'\n' + m_source.valueAt(record, partner).text()));
        }
        return std::ssize(m_source.columns[column].filledRows) - seen.size();
    }

    /// An id that is repeated once or twice is a slip, unless another column, such as a level, tells those rows apart.
    bool isSlip(qsizetype column, qsizetype count) const {
        constexpr qsizetype mostPartners = 12;
        for (qsizetype partner = 0; partner < std::min(m_source.header.size(), mostPartners) && count < 3; ++partner) {
            if (partner != column && repeats(partner) > 0 && repeats(column, partner) == 0)
                return false;
        }
        return count < 3;
    }

    /// "Great Axe" is a name; `great_axe` is an id already.
    bool holdsNames(qsizetype column) const {
        const QString heading = looseName(m_source.header[column]);
        const bool isIdHeading =
            m_source.columns[column].isUnnamed || heading.isEmpty() || heading.endsWith(u"id") || heading == u"key";
        return m_source.isGrid && !isIdHeading && !m_source.allFilled(column, [](const FileValue& it) {
            return !it.text().contains(u' ') && !it.text().front().isUpper();
        });
    }

private:
    /// In a sheet, the rows under a record may go on with it, and have no id of their own.
    bool isUsable(qsizetype column) const {
        const std::vector<int>& filled = m_source.columns[column].filledRows;
        const bool isFullEnough = 2 * std::ssize(filled) >= m_rows ||
                                  (m_source.isGrid && !filled.empty() && filled.front() == 0 && column == 0);
        return isFullEnough && m_source.allFilled(column, [](const FileValue& it) { return !it.isComposite(); });
    }

    /// A first column of prices or weights is none of ids.
    bool countsOrNames(qsizetype column) const {
        if (m_source.header.size() == 1 && !m_source.isGrid)
            return false;
        std::optional<qint64> last;
        return m_source.allFilled(column, [&](const FileValue& it) {
            const Data value = it.guessed();
            if (!value.isNumber())
                return !value.isBoolean();
            const std::optional<qint64> before = std::exchange(last, value.integer());
            const bool countsUp = before ? value.integer() == *before + 1 : value.integer() <= 1;
            return value.isInteger() &&
                   (m_source.grid() || countsUp || looseName(m_source.header[column]).endsWith(u"id"));
        });
    }

    const SourceTable& m_source;
    qsizetype m_rows;
};

/// Tells "Pike+" from "Pike", but not "Great axe" from `great_axe`.
QString spokenName(const QString& name) {
    static const QRegularExpression gaps(R"([\s_-]+)");
    return name.normalized(QString::NormalizationForm_C).toCaseFolded().split(gaps, Qt::SkipEmptyParts).join(u' ');
}

class IdMaker {
public:
    IdMaker(const SourceTable& source, const IdPlan& plan, const Table& target, QSet<RecordId>& taken)
        : m_source(source), m_plan(plan), m_target(target), m_taken(taken) {
        for (const RecordPtr& record : plan.makesIds ? target.records() : std::vector<RecordPtr>()) {
            if (const QString name = spokenName(target.titleOf(*record)); !m_byName.contains(name))
                m_byName.insert(name, record->id);
        }
    }

    RowIds result;

    void add(int row) {
        QString written = m_plan.column < 0 ? QString() : m_source.valueAt(m_source.rows[row], m_plan.column).text();
        // A record that only serves as a base for others often has a name in place of an id.
        if (written.isEmpty() && m_plan.column >= 0 && !m_source.grid()) {
            const FileValue name = m_source.valueAt(m_source.rows[row], columnNamed(m_source.header, "name"));
            written = name.isComposite() ? QString() : name.text();
        }
        RecordId id = m_plan.makesIds ? idForName(written) : RecordId(written);
        if (m_plan.column < 0 || id.isEmpty() || m_taken.contains(id))
            id = standIn(row, id);
        else
            m_last = id;
        if (!id.isEmpty()) {
            m_taken.insert(id);
            m_lines.insert(id, m_source.rows[row].line);
        }
        result.ids.push_back(id);
    }

    void finish() {
        if (m_plan.column < 0 && !result.ids.empty())
            result.notes << Tr::tr("No column tells the records apart, so they are numbered.");
        else if (!m_numbered.isEmpty())
            result.notes << Tr::tr("Rows that repeat an id, or have none, get a number: %1")
                                .arg(m_numbered.mid(0, 12).join(", ") + (m_numbered.size() > 12 ? "…" : ""));
    }

private:
    RecordId idForName(const QString& name) {
        const QString spoken = spokenName(name);
        if (m_target.find(RecordId(name)) || idFromName(name).isEmpty())
            return RecordId(name);
        if (m_byName.contains(spoken))
            return m_byName[spoken];
        const auto isAnothers = [&](const RecordId& id) {
            const Record* record = m_target.find(id);
            return m_taken.contains(id) || (record && spokenName(id.text()) != spoken);
        };
        RecordId id(idFromName(name));
        for (int number = 2; isAnothers(id); ++number)
            id = RecordId(idFromName(name) + u'_' + QString::number(number));
        return *m_byName.insert(spoken, id);
    }

    RecordId standIn(int row, const RecordId& wanted) {
        const RecordId stem = wanted.isEmpty() && m_source.isGrid ? m_last : wanted;
        int& number = m_numbers[stem];
        RecordId id;
        do {
            number = std::max(number + 1, stem.isEmpty() ? row + 1 : 2);
            id = RecordId((stem.isEmpty() ? QString() : stem.text() + u'_') + QString::number(number));
        } while (m_taken.contains(id));
        // Among records that exist, a made-up id would hide a slip, unless an earlier import has made it too.
        const bool isExpected = m_target.records().empty() || m_source.isLoose() ||
                                (m_plan.isSettled && m_source.formulas()) || m_target.find(id) ||
                                m_target.find(RecordId(stem.text() + "_2"));
        if (m_plan.column < 0 || (m_plan.allowsRepeats && isExpected)) {
            m_numbered << id.text();
            return id;
        }
        const QString advice =
            Tr::tr("If the ids are in another column, choose it (--id COLUMN), or have the rows numbered (--id \"#\")");
        const QString cause = m_lines.contains(wanted) ? Tr::tr("the id \"%1\" was used before, at line %2")
                                                             .arg(wanted.text(), QString::number(m_lines[wanted]))
                                                       : Tr::tr("the id \"%1\" was used before").arg(wanted.text());
        result.faults.push_back(
            {row, m_source.header[m_plan.column],
             (wanted.isEmpty() ? Tr::tr("the id is empty") : cause) + (m_plan.isSettled ? QString() : ". " + advice)});
        return {};
    }

    const SourceTable& m_source;
    const IdPlan& m_plan;
    const Table& m_target;
    QSet<RecordId>& m_taken;
    QHash<QString, RecordId> m_byName;
    QHash<RecordId, int> m_lines;
    QHash<RecordId, int> m_numbers;
    QStringList m_numbered;
    RecordId m_last;
};

} // namespace

QSet<RecordId> namesKeptFromConstants(const Snapshot& snapshot) {
    QStringList names = builtinConstantNames();
    names << "this" << fields::id.text() << fields::rowNumber.text() << fields::above.text() << fields::below.text();
    for (const auto& table : snapshot.tables())
        names << table->id().text();
    for (const RecordPtr& formula : snapshot.table(tables::formulas)->records())
        names << formula->id.text();
    QSet<RecordId> ids;
    for (const QString& name : names) {
        if (!snapshot.record(tables::constants, RecordId(name)))
            ids.insert(RecordId(name));
    }
    return ids;
}

bool isNameHeading(const QString& heading) {
    return heading.size() < 20 &&
           QStringList{"name", "title", "название", "имя", "наименование"}.contains(looseName(heading));
}

bool isHeadingWord(const QString& text) {
    static const QStringList words{"level",     "lvl",      "rank",     "tier",     "stat",      "wave",    "setting",
                                   "parameter", "property", "variable", "constant", "attribute", "уровень", "параметр"};
    return isNameHeading(text) || idHeadings().contains(text, Qt::CaseInsensitive) ||
           words.contains(text, Qt::CaseInsensitive);
}

qsizetype idColumnByHeading(const QStringList& header) {
    for (const QString& name : idHeadings()) {
        if (const qsizetype column = columnNamed(header, name); column >= 0)
            return column;
    }
    const auto name = std::ranges::find_if(header, isNameHeading);
    return name == header.end() ? -1 : name - header.begin();
}

Result<IdPlan> chooseIds(const SourceTable& source, const std::optional<QString>& given, const Table* target) {
    if (const qsizetype column = given ? columnNamed(source.header, *given) : -1; column >= 0)
        return IdPlan{column, isNameHeading(source.header[column])};
    if (source.isLoose())
        return IdPlan{.column = 0, .isName = true, .makesIds = true, .allowsRepeats = true};
    if (source.isKeyed)
        return IdPlan{.column = 0, .allowsRepeats = true};
    if (given == numberedRows)
        return IdPlan();
    if (given)
        return Failure{Tr::tr("there is no column \"%1\"; there are: %2").arg(*given, source.header.join(", "))};
    const IdChooser chooser(source);
    const auto planFor = [&](qsizetype column, bool allowsRepeats) {
        const bool makesIds = chooser.holdsNames(column);
        return IdPlan{column, makesIds || isNameHeading(source.header[column]), makesIds, allowsRepeats};
    };
    std::size_t declared = 0;
    const std::vector<qsizetype> candidates = chooser.candidates(declared);
    std::optional<qsizetype> nearlyUnique;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const qsizetype repeats = chooser.repeats(candidates[i]);
        const bool isNearlyUnique = 10 * repeats <= std::ssize(source.rows);
        if (repeats > 0 && i < declared && chooser.isSlip(candidates[i], repeats))
            return planFor(candidates[i], false);
        if (repeats == 0 || (i < declared && isNearlyUnique))
            return planFor(candidates[i], true);
        if (isNearlyUnique && !nearlyUnique)
            nearlyUnique = candidates[i];
    }
    if (nearlyUnique)
        return planFor(*nearlyUnique, true);
    // Records that exist are not known by numbers, unless an earlier import has numbered them.
    const bool mayNumber = !target || target->records().empty() || target->find(RecordId("1"));
    return mayNumber || candidates.empty() ? IdPlan() : planFor(candidates.front(), false);
}

RowIds idsOf(const SourceTable& source, const IdPlan& plan, const Table& target, QSet<RecordId>& taken,
             const std::optional<std::vector<int>>& rows) {
    IdMaker maker(source, plan, target, taken);
    for (int i = 0; i < (rows ? std::ssize(*rows) : std::ssize(source.rows)); ++i)
        maker.add(rows ? (*rows)[i] : i);
    maker.finish();
    return std::move(maker.result);
}

} // namespace steelyard
