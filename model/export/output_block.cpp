#include "model/export/output_block.h"

#include "model/base/tr.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

Data contentOf(const OutputBlock& block) {
    Data::List list;
    Data::Map keyed;
    for (const OutputRecord& record : block.records) {
        list.push_back(record.values);
        keyed.emplace_back(record.place.record.text(), record.values);
    }
    if (block.layout == Layout::Alone)
        return list.empty() ? Data::Map{} : list.front();
    return block.layout == Layout::List ? Data(std::move(list)) : Data(std::move(keyed));
}

/// Lists are joined and maps are united. Anything else is a clash.
Result<Data> joinedContent(const Data& old, const Data& added, const QString& key) {
    if (old.isList() && added.isList()) {
        Data::List both = old.list();
        both.insert(both.end(), added.list().begin(), added.list().end());
        return Data(std::move(both));
    }
    if (!old.isMap() || !added.isMap())
        return Failure{Tr::tr("the key \"%1\" appears twice").arg(key)};
    Result<Data> both = old;
    for (const auto& [name, value] : added.map())
        both = both ? withNested(*both, {name}, value) : both;
    return both;
}

} // namespace

QStringList keyLevels(const QString& key) {
    static const QRegularExpression dot(R"((?<!\\)\.)");
    return key.isEmpty() ? QStringList() : key.split(dot).replaceInStrings("\\.", ".");
}

Result<Data> withNested(const Data& map, const QStringList& levels, const Data& value) {
    Data::Map entries = map.map();
    const auto old = std::ranges::find(entries, levels.front(), &Data::Map::value_type::first);
    Result<Data> inner = levels.size() == 1 ? value : withNested(Data::Map{}, levels.mid(1), value);
    if (old != entries.end())
        inner = joinedContent(old->second, *inner, levels.front());
    if (!inner)
        return inner;
    if (old == entries.end())
        entries.emplace_back(levels.front(), *inner);
    else
        old->second = *inner;
    return Data(std::move(entries));
}

Result<Data> toTree(const std::vector<OutputBlock>& blocks) {
    Result<Data> root = Data();
    for (const OutputBlock& block : blocks) {
        if (block.layout == Layout::Alone && block.records.size() > 1) {
            return Failure{Tr::tr("%1 and %2 would both stand alone in one place; put {id} in the name of the file")
                               .arg(block.records[0].place.text(), block.records[1].place.text())};
        }
        const Data content =
            block.name.isEmpty() ? contentOf(block) : *withNested(Data::Map{}, keyLevels(block.name), contentOf(block));
        root = root->isEmpty() ? content : joinedContent(*root, content, block.name);
        if (!root)
            break;
    }
    return root;
}

QStringList columnsOf(const OutputBlock& block) {
    QStringList columns;
    for (const OutputRecord& record : block.records) {
        qsizetype next = 0;
        for (const auto& entry : record.values.map()) {
            const qsizetype known = columns.value(next) == entry.first ? next : columns.indexOf(entry.first);
            if (known < 0)
                columns.insert(next, entry.first);
            next = (known < 0 ? next : known) + 1;
        }
    }
    return columns;
}

QString firstValueOf(const Data& record) {
    return record.map().empty() ? QString() : flatText(record.map().front().second);
}

std::vector<OutputBlock> joinedByName(const std::vector<OutputBlock>& blocks) {
    std::vector<OutputBlock> joined;
    for (const OutputBlock& block : blocks) {
        if (const auto known = std::ranges::find(joined, block.name, &OutputBlock::name); known != joined.end())
            known->records.insert(known->records.end(), block.records.begin(), block.records.end());
        else
            joined.push_back(block);
    }
    return joined;
}

std::vector<QStringList> rowsOf(std::vector<OutputBlock> blocks, const std::function<QString(const Data&)>& cellText) {
    for (OutputBlock& block : blocks)
        block.name.clear();
    const OutputBlock all = joinedByName(blocks).front();
    std::vector<QStringList> rows{columnsOf(all)};
    for (const OutputRecord& record : all.records) {
        QStringList cells;
        for (const QString& column : rows.front())
            cells << cellText(record.values[column]);
        rows.push_back(std::move(cells));
    }
    return rows;
}

} // namespace steelyard
