#include "app/commands/commands.h"
#include "app/commands/explanation_output.h"
#include "app/commands/project_access.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/journeys/kill_reward.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

std::pair<QString, QString> splitChoice(const QString& option, const QString& text) {
    const qsizetype sign = text.indexOf(u'=');
    if (sign < 1)
        refuse(option + ": " + Tr::tr("write it as %1").arg("NAME=VALUE"));
    return {text.left(sign), text.mid(sign + 1)};
}

Data rewardJson(const KillReward& reward) {
    Data::Map values;
    for (const KillReward::Input& input : reward.inputs)
        values.emplace_back(input.name, toData(input.value));
    Data::List tracks;
    for (const KillReward::Award& award : reward.awards) {
        tracks.emplace_back(Data::Map{{"track", award.track.text()},
                                      {"level", Data::fromNumber(award.level)},
                                      {"xp", Data::fromNumber(award.xp)},
                                      {"needed", award.needed ? Data::fromNumber(*award.needed) : Data()},
                                      {"steps", explanationJson(award.steps)[u"parts"]}});
    }
    return Data::Map{{"values", values}, {"tracks", tracks}};
}

} // namespace

void runReward(Invocation& call) {
    Reading reading(call);
    QString id;
    QString activity = "1";
    QStringList levels;
    QStringList values;
    QStringList perks;
    bool explain = false;
    call.positional("JOURNEY", Tr::tr("The journey's id"), id);
    call.option("--activity", "N", Tr::tr("Which of its activities, counted from 1"), activity);
    call.options("--level", "TRACK=N", Tr::tr("The player's level on a track"), levels);
    call.options("--value", "NAME=FORMULA", Tr::tr("In place of one of the activity's or the journey's values"),
                 values);
    call.options("--perk", "ID", Tr::tr("Gives the player a rank of a perk"), perks);
    call.flag("--explain", Tr::tr("Show the steps and sources behind each value"), explain);
    call.parse();

    KillQuestion question{RecordId(id),
                          static_cast<std::size_t>(wholeNumber("--activity", activity, 1, 1'000'000) - 1)};
    for (const QString& text : levels) {
        const auto [track, level] = splitChoice("--level", text);
        question.levels[RecordId(track)] = static_cast<double>(wholeNumber("--level", level, 0, 1'000'000));
    }
    for (const QString& text : values)
        question.values.insert(splitChoice("--value", text));
    for (const QString& perk : perks)
        ++question.ranks[RecordId(perk)];
    Evaluator evaluator = reading.evaluator();
    const KillReward reward = reading.require(killReward(evaluator, reading.snapshot(), question));
    if (reading.wantsJson()) {
        printJson(rewardJson(reward).with("journey", id));
        return;
    }
    QStringList lines;
    for (const KillReward::Input& input : reward.inputs)
        lines << input.name + " = " + input.value.displayText();
    for (const KillReward::Award& award : reward.awards) {
        lines << QString() << awardText(award);
        for (const Explanation& step : award.steps.parts)
            appendExplanation(explain ? step : Explanation{step.label, step.value}, 1, lines);
    }
    std::ranges::for_each(lines, printLine);
}

} // namespace steelyard
