#include "model/import/observed_reading.h"

#include "model/fights/plan/fight_fields.h"
#include "model/project/editing.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

QStringList wordsOfHeading(QString heading) {
    static const QRegularExpression possessive(R"(['’]s\b)");
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList words = heading.remove(possessive).split(gaps, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.toLower();
    return words;
}

std::optional<double> unitOfHeading(const QString& heading) {
    const QStringList words = wordsOfHeading(heading);
    for (const QString& word : words) {
        // Before other words, the Russian "s" is a preposition, and "m" could be anything.
        const bool isDoubtful = word == u"с" || word == u"m" || word == u"м";
        if (const std::optional<double> unit = secondsPerUnitOf(word);
            unit && (!isDoubtful || (words.size() > 1 && &word == &words.back())))
            return unit;
    }
    return std::nullopt;
}

bool countsRounds(const QString& heading) {
    return hasWordOf(heading, "round rounds turn turns раунд раунды раундов ходы ходов");
}

std::optional<ObservedColumn> columnFor(const QString& heading, bool isFight, bool takesSeconds) {
    using enum ObservedColumn;
    if (isWordOf(heading, "level lvl lv playerlevel partylevel herolevel levelreached newlevel tolevel уровень"))
        return Level;
    if (isWordOf(heading, isFight ? "fight battle encounter troop бой" : "journey путь"))
        return Study;
    if (isWordOf(heading, isFight ? "count n fights battles games runs total attempts tries боёв боев всего количество"
                                  : "count n players игроков количество"))
        return Count;
    const bool isOther = hasWordOf(heading, "left remaining limit max stamp day date frame frames tick ticks кадры "
                                            "кадров тики тиков осталось дата");
    const bool isTime =
        !isOther && (hasWordOf(heading, "time duration length playtime played elapsed время длительность") ||
                     unitOfHeading(heading));
    if (!isFight && isWordOf(heading, "track skill шкала навык"))
        return Track;
    if (!isFight)
        return isTime ? std::optional(Time) : std::nullopt;
    if (isWordOf(heading, "wins victories победы побед"))
        return Wins;
    if (isWordOf(heading, "losses defeats поражения поражений"))
        return Losses;
    if (isWordOf(heading, "draws ties ничьи ничьих"))
        return Draws;
    if (hasWordOf(heading, "won win lost victory outcome result winner исход результат победа победитель"))
        return hasWordOf(heading, "lost rate ratio percent percentage pct chance streak процент") ||
                       heading.contains(u'%') || countsRounds(heading)
                   ? std::nullopt
                   : std::optional(Outcome);
    const bool fitsClock =
        takesSeconds ? isTime && !countsRounds(heading)
                     : (countsRounds(heading) && !isOther) || isWordOf(heading, "duration length длительность");
    return fitsClock ? std::optional(Time) : std::nullopt;
}

/// 1, 2, 3 and so on, perhaps anew for each player.
bool numbersTheRows(const SourceTable& block, qsizetype column) {
    int last = 0;
    int highest = 0;
    return block.allFilled(column, [&](const FileValue& value) {
        const int number = value.text().toInt();
        highest = std::max(highest, number);
        return std::exchange(last, number) == number - 1 || number == 1;
    }) && highest >= 3;
}

bool holdsDates(const SourceTable& block, qsizetype column) {
    static const QRegularExpression date(R"(\A(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(\D|\z))");
    return !block.columns[column].filledRows.empty() &&
           block.allFilled(column, [](const FileValue& it) { return it.text().contains(date); });
}

/// Beside an outcome, a column such as "Total" is a count only in a summary, which has each outcome once.
bool isSummary(const SourceTable& block, const ObservedReading& reading) {
    std::set<QStringList> seen;
    return std::ranges::all_of(block.rows, [&](const SourceRow& row) {
        QStringList key;
        for (const auto& [column, place] : reading.columns) {
            if (column != ObservedColumn::Count && column != ObservedColumn::Time)
                key << block.valueAt(row, place).text().toLower();
        }
        return seen.insert(key).second;
    });
}

/// Drops what the headings suggest and the cells, or a surer column, deny.
void dropFalseGuesses(ObservedReading& reading, const SourceTable& block, const ObservedChoices& choices) {
    using enum ObservedColumn;
    const auto isGuessed = [&](ObservedColumn it) {
        return reading.columns.contains(it) && !choices.headings.contains(it);
    };
    const auto heading = [&](ObservedColumn it) { return block.header[reading.columns.at(it)]; };
    // Beside each fight's outcome, they are running totals.
    if (reading.columns.contains(Outcome) && isGuessed(Wins))
        reading.columns.erase(Wins);
    for (const ObservedColumn column : {Losses, Draws}) {
        if (!reading.columns.contains(Wins) && isGuessed(column))
            reading.columns.erase(column);
    }
    if (isGuessed(Time) && isWordOf(heading(Time), "round turn раунд") && numbersTheRows(block, reading.columns[Time]))
        reading.columns.erase(Time);
    if (!isGuessed(Count) || isWordOf(heading(Count), "count количество"))
        return;
    const bool isOfOneFight = !reading.columns.contains(Wins) && !isWordOf(heading(Count), "players игроков") &&
                              (reading.columns.contains(Outcome) || !reading.columns.contains(Level)) &&
                              (reading.columns.contains(Time) || !isSummary(block, reading));
    if (isOfOneFight || (numbersTheRows(block, reading.columns[Count]) &&
                         (!reading.columns.contains(Wins) || isWordOf(heading(Count), "n"))))
        reading.columns.erase(Count);
}

QStringList rivalsOfGuesses(const ObservedReading& reading, const SourceTable& block, const ObservedChoices& choices,
                            bool isFight) {
    for (const auto& [column, place] : reading.columns) {
        const QString& own = block.header[place];
        QStringList alike{own};
        for (const QString& other : choices.headings.contains(column) ? QStringList() : block.header) {
            const bool areTimes =
                !isFight && column == ObservedColumn::Time && unitOfHeading(own) && unitOfHeading(other);
            // The reader of sheets numbers a heading that comes again.
            if (other != own && (areTimes || other == own + " 2"))
                alike << other;
        }
        if (alike.size() > 1)
            return alike;
    }
    return {};
}

std::optional<LevelTiming> timingOfHeading(const QString& heading) {
    if (hasWordOf(heading, "total played playtime reach reached to elapsed cumulative всего"))
        return LevelTiming::Reached;
    const bool isSpent = hasWordOf(heading, "spent in at per duration на длительность") &&
                         hasWordOf(heading, "level lvl spent duration уровне длительность");
    return isSpent ? std::optional(LevelTiming::Spent) : std::nullopt;
}

} // namespace

bool hasWordOf(const QString& text, const char* words) {
    const QStringList wanted = QString(words).split(u' ');
    return std::ranges::any_of(wordsOfHeading(text), [&](const QString& it) { return wanted.contains(it); });
}

bool isWordOf(const QString& text, const char* words) {
    return QString(words).split(u' ').contains(looseName(text));
}

std::optional<double> secondsPerUnitOf(const QString& word) {
    if (isWordOf(word, "h hh hr hrs hour hours ч чч час часа часы часов"))
        return 3600;
    if (isWordOf(word, "m mm min mins minute minutes м мм мин минуты минут"))
        return 60;
    if (isWordOf(word, "ms millis milliseconds мс"))
        return 0.001;
    return isWordOf(word, "s sec secs second seconds с сек секунды секунд") ? std::optional(1.0) : std::nullopt;
}

bool isFightInSeconds(const Snapshot& snapshot, const Path& study) {
    return study.table == tables::fights &&
           snapshot.value(study / &FightFields::clock).text() == optionId(&FightFields::clock, Clock::Seconds);
}

std::vector<ObservedColumnKind> observedColumnKinds(const TableId& studies) {
    using enum ObservedColumn;
    if (studies == tables::journeys) {
        return {{Level, "level", Tr::tr("Level")},
                {Time, "time", Tr::tr("Time")},
                {Count, "count", Tr::tr("How many")},
                {Track, "track", Tr::tr("Track")},
                {Study, "journey", Tr::tr("Journey")}};
    }
    return {{Outcome, "outcome", Tr::tr("Outcome")}, {Time, "length", Tr::tr("Length")},
            {Level, "level", Tr::tr("Level")},       {Count, "count", Tr::tr("How many")},
            {Wins, "wins", Tr::tr("Wins")},          {Losses, "losses", Tr::tr("Losses")},
            {Draws, "draws", Tr::tr("Draws")},       {Study, "fight", Tr::tr("Fight")}};
}

bool ObservedReading::isUsable(const TableId& studies) const {
    using enum ObservedColumn;
    if (studies == tables::journeys)
        return columns.contains(Level) && columns.contains(Time);
    return columns.contains(Outcome) || columns.contains(Wins) || columns.contains(Time);
}

ObservedReading guessObservedReading(const Snapshot& snapshot, const Path& study, const SourceTable& block,
                                     const ObservedChoices& choices) {
    ObservedReading reading;
    for (const auto& [column, heading] : choices.headings) {
        if (heading.isEmpty() || block.header.contains(heading))
            reading.columns[column] = heading.isEmpty() ? -1 : block.header.indexOf(heading);
    }
    // A heading with a unit is surer than "time", which may be the time of day, and "Rounds" than "Round".
    for (const bool isSure : {true, false}) {
        for (qsizetype place = 0; place < block.header.size(); ++place) {
            const QString& heading = block.header[place];
            const std::optional<ObservedColumn> column =
                columnFor(heading, study.table == tables::fights, isFightInSeconds(snapshot, study));
            const bool isTaken =
                std::ranges::any_of(reading.columns, [place](const auto& it) { return it.second == place; });
            if (column && !isTaken && !holdsDates(block, place) &&
                (!isSure || !isWordOf(heading, "time время round turn раунд n")))
                reading.columns.emplace(*column, place);
        }
    }
    std::erase_if(reading.columns, [](const auto& it) { return it.second < 0; });
    dropFalseGuesses(reading, block, choices);
    reading.rivals = rivalsOfGuesses(reading, block, choices, study.table == tables::fights);
    if (const auto time = reading.columns.find(ObservedColumn::Time); time != reading.columns.end()) {
        const QString& heading = block.header[time->second];
        reading.secondsPerUnit = choices.secondsPerUnit ? choices.secondsPerUnit : unitOfHeading(heading);
        reading.timing = choices.timing ? choices.timing : timingOfHeading(heading);
    }
    return reading;
}

std::vector<const SourceTable*> observedBlocks(const Snapshot& snapshot, const Path& study,
                                               const std::vector<SourceTable>& file, const ObservedChoices& choices) {
    std::vector<const SourceTable*> usable;
    for (const SourceTable& block : file) {
        if (!block.rows.empty() && guessObservedReading(snapshot, study, block, choices).isUsable(study.table))
            usable.push_back(&block);
    }
    return usable;
}

} // namespace steelyard
