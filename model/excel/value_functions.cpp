#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/excel/translator.h"
#include "model/formula/lexer.h"

namespace steelyard {
namespace {

constexpr ValueKinds roundedNumbers = ValueKind::Number | ValueKind::Fraction;

QStringList textsOf(Translator& translator, ExcelArguments arguments, const ExcelFunction& function) {
    QStringList texts;
    for (std::size_t i = 0; i < arguments.size(); ++i)
        texts << (function.takesAt(i) == u'n' ? translator.number(arguments[i]) : translator.value(arguments[i])).text;
    return texts;
}

/// One that a function of ours matches, argument for argument. In `takes`, `n` is a number and `v` any value.
ExcelFunction renamed(const QString& name, const QString& ours, int fewest, const QString& takes, ValueKinds kinds) {
    ExcelFunction function{name, fewest, static_cast<int>(takes.size()), takes};
    function.translate = [ours, kinds, function](Translator& translator, ExcelArguments arguments) {
        return Phrase::call(ours, textsOf(translator, arguments, function), kinds);
    };
    return function;
}

/// One that is written out by a pattern, with %1 and so on for its arguments.
ExcelFunction spelt(const QString& name, const QString& takes, const QString& pattern, ValueKinds kinds,
                    Binds binds = Binds::Whole) {
    const int count = static_cast<int>(takes.size());
    return {name, count, count, takes.isEmpty() ? "v" : takes, [=](Translator& translator, ExcelArguments arguments) {
                QString text;
                for (qsizetype at = 0; at < pattern.size(); ++at) {
                    if (pattern[at] != u'%') {
                        text += pattern[at];
                        continue;
                    }
                    const bool standsAlone =
                        at > 0 && QStringView(u"( ").contains(pattern[at - 1]) &&
                        QStringView(u"(,").contains(pattern[at - (pattern[at - 1] == u' ' ? 2 : 1)]) &&
                        QStringView(u"),").contains(pattern[at + 2]);
                    const int index = pattern[++at].digitValue() - 1;
                    const ExcelNode& argument = arguments[index];
                    text += (takes[index] == u'n' ? translator.number(argument) : translator.value(argument))
                                .within(standsAlone ? Binds::Or : Binds::Whole);
                }
                return Phrase{text, kinds, binds};
            }};
}

/// The second argument, of decimals or of a step, is left out where it is the usual one.
ExcelFunction roundingBy(const QString& name, const QString& ours, int usual) {
    return {name, 1, 2, "nn", [=](Translator& translator, ExcelArguments arguments) {
                const Phrase x = translator.number(arguments[0]);
                const Phrase by = arguments.size() > 1 ? translator.number(arguments[1]) : Phrase::of(usual);
                return by.fixed == Data(usual) ? Phrase::call(ours, {x.text}, ValueKind::Number)
                                               : Phrase::call(ours, {x.text, by.text}, roundedNumbers);
            }};
}

Phrase translateLog(Translator& translator, ExcelArguments arguments) {
    const Phrase x = translator.number(arguments[0]);
    const Phrase base = arguments.size() > 1 ? translator.number(arguments[1]) : Phrase::of(10);
    return base.fixed == Data(10) ? Phrase::call("log10", {x.text}, anyNumbers)
                                  : Phrase::call("log", {x.text, base.text}, anyNumbers);
}

Phrase translatePower(Translator& translator, ExcelArguments arguments) {
    const Phrase base = translator.number(arguments[0]);
    return Translator::arithmetic("^", base, translator.number(arguments[1]));
}

/// Gathers the branches of one `if`.
struct Branches {
    QStringList parts;
    ValueKinds kinds;

    void add(const Phrase& condition, const Phrase& outcome) {
        parts << condition.text << outcome.text;
        kinds |= outcome.kinds;
    }
    Phrase otherwise(const Phrase& outcome) const {
        return parts.isEmpty() ? outcome : Phrase::call("if", parts + QStringList{outcome.text}, kinds | outcome.kinds);
    }
};

Phrase outcomeOf(Translator& translator, const ExcelNode& node) {
    return node.kind == ExcelKind::Omitted ? Phrase::of(0) : translator.value(node);
}

Phrase translateIf(Translator& translator, ExcelArguments arguments) {
    Branches branches;
    for (;; arguments = arguments[2].children) {
        const Phrase condition = translator.value(arguments[0]);
        branches.add(condition, outcomeOf(translator, arguments[1]));
        if (arguments.size() == 2)
            return branches.otherwise(Phrase::of(false));
        const ExcelNode& rest = arguments[2];
        if (rest.kind != ExcelKind::Call || rest.text != u"IF" || rest.children.size() < 2 || rest.children.size() > 3)
            return branches.otherwise(outcomeOf(translator, rest));
    }
}

Phrase notAvailable() {
    return Phrase::call("error", {quotedText("#N/A")}, ValueKind::Error);
}

Phrase translateIfs(Translator& translator, ExcelArguments arguments) {
    Branches branches;
    for (std::size_t i = 0; i + 1 < arguments.size(); i += 2) {
        const Phrase condition = translator.value(arguments[i]);
        if (condition.fixed == Data(true))
            return branches.otherwise(translator.value(arguments[i + 1]));
        branches.add(condition, translator.value(arguments[i + 1]));
    }
    return branches.otherwise(notAvailable());
}

Phrase translateSwitch(Translator& translator, ExcelArguments arguments) {
    const Phrase subject = translator.value(arguments[0]);
    Branches branches;
    for (std::size_t i = 1; i + 1 < arguments.size(); i += 2) {
        const Phrase condition = Translator::comparison("=", subject, translator.value(arguments[i]));
        branches.add(condition, translator.value(arguments[i + 1]));
    }
    return branches.otherwise(arguments.size() % 2 == 0 ? translator.value(arguments.back()) : notAvailable());
}

/// One that gives one of its arguments, from `first` on.
ExcelFunction picking(const QString& name, const QString& ours, int most, std::size_t first) {
    return {name, 2, most, "v", [=](Translator& translator, ExcelArguments arguments) {
                QStringList texts;
                ValueKinds kinds;
                for (std::size_t i = 0; i < arguments.size(); ++i) {
                    const Phrase part =
                        i < first ? translator.number(arguments[i]) : outcomeOf(translator, arguments[i]);
                    texts << part.text;
                    kinds |= i < first ? ValueKinds() : part.kinds;
                }
                return Phrase::call(ours, texts, kinds);
            }};
}

Phrase translateLet(Translator& translator, ExcelArguments arguments) {
    const ScopedValue outer(translator.letNames, translator.letNames);
    for (std::size_t i = 0; i + 2 < arguments.size(); i += 2)
        translator.letNames.emplace_back(arguments[i].text, &arguments[i + 1]);
    return translator.value(arguments.back());
}

Phrase translateNot(Translator& translator, ExcelArguments arguments) {
    return {"not " + translator.value(arguments[0]).within(Binds::Negation), ValueKind::Boolean, Binds::Not};
}

Phrase translateFixed(Translator& translator, ExcelArguments arguments) {
    constexpr int mostDecimals = 15;
    const int decimals = isGiven(arguments, 1) ? translator.decidedInteger(arguments[1], 1, 0) : 2;
    const bool isGrouped = !isGiven(arguments, 2) || translator.decidedInteger(arguments[2], 1, 0) == 0;
    const QString format = (isGrouped ? "#,##0" : "0") +
                           (decimals > 0 ? u'.' + QString(std::min(decimals, mostDecimals), u'0') : QString());
    return Phrase::call("format", {translator.number(arguments[0]).text, quotedText(format)}, anyTexts);
}

/// In a workbook it differs at each recalculation, so there is nothing to agree with. Typed, it is a roll.
ExcelFunction rolling(const ExcelFunction& roll) {
    ExcelFunction function = roll;
    function.translate = [roll](Translator& translator, ExcelArguments arguments) {
        if (!translator.homes.typedName(roll.name))
            Translator::refuse(Tr::tr("it is random"));
        return roll.translate(translator, arguments);
    };
    return function;
}

std::vector<ExcelFunction> numberMappings() {
    return {
        renamed("ABS", "abs", 1, "n", anyNumbers),
        renamed("SIGN", "sign", 1, "n", ValueKind::Number),
        renamed("SQRT", "sqrt", 1, "n", anyNumbers),
        renamed("EXP", "exp", 1, "n", anyNumbers),
        renamed("LN", "log", 1, "n", anyNumbers),
        renamed("LOG10", "log10", 1, "n", anyNumbers),
        {"LOG", 1, 2, "n", translateLog},
        {"POWER", 2, 2, "n", translatePower},
        {"POW", 2, 2, "n", translatePower},
        renamed("MOD", "mod", 2, "nn", anyNumbers),
        spelt("QUOTIENT", "nn", "round_down(%1 / %2)", ValueKind::Number),
        renamed("INT", "floor_to", 1, "n", ValueKind::Number),
        roundingBy("ROUND", "round_off", 0),
        roundingBy("ROUNDUP", "round_up", 0),
        roundingBy("ROUNDDOWN", "round_down", 0),
        roundingBy("TRUNC", "round_down", 0),
        roundingBy("MROUND", "round_to", 1),
        roundingBy("FLOOR", "floor_to", 1),
        roundingBy("FLOOR.MATH", "floor_to", 1),
        roundingBy("FLOOR.PRECISE", "floor_to", 1),
        roundingBy("CEILING", "ceil_to", 1),
        roundingBy("CEILING.MATH", "ceil_to", 1),
        roundingBy("CEILING.PRECISE", "ceil_to", 1),
        spelt("EVEN", "n", "2 * round_up(%1 / 2)", ValueKind::Number, Binds::Product),
        spelt("ODD", "n", "if(%1 < 0, -1, 1) * (2 * round_up((abs(%1) + 1) / 2) - 1)", ValueKind::Number,
              Binds::Product),
        spelt("ISEVEN", "n", "mod(round_down(%1), 2) == 0", ValueKind::Boolean, Binds::Comparison),
        spelt("ISODD", "n", "mod(round_down(%1), 2) == 1", ValueKind::Boolean, Binds::Comparison),
        spelt("PI", "", "pi", anyNumbers),
        renamed("SIN", "sin", 1, "n", anyNumbers),
        renamed("COS", "cos", 1, "n", anyNumbers),
        renamed("TAN", "tan", 1, "n", anyNumbers),
        renamed("ASIN", "asin", 1, "n", anyNumbers),
        renamed("ACOS", "acos", 1, "n", anyNumbers),
        renamed("ATAN", "atan", 1, "n", anyNumbers),
        spelt("ATAN2", "nn", "if(%2 == 0 and %1 < 0, pi, 2 * atan(%2 / (sqrt(%1^2 + %2^2) + %1)))", anyNumbers),
        spelt("TANH", "n", "1 - 2 / (exp(min(2 * %1, 700)) + 1)", anyNumbers, Binds::Sum),
        spelt("RADIANS", "n", "%1 * pi / 180", anyNumbers, Binds::Product),
        spelt("DEGREES", "n", "%1 * 180 / pi", anyNumbers, Binds::Product),
        renamed("FACT", "factorial", 1, "n", ValueKind::Number),
        renamed("COMBIN", "combinations", 2, "nn", ValueKind::Number),
        spelt("PERMUT", "nn", "combinations(%1, %2) * factorial(%2)", ValueKind::Number, Binds::Product),
        renamed("GCD", "gcd", 2, "nn", ValueKind::Number),
        spelt("LCM", "nn", "%1 * %2 / gcd(%1, %2)", ValueKind::Number, Binds::Product),
        renamed("BINOMDIST", "binomial", 4, "nnnn", anyNumbers),
        renamed("BINOM.DIST", "binomial", 4, "nnnn", anyNumbers),
        renamed("NORMDIST", "normal", 4, "nnnn", anyNumbers),
        renamed("NORM.DIST", "normal", 4, "nnnn", anyNumbers),
        spelt("NORMSDIST", "n", "normal(%1, 0, 1, true)", anyNumbers),
        spelt("NORM.S.DIST", "nn", "normal(%1, 0, 1, %2)", anyNumbers),
        spelt("HYPGEOMDIST", "nnnn", "combinations(%3, %1) * combinations(%4 - %3, %2 - %1) / combinations(%4, %2)",
              anyNumbers, Binds::Product),
        spelt("TIME", "nnn", "mod(%1 * 3600 + %2 * 60 + %3, 86400) / 86400", anyNumbers, Binds::Product),
        spelt("HOUR", "n", "mod(floor_to(round_off(%1 * 86400) / 3600), 24)", ValueKind::Number),
        spelt("MINUTE", "n", "mod(floor_to(round_off(%1 * 86400) / 60), 60)", ValueKind::Number),
        spelt("SECOND", "n", "mod(round_off(%1 * 86400), 60)", ValueKind::Number),
        rolling(spelt("RAND", "", "uniform(0, 1)", anyNumbers)),
        rolling(spelt("RANDBETWEEN", "nn", "%1 - 1 + dice(1, %2 - %1 + 1)", ValueKind::Number, Binds::Sum)),
    };
}

std::vector<ExcelFunction> logicMappings() {
    const ValueKinds flag = ValueKind::Boolean;
    return {
        {"IF", 2, 3, "v", translateIf},
        {"IFS", 2, manyArguments, "v", translateIfs},
        {"SWITCH", 3, manyArguments, "v", translateSwitch},
        {"LET", 3, manyArguments, "v", translateLet},
        {"NOT", 1, 1, "v", translateNot},
        picking("CHOOSE", "choose", manyArguments, 1),
        picking("IFERROR", "if_error", 2, 0),
        picking("IFNA", "if_missing", 2, 0),
        {"TRUE", 0, 0, "v", [](Translator&, ExcelArguments) { return Phrase::of(true); }},
        {"FALSE", 0, 0, "v", [](Translator&, ExcelArguments) { return Phrase::of(false); }},
        {"NA", 0, 0, "v", [](Translator&, ExcelArguments) { return notAvailable(); }},
        {"SINGLE", 1, 1, "v", [](Translator& it, ExcelArguments arguments) { return it.value(arguments[0]); }},
        renamed("ISERROR", "is_error", 1, "v", flag),
        renamed("ISNA", "is_missing", 1, "v", flag),
        spelt("ISERR", "v", "is_error(if_missing(%1, 0))", flag),
        renamed("ISNUMBER", "is_number", 1, "v", flag),
        renamed("ISTEXT", "is_text", 1, "v", flag),
        spelt("ISNONTEXT", "v", "not is_text(%1)", flag, Binds::Not),
        renamed("ISBLANK", "is_empty", 1, "v", flag),
        spelt("N", "v", "if(is_text(%1), 0, number(%1))", anyNumbers),
        spelt("T", "v", R"(if(is_text(%1), %1, ""))", anyTexts),
    };
}

std::vector<ExcelFunction> textMappings() {
    return {
        {"CONCATENATE", 1, manyArguments, "v",
         [](Translator& translator, ExcelArguments arguments) {
             return Phrase::call("join", textsOf(translator, arguments, {.takes = "v"}), anyTexts);
         }},
        renamed("LOWER", "lower", 1, "v", anyTexts),
        renamed("UPPER", "upper", 1, "v", anyTexts),
        renamed("PROPER", "proper", 1, "v", anyTexts),
        renamed("TRIM", "trim", 1, "v", anyTexts),
        renamed("LEN", "length", 1, "v", ValueKind::Number),
        renamed("LEFT", "left", 1, "vn", anyTexts),
        renamed("RIGHT", "right", 1, "vn", anyTexts),
        renamed("MID", "mid", 3, "vnn", anyTexts),
        renamed("FIND", "find", 2, "vvn", ValueKind::Number),
        renamed("SEARCH", "search", 2, "vvn", ValueKind::Number),
        renamed("SUBSTITUTE", "substitute", 3, "vvvn", anyTexts),
        spelt("REPLACE", "vnnv", "join(left(%1, %2 - 1), %4, mid(%1, %2 + %3, length(%1)))", anyTexts),
        renamed("REPT", "repeat", 2, "vn", anyTexts),
        renamed("CHAR", "letter", 1, "n", anyTexts),
        renamed("UNICHAR", "letter", 1, "n", anyTexts),
        renamed("TEXT", "format", 2, "vv", anyTexts),
        {"FIXED", 1, 3, "n", translateFixed},
        renamed("VALUE", "number", 1, "v", anyNumbers),
        renamed("NUMBERVALUE", "number", 1, "v", anyNumbers),
        spelt("EXACT", "vv", "join(%1) == join(%2)", ValueKind::Boolean, Binds::Comparison),
        {"HYPERLINK", 1, 2, "v", [](Translator& it, ExcelArguments arguments) { return it.value(arguments.back()); }},
    };
}

/// A workbook stores the English names, but people type those that their Excel shows.
const QHash<QString, QString>& russianNames() {
    static const QHash<QString, QString> names{{"ЕСЛИ", "IF"},
                                               {"И", "AND"},
                                               {"ИЛИ", "OR"},
                                               {"НЕ", "NOT"},
                                               {"ЕСЛИОШИБКА", "IFERROR"},
                                               {"ВЫБОР", "CHOOSE"},
                                               {"СУММ", "SUM"},
                                               {"СРЗНАЧ", "AVERAGE"},
                                               {"МИН", "MIN"},
                                               {"МАКС", "MAX"},
                                               {"МЕДИАНА", "MEDIAN"},
                                               {"ПРОИЗВЕД", "PRODUCT"},
                                               {"СЧЁТ", "COUNT"},
                                               {"СЧЁТЗ", "COUNTA"},
                                               {"СЧЁТЕСЛИ", "COUNTIF"},
                                               {"СУММЕСЛИ", "SUMIF"},
                                               {"СУММПРОИЗВ", "SUMPRODUCT"},
                                               {"ОКРУГЛ", "ROUND"},
                                               {"ОКРУГЛВВЕРХ", "ROUNDUP"},
                                               {"ОКРУГЛВНИЗ", "ROUNDDOWN"},
                                               {"ОКРУГЛТ", "MROUND"},
                                               {"ОКРВНИЗ", "FLOOR"},
                                               {"ОКРВВЕРХ", "CEILING"},
                                               {"ЦЕЛОЕ", "INT"},
                                               {"ОТБР", "TRUNC"},
                                               {"ОСТАТ", "MOD"},
                                               {"СТЕПЕНЬ", "POWER"},
                                               {"КОРЕНЬ", "SQRT"},
                                               {"ВПР", "VLOOKUP"},
                                               {"ПРОСМОТРX", "XLOOKUP"},
                                               {"ИНДЕКС", "INDEX"},
                                               {"ПОИСКПОЗ", "MATCH"},
                                               {"СЦЕПИТЬ", "CONCATENATE"},
                                               {"СЛУЧМЕЖДУ", "RANDBETWEEN"},
                                               {"СЛЧИС", "RAND"}};
    return names;
}

const QHash<QString, ExcelFunction>& excelFunctions() {
    static const QHash<QString, ExcelFunction> all = [] {
        QHash<QString, ExcelFunction> byName;
        for (const auto family : {numberMappings, logicMappings, textMappings, rangeFunctions, lookUpFunctions}) {
            for (const ExcelFunction& function : family())
                byName.insert(function.name, function);
        }
        return byName;
    }();
    return all;
}

} // namespace

const ExcelFunction* findExcelFunction(const QString& name) {
    const auto found = excelFunctions().constFind(russianNames().value(name, name));
    return found == excelFunctions().constEnd() ? nullptr : &*found;
}

QStringList excelFunctionNames() {
    return excelFunctions().keys();
}

} // namespace steelyard
