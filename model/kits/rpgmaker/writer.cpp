#include "model/kits/rpgmaker/writer.h"

#include "model/kits/json_patch.h"

namespace steelyard::rpgmaker {

int Writer::numberAt(const QString& place, Sort sort) const {
    return value(place).isEmpty() ? 0 : entryAt(place, text(place), {sort}).number;
}

Entry Writer::entryAt(const QString& place, const QString& id, std::initializer_list<Sort> sorts) const {
    QStringList examples;
    for (const Sort sort : sorts) {
        if (const std::optional<int> number = numberIn(sort, id); number && game.has({sort, *number}))
            return {sort, *number};
        examples << Entry{sort, 1}.id();
    }
    refuse(place, Tr::tr("the game's files need one of their own records here, such as %1").arg(examples.join(", ")));
}

Data Writer::withNames(const Data& record) const {
    const Data named = record.with("name", text("name"));
    return entry.sort == Sort::Troop ? named : named.with("note", text("notes"));
}

std::shared_ptr<const Formula> Writer::expressionAt(const QString& place) const {
    const ParsedFormula parsed = project().parse(text(place));
    return parsed && (*parsed)->steps.size() == 1 ? *parsed : nullptr;
}

Data overlaid(Data record, const Data::Map& values) {
    for (const auto& [key, value] : values) {
        if (!isSameJson(record[key], value))
            record = record.with(key, value);
    }
    return record;
}

Data withHeldEntries(const Data& list, const std::function<bool(const Data&)>& isHeld,
                     const std::vector<Data::Map>& wanted, const QStringList& subject, const Data::Map& blank) {
    Data::List unused;
    std::ranges::copy_if(list.list(), std::back_inserter(unused), isHeld);
    Data::List sources(wanted.size());
    const auto pairUp = [&](const std::function<bool(const Data& old, const Data::Map& values)>& fits) {
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            const auto found = std::ranges::find_if(unused, [&](const Data& old) { return fits(old, wanted[index]); });
            if (sources[index].isEmpty() && found != unused.end()) {
                sources[index] = *found;
                unused.erase(found);
            }
        }
    };
    pairUp([](const Data& old, const Data::Map& values) { return isSameJson(old, overlaid(old, values)); });
    pairUp([&subject](const Data& old, const Data::Map& values) {
        return std::ranges::all_of(subject,
                                   [&](const QString& key) { return isSameJson(old[key], Data(values)[key]); });
    });

    Data::List merged;
    std::size_t next = 0;
    const auto takeNext = [&] {
        merged.push_back(overlaid(sources[next].isEmpty() ? Data(blank) : sources[next], wanted[next]));
        ++next;
    };
    for (const Data& old : list.list()) {
        if (!isHeld(old))
            merged.push_back(old);
        else if (next < wanted.size())
            takeNext();
    }
    while (next < wanted.size())
        takeNext();
    return merged;
}

} // namespace steelyard::rpgmaker
