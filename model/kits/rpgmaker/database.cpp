#include "model/kits/rpgmaker/database.h"

#include "model/base/files.h"
#include "model/base/json.h"
#include "model/project/editing.h"

#include <QDir>

namespace steelyard::rpgmaker {
namespace {

constexpr int attackSkillCode = 35;
constexpr int levelsOfCurve = 100;

/// Each sort's record as the editor makes it, with one entry in each list to show its shape.
const Data& shapes() {
    static const Data all = orThrow(readJsonFile(":/kits/rpgmaker/shapes.json"));
    return all;
}

QString kindName(const Data& value) {
    if (value.isNumber())
        return Tr::tr("a number");
    if (value.isText())
        return Tr::tr("a text");
    return value.isList() ? Tr::tr("a list") : Tr::tr("a group of values");
}

bool isOfKind(const Data& value, const Data& shape) {
    return shape.isBoolean() || (value.isNumber() == shape.isNumber() && value.isText() == shape.isText() &&
                                 value.isList() == shape.isList() && value.isMap() == shape.isMap());
}

/// Lists and groups must be there. A missing number is 0, since plugins' editors leave some out.
void checkShape(const Data& value, const Data& shape, const QString& place) {
    if (value.isEmpty() && !shape.isList() && !shape.isMap())
        return;
    if (!isOfKind(value, shape))
        throw Failure{Tr::tr("%1 should be %2").arg(place, kindName(shape))};
    if (shape.list().size() == static_cast<std::size_t>(parameterIds.size()) &&
        value.list().size() < shape.list().size())
        throw Failure{Tr::tr("%1 should have %2 entries").arg(place).arg(shape.list().size())};
    for (const auto& [key, part] : shape.map())
        checkShape(value[key], part, place + u' ' + key);
    for (std::size_t index = 0; !shape.list().empty() && index < value.list().size(); ++index)
        checkShape(value.list()[index], shape.list().front(), place);
}

void checkList(const Data& list, const Data& shape) {
    if (!list.isList())
        throw Failure{Tr::tr("%1 should be %2").arg(Tr::tr("the file"), kindName(Data::List()))};
    for (std::size_t number = 1; number < list.list().size(); ++number) {
        if (const Data& record = list.list()[number]; !record.isEmpty())
            checkShape(record, shape, Tr::tr("no. %1:").arg(number));
    }
}

Data parsedFile(const GameFiles& files, const QString& name, const std::function<Data(const Data&)>& checked) {
    const QString path = QDir(files.folder).filePath(name);
    if (!files.bytes.contains(name))
        throw fileFailure(path, Tr::tr("there is no such file or folder"));
    Result<Data> parsed = parseJson(files.bytes.at(name));
    if (parsed)
        parsed = catching([&] { return checked(*parsed); });
    if (!parsed)
        throw fileFailure(path, parsed.error().text());
    return *parsed;
}

Data parsedList(const GameFiles& files, const QString& name, const QString& shape) {
    return parsedFile(files, name, [&shape](const Data& list) {
        checkList(list, shapes()[u"checked"][shape]);
        return list;
    });
}

Data parsedGroup(const GameFiles& files, const QString& name, const QString& shape) {
    return parsedFile(files, name, [&shape](const Data& group) {
        checkShape(group, shapes()[u"checked"][shape], Tr::tr("the file"));
        return group.with("data", {});
    });
}

std::optional<QStringList> pluginsIn(const QByteArray& script) {
    const qsizetype start = script.indexOf('[', std::max<qsizetype>(0, script.indexOf("$plugins")));
    const Result<Data> list = parseJson(script.mid(start, script.lastIndexOf(']') + 1 - start));
    if (!list)
        return std::nullopt;
    QStringList names;
    for (const Data& plugin : list->list()) {
        // A row of dashes only divides the list.
        if (const QString name = plugin[u"name"].text(); plugin[u"status"].isTrue() && !looseName(name).isEmpty())
            names << name;
    }
    return names;
}

} // namespace

QStringList databaseFiles() {
    QStringList names{systemFile, mapListFile, commonEventsFile};
    for (const SortFacts& facts : allSorts()) {
        if (facts.isListFile())
            names << facts.source;
    }
    return names;
}

int intOf(const Data& value) {
    return static_cast<int>(std::clamp(value.number(), -1e9, 1e9));
}

const Data& entryOf(const Data& list, int position) {
    static const Data nothing;
    return position >= 0 && position < std::ssize(list.list()) ? list.list()[position] : nothing;
}

Database::Database(const GameFiles& files, const StopToken& stop) {
    m_documents[systemFile] = parsedGroup(files, systemFile, "system");
    for (const SortFacts& facts : allSorts()) {
        if (facts.isListFile())
            m_documents[facts.source] = parsedList(files, facts.source, facts.prefix);
    }
    m_documents[commonEventsFile] = parsedList(files, commonEventsFile, "common_event");
    m_documents[mapListFile] = parsedList(files, mapListFile, "map_info");
    for (const Entry& needed : {Entry{Sort::Skill, attackSkill}, Entry{Sort::State, deathState}}) {
        if (!has(needed))
            throw fileFailure(QDir(files.folder).filePath(needed.file()),
                              Tr::tr("no. %1 is missing").arg(needed.number));
    }

    QStringList maps;
    for (int number = 1; number < count(Sort::Map); ++number) {
        const QString name = Entry{Sort::Map, number}.file();
        if (entryOf(m_documents[mapListFile], number).isEmpty())
            continue;
        if (files.bytes.contains(name))
            maps << name;
        else
            m_missingMaps.push_back(number);
    }
    std::vector<Data> parsed(maps.size());
    forEachInParallel(maps.size(), {.stop = stop},
                      [&](int, std::int64_t index) { parsed[index] = parsedGroup(files, maps.at(index), "map"); });
    for (qsizetype index = 0; index < maps.size(); ++index)
        m_documents[maps[index]] = std::move(parsed[index]);
    m_plugins = files.bytes.contains(pluginsFile) ? pluginsIn(files.bytes.at(pluginsFile)) : QStringList();
    findAttacks();
}

void Database::findAttacks() {
    m_attacks = {attackSkill};
    for (const Sort sort : {Sort::Actor, Sort::Class, Sort::Weapon, Sort::Armor, Sort::State}) {
        for (const Data& record : isMz() ? m_documents[factsOf(sort).source].list() : Data::List()) {
            for (const Data& trait : record[u"traits"].list()) {
                if (intOf(trait[u"code"]) == attackSkillCode && has({Sort::Skill, intOf(trait[u"dataId"])}))
                    m_attacks.insert(intOf(trait[u"dataId"]));
            }
        }
    }
}

int Database::count(Sort sort) const {
    const SortFacts& facts = factsOf(sort);
    const Data& list =
        facts.isName() ? system()[facts.source] : m_documents.at(facts.isListFile() ? facts.source : mapListFile);
    return static_cast<int>(list.list().size());
}

bool Database::has(const Entry& entry) const {
    // The engine asks no list for a name, so one past its end works like any other.
    if (factsOf(entry.sort).isName())
        return entry.number > 0 && (entry.sort != Sort::Slot || entry.number < count(Sort::Slot));
    return entry.number > 0 && (*this)[entry].isMap();
}

const Data& Database::operator[](const Entry& entry) const {
    const auto found = m_documents.find(entry.file());
    if (found == m_documents.end())
        return entryOf({}, 0);
    return entry.sort == Sort::Map ? found->second : entryOf(found->second, entry.number);
}

QString Database::nameOf(const Entry& entry) const {
    if (factsOf(entry.sort).isName())
        return entryOf(system()[factsOf(entry.sort).source], entry.number).text();
    return (entry.sort == Sort::Map ? entryOf(m_documents.at(mapListFile), entry.number) : (*this)[entry])[u"name"]
        .text();
}

void Database::put(const Entry& entry, const Data& record) {
    Data& document = m_documents[entry.file()];
    Data::List records = document.list();
    if (entry.sort != Sort::Map)
        records.at(entry.number) = record;
    document = entry.sort == Sort::Map ? record : records;
    if (record[u"traits"].isList())
        findAttacks();
}

void Database::renameMap(int number, const QString& name) {
    Data::List infos = m_documents[mapListFile].list();
    infos.at(number) = infos.at(number).with("name", name);
    m_documents[mapListFile] = infos;
}

void Database::extendTo(const Entry& entry) {
    Data blank = shapes()[u"blank"][factsOf(entry.sort).prefix];
    if (entry.sort == Sort::Class)
        blank = blank.with("params", Data::List(parameterIds.size(), Data::List(levelsOfCurve, 1)));
    if (isMz() && (entry.sort == Sort::Skill || entry.sort == Sort::State))
        blank = blank.with("messageType", 1);
    Data::List records = m_documents[entry.file()].list();
    records.resize(std::max<std::size_t>(records.size(), 1));
    while (std::ssize(records) <= entry.number)
        records.push_back(blank.with("id", qint64{std::ssize(records)}));
    if (records[entry.number].isEmpty())
        records[entry.number] = blank.with("id", entry.number);
    m_documents[entry.file()] = records;
}

} // namespace steelyard::rpgmaker
