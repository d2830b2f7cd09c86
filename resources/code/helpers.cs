// The parts of a C# file of rules. model/code/languages/helpers.h tells how they are marked.

//= acos Math.Acos
//= asin Math.Asin
//= atan Math.Atan
//= cos Math.Cos
//= exp Math.Exp
//= join string.Concat
//= log Math.Log
//= log10 Math.Log10
//= pow Math.Pow
//= sin Math.Sin
//= sqrt Math.Sqrt
//= tan Math.Tan

//@ abs
    static double Abs(double x) { return Math.Abs(x); }

//@ floor
    static double Floor(double x) { return Math.Floor(x); }

//@ ceil
    static double Ceil(double x) { return Math.Ceiling(x); }

//@ trunc
    static double Trunc(double x) { return Math.Truncate(x); }

//@ min
    static double Min(double a, double b) { return Math.Min(a, b); }

//@ max
    static double Max(double a, double b) { return Math.Max(a, b); }

//@ round
    // Halves go away from zero.
    static double Round(double x) {
        double whole = Math.Floor(Math.Abs(x));
        if (Math.Abs(x) - whole >= 0.5) whole += 1;
        return x < 0 ? -whole : whole;
    }

//@ mod
    // The remainder has the divisor's sign.
    static double Mod(double x, double divisor) {
        double rest = x % divisor;
        return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
    }

//@ tidy
    // To the 15 digits that a spreadsheet keeps. The product is split in two, so that a half is judged exactly.
    static double Tidy(double x) {
        double size = Math.Abs(x), scale = 1;
        if (x == Math.Floor(x)) return x;
        if (size >= 1e15) return Round(x / 10) * 10;
        while (size * scale < 1e14 && scale < 1e300) scale *= 10;
        double scaled = size * scale, whole = Math.Floor(scaled);
        double sizeHigh = size * 134217729 - (size * 134217729 - size), sizeLow = size - sizeHigh;
        double scaleHigh = scale * 134217729 - (scale * 134217729 - scale), scaleLow = scale - scaleHigh;
        double lost = sizeHigh * scaleHigh - scaled + sizeHigh * scaleLow + sizeLow * scaleHigh + sizeLow * scaleLow;
        double pastHalf = scaled - whole - 0.5 + lost;
        if (pastHalf > 0 || (pastHalf == 0 && whole % 2 == 1)) whole += 1;
        return x > 0 ? whole / scale : -whole / scale;
    }

//@ is_finite
    static bool IsFinite(double x) { return !double.IsNaN(x) && !double.IsInfinity(x); }

//@ factorial
    static double Factorial(double n) {
        double product = 1;
        for (int factor = 2; factor <= Math.Min(n, 171); ++factor) product *= factor;
        return product;
    }

//@ combinations
    static double Combinations(double n, double chosen) {
        double count = Math.Truncate(n), product = 1;
        for (int i = 1; i <= Math.Min(Math.Truncate(chosen), count - Math.Truncate(chosen)); ++i)
            product = product * (count - i + 1) / i;
        return Round(product);
    }

//@ gcd
    static double Gcd(double a, double b) {
        return Math.Truncate(b) > 0 ? Gcd(Math.Truncate(b), Math.Truncate(a) % Math.Truncate(b)) : Math.Truncate(a);
    }

//@ same
    static bool Same(double a, double b) { return a == b || (double.IsNaN(a) && double.IsNaN(b)); }

//@ default
    static double Default(double x, double fallback) { return double.IsNaN(x) ? fallback : x; }

//@ at
    static double At(Dictionary<string, double> map, string key) {
        double value;
        return map != null && key != null && map.TryGetValue(key, out value) ? value : double.NaN;
    }

    static T At<T>(Dictionary<string, T> map, string key) {
        T value;
        return map != null && key != null && map.TryGetValue(key, out value) ? value : default(T);
    }

//@ has
    static bool Has(List<string> list, string wanted) { return list.Contains(wanted); }

//@ entry
    static T Entry<T>(List<T> list, double position) { return list[position == Math.Floor(position) ? (int)position - 1 : -1]; }

//@ range
    static List<double> Range(double first, double last, double step) {
        var numbers = new List<double>();
        for (int index = 0; index <= Math.Floor((last - first) / step + 1e-9); ++index)
            numbers.Add(step == Math.Floor(step) ? first + index * step : Tidy(first + index * step));
        return numbers;
    }

//@ highest
    static double Highest(List<double> numbers) {
        double best = numbers.Count > 0 ? numbers[0] : 0;
        foreach (double number in numbers) best = Math.Max(best, number);
        return best;
    }

//@ lowest
    static double Lowest(List<double> numbers) {
        double best = numbers.Count > 0 ? numbers[0] : 0;
        foreach (double number in numbers) best = Math.Min(best, number);
        return best;
    }

//@ small
    static double Small(List<double> numbers, double rank) {
        numbers.Sort();
        return Entry(numbers, rank);
    }

//@ large
    static double Large(List<double> numbers, double rank) { return Small(numbers, numbers.Count + 1 - rank); }

//@ percentile
    static double Percentile(List<double> numbers, double share) {
        double place = share * (numbers.Count - 1), below = Math.Floor(place), low = Small(numbers, below + 1);
        return place == below ? low : low + (Entry(numbers, below + 2) - low) * (place - below);
    }

//@ variance
    static double Variance(List<double> numbers, double lost) {
        double sum = 0, squares = 0;
        foreach (double number in numbers) sum += number;
        double mean = sum / numbers.Count;
        foreach (double number in numbers) squares += (number - mean) * (number - mean);
        return squares / (numbers.Count - lost);
    }

//@ text_of
    // The fewest digits that give the number back.
    static string TextOf(double x) {
        var culture = System.Globalization.CultureInfo.InvariantCulture;
        if (double.IsNaN(x)) return "";
        if (x == Math.Floor(x) && Math.Abs(x) < 1e18) return ((long)x).ToString(culture);
        string text = x.ToString("R", culture);
        return text.Contains("E") ? x.ToString("0.########################", culture) : text;
    }

//@ number_of
    static double NumberOf(string text) {
        double number;
        var culture = System.Globalization.CultureInfo.InvariantCulture;
        return double.TryParse(text, System.Globalization.NumberStyles.Float, culture, out number) ? number : double.PositiveInfinity;
    }

//@ lower
    static string Lower(string text) { return text.ToLowerInvariant(); }

//@ contains
    static bool Contains(string text, string part) { return text.Contains(part); }

//@ dice
    static double Dice(Context context, double count, double sides) {
        if (context.ways != null) return count + context.ways.OfDice(count, sides); // ways
        double total = count;
        for (int die = 0; die < count; ++die) total += Math.Min(Math.Floor(context.random() * sides), sides - 1);
        return total;
    }

//@ chance
    static bool Chance(Context context, double probability) {
        if (context.ways != null) return probability >= 1 || (probability > 0 && context.ways.Happens(probability)); // ways
        return context.random() < probability || probability >= 1;
    }

//@ uniform
    static double Uniform(Context context, double low, double high) {
        if (context.ways != null) return low + (high - low) / 2; // ways
        return low + context.random() * (high - low);
    }

//@ pool
    // Dice of which some are kept, or that explode, or whose successes are counted.
    static double Pool(Context context, double count, double sides, string takes, double number, bool explodes) {
        double most = explodes && sides > 1 ? Math.Ceiling(20 / Math.Log10(sides)) : 1;
        var scores = new double[(int)count];
        for (int die = 0; die < count; ++die) {
            double face = sides;
            for (int roll = 0; roll < most && face == sides; ++roll) {
                face = Dice(context, 1, sides);
                scores[die] += takes != "successes" ? face : face >= (int)number ? 1 : 0;
            }
        }
        Array.Sort(scores);
        double kept = takes == "highest" || takes == "lowest" ? Math.Min((int)number, count) : count, total = 0;
        for (int die = 0; die < kept; ++die) total += scores[takes == "highest" ? scores.Length - 1 - die : die];
        return total;
    }

//@ all_ways
    // A context in which rolls are not drawn: each pass of a loop takes the next way that they can fall.
    static Context AllWays(Context context) {
        Context copy = context == null ? new Context() : context.Copy();
        copy.ways = new Ways();
        return copy;
    }

    internal class Ways {
        class Roll {
            public double[] weights;
            public double outOf;
            public int taken;
        }

        readonly List<Roll> rolls = new List<Roll>();
        int depth;
        double scale = 1;
        public double sum, total;

        public bool Happens(double probability) {
            if (depth == rolls.Count) rolls.Add(new Roll { weights = new[] { probability, 1 - probability }, outOf = 1 });
            return rolls[depth++].taken == 0;
        }

        public int OfDice(double count, double sides) {
            if (depth == rolls.Count) {
                double[] weights = { 1 };
                for (int die = 0; die < count; ++die) {
                    var sums = new double[weights.Length + (int)sides - 1];
                    for (int before = 0; before < weights.Length; ++before)
                        for (int face = 0; face < sides; ++face) sums[before + face] += weights[before];
                    weights = sums;
                }
                rolls.Add(new Roll { weights = weights, outOf = Math.Pow(sides, count) });
            }
            return rolls[depth++].taken;
        }

        // Counts one pass, and says whether there is another. Weights stay whole for as long as they can.
        public bool Next(double value) {
            double weight = 1, outOf = 1;
            foreach (Roll roll in rolls) {
                weight *= roll.weights[roll.taken];
                outOf *= roll.outOf;
            }
            if (scale % outOf != 0 && scale * outOf < 9007199254740992.0) {
                sum *= outOf;
                total *= outOf;
                scale *= outOf;
            }
            weight *= scale / outOf;
            sum += value * weight;
            total += weight;
            depth = 0;
            while (rolls.Count > 0 && ++rolls[rolls.Count - 1].taken == rolls[rolls.Count - 1].weights.Length)
                rolls.RemoveAt(rolls.Count - 1);
            return rolls.Count > 0;
        }
    }

//@ count_way
    static bool CountWay(Context context, double value) { return context.ways.Next(value); }

//@ mean
    static double Mean(Context context) { return context.ways.sum / context.ways.total; }

//@ stacks_of
    static double StacksOf(Modifier modifier) { return Default(modifier.stacks, 1); }

//@ sum_of
    static double SumOf(List<Modifier> modifiers, string operation) {
        double sum = 0;
        foreach (Modifier each in modifiers)
            if (each.operation == operation && StacksOf(each) > 0) sum += each.amount * StacksOf(each);
        return sum;
    }

//@ added
    static double Added(List<Modifier> modifiers) { return SumOf(modifiers, "add"); }

//@ percent
    static double Percent(List<Modifier> modifiers) { return SumOf(modifiers, "percent"); }

//@ compound
    static double Compound(List<Modifier> modifiers) {
        double product = 1;
        foreach (Modifier each in modifiers)
            if (each.operation == "percent" && StacksOf(each) > 0) product *= Math.Pow(1 + each.amount, StacksOf(each));
        return product;
    }

//@ multiplier
    static double Multiplier(List<Modifier> modifiers) {
        double product = 1;
        foreach (Modifier each in modifiers) {
            if (each.operation == "multiply" && StacksOf(each) > 0) product *= Math.Pow(each.amount, StacksOf(each));
            if (each.operation == "divide" && StacksOf(each) > 0) product /= 1 + each.amount * StacksOf(each);
        }
        return product;
    }

//@ bounded
    static double Bounded(double value, List<Modifier> modifiers) {
        foreach (Modifier each in modifiers)
            if (each.operation == "override" && StacksOf(each) > 0) value = each.amount;
        foreach (Modifier each in modifiers)
            if (each.operation == "highest" && StacksOf(each) > 0) value = Math.Max(value, each.amount);
        foreach (Modifier each in modifiers)
            if (each.operation == "lowest" && StacksOf(each) > 0) value = Math.Min(value, each.amount);
        return value;
    }

//@ changed
    // An item's field after its upgrades.
    static double Changed(double value, List<Modifier> changes) {
        double share = 1, factor = 1;
        foreach (Modifier each in changes) {
            if (each.operation == "add") value += each.amount;
            if (each.operation == "percent") share += each.amount;
            if (each.operation == "multiply") factor *= each.amount;
        }
        return value * share * factor;
    }

//@ self test
// {{mark}} Do not edit it: change the project, and export again.
//
// Calls each of the rules, and compares with Steelyard's results. Call Run() from a test of the game's, or compile this
// file and the rules as a program, with STEELYARD_SELF_TEST defined: mcs -d:STEELYARD_SELF_TEST *.cs

using System;
using System.Collections;
using System.Collections.Generic;

public static class {{class}} {
    static List<string> failures;
    static string current;
    static double tolerance;
    static int number, rollsLeft;

    public static int Count { get; private set; }

    /// <summary>A line for each case that fails.</summary>
    public static List<string> Run() {
        failures = new List<string>();
        Count = 0;
{{calls}}
        return failures;
    }

#if STEELYARD_SELF_TEST
    public static int Main() {
        foreach (string failure in Run()) Console.WriteLine(failure);
        Console.WriteLine(Count + " cases, " + failures.Count + " failed");
        return failures.Count == 0 ? 0 : 1;
    }
#endif

    static void Run(string name, double allowed, Action test) {
        current = name;
        tolerance = allowed;
        number = 1;
        rollsLeft = 0;
        try {
            test();
        } catch (Exception error) {
            Fail(error.Message);
        }
    }

    static Func<double> Rolls(List<double> numbers) {
        rollsLeft = numbers.Count;
        return () => --rollsLeft < 0 ? 0 : numbers[numbers.Count - 1 - rollsLeft];
    }

    static bool Same(object got, object wanted) {
        if (got == null || wanted == null || got is string || got is bool) return Equals(got, wanted);
        if (got is double)
            return got.Equals(wanted) || Math.Abs((double)got - (double)wanted) <= tolerance * Math.Max(1, Math.Abs((double)wanted));
        if (wanted is string) return Equals(got.GetType().GetField("id").GetValue(got), wanted);
        bool same = !(got is IList) || ((IList)got).Count == ((IList)wanted).Count;
        for (int i = 0; same && got is IList && i < ((IList)got).Count; ++i) same = Same(((IList)got)[i], ((IList)wanted)[i]);
        foreach (var field in got.GetType().GetFields()) same = same && Same(field.GetValue(got), field.GetValue(wanted));
        return same;
    }

    static string Shown(object value) {
        if (value is double) return ((double)value).ToString("R", System.Globalization.CultureInfo.InvariantCulture);
        if (value == null || value is string || value is bool) return "" + (value ?? "null");
        var parts = new List<string>();
        foreach (object entry in value as IList ?? new object[0]) parts.Add(Shown(entry));
        foreach (var field in value.GetType().GetFields()) parts.Add(field.Name + " = " + Shown(field.GetValue(value)));
        return "{" + string.Join(", ", parts.ToArray()) + "}";
    }

    static void Fail(string cause) { failures.Add(current + ", case " + number + ": " + cause); }

    static void Check(object got, object wanted) {
        if (!Same(got, wanted))
            Fail("got " + Shown(got) + ", wanted " + Shown(wanted));
        else if (rollsLeft != 0)
            Fail("it made another number of rolls");
        ++Count;
        ++number;
        rollsLeft = 0;
    }
{{tests}}}
