// Exports a project's rules, and hands them to the real compilers.
#pragma once

#include "model/export/code_export.h"
#include "tests/app/program.h"
#include "tests/support/exchange.h"

#include <QtEndian>

namespace steelyard::test {

inline const QStringList codeLanguages{"csharp", "gdscript", "lua"};

inline Result<PreparedExport> codeOf(const Snapshot& game, const QString& language, const QString& folder) {
    const ExportFormat& format =
        *std::ranges::find(codeFormats(), language, &std::pair<QString, const ExportFormat*>::first)->second;
    Evaluator evaluator;
    return prepareCode(evaluator, game, format, QDir(folder).filePath(usualCodeFileName(format)));
}

/// Gives the warnings.
inline QStringList writeCode(const Snapshot& game, const QString& language, const QString& folder) {
    const PreparedExport code = must(codeOf(game, language, folder));
    must(writeOutput(code.files));
    return code.warnings;
}

inline QString godotCommand(const QString& script) {
    return "HOME=$PWD godot3-server --no-window -s " + script +
           " 2>&1 | grep -v -e '^Godot Engine' -e '^ *$' -e locale -e translation.cpp";
}

/// What the self-test prints. Lua's is run by the oldest and the newest Lua, whose numbers differ.
inline QString selfTestOutput(const QString& language, const QString& folder) {
    const QHash<QString, QString> commands{
        {"csharp",
         "mcs -langversion:6 -warnaserror -d:STEELYARD_SELF_TEST -out:test.exe Rules*.cs 2>&1 && mono test.exe"},
        {"gdscript", godotCommand("rules_selftest.gd")},
        {"lua", "(lua5.1 rules_selftest.lua; lua5.4 rules_selftest.lua) 2>&1 | uniq"}};
    return runProgram("bash", {"-c", commands[language]}, folder).out.trimmed();
}

inline Data casesIn(const QString& language, const QString& folder) {
    return must(
        readJsonFile(folder + (language == u"csharp" ? "/RulesCases.json" : "/rules_cases.json")))[u"functions"];
}

/// Whether the code compiles, and gives Steelyard's result in every case.
inline testing::AssertionResult passesSelfTest(const QString& language, const QString& folder) {
    std::size_t count = 0;
    for (const Data functions = casesIn(language, folder); const Data& function : functions.list())
        count += function[u"cases"].list().size();
    const QString printed = selfTestOutput(language, folder);
    if (count > 0 && printed == QString("%1 cases, 0 failed").arg(count))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << (language + ": " + printed.left(3000)).toStdString();
}

/// What these calls of the rules give, a line each. Their arguments are numbers.
inline QStringList resultsOf(const QStringList& calls, const QString& language, const Scratch& scratch) {
    const auto each = [&calls](const QString& line) {
        QString lines;
        for (const QString& call : calls)
            lines += line.arg(call) + u'\n';
        return lines;
    };
    QString command = "lua5.4 calls.lua";
    if (language == u"lua") {
        scratch.write(
            "calls.lua",
            ("local rules = dofile('rules.lua')\n" + each("print(string.format('%.17g', rules.%1))")).toUtf8());
    } else if (language == u"csharp") {
        scratch.write("Calls.cs", ("class Calls { static void Main() {\n" +
                                   each("System.Console.WriteLine(Rules.%1.ToString(\"R\"));") + "} }")
                                      .toUtf8());
        command = "mcs -out:calls.exe Rules.cs Calls.cs && mono calls.exe";
    } else {
        scratch.write("calls.gd", ("extends SceneTree\nconst Rules = preload('rules.gd')\nfunc _init():\n" +
                                   each("\tprint(var2bytes(float(Rules.%1)).hex_encode())") + "\tquit()\n")
                                      .toUtf8());
        command = godotCommand("calls.gd");
    }
    QStringList lines = shell(command, scratch / "").split(u'\n');
    // Godot prints no more than a few digits, so it gives the bytes: a header, and a float or a double.
    for (qsizetype i = 0; language == u"gdscript" && i < lines.size(); ++i) {
        const QByteArray bytes = QByteArray::fromHex(lines[i].toLatin1()).mid(4);
        lines[i] = numberText(bytes.size() == 4 ? qFromLittleEndian<float>(bytes.data())
                                                : qFromLittleEndian<double>(bytes.data()));
    }
    return lines;
}

} // namespace steelyard::test
