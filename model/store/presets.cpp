#include "model/store/presets.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/store/local_names.h"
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

} // namespace

std::vector<PresetQuestion> presetQuestions() {
    std::vector<PresetQuestion> questions;
    const Result<Data> file = readJsonFile(":/presets/questions.json");
    for (const Data& entry : file ? file->list() : Data::List()) {
        PresetQuestion& question = questions.emplace_back(entry[u"id"].text(), localName(entry[u"label"].text()));
        for (const Data& answer : entry[u"answers"].list())
            question.answers.push_back({answer[u"id"].text(), localName(answer[u"label"].text()),
                                        localName(answer[u"help"].text()), answer[u"values"]});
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
        game = game ? withAnswer(*game, *answer) : game;
    }
    return game ? setAbout(withLocalNames(*game), fields::name, name) : game;
}

} // namespace steelyard
