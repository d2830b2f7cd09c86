#include "model/store/presets.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/store/local_names.h"
#include "model/store/location.h"
#include "model/store/text_form.h"

namespace steelyard {
namespace {

template <typename Entry>
Failure notAmong(const QString& id, const std::vector<Entry>& entries) {
    QStringList ids;
    std::ranges::transform(entries, std::back_inserter(ids), &Entry::id);
    return Failure{Tr::tr("\"%1\" is not one of: %2").arg(id, ids.join(", "))};
}

Result<Snapshot> withAnswer(const Snapshot& game, const PresetAnswer& answer) {
    Result<Snapshot> result = game;
    for (const auto& [place, value] : answer.values.map()) {
        const Result<Path> path = parsePath(place);
        if (!result || !path)
            return result ? path.error() : result;
        result = path->field.isEmpty() ? addRecord(*result, path->table, path->record, value)
                                       : setValue(*result, *path, value);
    }
    return result;
}

Result<Snapshot> trimmedSample(const PresetAnswer& answer, const Data& notes) {
    Result<Snapshot> game = readProject(sampleLocation(answer.sample));
    for (const auto& [table, kept] : answer.kept.map()) {
        if (!game)
            break;
        std::vector<RecordId> dropped;
        for (const RecordPtr& record : game->table(TableId(table))->records()) {
            if (std::ranges::count(kept.list(), Data(record->id.text())) == 0)
                dropped.push_back(record->id);
        }
        game = removeRecords(*game, TableId(table), dropped);
    }
    return game ? setAbout(*game, fields::notes, notes) : game;
}

} // namespace

std::vector<PresetQuestion> presetQuestions() {
    std::vector<PresetQuestion> questions;
    const Result<Data> file = readJsonFile(":/presets/questions.json");
    for (const Data& entry : file ? file->list() : Data::List()) {
        PresetQuestion& question = questions.emplace_back(entry[u"id"].text(), localName(entry[u"label"].text()));
        for (const Data& answer : entry[u"answers"].list())
            question.answers.push_back({answer[u"id"].text(), localName(answer[u"label"].text()),
                                        localName(answer[u"help"].text()), answer[u"values"], answer[u"sample"].text(),
                                        answer[u"keep"]});
    }
    return questions;
}

Result<Snapshot> gameFromAnswers(const QString& name, const QHash<QString, QString>& answers) {
    const std::vector<PresetQuestion> questions = presetQuestions();
    for (const QString& id : answers.keys()) {
        if (std::ranges::count(questions, id, &PresetQuestion::id) == 0)
            return notAmong(id, questions);
    }
    Result<Snapshot> game = readTextForm(":/presets/game");
    for (const PresetQuestion& question : questions) {
        const QString id = answers.value(question.id, question.answers.front().id);
        const auto answer = std::ranges::find(question.answers, id, &PresetAnswer::id);
        if (answer == question.answers.end())
            return Failure{question.id + ": " + notAmong(id, question.answers).text()};
        if (!answer->sample.isEmpty() && game)
            game = trimmedSample(*answer, game->about()[fields::notes.text()]);
        game = game ? withAnswer(*game, *answer) : game;
        if (answer->sample.isEmpty())
            continue;
        if (answers.size() > 1)
            return Failure{
                Tr::tr("%1 has rules of its own, so the other questions do not apply").arg(question.id + u'=' + id)};
        break;
    }
    return game ? setAbout(withLocalNames(*game), fields::name, name) : game;
}

} // namespace steelyard
