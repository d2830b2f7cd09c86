#include "model/base/tr.h"
#include "model/excel/translator.h"

namespace steelyard {
namespace {

/// The arguments of an aggregate, as they are written.
struct Terms {
    QStringList texts;
    ValueKinds kinds;

    void add(const std::vector<Piece>& pieces, bool isSum) {
        constexpr int mostRepeats = 500;
        for (Piece piece : pieces) {
            kinds |= piece.item.value.kinds;
            const int times = piece.column ? 1 : piece.count;
            if (times > 1 && isSum)
                piece.item.value = Translator::arithmetic("*", Phrase::of(times), piece.item.value);
            else if (times > mostRepeats)
                Translator::refuse(Tr::tr("the formula is too large to translate"));
            texts += QStringList(isSum ? 1 : times, piece.text());
        }
    }

    /// Without the texts, and the yes or no, that Excel passes over.
    QStringList numbers() const {
        if (texts.isEmpty())
            return {"blank"};
        const bool hasOthers = kinds.testAnyFlags(anyTexts | ValueKind::Boolean);
        return hasOthers ? QStringList{Phrase::call("numbers", texts, {}).text} : texts;
    }

    ValueKinds kindsOfSum() const {
        return kinds.testAnyFlags(ValueKind::Fraction | ValueKind::Unknown) ? anyNumbers : ValueKind::Number;
    }
};

/// `adapt` gets each value, and whether it comes from cells and not from an argument of its own.
Terms termsOf(Translator& translator, ExcelArguments arguments, bool isSum,
              const std::function<std::optional<Item>(Phrase, bool isOfCells)>& adapt, bool isInOrder = false) {
    Terms terms;
    for (const ExcelNode& argument : arguments) {
        Translator::Spread spread{.isRowByRow = isInOrder};
        translator.addSpread(argument, spread);
        const ExcelKind kind = translator.meaningOf(argument).kind;
        const bool isOfCells =
            spread.isMany() || kind == ExcelKind::Cells || kind == ExcelKind::TablePart || kind == ExcelKind::Call;
        terms.add(translator.pieces(spread, [&] { return adapt(translator.value(argument), isOfCells); }), isSum);
    }
    return terms;
}

Terms numberTerms(Translator& translator, ExcelArguments arguments, bool isSum = false) {
    return termsOf(translator, arguments, isSum, [](const Phrase& value, bool isOfCells) -> std::optional<Item> {
        if (!isOfCells && value.may(ValueKind::Boolean))
            return Item{Phrase::call("number", {value.text}, ValueKind::Number)};
        if (!isOfCells)
            return Item{Translator::asNumber(value)};
        return value.fixed && !value.fixed->isNumber() ? std::nullopt : std::optional(Item{value});
    });
}

ExcelFunction overNumbers(const QString& name, const QString& ours, bool keepsKinds = false) {
    return {name, 1, manyArguments, "r", [=](Translator& translator, ExcelArguments arguments) {
                const Terms terms = numberTerms(translator, arguments, ours == u"sum");
                ValueKinds kinds = ours == u"sum" ? terms.kindsOfSum() : anyNumbers;
                if (keepsKinds && !terms.kinds.testFlag(ValueKind::Unknown))
                    kinds = (terms.kinds & anyNumbers) | ValueKind::Number;
                return Phrase::call(ours, terms.numbers(), kinds);
            }};
}

/// One that takes a range and then a number. `scale` turns that number into ours.
ExcelFunction overNumbersBy(const QString& name, const QString& ours, int scale = 1) {
    return {name, 2, 2, "rn", [=](Translator& translator, ExcelArguments arguments) {
                Phrase by = translator.number(arguments[1]);
                by = scale == 1 ? by : Translator::arithmetic("/", by, Phrase::of(scale));
                return Phrase::call(ours, numberTerms(translator, arguments.first(1)).numbers() << by.text, anyNumbers);
            }};
}

/// One that works on the numbers as a list, which `pattern` has as %1, with %2 for a name that is free.
ExcelFunction overEachNumber(const QString& name, const QString& pattern) {
    return {name, 1, manyArguments, "r", [=](Translator& translator, ExcelArguments arguments) {
                const Terms terms = numberTerms(translator, arguments);
                return Phrase{
                    pattern.arg(Phrase::call("numbers", terms.texts.isEmpty() ? terms.numbers() : terms.texts, {}).text,
                                translator.freeVariable()),
                    anyNumbers};
            }};
}

/// A cell's error is passed over where Excel only looks at the cell.
Phrase withoutError(const Phrase& cell, const QString& instead = "blank") {
    return cell.may(ValueKind::Error) ? Phrase::call("if_error", {cell.text, instead}, cell.kinds) : cell;
}

/// Counts the cells for which `test` holds.
ExcelFunction counting(const QString& name, Phrase (*test)(const Phrase&)) {
    return {name, 1, manyArguments, "r", [=](Translator& translator, ExcelArguments arguments) {
                const Terms terms = termsOf(translator, arguments, true, [&](const Phrase& value, bool) {
                    const Phrase holds = test(value);
                    const std::optional<Data> known = value.fixed ? holds.constant() : std::nullopt;
                    return known == Data(false) ? std::nullopt : std::optional(Item{known ? Phrase::of(1) : holds});
                });
                return Phrase::call("sum", terms.texts.isEmpty() ? QStringList{"0"} : terms.texts, ValueKind::Number);
            }};
}

Phrase isNumberTest(const Phrase& cell) {
    return Phrase::call("is_number", {cell.text}, ValueKind::Boolean);
}

Phrase isFilledTest(const Phrase& cell) {
    return {"not is_empty(" + withoutError(cell, "0").text + u')', ValueKind::Boolean, Binds::Not};
}

Phrase isBlankTest(const Phrase& cell) {
    return {withoutError(cell, "0").within(Binds::Sum) + R"( == "")", ValueKind::Boolean, Binds::Comparison};
}

/// A range and what its cells must meet.
struct RangeTest {
    CellArea area;
    Phrase criterion;

    /// Headings and empty cells meet only a criterion that is written out, or says what a cell is not.
    std::optional<QString> textFor(const Phrase& cell) const {
        const Phrase test = Phrase::call("matches", {withoutError(cell).text, criterion.text}, ValueKind::Boolean);
        if (!cell.fixed || cell.fixed->isNumber())
            return test.text;
        if (const std::optional<Data> holds = test.constant())
            return holds->isTrue() ? std::optional(QString()) : std::nullopt;
        return criterion.text.startsWith(uR"(join("<>")") || (cell.fixed->isText() && area.height() * area.width() <= 2)
                   ? std::optional(test.text)
                   : std::nullopt;
    }
};

/// `values` is null where the cells are only counted.
Phrase whereTested(Translator& translator, const QString& ours, const ExcelNode* values, ExcelArguments pairs) {
    std::vector<RangeTest> tests;
    Translator::Spread spread;
    for (std::size_t i = 0; i + 1 < pairs.size(); i += 2) {
        const CellArea area = translator.requiredArea(pairs[i]);
        tests.push_back({area, translator.value(pairs[i + 1])});
        spread.add(area);
    }
    std::optional<CellArea> taken = values ? std::optional(translator.requiredArea(*values)) : std::nullopt;
    if (taken) {
        taken->last = {taken->first.row + spread.size.row - 1, taken->first.column + spread.size.column - 1};
        spread.add(*taken);
    }
    const auto item = [&]() -> std::optional<Item> {
        const Phrase value = taken ? translator.element(*taken) : Phrase::of(1);
        QStringList conditions;
        for (const RangeTest& test : tests) {
            const std::optional<QString> text = test.textFor(translator.element(test.area));
            if (!text || (value.fixed && !value.fixed->isNumber()))
                return std::nullopt;
            conditions += text->isEmpty() ? QStringList() : QStringList{*text};
        }
        const QString condition = conditions.join(" and ");
        if (taken || condition.isEmpty())
            return Item{value, condition};
        return Item{Phrase{condition, ValueKind::Number, conditions.size() > 1 ? Binds::And : Binds::Whole}};
    };
    const std::vector<Piece> pieces = translator.pieces(spread, item);
    Terms terms;
    terms.add(pieces, ours == u"sum");
    if (!taken && std::ranges::all_of(pieces, [](const Piece& it) { return it.column || it.count == 1; }))
        return Phrase::call("count", terms.numbers(), ValueKind::Number);
    // With a blank among them, the largest of none is 0.
    const bool isExtreme = ours == u"min" || ours == u"max";
    return Phrase::call(ours, terms.numbers() + QStringList(isExtreme ? 1 : 0, "blank"),
                        ours == u"average" ? anyNumbers : terms.kindsOfSum());
}

ExcelFunction withOneTest(const QString& name, const QString& ours) {
    return {name, 2, 3, "rvr", [ours](Translator& translator, ExcelArguments arguments) {
                return whereTested(translator, ours, &arguments[isGiven(arguments, 2) ? 2 : 0], arguments.first(2));
            }};
}

ExcelFunction withTests(const QString& name, const QString& ours) {
    return {name, 3, manyArguments, "rrv", [ours](Translator& translator, ExcelArguments arguments) {
                return whereTested(translator, ours, arguments.data(), arguments.subspan(1));
            }};
}

Phrase translateCountIfs(Translator& translator, ExcelArguments arguments) {
    return whereTested(translator, "sum", nullptr, arguments);
}

Phrase translateSumProduct(Translator& translator, ExcelArguments arguments) {
    Translator::Spread spread;
    for (const ExcelNode& argument : arguments)
        translator.addSpread(argument, spread);
    const auto item = [&]() -> std::optional<Item> {
        std::optional<Phrase> product;
        QStringList conditions;
        for (const ExcelNode& argument : arguments) {
            const Phrase factor = translator.value(argument);
            if (factor.fixed && (!factor.fixed->isNumber() || factor.fixed->number() == 0))
                return std::nullopt;
            if (factor.may(anyTexts | ValueKind::Boolean))
                conditions << isNumberTest(factor).text;
            product = product ? Translator::arithmetic("*", *product, factor) : factor;
        }
        const bool isZero = product->constant() == Data(0) || product->text.endsWith(u" * 0");
        return isZero && product->binds >= Binds::Product ? std::nullopt
                                                          : std::optional(Item{*product, conditions.join(" and ")});
    };
    Terms terms;
    terms.add(translator.pieces(spread, item), true);
    return Phrase::call("sum", terms.texts.isEmpty() ? QStringList{"0"} : terms.texts, terms.kindsOfSum());
}

ExcelFunction connecting(const QString& name, const QString& word, const QString& overMany, Binds binds) {
    return {name, 1, manyArguments, "r", [=](Translator& translator, ExcelArguments arguments) {
                Translator::Spread spread;
                for (const ExcelNode& argument : arguments)
                    translator.addSpread(argument, spread);
                const Terms terms = termsOf(translator, arguments, false, [&](Phrase value, bool) {
                    value.text = value.within(spread.isMany() ? Binds::Or : binds);
                    return value.fixed && value.isOnly(anyTexts | ValueKind::Blank) ? std::nullopt
                                                                                    : std::optional(Item{value});
                });
                // A blank is no "no" to Excel: it is passed over.
                if (spread.isMany() || terms.texts.size() < 2 ||
                    (binds == Binds::And && terms.kinds.testFlag(ValueKind::Blank)))
                    return Phrase::call(overMany, terms.texts.isEmpty() ? terms.numbers() : terms.texts,
                                        ValueKind::Boolean);
                return Phrase{terms.texts.join(u' ' + word + u' '), ValueKind::Boolean, binds};
            }};
}

Phrase translateXor(Translator& translator, ExcelArguments arguments) {
    const Terms terms = termsOf(translator, arguments, true, [](const Phrase& value, bool) {
        return Item{Phrase{value.within(Binds::Sum) + " != 0", ValueKind::Number, Binds::Comparison}};
    });
    return {"mod(" + Phrase::call("sum", terms.numbers(), {}).text + ", 2) == 1", ValueKind::Boolean,
            Binds::Comparison};
}

Phrase translateRank(Translator& translator, ExcelArguments arguments) {
    const Phrase x = translator.number(arguments[0]);
    const bool isRising = isGiven(arguments, 2) && translator.decidedInteger(arguments[2], 0, 1) != 0;
    const Terms terms = numberTerms(translator, arguments.subspan(1, 1));
    const QString other = translator.freeVariable();
    const Phrase isAhead = Translator::comparison(isRising ? "<" : ">", {other, terms.kinds & anyNumbers},
                                                  {x.text, x.kinds & anyNumbers, x.binds});
    return {"1 + count(" + isAhead.text + " for " + other + " in " +
                Phrase::call("numbers", terms.texts.isEmpty() ? terms.numbers() : terms.texts, {}).text + u')',
            ValueKind::Number, Binds::Sum};
}

Terms textTerms(Translator& translator, ExcelArguments arguments, bool skipsEmpty) {
    const auto adapt = [&](const Phrase& value, bool) -> std::optional<Item> {
        if (skipsEmpty && value.fixed && value.fixed->text().isEmpty() && value.isOnly(anyTexts | ValueKind::Blank))
            return std::nullopt;
        return Item{value};
    };
    return termsOf(translator, arguments, false, adapt, true);
}

Phrase translateConcat(Translator& translator, ExcelArguments arguments) {
    const Terms terms = textTerms(translator, arguments, true);
    return terms.texts.isEmpty() ? Phrase::of("") : Phrase::call("join", terms.texts, anyTexts);
}

Phrase translateTextJoin(Translator& translator, ExcelArguments arguments) {
    const QString separator = translator.value(arguments[0]).text;
    const bool skipsEmpty = !isGiven(arguments, 1) || translator.decidedInteger(arguments[1], 0, 1) != 0;
    QStringList texts = textTerms(translator, arguments.subspan(2), skipsEmpty).texts;
    if (const QString entry = translator.freeVariable(); skipsEmpty || texts.isEmpty())
        texts = {entry + " for " + entry + " in " + Phrase::call("list", texts, {}).text + " if " + entry +
                 R"( != "")"};
    return Phrase::call("join_with", QStringList{separator} + texts, anyTexts);
}

/// Only inside an aggregate, where what it leaves out can stand as blanks.
Phrase translateFilter(Translator& translator, ExcelArguments arguments) {
    if (!translator.isInRange())
        Translator::refuse(Tr::tr("the function %1 has no translation").arg("FILTER"));
    const Phrase value = translator.value(arguments[0]);
    const Phrase condition = translator.value(arguments[1]);
    if (value.fixed == Data() || condition.constant() == Data(false))
        return Phrase::of({});
    return Phrase::call("if", {condition.text, value.text, "blank"}, value.kinds | ValueKind::Blank);
}

Phrase translateUnique(Translator& translator, ExcelArguments arguments) {
    const Terms terms = textTerms(translator, arguments, true);
    const Phrase all = Phrase::call("unique", terms.texts.isEmpty() ? terms.numbers() : terms.texts, terms.kinds);
    const int position = translator.home.offset.value_or(CellPlace()).row + 1;
    return translator.isInRange() ? all : Phrase::call("entry", {all.text, QString::number(position)}, terms.kinds);
}

Phrase translateCountA(Translator& translator, ExcelArguments arguments) {
    if (arguments.size() == 1 && arguments[0].kind == ExcelKind::Call && arguments[0].text == u"UNIQUE")
        return Phrase::call(
            "count", termsOf(translator, arguments, false, [](const Phrase& it, bool) { return Item{it}; }).texts,
            ValueKind::Number);
    const Phrase count = counting({}, isFilledTest).translate(translator, arguments);
    const std::optional<Data> known = count.constant();
    return known ? Phrase::of(*known) : count;
}

Phrase translateSubtotal(Translator& translator, ExcelArguments arguments) {
    static const QStringList names{"AVERAGE", "COUNT",  "COUNTA", "MAX", "MIN", "PRODUCT",
                                   "STDEV",   "STDEVP", "SUM",    "VAR", "VARP"};
    const ExcelFunction* function =
        findExcelFunction(names.value(translator.decidedInteger(arguments[0], 1, 0) % 100 - 1));
    if (!function)
        throw Translator::BadReference();
    return function->translate(translator, arguments.subspan(1));
}

} // namespace

std::vector<ExcelFunction> rangeFunctions() {
    return {
        overNumbers("SUM", "sum"),
        overNumbers("PRODUCT", "product"),
        overNumbers("AVERAGE", "average"),
        overNumbers("MIN", "min", true),
        overNumbers("MAX", "max", true),
        overNumbers("MEDIAN", "median"),
        overNumbers("MODE", "commonest", true),
        overNumbers("MODE.SNGL", "commonest", true),
        overNumbers("STDEV", "deviation"),
        overNumbers("STDEV.S", "deviation"),
        overNumbers("STDEVP", "deviation_of_all"),
        overNumbers("STDEV.P", "deviation_of_all"),
        overNumbers("VAR", "variance"),
        overNumbers("VAR.S", "variance"),
        overNumbers("VARP", "variance_of_all"),
        overNumbers("VAR.P", "variance_of_all"),
        overNumbersBy("LARGE", "large"),
        overNumbersBy("SMALL", "small"),
        overNumbersBy("PERCENTILE", "percentile"),
        overNumbersBy("PERCENTILE.INC", "percentile"),
        overNumbersBy("QUARTILE", "percentile", 4),
        overNumbersBy("QUARTILE.INC", "percentile", 4),
        overEachNumber("SUMSQ", "sum(%2^2 for %2 in %1)"),
        overEachNumber("GEOMEAN", "exp(average(log(%2) for %2 in %1))"),
        overEachNumber("HARMEAN", "(1 / average(1 / %2 for %2 in %1))"),
        counting("COUNT", isNumberTest),
        counting("COUNTBLANK", isBlankTest),
        {"COUNTA", 1, manyArguments, "r", translateCountA},
        {"COUNTIF", 2, 2, "rv", translateCountIfs},
        {"COUNTIFS", 2, manyArguments, "rv", translateCountIfs},
        withOneTest("SUMIF", "sum"),
        withOneTest("AVERAGEIF", "average"),
        withTests("SUMIFS", "sum"),
        withTests("AVERAGEIFS", "average"),
        withTests("MINIFS", "min"),
        withTests("MAXIFS", "max"),
        {"SUMPRODUCT", 1, manyArguments, "r", translateSumProduct},
        {"SUBTOTAL", 2, manyArguments, "nrr", translateSubtotal},
        connecting("AND", "and", "all", Binds::And),
        connecting("OR", "or", "any", Binds::Or),
        {"XOR", 1, manyArguments, "r", translateXor},
        {"RANK", 2, 3, "nrn", translateRank},
        {"RANK.EQ", 2, 3, "nrn", translateRank},
        {"CONCAT", 1, manyArguments, "r", translateConcat},
        {"TEXTJOIN", 3, manyArguments, "vvrr", translateTextJoin},
        {"FILTER", 2, 3, "v", translateFilter},
        {"UNIQUE", 1, 1, "r", translateUnique},
    };
}

} // namespace steelyard
