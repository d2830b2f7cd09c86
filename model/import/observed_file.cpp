#include "model/import/observed_file.h"

#include "model/base/number_text.h"
#include "model/fights/plan/fight_fields.h"
#include "model/import/cell_reading.h"
#include "model/observed/comparison.h"
#include "model/project/editing.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace steelyard {
namespace {

using Column = ObservedColumn;

constexpr double secondsInHour = 3600;

/// Whether one of the words of a heading or a cell, such as `timeToLevel_min`, is among these.
bool hasWord(const QString& heading, const char* words) {
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QStringList wanted = QString(words).split(u' ');
    return std::ranges::any_of(heading.split(gaps, Qt::SkipEmptyParts),
                               [&](const QString& it) { return wanted.contains(it.toLower()); });
}

bool isOneOf(const QString& heading, const char* words) {
    return QString(words).split(u' ').contains(looseName(heading));
}

std::optional<double> secondsPerUnitOf(const QString& heading) {
    if (hasWord(heading, "h hr hrs hour hours ч час часы часов"))
        return secondsInHour;
    if (hasWord(heading, "min mins minute minutes мин минуты минут"))
        return 60;
    if (hasWord(heading, "ms millis milliseconds мс"))
        return 0.001;
    return hasWord(heading, "s sec secs second seconds с сек секунды секунд") ? std::optional(1.0) : std::nullopt;
}

bool countsRounds(const QString& heading) {
    return hasWord(heading, "round rounds turn turns раунды раундов ходы ходов");
}

bool isInSeconds(const Snapshot& snapshot, const Path& fight) {
    return snapshot.value(fight / &FightFields::clock).text() == optionId(&FightFields::clock, Clock::Seconds);
}

std::optional<Column> columnFor(const QString& heading, bool isFight, bool takesSeconds) {
    if (isOneOf(heading, "level lvl lv playerlevel partylevel herolevel levelreached newlevel tolevel уровень"))
        return Column::Level;
    if (isOneOf(heading, isFight ? "fight battle encounter troop бой" : "journey путь"))
        return Column::Study;
    if (isOneOf(heading, isFight ? "count n fights battles games runs total attempts tries боёв боев всего количество"
                                 : "count n players игроков количество"))
        return Column::Count;
    const bool isTime = hasWord(heading, "time duration length playtime played elapsed время длительность") ||
                        secondsPerUnitOf(heading);
    if (!isFight && isOneOf(heading, "track skill шкала навык"))
        return Column::Track;
    if (!isFight)
        return isTime ? std::optional(Column::Time) : std::nullopt;
    if (isOneOf(heading, "wins victories победы побед"))
        return Column::Wins;
    if (isOneOf(heading, "losses defeats поражения поражений"))
        return Column::Losses;
    if (isOneOf(heading, "draws ties ничьи ничьих"))
        return Column::Draws;
    if (hasWord(heading, "won win victory outcome result winner исход результат победа победитель") &&
        !hasWord(heading, "rate"))
        return Column::Outcome;
    const bool fitsClock = takesSeconds ? isTime && !countsRounds(heading)
                                        : countsRounds(heading) || isOneOf(heading, "duration length длительность");
    return fitsClock ? std::optional(Column::Time) : std::nullopt;
}

class ObservedReader {
public:
    ObservedReader(const Snapshot& snapshot, const Path& study, const SourceTable& file, const ObservedReading& reading)
        : m_snapshot(snapshot),
          m_study(study),
          m_file(file),
          m_reading(reading),
          m_isFight(study.table == tables::fights) {
        for (const auto& [column, place] : reading.columns) {
            for (const SourceRow& row : file.rows)
                m_marks.add(file.valueAt(row, place));
        }
    }

    ObservedFile read() {
        if (const std::vector<BadCell> split = m_file.splitNumbers(); !split.empty())
            throw Failure(m_file.describe(split.front()));
        const std::optional<Path> track = trackOfRows();
        const bool namesStudies = namesAny(Column::Study, m_study.table);
        int others = 0;
        for (m_row = 0; m_row < std::ssize(m_file.rows); ++m_row) {
            if ((namesStudies && !names(text(Column::Study), m_study)) ||
                (track && !names(text(Column::Track), *track)))
                ++others;
            else if (m_isFight)
                addFights();
            else
                addTime();
        }
        if (m_counts.empty())
            throw Failure(others > 0 ? Tr::tr("none of its rows is about %1").arg(m_study.text())
                                     : Tr::tr("it has no observations"));
        Data fields =
            Data().with(m_isFight ? fieldKey(&ObservationFields::fight) : fieldKey(&ObservationFields::journey),
                        m_study.record.text());
        if (const RecordId id = track ? track->record : m_reading.track; !id.isEmpty())
            fields = fields.with(fieldKey(&ObservationFields::track), id.text());
        if (!m_isFight)
            fields = fields.with(fieldKey(&ObservationFields::timing), optionId(&ObservationFields::timing, timing()));
        if (m_step < HUGE_VAL && (!m_isFight || isInSeconds(m_snapshot, m_study)))
            fields = fields.with(fieldKey(&ObservationFields::step), Data::fromNumber(toStoredDigits(m_step)));
        fields = fields.with(fields::name.text(), QFileInfo(m_file.files.front().name).completeBaseName());
        return {fields.with(fieldKey(&ObservationFields::rows), rows()), account(others)};
    }

private:
    using Key = std::tuple<std::optional<double>, ObservedOutcome, std::optional<double>>;

    static double toStoredDigits(double time) { return QString::number(time, 'g', 4).toDouble(); }

    bool has(Column column) const { return m_reading.columns.contains(column); }
    QString heading(Column column) const { return m_file.header[m_reading.columns.at(column)]; }
    FileValue cell(Column column) const {
        return has(column) ? m_file.valueAt(m_file.rows[m_row], m_reading.columns.at(column)) : FileValue();
    }
    QString text(Column column) const { return cell(column).text().trimmed(); }
    [[noreturn]] void fail(Column column, const QString& cause) const {
        throw Failure(m_file.describe({m_row, heading(column), cause}));
    }

    bool names(const QString& word, const Path& record) const {
        const Record* found = m_snapshot.record(record.table, record.record);
        return found && (looseName(word) == looseName(record.record.text()) ||
                         looseName(word) == looseName(m_snapshot.table(record.table)->titleOf(*found)));
    }

    /// A column of running numbers or of comments names none.
    bool namesAny(Column column, const TableId& table) {
        QSet<QString> words;
        for (m_row = 0; has(column) && m_row < std::ssize(m_file.rows); ++m_row)
            words.insert(text(column));
        return std::ranges::any_of(m_snapshot.table(table)->records(), [&](const RecordPtr& record) {
            return std::ranges::any_of(words, [&](const QString& word) { return names(word, {table, record->id}); });
        });
    }

    /// Nothing unless the rows say which they are about.
    std::optional<Path> trackOfRows() {
        if (!namesAny(Column::Track, tables::tracks))
            return std::nullopt;
        for (m_row = 0; m_reading.track.isEmpty(); ++m_row) {
            for (const RecordPtr& track : m_snapshot.table(tables::tracks)->records()) {
                if (names(text(Column::Track), {tables::tracks, track->id}))
                    return Path{tables::tracks, track->id};
            }
        }
        return Path{tables::tracks, m_reading.track};
    }

    std::optional<double> number(Column column) const {
        if (cell(column).isBlank() || isPlaceholder(text(column)))
            return std::nullopt;
        const Result<Data> value = readCell(Field(), cell(column), m_marks);
        if (!value)
            fail(column, value.error().cause);
        if (!value->isNumber() || value->number() < 0)
            fail(column, Tr::tr("\"%1\" is not a number from 0 up").arg(text(column).left(40)));
        return value->number();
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
        static const QRegularExpression clock(R"(\A(?:(\d+):)?(\d+):(\d\d(?:\.\d+)?)\z)");
        const double unit = m_isFight ? 1 : secondsInHour;
        const QRegularExpressionMatch match = clock.match(text(Column::Time));
        if (match.hasMatch() && (!m_isFight || isInSeconds(m_snapshot, m_study))) {
            // 1:30 is an hour and a half, or a minute and a half.
            const bool hasHours = match.hasCaptured(1);
            if (!hasHours && !m_isFight && !m_reading.secondsPerUnit)
                fail(Column::Time, unitQuestion());
            const double last = !hasHours && m_reading.secondsPerUnit == secondsInHour ? 60 : 1;
            m_step = std::min(m_step, last / unit);
            return ((match.captured(1).toDouble() * 60 + match.captured(2).toDouble()) * 60 +
                    match.captured(3).toDouble()) *
                   last / unit;
        }
        const std::optional<double> value = number(Column::Time);
        if (value && !m_isFight && !m_reading.secondsPerUnit)
            fail(Column::Time, unitQuestion());
        if (!value || (m_isFight && !isInSeconds(m_snapshot, m_study)))
            return value;
        const double factor = m_reading.secondsPerUnit.value_or(1) / unit;
        const QString decimals = numberText(*value).section(u'.', 1);
        m_step = std::min(m_step, std::pow(10.0, static_cast<double>(-decimals.size())) * factor);
        return *value * factor;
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
        if (isOneOf(word, "d draw drawn tie tied timeout ничья"))
            return ObservedOutcome::Draw;
        if (isOneOf(word, "w win won wins victory success player победа выигрыш игрок"))
            return ObservedOutcome::Win;
        if (isOneOf(word, "l loss lose lost defeat defeated died death dead fail failed enemy поражение проигрыш враг"))
            return ObservedOutcome::Loss;
        // A winner 0 could be the first side, or nobody.
        if (const std::optional<bool> isWon = namesWinner() || !meant.empty() ? std::nullopt : booleanOf(word))
            return *isWon ? ObservedOutcome::Win : ObservedOutcome::Loss;
        fail(Column::Outcome, Tr::tr("\"%1\" does not tell who won; write win, loss or draw, or the name of one side")
                                  .arg(word.left(40)));
    }

    bool namesWinner() const { return hasWord(heading(Column::Outcome), "winner победитель"); }

    void add(const Key& key, double count) {
        auto [level, result, length] = key;
        if (count > 0 && (result != ObservedOutcome::Unknown || length)) {
            m_counts[{level, result, length ? std::optional(toStoredDigits(*length)) : length}] += count;
            m_total += count;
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

    LevelTiming timing() const {
        constexpr double clearFall = 0.8;
        std::map<double, std::vector<std::pair<double, double>>> byLevel;
        for (const auto& [key, count] : m_counts)
            byLevel[*std::get<0>(key)].emplace_back(*std::get<2>(key), count);
        double highest = 0;
        for (const auto& [level, times] : m_reading.timing ? decltype(byLevel)() : byLevel) {
            const double mean = SampleShape::of(times).mean;
            if (mean < clearFall * std::exchange(highest, std::max(highest, mean)))
                throw Failure(Tr::tr("level %1 has less time than one before it. Say whether these are the times spent "
                                     "at each level, or those "
                                     "played on reaching it (--times).")
                                  .arg(numberText(level)));
        }
        return m_reading.timing.value_or(LevelTiming::Reached);
    }

    Data::List rows() const {
        const auto orNone = [](const std::optional<double>& number) {
            return number ? Data::fromNumber(*number) : Data();
        };
        Data::List all;
        for (const auto& [key, count] : m_counts) {
            const auto& [level, result, length] = key;
            all.push_back(
                Data()
                    .with(fieldKey(&ObservedRowFields::level), orNone(level))
                    .with(fieldKey(&ObservedRowFields::outcome),
                          result == ObservedOutcome::Unknown ? Data() : optionId(&ObservedRowFields::outcome, result))
                    .with(fieldKey(&ObservedRowFields::time), orNone(length))
                    .with(fieldKey(&ObservedRowFields::count), count == 1 ? Data() : Data::fromNumber(count)));
        }
        return all;
    }

    QString account(int others) const {
        QString read = Tr::tr("Fights read: %1.");
        if (!m_isFight)
            read = timing() == LevelTiming::Reached
                       ? Tr::tr("Times read: %1, each as the time played on reaching its level.")
                       : Tr::tr("Times read: %1, each as the time spent at its level.");
        QStringList sentences{read.arg(numberText(m_total))};
        if (others > 0)
            sentences << Tr::tr("Rows about something else: %1.").arg(others);
        QStringList unused = m_file.header;
        for (const auto& [column, place] : m_reading.columns)
            unused.removeOne(m_file.header[place]);
        if (!unused.isEmpty())
            sentences << Tr::tr("Columns not used: %1.").arg(unused.join(", "));
        return sentences.join(u' ');
    }

    const Snapshot& m_snapshot;
    const Path& m_study;
    const SourceTable& m_file;
    const ObservedReading& m_reading;
    bool m_isFight;
    DecimalMarks m_marks;
    int m_row = 0;
    std::map<Key, double> m_counts;
    double m_total = 0;
    double m_step = HUGE_VAL; ///< The finest that any time is given to.
};

} // namespace

std::vector<ObservedColumnKind> observedColumnKinds(const TableId& studies) {
    if (studies == tables::journeys) {
        return {{Column::Level, "level", Tr::tr("Level")},
                {Column::Time, "time", Tr::tr("Time")},
                {Column::Count, "count", Tr::tr("How many")},
                {Column::Track, "track", Tr::tr("Track")},
                {Column::Study, "journey", Tr::tr("Journey")}};
    }
    return {{Column::Outcome, "outcome", Tr::tr("Outcome")}, {Column::Time, "length", Tr::tr("Length")},
            {Column::Level, "level", Tr::tr("Level")},       {Column::Count, "count", Tr::tr("How many")},
            {Column::Wins, "wins", Tr::tr("Wins")},          {Column::Losses, "losses", Tr::tr("Losses")},
            {Column::Draws, "draws", Tr::tr("Draws")},       {Column::Study, "fight", Tr::tr("Fight")}};
}

bool ObservedReading::isUsable(const TableId& studies) const {
    if (studies == tables::journeys)
        return columns.contains(Column::Level) && columns.contains(Column::Time);
    return columns.contains(Column::Outcome) || columns.contains(Column::Wins) || columns.contains(Column::Time);
}

ObservedReading guessObservedReading(const Snapshot& snapshot, const Path& study, const SourceTable& file,
                                     std::map<ObservedColumn, qsizetype> chosen) {
    const bool isFight = study.table == tables::fights;
    const bool takesSeconds = isFight && isInSeconds(snapshot, study);
    ObservedReading reading{std::move(chosen)};
    // A heading with a unit is surer than "time", which may be the time of day.
    for (const bool needsUnit : {true, false}) {
        for (qsizetype place = 0; place < file.header.size(); ++place) {
            const QString& heading = file.header[place];
            const std::optional<Column> column = columnFor(heading, isFight, takesSeconds);
            const bool isTaken =
                std::ranges::any_of(reading.columns, [place](const auto& it) { return it.second == place; });
            if (column && !isTaken && (!needsUnit || column != Column::Time || !isOneOf(heading, "time время")))
                reading.columns.emplace(*column, place);
        }
    }
    std::erase_if(reading.columns, [](const auto& it) { return it.second < 0; });
    if (reading.columns.contains(Column::Time)) {
        const QString& heading = file.header[reading.columns[Column::Time]];
        reading.secondsPerUnit = secondsPerUnitOf(heading);
        if (hasWord(heading, "spent in at per duration на длительность"))
            reading.timing = hasWord(heading, "level lvl spent duration уровне длительность")
                                 ? std::optional(LevelTiming::Spent)
                                 : std::nullopt;
        if (hasWord(heading, "total played playtime reach reached to elapsed cumulative всего"))
            reading.timing = LevelTiming::Reached;
    }
    return reading;
}

Result<ObservedFile> readObservedFile(const Snapshot& snapshot, const Path& study, const SourceTable& file,
                                      const ObservedReading& reading) {
    if (!reading.isUsable(study.table)) {
        const QString needed =
            study.table == tables::fights
                ? Tr::tr("no column seems to hold the outcomes or the lengths of fights; choose one (--column) of: %1")
                : Tr::tr("a column of levels and one of times are needed; choose them (--column) of: %1");
        return Failure{needed.arg(file.header.join(", "))};
    }
    return catching([&] { return ObservedReader(snapshot, study, file, reading).read(); });
}

Result<Snapshot> withObservation(const Snapshot& snapshot, const RecordId& id, const ObservedFile& file) {
    if (!snapshot.builtIn(tables::observations))
        return Failure{Tr::tr("a table of your own has the id \"%1\"; rename it to use the built-in one")
                           .arg(tables::observations.text())};
    const Record* known = snapshot.record(tables::observations, id);
    if (!known)
        return addRecord(snapshot, tables::observations, id, file.fields);
    Data fields = file.fields;
    for (const FieldId& own : {fields::name, fields::notes}) {
        if (!(*known)[own].isEmpty())
            fields = fields.with(own.text(), (*known)[own]);
    }
    return snapshot.with({putRecord(*snapshot.table(tables::observations), id, fields)});
}

RecordId idForObservation(const Snapshot& snapshot, const Path& study, const QString& fileName) {
    const QString name = idFromName(QFileInfo(fileName).completeBaseName());
    const QString first = name.isEmpty() ? "observed" : name;
    for (const QString& wanted : {first, first + u'_' + idFromName(study.record.text())}) {
        if (!snapshot.record(tables::observations, RecordId(wanted)) ||
            studyOfObservation(snapshot, RecordId(wanted)) == study)
            return RecordId(wanted);
    }
    return unusedId(*snapshot.table(tables::observations), first);
}

} // namespace steelyard
