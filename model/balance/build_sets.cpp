#include "model/balance/build_sets.h"

#include "model/project/builtin_ids.h"
#include "model/project/references.h"
#include "model/project/value_check.h"
#include "model/project/value_text.h"

#include <QRegularExpression>

#include <set>

namespace steelyard {
namespace {

QSet<QString> traitsOf(const Snapshot& snapshot, const Path& record) {
    static const QRegularExpression word(R"(\p{Lu}?\p{Ll}+|\p{L}+|\d+)");
    const Table& table = *snapshot.table(record.table);
    const Record& stored = *table.find(record.record);
    QSet<QString> traits;
    for (const QRegularExpressionMatch& match : word.globalMatch(record.record.text() + u' ' + table.titleOf(stored)))
        traits << "word " + match.captured().toCaseFolded();
    for (const FieldDef& field : table.schema().fields) {
        visitValue(record / field.id, field, table.value(stored, field),
                   [&](const Path&, const FieldDef& def, const Data& value) {
                       // A game may number its sets, but the built-in numbers are amounts.
                       if (value.isText() || value.isTrue() || (value.isInteger() && !field.builtIn))
                           traits << field.id.text() + u'.' + def.id.text() + u' ' + valueText(value);
                   });
    }
    return traits;
}

std::size_t sizeOf(const BuildSet& set) {
    std::size_t size = 0;
    for (const std::vector<int>& picks : set)
        size += picks.size();
    return size;
}

} // namespace

std::vector<BuildSet> likelySets(const Snapshot& snapshot, const BuildSpace& space) {
    QHash<QString, QSet<QString>> namedIn;
    const auto isOption = [](const Path& it) {
        return !it.record.isEmpty() &&
               (it.table == tables::items || it.table == tables::upgrades || it.table == tables::perks);
    };
    for (const Mention& mention : allMentions(snapshot, isOption)) {
        if (mention.form == MentionForm::Value || mention.form == MentionForm::MapKey)
            continue;
        const QString trait = "named in " + mention.where.text();
        namedIn[mention.target.text()] << trait;
        namedIn[mention.where.recordPath().text()] << trait;
    }
    const std::vector<BuildChoice>& choices = space.choices();
    std::map<QString, BuildSet> byTrait;
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
        const std::vector<BuildOption>& options = choices[choice].options;
        for (int pick = 1; pick <= std::ssize(options); ++pick) {
            const Path& record = options[pick - 1].record;
            for (const QString& trait : traitsOf(snapshot, record) + namedIn.value(record.text()))
                byTrait.try_emplace(trait, choices.size()).first->second[choice].push_back(pick);
        }
    }
    std::set<BuildSet> distinct;
    for (const auto& [trait, set] : byTrait) {
        if (std::ranges::count_if(set, [](const std::vector<int>& picks) { return !picks.empty(); }) > 1)
            distinct.insert(set);
    }
    std::vector<BuildSet> sets(distinct.begin(), distinct.end());
    std::ranges::stable_sort(sets, {}, sizeOf);
    return sets;
}

} // namespace steelyard
