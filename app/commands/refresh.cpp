#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/checks/problems.h"
#include "model/links/link_export.h"
#include "model/links/link_refresh.h"

namespace steelyard {
namespace {

QStringList textsOf(const std::vector<FileChange>& changes) {
    QStringList texts;
    for (const FileChange& change : changes)
        texts << change.text();
    return texts;
}

} // namespace

void runRefresh(Invocation& call) {
    Writing writing(call);
    QStringList profiles;
    QString take;
    bool isTrial = false;
    bool asJson = false;
    RefreshRequest request;
    call.options("--profile", "ID", Tr::tr("Only this linked profile; may be given several times"), profiles);
    call.option("--take", "file|project", Tr::tr("The side that wins where both have changed a value"), take);
    call.flag("--dry-run", Tr::tr("List what has changed in the files, and change nothing"), isTrial);
    call.flag("--force", Tr::tr("Keep bad cells as they are, flagged as problems"), request.keepsFaults);
    call.flag("--json", Tr::tr("Print one JSON object"), asJson);
    call.parse();
    if (!take.isEmpty())
        request.choose =
            [side = choiceNamed<LinkSide>("--take", take, {{"file", LinkSide::File}, {"project", LinkSide::Project}})](
                const FileChange&) { return side; };

    const std::unique_ptr<Document> document = writing.open();
    profiles.removeDuplicates();
    std::optional<Refreshed> done;
    require(document->apply(Tr::tr("Refresh from the game's files"), [&](const Snapshot& now) -> Result<Snapshot> {
        std::vector<RecordId> ids =
            profiles.isEmpty() ? linkedProfiles(now) : std::vector<RecordId>(profiles.begin(), profiles.end());
        if (ids.empty())
            return fileFailure(document->location(),
                               Tr::tr("the project has no linked files; import one with --make-profile"));
        Evaluator evaluator;
        done = require(refreshLinks(evaluator, now, ids, document->location(), request));
        if (!done->conflicts.empty())
            return refusalFor(
                QStringList{
                    Tr::tr("These were changed on both sides. Choose a side with --take file or --take project:")} +
                textsOf(done->conflicts));
        return isTrial ? now : done->after;
    }));
    if (!isTrial)
        require(rememberAll(document->location(), done->memories));
    for (const QString& note : done->notes)
        printError(note);
    if (asJson)
        return printJson(Data::Map{{"added", done->added},
                                   {"changed", done->changed},
                                   {"removed", done->removed},
                                   {"changes", textList(textsOf(done->taken))},
                                   {"notes", textList(done->notes)}});
    for (const FileChange& change : done->taken)
        printLine(change.path.text() + ": " + change.inProject + " → " + change.inFile);
    printLine(done->summary());
}

void runPlaces(Invocation& call) {
    Reading reading(call);
    QString id;
    call.positional("PROFILE", Tr::tr("A profile that links files"), id);
    call.parse();
    const Snapshot snapshot = reading.snapshot();
    const Profile profile = require(readProfile(snapshot, RecordId(id)));
    if (!profile.isLinked())
        reading.fail(profile.place.text() + ": " +
                     Tr::tr("this profile has no linked files; read its files back with import --profile"));
    Evaluator evaluator = reading.evaluator();
    const ExportPlace home{folderOf(profile, reading.location()), reading.location(),
                           require(profileMemories(reading.location()))};
    Data::List listed;
    for (const LinkedPlace& place : require(linkedPlaces(evaluator, snapshot, profile, home))) {
        if (reading.wantsJson())
            listed.emplace_back(Data::Map{{"place", place.place}, {"path", place.path.text()}});
        else
            printLine(place.place + u'\t' + place.path.text());
    }
    if (reading.wantsJson())
        printJson(Data::Map{{"places", listed}});
}

} // namespace steelyard
