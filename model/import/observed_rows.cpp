#include "model/import/observed_rows.h"

#include "model/base/number_text.h"
#include "model/fights/plan/fight_fields.h"
#include "model/import/cell_reading.h"
#include "model/import/type_guess.h"
#include "model/project/editing.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

QString firstFew(QStringList words) {
    constexpr qsizetype most = 8;
    words.removeDuplicates();
    return words.mid(0, most).join(", ") + (words.size() > most ? "…" : "");
}

class ObservedRows {
    using Column = ObservedColumn;

public:
    ObservedRows(ObservedTally& tally, const Snapshot& snapshot, const Path& study, const SourceTable& block,
                 const ObservedChoices& choices)
        : m_tally(tally),
          m_snapshot(snapshot),
          m_study(study),
          m_block(block),
          m_reading(guessObservedReading(snapshot, study, block, choices)),
          m_isFight(study.table == tables::fights),
          m_isInRounds(m_isFight && !isFightInSeconds(snapshot, study)),
          m_hasChosenMark(choices.decimalMark.has_value()) {
        for (const auto& [column, place] : m_reading.columns) {
            const DecimalMarks own = marksIn(block, place);
            m_marks = {m_marks.comma || own.comma, m_marks.point || own.point,
                       m_marks.doubtsPoint || (column == Column::Time && own.doubtsPoint)};
        }
        m_marks.doubtsPoint = m_marks.doubtsPoint || (block.grid() && block.grid()->options.separator == u';');
        m_marks = choices.decimalMark ? DecimalMarks::only(*choices.decimalMark) : m_marks;
    }

    void read() {
        if (const std::vector<BadCell> split = m_block.splitNumbers(); !split.empty() && !m_hasChosenMark)
            throw Failure(m_block.describe(split.front()));
        if (!m_reading.rivals.isEmpty())
            throw Failure(Tr::tr("these columns seem to hold the same: %1. Choose one (--column), or put them under "
                                 "one another")
                              .arg(m_reading.rivals.join(", ")));
        restoreLoneOutcomes();
        std::vector<int> rows = withoutTotals();
        keepRowsAbout(rows, Column::Study, m_study.table, m_study.record);
        m_tally.track = keepRowsAbout(rows, Column::Track, tables::tracks, m_tally.track);
        refuseTicks(rows);
        QStringList empty;
        for (const int row : rows) {
            m_row = row;
            const double before = m_tally.total;
            m_isFight ? addFights() : addTime();
            if (m_tally.total == before || (has(Column::Outcome) && !has(Column::Wins) && isBlank(Column::Outcome)))
                empty << line();
        }
        if (!empty.isEmpty())
            m_tally.notes << (m_isFight ? Tr::tr("Lines with no outcome: %1.") : Tr::tr("Lines with no time: %1."))
                                 .arg(firstFew(empty));
        noteColumns();
    }

private:
    bool has(Column column) const { return m_reading.columns.contains(column); }
    QString heading(Column column) const { return m_block.header[m_reading.columns.at(column)]; }
    FileValue cell(Column column) const {
        return has(column) ? m_block.valueAt(m_block.rows[m_row], m_reading.columns.at(column)) : FileValue();
    }
    QString text(Column column) const { return cell(column).text().trimmed(); }
    bool isBlank(Column column) const { return text(column).isEmpty() || isPlaceholder(text(column)); }
    QString line() const { return QString::number(m_block.rows[m_row].line); }
    [[noreturn]] void fail(Column column, const QString& cause) const {
        throw Failure(m_block.describe({m_row, heading(column), cause}));
    }

    bool names(const QString& word, const Path& record) const {
        const Record* found = m_snapshot.record(record.table, record.record);
        return found && (looseName(word) == looseName(record.record.text()) ||
                         looseName(word) == looseName(m_snapshot.table(record.table)->titleOf(*found)));
    }

    /// A row with nothing but "loss" in it looks like a caption to the reader of sheets.
    void restoreLoneOutcomes() {
        if (!m_block.isGrid || m_block.layout.area.isTransposed)
            return;
        const OrientedSheet view = m_block.view();
        const Region& region = m_block.region;
        std::vector<SourceRow> read = std::exchange(m_block.rows, {});
        auto next = read.begin();
        QStringList captions;
        const auto isFilled = [&](int row) { return view.firstFilled(row, region) >= 0; };
        for (int row = region.top + m_block.layout.area.headerRows;
             row <= region.bottom || (isFilled(row) && isFilled(row - 1)); ++row) {
            if (next != read.end() && next->row == row) {
                m_block.rows.push_back(std::move(*next++));
                continue;
            }
            m_row = static_cast<int>(m_block.rows.size());
            SourceRow& other = m_block.rows.emplace_back(SourceRow{0, m_block.grid()->lineOf(m_block.sheet, row), row});
            for (int column = 0; column < m_block.header.size(); ++column)
                other.cells.push_back({column});
            if (!isBlank(Column::Outcome) && text(Column::Outcome) != heading(Column::Outcome) &&
                catching([this] { return outcome(); }))
                continue;
            if (isFilled(row))
                captions << line();
            m_block.rows.pop_back();
        }
        if (!captions.isEmpty())
            m_tally.notes << Tr::tr("Lines left out as captions or totals: %1.").arg(firstFew(captions));
    }

    /// Whether each count of this row is the sum of the others', of which there are two or more.
    bool sumsUp(const std::vector<int>& rows, int candidate) {
        std::map<Column, double> rest;
        for (const int row : rows) {
            m_row = row;
            for (const Column column : {Column::Wins, Column::Losses, Column::Draws, Column::Count})
                rest[column] += (row == candidate ? -1 : 1) * whole(column).value_or(0);
        }
        m_row = candidate;
        return rows.size() > 2 && whole(Column::Wins) &&
               std::ranges::all_of(rest, [](auto it) { return it.second == 0; });
    }

    std::vector<int> withoutTotals() {
        const auto label = [this](int row) { return m_block.valueAt(m_block.rows[row], 0).text().trimmed(); };
        QStringList lines;
        std::vector<int> rows;
        for (m_row = 0; m_row < std::ssize(m_block.rows); ++m_row) {
            if (isWordOf(label(m_row),
                         "total totals grandtotal subtotal sum overall average avg mean итого всего среднее"))
                lines << line();
            else
                rows.push_back(m_row);
        }
        const bool hasLabels = !m_block.allFilled(0, [](const FileValue& it) { return looksNumeric(it.text()); });
        for (const int row :
             has(Column::Wins) && !rows.empty() ? std::vector{rows.back(), rows.front()} : std::vector<int>()) {
            if (!sumsUp(rows, row))
                continue;
            constexpr double beyondChance = 10;
            if (hasLabels &&
                (label(row).isEmpty() || hasWordOf(label(row), "all everyone total sum все всего итого"))) {
                lines << line();
                std::erase(rows, row);
            } else if (row == rows.back() &&
                       whole(Column::Count).value_or(*whole(Column::Wins) + whole(Column::Losses).value_or(0)) >=
                           beyondChance) {
                fail(Column::Wins, Tr::tr("this row is the sum of those above. If it is their total, delete it; if "
                                          "not, move it between them."));
            }
            break;
        }
        if (!lines.isEmpty())
            m_tally.notes << Tr::tr("Lines left out as captions or totals: %1.").arg(firstFew(lines));
        return rows;
    }

    /// With no `wanted`, the first record that a row names, which it gives.
    RecordId keepRowsAbout(std::vector<int>& rows, Column column, const TableId& table, RecordId wanted) {
        QStringList words;
        for (const int row : has(column) ? rows : std::vector<int>()) {
            m_row = row;
            words << text(column);
        }
        const qsizetype repeats = words.removeDuplicates();
        std::vector<RecordId> named;
        for (const QString& word : words) {
            for (const RecordPtr& record : m_snapshot.table(table)->records()) {
                if (names(word, {table, record->id}))
                    named.push_back(record->id);
            }
        }
        if (named.empty()) {
            // Running numbers and comments name nothing, and one name is what the designer has dropped it on.
            words.removeIf([](const QString& it) { return it.isEmpty() || looksNumeric(it); });
            if (words.size() > 1 && repeats > 0)
                throw Failure(Tr::tr("the column %1 has several names, and the project has none of them: %2. Use the "
                                     "project's names, or say that there is no such column (--column)")
                                  .arg(heading(column), firstFew(words)));
            m_reading.columns.erase(column);
            return wanted;
        }
        wanted = wanted.isEmpty() ? named.front() : wanted;
        QStringList others;
        std::erase_if(rows, [&](int row) {
            m_row = row;
            if (text(column).isEmpty())
                fail(column, Tr::tr("a value is needed here"));
            const bool isOther = !names(text(column), {table, wanted});
            if (isOther)
                others << text(column).left(40);
            return isOther;
        });
        if (rows.empty())
            throw Failure(Tr::tr("none of its rows is about %1").arg(Path{table, wanted}.text()));
        if (!others.isEmpty())
            m_tally.notes
                << Tr::tr("Rows about something else: %1 (%2).").arg(QString::number(others.size()), firstFew(others));
        return wanted;
    }

    /// Where only the wins are marked, an empty cell may be a loss or a fight that was not finished.
    void refuseTicks(const std::vector<int>& rows) {
        std::set<ObservedOutcome> seen;
        std::optional<int> firstEmpty;
        for (const int row : has(Column::Outcome) && !has(Column::Wins) ? rows : std::vector<int>()) {
            m_row = row;
            if (!isBlank(Column::Outcome))
                seen.insert(outcome());
            else if (!firstEmpty)
                firstEmpty = row;
        }
        if (firstEmpty && seen.size() == 1) {
            m_row = *firstEmpty;
            fail(Column::Outcome,
                 Tr::tr("it is empty, and all other rows have one outcome; write win or loss in every row"));
        }
    }

    double numberIn(Column column, const FileValue& value) const {
        const Result<Data> number = readCell(Field(), value, m_marks);
        if (!number)
            fail(column, number.error().cause);
        if (!number->isNumber() || number->number() < 0)
            fail(column, Tr::tr("\"%1\" is not a number from 0 up").arg(text(column).left(40)));
        return number->number();
    }

    std::optional<double> number(Column column) const {
        static const QRegularExpression level(R"(\A(?:lvl?|level|ур|уровень)\.?\s*(\d+)\z)",
                                              QRegularExpression::CaseInsensitiveOption |
                                                  QRegularExpression::UseUnicodePropertiesOption);
        if (isBlank(column))
            return std::nullopt;
        const QString bare = column == Column::Level ? level.match(text(column)).captured(1) : QString();
        return bare.isEmpty() ? numberIn(column, cell(column)) : bare.toDouble();
    }

    std::optional<double> whole(Column column) const {
        constexpr double most = 1e9;
        const std::optional<double> value = number(column);
        if (value && (*value != std::floor(*value) || *value > most))
            fail(column, Tr::tr("\"%1\" is not a whole number").arg(text(column).left(40)));
        return value;
    }

    /// In a fight's seconds or rounds, or in hours.
    std::optional<double> time() {
        if (m_isInRounds || isBlank(Column::Time))
            return number(Column::Time);
        std::optional<double> seconds = byClock();
        seconds = seconds ? seconds : byOwnUnits();
        if (!seconds) {
            const double value = numberIn(Column::Time, cell(Column::Time));
            if (!m_isFight && !m_reading.secondsPerUnit)
                fail(Column::Time, unitQuestion());
            seconds = inSeconds(value, m_reading.secondsPerUnit.value_or(1));
            m_hasPlainTimes = true;
        }
        return *seconds / secondsInStoredUnit();
    }

    double secondsInStoredUnit() const { return m_isFight ? 1 : 3600; }

    double inSeconds(double value, double unit) {
        const auto decimals = static_cast<double>(numberText(value).section(u'.', 1).size());
        m_tally.step = std::min(m_tally.step, std::pow(10.0, -decimals) * unit / secondsInStoredUnit());
        return value * unit;
    }

    std::optional<double> byClock() {
        static const QRegularExpression clock(R"(\A(?:(\d+):)?(\d+):(\d\d(?:[.,]\d+)?)\z)");
        const QRegularExpressionMatch match = clock.match(text(Column::Time));
        if (!match.hasMatch())
            return std::nullopt;
        // 1:30 is an hour and a half, or a minute and a half.
        const bool hasHours = !match.captured(1).isEmpty();
        if (!hasHours && !m_isFight && !m_reading.secondsPerUnit)
            fail(Column::Time, unitQuestion());
        const double last = !hasHours && m_reading.secondsPerUnit == 3600 ? 60 : 1;
        return (match.captured(1).toDouble() * 60 + match.captured(2).toDouble()) * 60 * last +
               inSeconds(match.captured(3).replace(u',', u'.').toDouble(), last);
    }

    /// `90 min`, `1h 30m`.
    std::optional<double> byOwnUnits() {
        static const QRegularExpression part(R"(\G\s*(\d[\d.,]*)\s*(\p{L}+)\.?)",
                                             QRegularExpression::UseUnicodePropertiesOption);
        const QString written = text(Column::Time);
        double seconds = 0;
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : part.globalMatch(written)) {
            const std::optional<double> unit = secondsPerUnitOf(match.captured(2));
            if (!unit)
                return std::nullopt;
            seconds += inSeconds(numberIn(Column::Time, {Data(), match.captured(1)}), *unit);
            end = match.capturedEnd();
        }
        return end == written.size() ? std::optional(seconds) : std::nullopt;
    }

    static QString unitQuestion() {
        return Tr::tr("the file does not say whether these are hours, minutes or seconds; choose the unit (--unit)");
    }

    ObservedOutcome outcome() const {
        const QString word = text(Column::Outcome);
        if (word.isEmpty() || isPlaceholder(word))
            return ObservedOutcome::Unknown;
        std::set<ObservedOutcome> meant;
        int position = 0;
        for (const Data sides = m_snapshot.value(m_study / &FightFields::sides); const Data& side : sides.list()) {
            const auto isMember = [&](const Data& it) {
                return names(word, {tables::characters, RecordId(it.text())});
            };
            const bool isNumbered = word == QString::number(++position) && namesWinner();
            if (isNumbered || looseName(word) == looseName(side[u"name"].text()) ||
                std::ranges::any_of(side[fieldKey(&SideFields::members)].list(), isMember))
                meant.insert(position == 1 ? ObservedOutcome::Win : ObservedOutcome::Loss);
        }
        if (meant.size() == 1)
            return *meant.begin();
        if (isWordOf(word, "d draw drawn tie tied timeout ничья"))
            return ObservedOutcome::Draw;
        if (isWordOf(word, "w win won wins victory success player победа выигрыш игрок"))
            return ObservedOutcome::Win;
        if (isWordOf(word,
                     "l loss lose lost defeat defeated died death dead fail failed enemy поражение проигрыш враг"))
            return ObservedOutcome::Loss;
        // A winner 0 could be the first side, or nobody.
        if (const std::optional<bool> isWon = namesWinner() || !meant.empty() ? std::nullopt : booleanOf(word))
            return *isWon ? ObservedOutcome::Win : ObservedOutcome::Loss;
        fail(Column::Outcome, Tr::tr("\"%1\" does not tell who won; write win, loss or draw, or the name of one side")
                                  .arg(word.left(40)));
    }

    bool namesWinner() const { return hasWordOf(heading(Column::Outcome), "winner победитель"); }

    void add(const ObservedTally::Key& key, double count) {
        auto [level, result, length] = key;
        if (count > 0 && (result != ObservedOutcome::Unknown || length)) {
            m_tally.counts[{level, result, length ? std::optional(toObservedDigits(*length)) : length}] += count;
            m_tally.total += count;
        }
    }

    void addFights() {
        const std::optional<double> level = whole(Column::Level);
        const std::optional<double> count = whole(Column::Count);
        if (!has(Column::Wins))
            return add({level, outcome(), time()}, count.value_or(1));
        const double wins = whole(Column::Wins).value_or(0);
        const double draws = whole(Column::Draws).value_or(0);
        const double losses =
            has(Column::Losses) ? whole(Column::Losses).value_or(0) : count.value_or(1) - wins - draws;
        if (losses < 0)
            fail(Column::Wins,
                 Tr::tr("there are more wins than fights; the file needs a column of fights, or of losses"));
        // A length beside several fights is their average, which does not show how they differ.
        const std::optional<double> length = wins + losses + draws == 1 ? time() : std::nullopt;
        add({level, ObservedOutcome::Win, length}, wins);
        add({level, ObservedOutcome::Loss, length}, losses);
        add({level, ObservedOutcome::Draw, length}, draws);
    }

    void addTime() {
        const std::optional<double> level = whole(Column::Level);
        const std::optional<double> hours = time();
        if (hours && !level)
            fail(Column::Level, Tr::tr("a value is needed here"));
        add({level, ObservedOutcome::Unknown, hours}, whole(Column::Count).value_or(1));
    }

    void noteColumns() {
        QStringList used;
        QStringList unused = m_block.header;
        for (const ObservedColumnKind& kind : observedColumnKinds(m_study.table)) {
            if (!has(kind.column))
                continue;
            unused.removeOne(heading(kind.column));
            used << heading(kind.column) + (heading(kind.column) == kind.label ? QString() : " → " + kind.label);
        }
        m_tally.notes << Tr::tr("Columns used: %1.").arg(used.join(", "));
        if (!unused.isEmpty())
            m_tally.notes << Tr::tr("Columns not used: %1.").arg(unused.join(", "));
        if (const double unit = m_reading.secondsPerUnit.value_or(1); m_hasPlainTimes && unit >= 1)
            m_tally.notes << Tr::tr("Times are read as %1.")
                                 .arg(QStringList{Tr::tr("seconds"), Tr::tr("minutes"),
                                                  Tr::tr("hours")}[int{unit > 1} + int{unit > 60}]);
        if (m_isInRounds && !has(Column::Time) && std::ranges::any_of(unused, [](const QString& it) {
                return hasWordOf(it, "seconds sec time duration время секунды");
            }))
            m_tally.notes << Tr::tr("This fight's length is counted in rounds.");
    }

    ObservedTally& m_tally;
    const Snapshot& m_snapshot;
    const Path& m_study;
    SourceTable m_block;
    ObservedReading m_reading;
    bool m_isFight;
    bool m_isInRounds;
    bool m_hasChosenMark;
    bool m_hasPlainTimes = false;
    DecimalMarks m_marks;
    int m_row = 0;
};

} // namespace

double toObservedDigits(double time) {
    return QString::number(time, 'g', 4).toDouble();
}

void addObservedRows(ObservedTally& tally, const Snapshot& snapshot, const Path& study, const SourceTable& block,
                     const ObservedChoices& choices) {
    ObservedRows(tally, snapshot, study, block, choices).read();
}

} // namespace steelyard
