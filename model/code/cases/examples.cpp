#include "model/code/cases/examples.h"

#include "model/project/builtin_ids.h"

namespace steelyard::code {

// NOLINTNEXTLINE(bugprone-random-generator-seed): the file must not change from one export to the next.
Examples::Examples(Library& library, const Function& function) : m_library(library), m_function(function) {
    m_texts = QStringList(function.needs.texts.begin(), function.needs.texts.end());
    const auto addTexts = [this](const Data::List& values) {
        constexpr qsizetype most = 30;
        for (const Data& value : values) {
            if (value.isText() && m_texts.size() < most)
                m_texts << value.text();
        }
    };
    for (const Constant& constant : library.constants()) {
        if (function.needs.constants.contains(&constant))
            addTexts(constant.value.isList() ? constant.value.list() : Data::List{constant.value});
    }
    // A text is likely to be looked up.
    for (const Structure& structure : library.structures().all()) {
        if (structure.sort != Structure::Sort::Record || !function.needs.rows.contains(structure.table))
            continue;
        for (std::size_t i = 0; i < std::min<std::size_t>(structure.examples.size(), 4); ++i) {
            const Type row = Type::of(library.structures().record(structure.table));
            for (const Data plain = library.structures().plain(structure.examples[i], row, function.needs);
                 const auto& entry : plain.map())
                addTexts({entry.second});
        }
    }
    m_texts << "Other";
}

Data Examples::inputs(int round) {
    m_round = round;
    Data::List inputs;
    for (const Variable* parameter : m_function.parameters)
        inputs.push_back(valueOf(parameter->type, true, round));
    Data::Map context;
    for (const Member& member : m_library.structures().context()->members) {
        if (!m_function.needs.members.contains(&member))
            continue;
        const bool isOptional = member.type.structure && member.type.structure->sort == Structure::Sort::Record;
        // Each later fighter is another, so that nobody is met only in a mirror.
        const int turn = round + (member.name == u"defender" || member.name == u"target" ? 1 + below(3) : 0);
        if (Data value = valueOf(member.type, isOptional, turn); !value.isEmpty())
            context.emplace_back(member.name, std::move(value));
    }
    inputs.emplace_back(context);
    return inputs;
}

double Examples::unit() {
    constexpr int steps = 1000;
    return below(steps) / double{steps};
}

double Examples::number() {
    static constexpr std::array usual{10.0, 3.0, 1.0, 25.0, 50.0, 2.0, 7.0, 100.0, 0.0, 0.5, 12.0, 0.25, 5.0, 40.0};
    return usual[below(m_round == 0 ? 2 : usual.size())];
}

Data Examples::valueOf(const Type& type, bool mayBeEmpty, int turn) {
    constexpr int oneIn = 7;
    if (mayBeEmpty && m_round % oneIn == oneIn - 1 && type.kind != Kind::Flag && type.kind != Kind::List &&
        below(2) == 0)
        return {};
    switch (type.kind) {
    case Kind::Nothing:
        break;
    case Kind::Number:
        return Data::fromNumber(number());
    case Kind::Flag:
    case Kind::MaybeFlag:
        return below(2) == 0;
    case Kind::Text:
        m_rounds = std::max(m_rounds, static_cast<int>(m_texts.size()));
        return m_texts[turn % m_texts.size()];
    case Kind::Id: {
        const std::vector<RecordId> ids = m_library.environment().finishedMembers(type.table);
        m_rounds = std::max(m_rounds, static_cast<int>(ids.size()));
        return ids.empty() ? Data() : ids[turn % ids.size()].text();
    }
    case Kind::Structure:
        return structureOf(*type.structure, turn);
    case Kind::List: {
        Data::List entries;
        for (const RecordId& id :
             type.table.isEmpty() ? std::vector<RecordId>() : m_library.environment().finishedMembers(type.table))
            entries.emplace_back(id.text());
        for (int count = type.table.isEmpty() ? (m_round + 2) % 5 : 0; count > 0; --count) {
            if (Data entry = valueOf(*type.element, false, below(1000)); !entry.isEmpty())
                entries.push_back(std::move(entry));
        }
        return entries;
    }
    }
    return {};
}

Data Examples::structureOf(Structure& structure, int turn) {
    if (&structure == m_library.structures().modifier())
        return modifier(false);
    const Type type = Type::of(&structure);
    const std::vector<Term>& examples = structure.examples;
    if (examples.empty()) {
        Data::Map id;
        if (!type.recordTable().isEmpty())
            id.emplace_back(fields::id.text(), "example");
        return filled(id, structure);
    }
    m_rounds = std::max(m_rounds, static_cast<int>(examples.size()));
    // After a round for each, they meet in other pairs.
    const std::size_t index = m_round < m_rounds ? turn % examples.size() : below(examples.size());
    Data value = m_library.structures().plain(examples[index], type, m_function.needs);
    return below(3) == 0 && m_round > 0 ? filled(std::move(value), structure) : value;
}

/// Gives values to what the project leaves empty, and turns some flags, so that their branches are taken too.
Data Examples::filled(Data value, Structure& structure) {
    for (const Member& member : structure.members) {
        if (!m_function.needs.members.contains(&member) || !member.ruledRecords.empty())
            continue;
        if (structure.sort == Structure::Sort::Map) {
            const auto named = m_function.needs.keys.find(&member);
            for (const QString& key : named == m_function.needs.keys.end() ? QStringList() : named->second) {
                if (value[key].isEmpty() && member.type.isNumeric())
                    value = value.with(key, valueOf(member.type, false, 0));
            }
        } else if (member.role == Member::Role::Changes) {
            value = value.with(member.name, Data::List{modifier(true), modifier(true)});
        } else if (member.type.isFlag() || (value[member.name].isEmpty() && member.role != Member::Role::Keys)) {
            value = value.with(member.name, valueOf(member.type, false, below(1000)));
        }
    }
    return value;
}

Data Examples::modifier(bool isChange) {
    static const QStringList operations{"add", "percent", "multiply", "divide", "highest", "lowest", "override"};
    const QString& operation = operations[below(isChange ? 3 : operations.size())];
    const bool isShare = operation == u"percent" || operation == u"divide";
    const double amount = operation == u"multiply" ? 1.5 : number() / (isShare ? 100 : 1);
    const Data modifier = Data().with("operation", operation).with("amount", Data::fromNumber(amount));
    return isChange ? modifier : modifier.with("stacks", std::array{1, 1, 2, 3, 0}[below(5)]);
}

} // namespace steelyard::code
