#include "model/kits/held_record.h"

#include "model/base/number_text.h"
#include "model/kits/same_meaning.h"
#include "model/project/cell_formula.h"
#include "model/project/value_text.h"

namespace steelyard {

Path HeldRecord::pathOf(const QString& place) const {
    Path path = m_path;
    for (const QString& key : place.split(u'/', Qt::SkipEmptyParts))
        path = path / key;
    return path;
}

Data HeldRecord::value(const QString& place) const {
    const Path path = pathOf(place);
    const Table& table = *m_project.table(path.table);
    const FieldDef* def = table.schema().field(path.field);
    Data stored = def ? table.inheritedValue(*table.find(path.record), *def) : Data();
    for (const QString& key : path.keys)
        stored = Data(stored[key]);
    if (!isCellFormula(stored) && (!def || def->type != FieldType::Computed))
        return stored;
    const Result<Answer> answer = Evaluator().valueAt(m_project, path);
    if (!answer)
        refuse(place, answer.error().textWithinField());
    return toData(answer->value);
}

QString HeldRecord::text(const QString& place) const {
    return valueText(value(place));
}

bool HeldRecord::flag(const QString& place) const {
    return value(place).isTrue();
}

double HeldRecord::number(const QString& place, double ifEmpty) const {
    const Data stored = value(place);
    if (stored.isEmpty() || stored.isNumber())
        return stored.isEmpty() ? ifEmpty : stored.number();
    const std::optional<Value> fixed = fixedValue(place, valueText(stored));
    if (!fixed || !fixed->isNumeric())
        refuse(place, Tr::tr("the game's files need a plain number here"));
    return fixed->number();
}

qint64 HeldRecord::whole(const QString& place, double ifEmpty, double lowest, double scale) const {
    constexpr double largest = 1e15;
    const double scaled = withoutNoise(number(place, ifEmpty) * scale);
    if (scaled != std::floor(scaled) || std::abs(scaled) > largest)
        refuse(place, scale == 1 ? Tr::tr("the game's files need a whole number here")
                                 : Tr::tr("the game's files need a whole percentage here"));
    if (scaled < lowest)
        refuse(place, Tr::tr("the game's files need at least %1 here").arg(numberText(lowest / scale)));
    return static_cast<qint64>(scaled);
}

QStringList HeldRecord::entries(const QString& place) const {
    const Data stored = value(place);
    QStringList places;
    for (std::size_t position = 1; position <= stored.list().size(); ++position)
        places << place + u'/' + QString::number(position);
    for (const auto& entry : stored.map())
        places << place + u'/' + entry.first;
    return places;
}

std::optional<Value> HeldRecord::fixedValue(const QString& place, const QString& formula) const {
    return fixedValueAt(m_project, pathOf(place), formula);
}

void HeldRecord::refuse(const QString& place, const QString& cause) const {
    throw Failure{ErrorKind::BadValue, cause, pathOf(place).text()};
}

std::vector<Problem> HeldRecord::differencesFrom(const Snapshot& game) const {
    static const QSet<FieldId> onlyShown{fields::basedOn, fields::draft, FieldId("icon"), FieldId("rarity")};
    std::vector<Problem> problems;
    for (const FieldDef& def : game.table(m_path.table)->schema().fields) {
        if (def.type == FieldType::Computed || m_vouched.contains(def.id) || onlyShown.contains(def.id) ||
            !m_project.table(m_path.table)->schema().field(def.id))
            continue;
        if (std::optional<Problem> difference = differenceInMeaning(m_project, game, m_path / def.id))
            problems.push_back(std::move(*difference));
    }
    return problems;
}

} // namespace steelyard
