# The parts of a GDScript file of rules. model/code/languages/helpers.h tells how they are marked.

#= abs abs
#= acos acos
#= asin asin
#= atan atan
#= ceil ceil
#= cos cos
#= exp exp
#= floor floor
#= length len
#= log log
#= pow pow
#= sin sin
#= sqrt sqrt
#= tan tan

#@ min
# Godot 3's own keeps only 32 bits.
static func _min(a, b):
	return b if b < a else a

#@ max
static func _max(a, b):
	return b if a < b else a

#@ trunc
static func _trunc(x):
	return ceil(x) if x < 0 else floor(x)

#@ round
# Halves go away from zero.
static func _round(x):
	var whole = floor(abs(x))
	if abs(x) - whole >= 0.5:
		whole += 1
	return -whole if x < 0 else whole

#@ mod
# The remainder has the divisor's sign.
static func _mod(x, divisor):
	var rest = fmod(x, divisor)
	return rest + divisor if rest != 0 and (rest < 0) != (divisor < 0) else rest

#@ log10
static func _log10(x):
	var power = log(x) / log(10.0)
	return _round(power) if x > 0 and pow(10.0, _round(power)) == x else power

#@ tidy
# To the 15 digits that a spreadsheet keeps. The product is split in two, so that a half is judged exactly.
static func _tidy(x):
	if x == floor(x):
		return x
	var size = abs(x)
	if size >= 1e15:
		return _round(x / 10.0) * 10.0
	var scale = 1.0
	while size * scale < 1e14 and scale < 1e300:
		scale *= 10.0
	var scaled = size * scale
	var size_high = size * 134217729.0 - (size * 134217729.0 - size)
	var scale_high = scale * 134217729.0 - (scale * 134217729.0 - scale)
	var size_low = size - size_high
	var scale_low = scale - scale_high
	var lost = size_high * scale_high - scaled + size_high * scale_low + size_low * scale_high + size_low * scale_low
	var whole = floor(scaled)
	var past_half = scaled - whole - 0.5 + lost
	if past_half > 0 or (past_half == 0 and fmod(whole, 2.0) == 1):
		whole += 1.0
	return whole / scale if x > 0 else -whole / scale

#@ is_finite
static func _is_finite(x):
	return not is_nan(x) and not is_inf(x)

#@ factorial
static func _factorial(n):
	var product = 1.0
	for factor in range(2, int(n) + 1):
		product *= factor
	return product

#@ combinations
static func _combinations(n, chosen):
	var product = 1.0
	for i in range(1, int(_min(int(chosen), int(n) - int(chosen))) + 1):
		product = product * (int(n) - i + 1) / i
	return _round(product)

#@ gcd
static func _gcd(a, b):
	return _trunc(a) if _trunc(b) == 0 else _gcd(_trunc(b), fmod(_trunc(a), _trunc(b)))

#@ is_true
static func _is_true(x):
	return true if x else false

#@ default
static func _default(x, fallback):
	return fallback if x == null else x

#@ at
static func _at(map, key):
	return null if map == null or key == null else map.get(key)

#@ id
static func _id(record):
	return null if record == null else record.get("id")

#@ group
static func _group(values):
	return {} if values == null else values

#@ list
static func _list(entries):
	return [] if entries == null else entries

#@ append
static func _append(list, entry):
	list.append(entry)

#@ has
static func _has(list, wanted):
	return wanted != null and wanted in list

#@ entry
static func _entry(list, position):
	if position < 1 or position > len(list) or position != floor(position):
		push_error("the list has no entry " + str(position))
		return null
	return list[int(position) - 1]

#@ range
static func _range(first, last, step):
	var numbers = []
	for index in range(int(floor(float(last - first) / step + 1e-9)) + 1):
		var number = first + float(index) * step
		numbers.append(number if step == floor(step) else _tidy(number))
	return numbers

#@ highest
static func _highest(numbers):
	return numbers.max() if len(numbers) > 0 else 0.0

#@ lowest
static func _lowest(numbers):
	return numbers.min() if len(numbers) > 0 else 0.0

#@ small
static func _small(numbers, rank):
	numbers.sort()
	return _entry(numbers, rank)

#@ large
static func _large(numbers, rank):
	return _small(numbers, len(numbers) + 1 - rank)

#@ percentile
static func _percentile(numbers, share):
	var place = float(share) * (len(numbers) - 1)
	var below = floor(place)
	var low = _small(numbers, below + 1)
	return low if place == below else low + (_entry(numbers, below + 2) - low) * (place - below)

#@ variance
static func _variance(numbers, lost):
	var sum = 0.0
	for number in numbers:
		sum += number
	var mean = sum / len(numbers)
	var squares = 0.0
	for number in numbers:
		squares += (number - mean) * (number - mean)
	return squares / (len(numbers) - lost)

#@ text_of
# The fewest digits that give the number back.
static func _text_of(x):
	if x == null:
		return ""
	if x == floor(x):
		return str(int(x))
	var scale = 1.0
	for places in range(1, 20):
		scale *= 10.0
		var digits = _round(abs(x) * scale)
		if digits / scale == abs(x) or digits >= 1e16 or places == 19:
			var text = str(int(digits)).pad_zeros(places + 1)
			return ("-" if x < 0 else "") + text.insert(len(text) - places, ".")
	return ""

#@ number_of
static func _number_of(text):
	return float(text) if text != null and text.is_valid_float() else NAN

#@ join
static func _join(texts):
	var joined = ""
	for text in texts:
		joined += text
	return joined

#@ lower
static func _lower(text):
	return text.to_lower()

#@ contains
static func _contains(text, part):
	return part == "" or part in text

#@ random
static func _random(context):
	var random = context.random
	return random.call_func() if typeof(random) == TYPE_OBJECT else random.call()

#@ dice
static func _dice(context, count, sides):
	if context.get("ways") != null: # ways
		return count + _way(context.ways, count, sides) # ways
	var total = float(count)
	for _die in range(int(count)):
		total += _min(floor(_random(context) * sides), sides - 1)
	return total

#@ chance
static func _chance(context, probability):
	if context.get("ways") != null: # ways
		return probability >= 1 or (probability > 0 and _way(context.ways, null, probability) == 0) # ways
	return _random(context) < probability or probability >= 1

#@ uniform
static func _uniform(context, low, high):
	if context.get("ways") != null: # ways
		return low + (high - low) / 2.0 # ways
	return low + _random(context) * (high - low)

#@ pool
# Dice of which some are kept, or that explode, or whose successes are counted.
static func _pool(context, count, sides, takes, number, explodes):
	var most = int(ceil(20 / _log10(sides))) if explodes and sides > 1 else 1
	var scores = []
	for _die in range(int(count)):
		var score = 0.0
		for _roll in range(most):
			var face = _dice(context, 1, sides)
			score += face if takes != "successes" else float(face >= int(number))
			if face < sides:
				break
		scores.append(score)
	scores.sort()
	var kept = _min(int(number), count) if takes == "highest" or takes == "lowest" else count
	var total = 0.0
	for die in range(int(kept)):
		total += scores[-1 - die if takes == "highest" else die]
	return total

#@ all_ways
# A context in which rolls are not drawn: each pass of a loop takes the next way that they can fall.
static func _all_ways(context):
	var copy = {"ways": {"rolls": [], "depth": 0, "sum": 0.0, "total": 0.0, "scale": 1.0}}
	for key in "attacker defender target owner weapon ability defence strike status fight player journey track activity outcome".split(" "):
		copy[key] = _at(context, key)
	return copy

#@ way
# Which way a roll falls in this pass, from 0: dice by their sum, and with no count, a chance.
static func _way(ways, count, sides):
	if ways.depth == len(ways.rolls):
		var weights = [sides, 1 - sides] if count == null else [1.0]
		for _die in range(0 if count == null else int(count)):
			var sums = []
			for sum in range(len(weights)):
				for face in range(int(sides)):
					if sum + face == len(sums):
						sums.append(0.0)
					sums[sum + face] += weights[sum]
			weights = sums
		ways.rolls.append({"weights": weights, "out_of": 1.0 if count == null else pow(sides, count), "taken": 0})
	ways.depth += 1
	return ways.rolls[ways.depth - 1].taken

#@ count_way
# Counts one pass, and says whether there is another. Weights stay whole for as long as they can.
static func _count_way(context, value):
	var ways = context.ways
	var rolls = ways.rolls
	var weight = 1.0
	var out_of = 1.0
	for roll in rolls:
		weight *= roll.weights[roll.taken]
		out_of *= roll.out_of
	if fmod(ways.scale, out_of) != 0 and ways.scale * out_of < pow(2, 53):
		for key in ["sum", "total", "scale"]:
			ways[key] *= out_of
	weight *= ways.scale / out_of
	ways.sum += value * weight
	ways.total += weight
	ways.depth = 0
	while len(rolls) > 0 and rolls[-1].taken == len(rolls[-1].weights) - 1:
		rolls.pop_back()
	if len(rolls) > 0:
		rolls[-1].taken += 1
	return len(rolls) > 0

#@ mean
static func _mean(context):
	return context.ways.sum / context.ways.total

#@ stacks_of
static func _stacks_of(modifier):
	return float(_default(modifier.get("stacks"), 1))

#@ sum_of
static func _sum_of(modifiers, operation):
	var sum = 0.0
	for each in modifiers:
		if each.operation == operation and _stacks_of(each) > 0:
			sum += each.amount * _stacks_of(each)
	return sum

#@ added
static func _added(modifiers):
	return _sum_of(modifiers, "add")

#@ percent
static func _percent(modifiers):
	return _sum_of(modifiers, "percent")

#@ compound
static func _compound(modifiers):
	var product = 1.0
	for each in modifiers:
		if each.operation == "percent" and _stacks_of(each) > 0:
			product *= pow(1 + each.amount, _stacks_of(each))
	return product

#@ multiplier
static func _multiplier(modifiers):
	var product = 1.0
	for each in modifiers:
		if each.operation == "multiply" and _stacks_of(each) > 0:
			product *= pow(each.amount, _stacks_of(each))
		if each.operation == "divide" and _stacks_of(each) > 0:
			product /= 1 + each.amount * _stacks_of(each)
	return product

#@ bounded
static func _bounded(value, modifiers):
	for operation in ["override", "highest", "lowest"]:
		for each in modifiers:
			if each.operation != operation or _stacks_of(each) <= 0:
				continue
			if operation == "override":
				value = each.amount
			else:
				value = _max(value, each.amount) if operation == "highest" else _min(value, each.amount)
	return value

#@ changed
# An item's field after its upgrades.
static func _changed(value, changes):
	var share = 1.0
	var factor = 1.0
	for each in changes:
		if each.operation == "add":
			value += each.amount
		if each.operation == "percent":
			share += each.amount
		if each.operation == "multiply":
			factor *= each.amount
	return value * share * factor

#@ self test
# {{mark}} Do not edit it: change the project, and export again.
#
# Calls each of the rules, and compares with Steelyard's results. Run it with: godot --headless -s THIS_FILE
# In Godot 3, write --no-window in place of --headless.

extends SceneTree

const Rules = preload({{rules}})

var failures = 0
var count = 0
var current = ""
var tolerance = 0.0
var number = 0
var given = []
var used = 0

func _initialize():
	for test in range({{count}}):
		call("test_" + str(test + 1))
	print(str(count) + " cases, " + str(failures) + " failed")
	quit(0 if failures == 0 else 1)

func begin(function_name, allowed):
	current = function_name
	tolerance = allowed
	number = 0

func rolls(numbers):
	given = numbers
	return self

func call_func():
	used += 1
	return given[used - 1] if used <= len(given) else 0.0

func same(got, wanted):
	var numeric = [typeof(0), typeof(0.0)]
	if typeof(got) in numeric and typeof(wanted) in numeric:
		return abs(got - wanted) <= tolerance * (abs(wanted) if abs(wanted) > 1 else 1)
	if typeof(got) == TYPE_DICTIONARY and typeof(wanted) == TYPE_STRING:
		return got.get("id") == wanted
	if typeof(got) != typeof(wanted):
		return false
	if typeof(got) != TYPE_DICTIONARY and typeof(got) != TYPE_ARRAY:
		return got == wanted
	if len(got) != len(wanted):
		return false
	for key in (wanted.keys() if typeof(got) == TYPE_DICTIONARY else range(len(got))):
		if not same(got[key], wanted[key]):
			return false
	return true

func check(got, wanted):
	count += 1
	number += 1
	if not same(got, wanted) or used != len(given):
		failures += 1
		var cause = "it made another number of rolls" if same(got, wanted) else "got " + str(got) + ", wanted " + str(wanted)
		print(current + ", case " + str(number) + ": " + cause)
	given = []
	used = 0
{{tests}}
