#include "app/commands/invocation.h"

#include "model/base/json.h"
#include "model/base/tr.h"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace steelyard {
namespace {

// CLI11 splits a value in square brackets, and takes some that start with a dash for options. Values pass through
// it behind this mark, so they arrive as typed.
constexpr QChar valueMark = u'\x01';

QString unmarked(const std::string& text) {
    QString value = QString::fromStdString(text);
    return value.startsWith(valueMark) ? value.mid(1) : value;
}

void writeLine(std::FILE* stream, const QByteArray& bytes) {
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fputc('\n', stream);
}

CLI::Option* addValues(CLI::App& parser, const QString& name, const QString& help, QStringList& values) {
    const auto store = [&values](const std::vector<std::string>& texts) {
        for (const std::string& text : texts)
            values << unmarked(text);
    };
    return parser.add_option_function<std::vector<std::string>>(name.toStdString(), store, help.toStdString());
}

CLI::Option* addValue(CLI::App& parser, const QString& name, const QString& help, QString& value) {
    const auto store = [&value](const std::string& text) { value = unmarked(text); };
    return parser.add_option_function<std::string>(name.toStdString(), store, help.toStdString());
}

} // namespace

Invocation::Invocation(const QString& command, const QString& summary, QStringList arguments)
    : m_parser(std::make_unique<CLI::App>(summary.toStdString(), "steelyard " + command.toStdString())),
      m_arguments(std::move(arguments)) {
    m_parser->set_help_flag("-h,--help", Tr::tr("Show this help").toStdString());
    m_parser->allow_windows_style_options(false);
    m_parser->get_formatter()->label("REQUIRED", "");
}

Invocation::~Invocation() = default;

void Invocation::positional(const QString& name, const QString& help, QString& value, Need need) {
    addValue(*m_parser, name, help, value)->type_name("")->required(need == Need::Required);
}

void Invocation::positionals(const QString& name, const QString& help, QStringList& values, Need need) {
    addValues(*m_parser, name, help, values)->type_name("")->required(need == Need::Required);
}

void Invocation::option(const QString& name, const QString& valueName, const QString& help, QString& value, Need need) {
    addValue(*m_parser, name, help, value)->type_name(valueName.toStdString())->required(need == Need::Required);
}

void Invocation::options(const QString& name, const QString& valueName, const QString& help, QStringList& values) {
    addValues(*m_parser, name, help, values)->type_name(valueName.toStdString())->allow_extra_args(false);
}

void Invocation::flag(const QString& name, const QString& help, bool& value) {
    m_parser->add_flag(name.toStdString(), value, help.toStdString());
}

void Invocation::parse() {
    std::vector<std::string> arguments;
    bool optionsEnded = false;
    for (const QString& argument : m_arguments) {
        if (argument == u"--" && !std::exchange(optionsEnded, true))
            continue;
        const bool isOption = !optionsEnded && (argument.startsWith(u"--") || argument == u"-h");
        arguments.insert(arguments.begin(), (isOption ? argument : valueMark + argument).toStdString());
    }
    try {
        m_parser->parse(arguments);
    } catch (const CLI::CallForHelp&) {
        printLine(QString::fromStdString(m_parser->help()).trimmed());
        throw CommandExit{ExitStatus::Done, {}};
    } catch (const CLI::ParseError& error) {
        refuse(QString::fromUtf8(error.what()).remove(valueMark) + u'\n' +
               Tr::tr("See: %1 --help").arg(QString::fromStdString(m_parser->get_name())));
    }
}

qint64 wholeNumber(const QString& option, const QString& text, qint64 least, qint64 most) {
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (!isNumber || number < least || number > most) {
        refuse(Tr::tr("%1 takes a whole number from %2 to %3, not \"%4\"")
                   .arg(option, QString::number(least), QString::number(most), text));
    }
    return number;
}

void refuseChoice(const QString& option, const QString& text, const QStringList& names) {
    refuse(option + ": " + Tr::tr("\"%1\" is not one of: %2").arg(text, names.join(", ")));
}

std::pair<QString, QString> splitAtLastSign(const QString& option, const QString& text) {
    const qsizetype sign = text.lastIndexOf(u'=');
    if (sign < 0)
        refuse(Tr::tr("%1 needs an = sign in \"%2\"").arg(option, text));
    return {text.left(sign), text.mid(sign + 1)};
}

void printLine(const QString& text) {
    writeLine(stdout, text.toUtf8());
}

void printTable(const std::vector<QStringList>& rows) {
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 3) : row[column];
        printLine(line);
    }
}

void printJson(const Data& object) {
    writeLine(stdout, toJson(object, JsonLayout::Compact));
}

void printError(const QString& text) {
    writeLine(stderr, text.toUtf8());
}

} // namespace steelyard
