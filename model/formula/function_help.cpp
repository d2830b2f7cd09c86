#include "model/formula/function_help.h"

#include "model/base/tr.h"

namespace steelyard {

std::vector<FunctionTopic> functionTopics() {
    return {
        FunctionTopic{
            Tr::tr("Numbers, text and conditions"),
            {
                FunctionHelp{{"if"}, Tr::tr("`a` or `b`. More pairs may come first: `if(c1, a, c2, b, otherwise)`.")},
                FunctionHelp{{"default", "is_empty"},
                             Tr::tr("`y` if `x` is empty; whether it is. A list or a map with no entries is empty.")},
                FunctionHelp{{"clamp"}, Tr::tr("`x` held within the limits")},
                FunctionHelp{{"floor", "ceil", "trunc", "round"},
                             Tr::tr("A whole number, or with a second argument, that many decimals, by the number as "
                                    "it is written: `floor(4.35, 2)` is 4.35. Halves round away from zero.")},
                FunctionHelp{{"round_off", "round_down", "round_up"},
                             Tr::tr("As a spreadsheet rounds: by 15 digits, and down is towards zero")},
                FunctionHelp{{"round_to", "floor_to", "ceil_to", "tidy"},
                             Tr::tr("A multiple of the step; `x` to 15 digits")},
                FunctionHelp{{"abs", "sign", "sqrt", "exp", "log", "log10"},
                             Tr::tr("The size, the sign, the root, and powers and logarithms. With no base, the "
                                    "logarithm is natural.")},
                FunctionHelp{{"sin", "cos", "tan", "asin", "acos", "atan"}, Tr::tr("Trigonometry, in radians")},
                FunctionHelp{{"factorial", "combinations", "gcd"},
                             Tr::tr("The ways to order or to choose things; the greatest common divisor")},
                FunctionHelp{{"binomial", "normal"},
                             Tr::tr("The probability or density; with the last argument true, up to there")},
                FunctionHelp{{"mod"}, Tr::tr("The remainder, with the divisor's sign")},
                FunctionHelp{{"lower"}, Tr::tr("The text in lower case, to compare names in any letter case")},
                FunctionHelp{{"concat", "contains"},
                             Tr::tr("The values joined as text; whether the text holds the part, in any letter case")},
                FunctionHelp{{"has_tag"}, Tr::tr("Whether a record or fighter has the tag")},
                FunctionHelp{{"between"},
                             Tr::tr("`x` with two characters as `attacker` and `target`, at rest and perhaps both at a "
                                    "level. It shows a rule's value outside a fight.")},
                FunctionHelp{{"has_status", "stacks"}, Tr::tr("Whether a character has the status; how many stacks")},
            }},
        FunctionTopic{
            Tr::tr("Over many values"),
            {
                FunctionHelp{
                    {"sum", "product", "average", "min", "max"},
                    Tr::tr(
                        "Of values or a list. An empty value is an error. So is having no values, except for a sum.")},
                FunctionHelp{{"count"}, Tr::tr("How many values are neither empty nor false")},
                FunctionHelp{{"large"},
                             Tr::tr("The largest value for rank 1, the second largest for rank 2, and so on")},
                FunctionHelp{{"any", "all"}, Tr::tr("Whether some, or all, are true")},
                FunctionHelp{{"small", "median", "percentile", "commonest"},
                             Tr::tr("Others by their order or frequency")},
                FunctionHelp{{"deviation", "variance", "deviation_of_all", "variance_of_all"},
                             Tr::tr("Of a sample, and of a whole population")},
                FunctionHelp{
                    {"range"},
                    Tr::tr(
                        "The numbers from one to the other, both included: `sum(15 * 1.15 ^ n for n in range(0, 9))`")},
                FunctionHelp{{"list", "numbers", "unique", "entry"},
                             Tr::tr("The values as a list; only the numbers; with no repeats; one of a list")},
            }},
        FunctionTopic{
            Tr::tr("Look-ups"),
            {
                FunctionHelp{{"lookup"}, Tr::tr("The result in the first row with that key, or empty")},
                FunctionHelp{{"lookup_step"},
                             Tr::tr("The result in the row with the highest key that is not above it, or empty")},
                FunctionHelp{{"interpolate"},
                             Tr::tr("A straight line between the two nearest rows, level beyond the ends")},
            }},
        FunctionTopic{
            Tr::tr("As in a spreadsheet"),
            {
                FunctionHelp{{"find_row", "position"},
                             Tr::tr("The record, or the position, of the first match in any letter case. `way` may be "
                                    "`\"last\"`, `\"below\"` or `\"above\"` for the nearest, or `\"sorted\"` or "
                                    "`\"descending\"` to search in halves. No match is an error.")},
                FunctionHelp{{"row", "rows"},
                             Tr::tr("A record by its place; those from one record to another, or to the end")},
                FunctionHelp{{"column", "table", "title"},
                             Tr::tr("A field by its heading; a table that another name hides; a record's name")},
                FunctionHelp{
                    {"same", "compare", "matches"},
                    Tr::tr("Equality and order (−1, 0 or 1) in any letter case; a criterion as `COUNTIF` takes it")},
                FunctionHelp{{"choose"}, Tr::tr("One by its number")},
                FunctionHelp{{"if_error", "if_missing", "error"},
                             Tr::tr("`fallback` if `x` fails; only if a look-up in it has no match; an error. Where "
                                    "`x` rolls or changes in a fight, use `if`.")},
                FunctionHelp{{"is_error", "is_missing", "is_number", "is_text"}, Tr::tr("What `x` is")},
                FunctionHelp{{"join", "join_with", "format", "number"}, Tr::tr("Text from numbers, and back")},
                FunctionHelp{{"left", "right", "mid", "length", "find", "search"},
                             Tr::tr("Parts of text, counted from 1. `search` takes wildcards and any letter case.")},
                FunctionHelp{{"upper", "proper", "trim", "substitute", "repeat", "letter"}, Tr::tr("Changed text")},
                FunctionHelp{{"frozen", "fingerprint", "untranslated"},
                             Tr::tr("The import writes these for a frozen cell")},
            }},
        FunctionTopic{Tr::tr("Chance", "as a topic"),
                      {
                          FunctionHelp{{"dice", "chance", "uniform"}, Tr::tr("A roll")},
                          FunctionHelp{{"keep_highest", "keep_lowest", "explode", "successes"},
                                       Tr::tr("The same as `kh`, `kl`, `!` and `cs>=`, where the dice are formulas")},
                          FunctionHelp{{"roll_between"}, Tr::tr("A whole number, each as likely")},
                          FunctionHelp{{"mean", "odds"}, Tr::tr("The exact average, and the exact probability")},
                      }},
        FunctionTopic{
            Tr::tr("Variants"),
            {
                FunctionHelp{
                    {"with"},
                    Tr::tr("`x` as if the project held those values. A VALUE with dice is passed on as a formula.")},
            }},
    };
}

} // namespace steelyard
