-- The parts of a Lua file of rules. model/code/languages/helpers.h tells how they are marked.

--= abs math.abs
--= acos math.acos
--= append table.insert
--= asin math.asin
--= atan math.atan
--= cos math.cos
--= exp math.exp
--= join table.concat
--= log math.log
--= max math.max
--= min math.min
--= sin math.sin
--= sqrt math.sqrt
--= tan math.tan

--@ floor
-- A large result stays a float, since Lua's integers wrap around.
function _floor(x)
    return math.abs(x) < 2 ^ 31 and math.floor(x) or math.floor(x) + 0.0
end

--@ ceil
function _ceil(x)
    return 0 - _floor(-x)
end

--@ trunc
function _trunc(x)
    return x < 0 and 0 - _floor(-x) or _floor(x)
end

--@ round
-- Halves go away from zero.
function _round(x)
    local whole = _floor(math.abs(x))
    if math.abs(x) - whole >= 0.5 then whole = whole + 1 end
    return x < 0 and 0 - whole or whole
end

--@ mod
-- The remainder has the divisor's sign.
function _mod(x, divisor)
    local rest = math.fmod(x, divisor)
    return rest ~= 0 and (rest < 0) ~= (divisor < 0) and rest + divisor or rest
end

--@ log10
function _log10(x)
    return math.log10 and math.log10(x) or math.log(x, 10)
end

--@ tidy
-- To the 15 digits that a spreadsheet keeps.
function _tidy(x)
    return x == math.floor(x) and x or tonumber(string.format("%.14e", x))
end

--@ is_finite
function _is_finite(x)
    return x - x == 0
end

--@ factorial
function _factorial(n)
    local product = 1.0
    for factor = 2, n do product = product * factor end
    return product
end

--@ combinations
function _combinations(n, chosen)
    local count, product = _trunc(n), 1.0
    for i = 1, math.min(_trunc(chosen), count - _trunc(chosen)) do product = product * (count - i + 1) / i end
    return _round(product)
end

--@ gcd
function _gcd(a, b)
    a, b = _trunc(a), _trunc(b)
    while b ~= 0 do a, b = b, math.fmod(a, b) end
    return a
end

--@ is_true
function _is_true(x)
    return x ~= nil and x ~= false and x ~= 0
end

--@ default
function _default(x, fallback)
    if x == nil then return fallback end
    return x
end

--@ at
function _at(map, key)
    if map == nil or key == nil then return nil end
    return map[key]
end

--@ id
function _id(record)
    return record and record.id
end

--@ group
function _group(values)
    return values or {}
end

--@ list
function _list(entries)
    return entries or {}
end

--@ length
function _length(list)
    return #list
end

--@ has
function _has(list, wanted)
    for _, entry in ipairs(list) do
        if entry == wanted then return true end
    end
    return false
end

--@ entry
function _entry(list, position)
    if list[position] == nil then error("the list has no entry " .. position, 2) end
    return list[position]
end

--@ range
function _range(first, last, step)
    local numbers = {}
    for index = 0, math.floor((last - first) / step + 1e-9) do
        local number = first + index * step
        numbers[#numbers + 1] = step == math.floor(step) and number or _tidy(number)
    end
    return numbers
end

--@ highest
function _highest(numbers)
    local best = numbers[1] or 0
    for _, number in ipairs(numbers) do best = math.max(best, number) end
    return best
end

--@ lowest
function _lowest(numbers)
    local best = numbers[1] or 0
    for _, number in ipairs(numbers) do best = math.min(best, number) end
    return best
end

--@ small
function _small(numbers, rank)
    table.sort(numbers)
    return _entry(numbers, rank)
end

--@ large
function _large(numbers, rank)
    return _small(numbers, #numbers + 1 - rank)
end

--@ percentile
function _percentile(numbers, share)
    local place = share * (#numbers - 1)
    local below = math.floor(place)
    local low = _small(numbers, below + 1)
    return place == below and low or low + (numbers[below + 2] - low) * (place - below)
end

--@ variance
function _variance(numbers, lost)
    local sum, squares = 0, 0
    for _, number in ipairs(numbers) do sum = sum + number end
    local mean = sum / #numbers
    for _, number in ipairs(numbers) do squares = squares + (number - mean) * (number - mean) end
    return squares / (#numbers - lost)
end

--@ text_of
-- The fewest digits that give the number back.
function _text_of(x)
    if type(x) ~= "number" then return x or "" end
    if x == 0 then return "0" end
    local text
    for decimals = 0, 24 do
        text = string.format("%." .. decimals .. "f", x)
        if tonumber(text) == x then break end
    end
    return text
end

--@ number_of
function _number_of(text)
    return text and not string.find(text, "[xX]") and tonumber(text) or 0 / 0
end

--@ lower
-- For the Latin, Greek and Cyrillic alphabets, in UTF-8.
function _lower(text)
    text = string.gsub(text, "[A-Z]", string.lower)
    return (string.gsub(text, "[\195-\211][\128-\191]", function(letter)
        local code = (letter:byte(1) - 192) * 64 + letter:byte(2) - 128
        local function within(first, last) return code >= first and code <= last end
        if (within(192, 222) and code ~= 215) or within(913, 939) or within(1040, 1071) then
            code = code + 32
        elseif within(1024, 1039) then
            code = code + 80
        elseif within(256, 303) or within(306, 311) or within(330, 375) or within(1162, 1215) then
            code = code + (code + 1) % 2
        elseif within(313, 328) or within(377, 382) then
            code = code + code % 2
        end
        return string.char(192 + math.floor(code / 64), 128 + code % 64)
    end))
end

--@ contains
function _contains(text, part)
    return string.find(text, part, 1, true) ~= nil
end

--@ dice
function _dice(context, count, sides)
    if context.ways then return count + _way(context.ways, count, sides) end -- ways
    local total = count
    for _ = 1, count do total = total + math.min(math.floor(context.random() * sides), sides - 1) end
    return total
end

--@ chance
function _chance(context, probability)
    if context.ways then return probability >= 1 or (probability > 0 and _way(context.ways, nil, probability) == 0) end -- ways
    return context.random() < probability or probability >= 1
end

--@ uniform
function _uniform(context, low, high)
    if context.ways then return low + (high - low) / 2 end -- ways
    return low + context.random() * (high - low)
end

--@ pool
-- Dice of which some are kept, or that explode, or whose successes are counted.
function _pool(context, count, sides, takes, number, explodes)
    number = _trunc(number)
    local most = explodes and sides > 1 and math.ceil(20 / _log10(sides)) or 1
    local scores = {}
    for die = 1, count do
        scores[die] = 0
        for _ = 1, most do
            local face = _dice(context, 1, sides)
            scores[die] = scores[die] + (takes ~= "successes" and face or face >= number and 1 or 0)
            if face < sides then break end
        end
    end
    table.sort(scores)
    local kept = (takes == "highest" or takes == "lowest") and math.min(number, count) or count
    local total = 0
    for die = 1, kept do total = total + scores[takes == "highest" and count + 1 - die or die] end
    return total
end

--@ all_ways
-- A context in which rolls are not drawn: each pass of a loop takes the next way that they can fall.
function _all_ways(context)
    local copy = {}
    for key, value in pairs(context or {}) do copy[key] = value end
    copy.ways = {rolls = {}, depth = 0, sum = 0, total = 0, scale = 1}
    return copy
end

--@ way
-- Which way a roll falls in this pass, from 0: dice by their sum, and with no count, a chance.
function _way(ways, count, sides)
    ways.depth = ways.depth + 1
    if not ways.rolls[ways.depth] then
        local weights = count and {1.0} or {sides, 1 - sides}
        for _ = 1, count or 0 do
            local sums = {}
            for sum, weight in ipairs(weights) do
                for face = 0, sides - 1 do sums[sum + face] = (sums[sum + face] or 0) + weight end
            end
            weights = sums
        end
        ways.rolls[ways.depth] = {weights = weights, out_of = count and sides ^ count or 1, taken = 1}
    end
    return ways.rolls[ways.depth].taken - 1
end

--@ count_way
-- Counts one pass, and says whether there is another. Weights stay whole for as long as they can.
function _count_way(context, value)
    local ways, weight, out_of = context.ways, 1.0, 1.0
    local rolls = ways.rolls
    for _, roll in ipairs(rolls) do weight, out_of = weight * roll.weights[roll.taken], out_of * roll.out_of end
    if math.fmod(ways.scale, out_of) ~= 0 and ways.scale * out_of < 2 ^ 53 then
        ways.sum, ways.total, ways.scale = ways.sum * out_of, ways.total * out_of, ways.scale * out_of
    end
    weight = weight * (ways.scale / out_of)
    ways.sum, ways.total, ways.depth = ways.sum + value * weight, ways.total + weight, 0
    while #rolls > 0 and rolls[#rolls].taken == #rolls[#rolls].weights do rolls[#rolls] = nil end
    if #rolls > 0 then rolls[#rolls].taken = rolls[#rolls].taken + 1 end
    return #rolls > 0
end

--@ mean
function _mean(context)
    return context.ways.sum / context.ways.total
end

--@ sum_of
function _sum_of(modifiers, operation)
    local sum = 0.0
    for _, each in ipairs(modifiers) do
        local stacks = each.stacks or 1
        if each.operation == operation and stacks > 0 then sum = sum + 1.0 * each.amount * stacks end
    end
    return sum
end

--@ added
function _added(modifiers)
    return _sum_of(modifiers, "add")
end

--@ percent
function _percent(modifiers)
    return _sum_of(modifiers, "percent")
end

--@ compound
function _compound(modifiers)
    local product = 1.0
    for _, each in ipairs(modifiers) do
        local stacks = each.stacks or 1
        if each.operation == "percent" and stacks > 0 then product = product * (1 + each.amount) ^ stacks end
    end
    return product
end

--@ multiplier
function _multiplier(modifiers)
    local product = 1.0
    for _, each in ipairs(modifiers) do
        local stacks = each.stacks or 1
        if each.operation == "multiply" and stacks > 0 then product = product * each.amount ^ stacks end
        if each.operation == "divide" and stacks > 0 then product = product / (1 + 1.0 * each.amount * stacks) end
    end
    return product
end

--@ bounded
function _bounded(value, modifiers)
    for _, operation in ipairs({"override", "highest", "lowest"}) do
        for _, each in ipairs(modifiers) do
            if each.operation == operation and (each.stacks or 1) > 0 then
                if operation == "override" then value = each.amount end
                if operation == "highest" then value = math.max(value, each.amount) end
                if operation == "lowest" then value = math.min(value, each.amount) end
            end
        end
    end
    return value
end

--@ changed
-- An item's field after its upgrades.
function _changed(value, changes)
    local share, factor = 1.0, 1.0
    for _, each in ipairs(changes) do
        if each.operation == "add" then value = value + each.amount end
        if each.operation == "percent" then share = share + each.amount end
        if each.operation == "multiply" then factor = factor * each.amount end
    end
    return value * share * factor
end

--@ self test
-- {{mark}} Do not edit it: change the project, and export again.
--
-- Calls each of the rules, and compares with Steelyard's results. Run this file with lua. In a game it gives a function
-- that takes the table of rules, and returns a list of failures and the number of cases.

local tests, failures, count = {}, nil, nil
local current, number, rolls_left

local function test(name, tolerance, run)
    tests[#tests + 1] = {name = name, tolerance = tolerance, run = run}
end

local function rolls(numbers)
    rolls_left = #numbers
    return function()
        rolls_left = rolls_left - 1
        return numbers[#numbers - rolls_left] or 0
    end
end

local function same(got, wanted)
    if type(got) == "number" and type(wanted) == "number" then
        return math.abs(got - wanted) <= current.tolerance * math.max(1, math.abs(wanted))
    end
    if type(got) == "table" and type(wanted) == "string" then return got.id == wanted end
    if type(got) ~= "table" or type(wanted) ~= "table" then return got == wanted end
    for key in pairs(got) do
        if not same(got[key], wanted[key]) then return false end
    end
    for key in pairs(wanted) do
        if got[key] == nil then return false end
    end
    return true
end

local function shown(value)
    if type(value) == "number" then return string.format("%.17g", value) end
    if type(value) ~= "table" then return tostring(value) end
    local parts = {}
    for key, entry in pairs(value) do parts[#parts + 1] = key .. " = " .. shown(entry) end
    table.sort(parts)
    return "{" .. table.concat(parts, ", ") .. "}"
end

local function fail(cause)
    failures[#failures + 1] = current.name .. ", case " .. number .. ": " .. cause
end

local function check(got, wanted)
    if not same(got, wanted) then
        fail("got " .. shown(got) .. ", wanted " .. shown(wanted))
    elseif rolls_left ~= 0 then
        fail("it made another number of rolls")
    end
    count, number, rolls_left = count + 1, number + 1, 0
end

{{tests}}local function run(rules)
    failures, count = {}, 0
    for _, each in ipairs(tests) do
        current, number, rolls_left = each, 1, 0
        local ended, cause = pcall(each.run, rules[each.name])
        if not ended then fail(tostring(cause)) end
    end
    return failures, count
end

local own = {{own}}
if arg and arg[0] and arg[0]:sub(-#own) == own then
    run(dofile(arg[0]:sub(1, -#own - 1) .. {{rules}}))
    for _, failure in ipairs(failures) do print(failure) end
    print(count .. " cases, " .. #failures .. " failed")
    os.exit(#failures == 0 and 0 or 1)
end

return run
