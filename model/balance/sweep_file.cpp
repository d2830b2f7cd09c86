#include "model/balance/sweep_file.h"

#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"

#include <QCryptographicHash>

namespace steelyard {
namespace {

/// All that the shards of one sweep have in common.
Data sweepHeading(const SweepFile& file) {
    Data::List axes;
    for (const SweepAxis& axis : file.sweep.axes) {
        Data::List values;
        std::ranges::transform(axis.values, std::back_inserter(values), &Data::fromNumber);
        axes.emplace_back(Data::Map{{"path", axis.number.text()},
                                    {"title", axis.title},
                                    {"now", axis.now ? Data::fromNumber(*axis.now) : Data()},
                                    {"values", values}});
    }
    Data::List results;
    for (const Question& result : file.sweep.results)
        results.emplace_back(result.formula);
    return Data::Map{{"source", file.source}, {"axes", axes}, {"results", results}, {"percent", file.sweep.isShare}};
}

Data cellData(const Sweep& sweep, const SweepCell& cell) {
    Data::List at;
    std::ranges::transform(sweep.valuesAt(cell.index), std::back_inserter(at), &Data::fromNumber);
    Data::List values;
    Data::List margins;
    for (const std::optional<Estimate>& result : cell.results) {
        values.push_back(result ? Data::fromNumber(result->value) : Data());
        margins.push_back(result ? Data::fromNumber(result->margin) : Data());
    }
    return Data(Data::Map{{"at", at}, {"values", values}, {"margins", margins}})
        .with("fault", cell.fault.isEmpty() ? Data() : cell.fault);
}

std::optional<Sweep> sweepFrom(const Data& data) {
    Sweep sweep;
    for (const Data& entry : data[u"axes"].list()) {
        const Result<Path> number = parsePath(entry[u"path"].text());
        const Data::List& values = entry[u"values"].list();
        if (!number || values.empty() || !std::ranges::all_of(values, &Data::isNumber))
            return std::nullopt;
        SweepAxis& axis = sweep.axes.emplace_back(*number, entry[u"title"].text());
        std::ranges::transform(values, std::back_inserter(axis.values), &Data::number);
        axis.now = entry[u"now"].isNumber() ? std::optional(entry[u"now"].number()) : std::nullopt;
    }
    for (const Data& result : data[u"results"].list())
        sweep.results.push_back({result.text()});
    sweep.isShare = data[u"percent"].isTrue();
    const bool isSound =
        !sweep.axes.empty() && sweep.axes.size() <= 2 && !sweep.results.empty() && sweep.size() <= maxSweepCells;
    return isSound ? std::optional(sweep) : std::nullopt;
}

std::optional<SweepFile> sweepFileFrom(const Data& data) {
    const std::optional<Sweep> sweep = sweepFrom(data);
    const qint64 number = data[u"shard"].integer();
    const qint64 count = data[u"shards"].integer();
    if (!sweep || number < 1 || number > count || std::cmp_greater(count, maxSweepCells))
        return std::nullopt;
    SweepFile file{data[u"source"].text(), *sweep, {static_cast<std::size_t>(number), static_cast<std::size_t>(count)}};
    std::size_t index = file.shard.number - 1;
    for (const Data& entry : data[u"cells"].list()) {
        const Data::List& values = entry[u"values"].list();
        const Data::List& margins = entry[u"margins"].list();
        if (index >= sweep->size() || values.size() != sweep->results.size() || margins.size() != values.size())
            return std::nullopt;
        SweepCell cell{index, {}, entry[u"fault"].text()};
        for (std::size_t i = 0; i < values.size(); ++i)
            cell.results.push_back(
                values[i].isNumber() ? std::optional(Estimate{values[i].number(), margins[i].number()}) : std::nullopt);
        if (toJson(cellData(*sweep, cell), JsonLayout::Compact) != toJson(entry, JsonLayout::Compact))
            return std::nullopt;
        file.cells.push_back(std::move(cell));
        index += file.shard.count;
    }
    return index >= sweep->size() ? std::optional(std::move(file)) : std::nullopt;
}

Result<SweepFile> readSweepFile(const QString& path) {
    const Result<Data> data = readJsonFile(path);
    if (!data)
        return data.error();
    std::optional<SweepFile> file = sweepFileFrom(*data);
    if (!file)
        return fileFailure(path, Tr::tr("these are not the results of a sweep, or some are missing"));
    return std::move(*file);
}

} // namespace

QString sweepSource(const Snapshot& snapshot, const Sampling& sampling) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(
        toJson(Data::List{static_cast<qint64>(sampling.seed), qint64{sampling.runs.value_or(0)}}, JsonLayout::Compact));
    for (const auto& table : snapshot.tables()) {
        for (const RecordPtr& record : table->records())
            hash.addData(
                toJson(Data::List{table->id().text(), record->id.text(), record->fields}, JsonLayout::Compact));
    }
    return QString::fromLatin1(hash.result().toHex().left(16));
}

Data toData(const SweepFile& file) {
    Data::List cells;
    for (const SweepCell& cell : file.cells)
        cells.push_back(cellData(file.sweep, cell));
    return sweepHeading(file)
        .with("shard", static_cast<qint64>(file.shard.number))
        .with("shards", static_cast<qint64>(file.shard.count))
        .with("cells", cells);
}

Result<SweepFile> combineSweepFiles(const QStringList& paths) {
    std::optional<SweepFile> whole;
    QHash<std::size_t, QString> seen;
    for (const QString& path : paths) {
        const Result<SweepFile> part = readSweepFile(path);
        if (!part)
            return part.error();
        if (!whole)
            whole = {part->source, part->sweep, part->shard, std::vector<SweepCell>(part->sweep.size())};
        // Titles are left out, because machines may differ in their language.
        const auto sameAxis = [](const SweepAxis& a, const SweepAxis& b) {
            return a.number == b.number && a.values == b.values;
        };
        if (part->source != whole->source || part->shard.count != whole->shard.count ||
            !std::ranges::equal(part->sweep.axes, whole->sweep.axes, sameAxis) ||
            !std::ranges::equal(part->sweep.results, whole->sweep.results, {}, &Question::formula, &Question::formula))
            return fileFailure(path,
                               Tr::tr("its project, ranges, results, seed or number of shards differ from those of %1")
                                   .arg(paths.front()));
        if (seen.contains(part->shard.number))
            return fileFailure(path, Tr::tr("it is the same shard as %1").arg(seen[part->shard.number]));
        seen.insert(part->shard.number, path);
        for (const SweepCell& cell : part->cells)
            whole->cells[cell.index] = cell;
    }
    for (std::size_t number = 1; number <= (whole ? whole->shard.count : 1); ++number) {
        if (!seen.contains(number))
            return Failure{Tr::tr("shard %1 is missing").arg(number)};
    }
    whole->shard = {};
    return std::move(*whole);
}

std::vector<QStringList> sweepTable(const SweepFile& file) {
    std::vector<QStringList> rows(1);
    for (const SweepAxis& axis : file.sweep.axes)
        rows.front() << axis.number.text();
    for (const Question& result : file.sweep.results)
        rows.front() << result.formula << QStringLiteral("±");
    for (const SweepCell& cell : file.cells) {
        QStringList& row = rows.emplace_back();
        std::ranges::transform(file.sweep.valuesAt(cell.index), std::back_inserter(row), &numberText);
        for (const std::optional<Estimate>& result : cell.results)
            row << (result ? numberText(result->value) : QString())
                << (result ? numberText(result->margin) : QString());
    }
    return rows;
}

} // namespace steelyard
