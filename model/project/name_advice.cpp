#include "model/project/name_advice.h"

#include "model/base/tr.h"
#include "model/excel/cell_homes.h"
#include "model/formula/builtins.h"
#include "model/formula/lexer.h"
#include "model/project/context_names.h"
#include "model/project/editing.h"

#include <QRegularExpression>

#include <numeric>

namespace steelyard {
namespace {

/// Where several things have one name, the first of these is meant.
enum class Nearness { Local, OwnField, Row, BuiltInField, Global, OnlySuggested };

struct Spelling {
    QString id;
    QString title;
    Nearness nearness = Nearness::Global;
    QString owner; ///< What must stand before it, if it cannot stand alone.

    QString written() const { return owner.isEmpty() ? id : owner + memberText(id); }
};

/// Lists all that could stand where an unknown name does.
class SpellingFinder {
public:
    SpellingFinder(const Snapshot& snapshot, const FormulaSite& site)
        : m_snapshot(snapshot), m_site(site), m_subject(subjectOf(snapshot, site)) {}

    std::vector<Spelling> find(const UnknownName& name) {
        m_found.clear();
        if (name.kind == UnknownName::Kind::Function)
            addFunctions();
        else if (name.kind == UnknownName::Kind::Alone)
            addBareNames(name.locals);
        else
            addMembers(name.owner, {});
        return std::move(m_found);
    }

private:
    void addRecords(const TableId& id, Nearness nearness, const QString& owner) {
        constexpr std::size_t mostRecords = 5000;
        const Table* table = m_snapshot.table(id);
        for (std::size_t i = 0; table && i < std::min(table->records().size(), mostRecords); ++i)
            m_found.push_back({table->records()[i]->id.text(), table->titleOf(*table->records()[i]), nearness, owner});
    }

    void addFields(const std::vector<FieldDef>& defs, const QString& owner) {
        for (const FieldDef& def : defs)
            m_found.push_back(
                {def.id.text(), def.label, def.builtIn ? Nearness::BuiltInField : Nearness::OwnField, owner});
    }

    void addRowNames(const TableId& table, const QString& owner) {
        for (const QString& name : rowNames(m_snapshot, table)) {
            const Record* stat = m_snapshot.record(tables::stats, RecordId(name));
            m_found.push_back(
                {name, stat ? m_snapshot.table(tables::stats)->titleOf(*stat) : Tr::tr("Level"), Nearness::Row, owner});
        }
    }

    void addMembers(const Shape& shape, const QString& owner) {
        const Table* table = m_snapshot.table(shape.isFighter() ? tables::characters : shape.table);
        if (shape.isFighter() || (table && shape.kind == Shape::Kind::Record)) {
            addFields(table->schema().fields, owner);
            addRowNames(table->id(), owner);
        }
        if (table && shape.kind == Shape::Kind::Record) {
            addFields(table->schema().derived, owner);
            for (const FieldId& field : {fields::id, fields::rowNumber, fields::above, fields::below})
                m_found.push_back({field.text(), {}, Nearness::Global, owner});
        }
        if (shape.kind == Shape::Kind::Table)
            addRecords(shape.table, Nearness::Global, owner);
        if (shape.kind == Shape::Kind::Composite) {
            addFields(shape.def->type == FieldType::SubRecord ? shape.def->parts : std::vector<FieldDef>(), owner);
            addRecords(shape.def->keyTable, Nearness::Row, owner);
        }
    }

    void addFunctions() {
        for (const Builtin& builtin : builtins())
            m_found.push_back({builtin.name});
        addRecords(tables::formulas, Nearness::Global, {});
    }

    void addOwnRow(const Table& table, std::span<const Context> contexts) {
        const std::size_t first = m_found.size();
        addMembers({Shape::Kind::Record, table.id()}, "this");
        for (Spelling& spelling : std::span(m_found).subspan(first)) {
            const FieldDef* def = table.schema().field(FieldId(spelling.id));
            const RecordId id(spelling.id);
            const bool isHidden = m_snapshot.record(tables::constants, id) || m_snapshot.record(tables::formulas, id) ||
                                  m_snapshot.table(TableId(spelling.id)) || findContextName(contexts, spelling.id);
            const bool isBare = def ? isOwnFieldInScope(m_snapshot, m_subject, *def, contexts)
                                    : !isHidden && !table.schema().derivedField(FieldId(spelling.id));
            if (spelling.nearness == Nearness::Row && !seesRowNames(m_site.def))
                spelling.owner = findContextName(contexts, "owner") ? "owner" : "this";
            else if (isBare && isBareName(spelling.id))
                spelling.owner.clear();
        }
    }

    void addBareNames(const QStringList& locals) {
        const std::vector<Context> contexts = m_site.def ? m_site.def->contexts : std::vector<Context>();
        for (const QString& local : locals)
            m_found.push_back({local, {}, Nearness::Local});
        if (const Table* table = m_snapshot.table(m_subject.table))
            addOwnRow(*table, contexts);
        for (const Context context : contexts)
            addFields(contextNames(context), {});
        const std::size_t first = m_found.size();
        for (const TableId& table : {tables::constants, tables::formulas})
            addRecords(table, Nearness::Global, table.text());
        for (Spelling& spelling : std::span(m_found).subspan(first))
            spelling.owner = isBareName(spelling.id) ? QString() : spelling.owner;
        for (const auto& table : m_snapshot.tables()) {
            if (table->schema().group != TableGroup::Hidden)
                m_found.push_back({table->id().text(), table->schema().label});
        }
        for (const QString& name : builtinConstantNames())
            m_found.push_back({name});
        // In an attack, a bare stat could be either fighter's.
        const bool isInAttack = findContextName(contexts, "attacker") != nullptr;
        if (!isInAttack && !findContextName(contexts, "owner"))
            return;
        const std::size_t firstStat = m_found.size();
        addRowNames(tables::characters, isInAttack ? "attacker" : "owner");
        for (Spelling& spelling : std::span(m_found).subspan(firstStat))
            spelling.nearness = isInAttack ? Nearness::OnlySuggested : Nearness::Global;
    }

    const Snapshot& m_snapshot;
    const FormulaSite& m_site;
    Path m_subject;
    std::vector<Spelling> m_found;
};

/// The nearest of those that are spelt alike, with no repeats.
std::vector<Spelling> namesakesAmong(std::vector<Spelling> spellings, const QString& name) {
    const QString loose = looseName(name);
    std::erase_if(spellings, [&](const Spelling& it) {
        return loose.isEmpty() || (looseName(it.id) != loose && looseName(it.title) != loose);
    });
    const auto rank = [&name](const Spelling& it) { return std::pair(it.nearness, it.title != name); };
    std::vector<Spelling> nearest;
    for (const Spelling& spelling : spellings) {
        if (rank(spelling) == rank(std::ranges::min(spellings, {}, rank)) &&
            std::ranges::count(nearest, spelling.written(), &Spelling::written) == 0)
            nearest.push_back(spelling);
    }
    return nearest;
}

/// How many letters must be added, dropped, changed or swapped.
qsizetype slipsBetween(const QString& a, const QString& b) {
    std::vector<qsizetype> earlier;
    std::vector<qsizetype> last;
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        earlier = std::exchange(last, row);
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], earlier[j - 2] + 1);
        }
    }
    return row.back();
}

QString nearestOf(const std::vector<Spelling>& spellings, const QString& name) {
    constexpr qsizetype longest = 60;
    const QString loose = looseName(name.left(longest));
    qsizetype fewest = (loose.size() + 1) / 3 + 1;
    QString nearest;
    for (const Spelling& spelling : spellings) {
        for (const QString& other : {looseName(spelling.id), looseName(spelling.title)}) {
            if (other.isEmpty() || std::abs(other.size() - loose.size()) >= fewest)
                continue;
            if (const qsizetype slips = slipsBetween(loose, other); slips < fewest)
                std::tie(fewest, nearest) = std::pair(slips, spelling.written());
        }
    }
    return nearest;
}

QString adviceOn(const UnknownName& name, const std::vector<Spelling>& spellings, const QString& source) {
    const bool isExcels =
        name.kind == UnknownName::Kind::Function && excelFunctionNames().contains(name.text.toUpper());
    if (isExcels && !source.trimmed().startsWith(u'='))
        return Tr::tr("to write as in Excel, start the formula with =");
    QStringList meant;
    for (const Spelling& spelling : namesakesAmong(spellings, name.text))
        meant << spelling.written();
    if (meant.isEmpty() && name.kind == UnknownName::Kind::Alone && name.text.front().isUpper() &&
        parseCellPlace(name.text))
        return Tr::tr("cells have no addresses here, so write the column's name");
    const QString nearest = meant.isEmpty() ? nearestOf(spellings, name.text) : meant.mid(0, 4).join(" / ");
    return nearest.isEmpty() ? QString() : Tr::tr("did you mean %1?").arg(nearest);
}

void writeInPlace(QString& source, const UnknownName& name, const Spelling& spelling) {
    if (name.kind == UnknownName::Kind::Member) {
        const qsizetype dot = source.lastIndexOf(u'.', name.span.start);
        source.replace(dot, name.span.end() - dot, memberText(spelling.id));
    } else {
        source.replace(name.span.start, name.span.length,
                       name.kind == UnknownName::Kind::Quoted ? quotedText(spelling.id) : spelling.written());
    }
}

} // namespace

QString respelt(const Snapshot& snapshot, const FormulaSite& site, QString source) {
    // What follows a dot is known only once what precedes it is.
    constexpr int longestChain = 8;
    SpellingFinder finder(snapshot, site);
    QString before;
    for (int pass = 0; pass < longestChain && std::exchange(before, source) != source; ++pass) {
        std::vector<UnknownName> names = bindFormula(snapshot, site, source).unknown;
        std::ranges::sort(names, std::greater(), [](const UnknownName& it) { return it.span.start; });
        const auto repeats = std::ranges::unique(names, {}, &UnknownName::span);
        names.erase(repeats.begin(), repeats.end());
        for (const UnknownName& name : names) {
            const std::vector<Spelling> meant = namesakesAmong(finder.find(name), name.text);
            if (meant.size() == 1 && meant.front().nearness != Nearness::OnlySuggested)
                writeInPlace(source, name, meant.front());
        }
    }
    return source;
}

QString withTitlesJoined(const Snapshot& snapshot, const FormulaSite& site, const QString& text) {
    std::vector<Spelling> spellings = SpellingFinder(snapshot, site).find({});
    for (const auto& table : snapshot.tables()) {
        for (const FieldDef& def : table->schema().fields)
            spellings.push_back({def.id.text(), def.builtIn ? QString() : def.label});
    }
    QStringList titles;
    for (const Spelling& spelling : spellings) {
        if (!isPlainName(spelling.title) && isPlainName(idFromName(spelling.title)) &&
            text.contains(spelling.title, Qt::CaseInsensitive))
            titles << spelling.title;
    }
    std::ranges::sort(titles, std::greater(), &QString::size);
    QString joined = text;
    for (const QString& title : titles) {
        // Text in quotes and in square brackets is passed over.
        joined.replace(
            QRegularExpression(
                R"((?:"[^"]*"|\[[^\]]*\])(*SKIP)(*F)|(?<!\w))" + QRegularExpression::escape(title) + R"((?!\w))",
                QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption),
            idFromName(title));
    }
    return joined;
}

std::vector<Failure> formulaErrors(const Snapshot& snapshot, const FormulaSite& site, const QString& source) {
    constexpr std::size_t mostAdvised = 3;
    Binding binding = bindFormula(snapshot, site, source);
    for (const UnknownName& name : std::span(binding.unknown).first(std::min(binding.unknown.size(), mostAdvised))) {
        const QString advice = adviceOn(name, SpellingFinder(snapshot, site).find(name), source);
        Failure& error = *std::ranges::find(binding.errors, name.span, &Failure::span);
        if (!advice.isEmpty() && !error.cause.contains(u';'))
            error.cause += "; " + advice;
    }
    return std::move(binding.errors);
}

} // namespace steelyard
