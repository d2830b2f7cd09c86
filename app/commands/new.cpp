#include "app/commands/commands.h"
#include "model/base/tr.h"
#include "model/links/kit_link.h"
#include "model/store/exchange_memory.h"
#include "model/store/location.h"
#include "model/store/presets.h"

#include <QDir>

namespace steelyard {
namespace {

QString answersOnOffer() {
    QStringList lines;
    for (const PresetQuestion& question : presetQuestions()) {
        QStringList ids;
        std::ranges::transform(question.answers, std::back_inserter(ids), &PresetAnswer::id);
        lines << question.id + u'=' + ids.join(u'|');
    }
    return lines.join(", ");
}

} // namespace

void runNew(Invocation& call) {
    const QString usualSource = sampleLocation("starter");
    QString out;
    QString source;
    QStringList given;
    call.positional("OUT", Tr::tr("A file if it ends in .steelyard, else a folder; never overwritten"), out);
    call.option("--from", "PROJECT",
                Tr::tr("The project to copy, or a game's folder to open (default %1)").arg(usualSource), source);
    call.options("--answer", "QUESTION=ANSWER", Tr::tr("Start from rule presets instead: %1").arg(answersOnOffer()),
                 given);
    call.parse();
    if (!source.isEmpty() && !given.isEmpty())
        refuse(Tr::tr("give --from or --answer, not both"));

    if (const std::optional<FoundGame> game = source.isEmpty() ? std::nullopt : findGame(source)) {
        const OpenedGame opened = require(openGame(*game));
        require(createGameProject(out, opened));
        for (const Problem& caveat : caveatProblems(opened.game))
            printError(Tr::tr("warning: %1").arg(caveat.message));
        return;
    }
    QHash<QString, QString> answers;
    for (const QString& text : given) {
        const auto [question, answer] = splitAtLastSign("--answer", text);
        answers.insert(question, answer);
    }
    const QString name = QFileInfo(QDir::cleanPath(out)).completeBaseName();
    require(createProject(out, require(given.isEmpty() ? readProject(source.isEmpty() ? usualSource : source)
                                                       : gameFromAnswers(name, answers))));
    require(copyMemories(source, out));
}

} // namespace steelyard
