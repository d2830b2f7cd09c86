#pragma once

#include "model/base/data.h"
#include "model/base/result.h"

#include <QStringList>

#include <memory>

namespace CLI {
class App;
}

namespace steelyard {

enum class ExitStatus { Done = 0, CheckFailed = 1, BadInput = 2 };

/// Ends a command early. The message, if any, goes to standard error.
struct CommandExit {
    ExitStatus status = ExitStatus::BadInput;
    QString message;
};

[[noreturn]] inline void refuse(const QString& message) {
    throw CommandExit{ExitStatus::BadInput, message};
}

inline void require(const Result<void>& status) {
    if (!status)
        refuse(status.error().text());
}

template <typename T>
T require(Result<T> result) {
    if (!result)
        refuse(result.error().text());
    return std::move(*result);
}

enum class Need { Required, Optional };

/// One command's arguments. The command declares where each goes, then calls parse().
class Invocation {
public:
    Invocation(const QString& command, const QString& summary, QStringList arguments);
    ~Invocation();

    void positional(const QString& name, const QString& help, QString& value, Need need = Need::Required);
    void positionals(const QString& name, const QString& help, QStringList& values, Need need = Need::Required);
    void option(const QString& name, const QString& valueName, const QString& help, QString& value,
                Need need = Need::Optional);
    /// An option that may be given several times.
    void options(const QString& name, const QString& valueName, const QString& help, QStringList& values);
    void flag(const QString& name, const QString& help, bool& value);
    /// Throws CommandExit for bad usage, and after printing the help.
    void parse();

private:
    std::unique_ptr<CLI::App> m_parser;
    QStringList m_arguments;
};

/// An option's value as a whole number within limits.
qint64 wholeNumber(const QString& option, const QString& text, qint64 least, qint64 most);

[[noreturn]] void refuseChoice(const QString& option, const QString& text, const QStringList& names);

/// An option's value as one of several.
template <typename T>
T choiceNamed(const QString& option, const QString& text, const std::vector<std::pair<QString, T>>& choices) {
    QStringList names;
    for (const auto& [name, choice] : choices) {
        if (name == text)
            return choice;
        names << name;
    }
    refuseChoice(option, text, names);
}

/// `NAME=VALUE`, where the name may have an `=` of its own.
std::pair<QString, QString> splitAtLastSign(const QString& option, const QString& text);

// Always UTF-8. Each adds a line break.
void printLine(const QString& text);
/// In columns, as wide as their longest cells.
void printTable(const std::vector<QStringList>& rows);
void printJson(const Data& object);
void printError(const QString& text);

} // namespace steelyard
