"""Runs the benchmarks beside the NumPy baseline, and prints the table of docs/performance.md.

usage: report.py PROGRAMS_FOLDER [fights] [window] [large] [files] [workbook] [kit] [compiled] [release]
"""

import json
import os
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

PROGRAMS = Path(sys.argv[1])
RELEASED_PROGRAMS = PROGRAMS.parent / "release" / "build" / "bin"
REPEATS = 3
FIGHT_ROUNDS = 7
DUELS = ("elitemobs", "spice", "shooter", "creatures", "fenlight")


def start(name: str, project: str = "") -> subprocess.Popen[bytes]:
    command = [PROGRAMS / "steelyard_bench", f"--benchmark_filter=^{name}(/|$)", "--benchmark_format=json"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"STEELYARD_BENCH_PROJECT": project})


def finish(process: subprocess.Popen[bytes]) -> dict[str, float]:
    """A benchmark's figures, with `ms` for its time and `mb` for the peak memory of its process."""
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    result = json.loads(output)["benchmarks"][0]
    if status != 0 or result.get("error_occurred"):
        sys.exit(f"{result['name']} failed")
    figures = {key: value for key, value in result.items() if isinstance(value, (int, float))}
    return figures | {"ms": result["real_time"] / 1e6, "mb": usage.ru_maxrss / 1024}


def measure(name: str, project: str = "") -> dict[str, float]:
    runs = [finish(start(name, project)) for _ in range(REPEATS)]
    return {key: statistics.median(run[key] for run in runs) for key in runs[0]}


def row(what: str, result: str, target: str, is_met: bool) -> None:
    print(f"| {what} | {result} | {target} | {'yes' if is_met else '**no**'} |", flush=True)


def at_most(what: str, value: float, limit: float, unit: str) -> None:
    row(what, f"{value:,.{0 if value >= 10 else 2}f} {unit}", f"{limit:,g} {unit}", value <= limit)


def seconds_of(programs: Path, *arguments: object, settings: dict[str, str] | None = None) -> float:
    began = time.perf_counter()
    subprocess.run([programs / "steelyard", *map(str, arguments)], check=True, capture_output=True, env=os.environ | (settings or {}))
    return time.perf_counter() - began


def ranking_seconds(count: int) -> float:
    """Of the sample's creatures, and copies of them with other stats."""
    dice = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        project = shutil.copytree(Path(__file__).parents[2] / "resources" / "samples" / "creatures", Path(folder, "game"))
        table = json.loads((project / "characters.json").read_text())
        given = [it for it in table["records"] if it["levels"]["level"] == 50]
        for n in range(count - len(given)):
            model = given[n % len(given)]
            stats = {stat: round(value * dice.uniform(0.85, 1.15)) for stat, value in model["stats"].items()}
            table["records"].append(model | {"id": f"copy{n}", "name": f"Copy {n}", "stats": stats})
        (project / "characters.json").write_text(json.dumps(table))
        return seconds_of(PROGRAMS, "rank", project, "creatures", "--runs", 25)


def two_processes_rate() -> float:
    return sum(finish(it)["items_per_second"] for it in [start("duel/tenMillion") for _ in range(2)])


def fights() -> None:
    """Others' load on shared cores only ever slows a run, so all take turns, and each keeps its fastest."""
    names = ["duel/million", "duel/tenMillion", "duel/twoThreads", "party/small", "party/large", "dailyPlayers",
             *(f"settled/{it}" for it in ("exactDuel", *DUELS, "swordGrind", "league", "tierList"))]
    rounds = [(two_processes_rate(), {name: finish(start(name)) for name in names}) for _ in range(REPEATS)]
    processes = max(it[0] for it in rounds)
    best = {name: min((it[1][name] for it in rounds), key=lambda figures: figures["ms"]) for name in names}
    rates = {name: figures["items_per_second"] for name, figures in best.items()}

    share = rates["duel/twoThreads"] / processes
    row("Two threads against two processes", f"{share:.0%}", "90%", share >= 0.9)
    at_most("Starter duel, exact", best["settled/exactDuel"]["ms"], 35, "ms")
    at_most("An event, 4 against 12", 1e6 / rates["party/small"], 1, "µs")
    at_most("An event, 40 against 120, relative to that", rates["party/small"] / rates["party/large"], 1.5, "×")
    for sample in DUELS:
        at_most(f"Settled duel, `{sample}`", best[f"settled/{sample}"]["ms"], 150, "ms")
    for what, name in [("Three against three, each playing its best, settled", "league"), ("A tier list of 12", "tierList")]:
        print(f"| {what}, `creatures` | {best[f'settled/{name}']['ms']:,.0f} ms | | |", flush=True)
    at_most("Tuning the shooter's three classes", min(seconds_of(PROGRAMS, "tune", "sample:shooter", "--tuning", "even_classes") for _ in range(REPEATS)), 6, "s")
    at_most("A tier list of 200 creatures, to ±1 point", ranking_seconds(200), 10, "s")
    at_most("`sword_grind` to level 100", best["settled/swordGrind"]["ms"], 50, "ms")
    at_most("10,000 players over 30 days of `daily`", best["dailyPlayers"]["ms"], 1000, "ms")
    million, ten_million = best["duel/million"], best["duel/tenMillion"]
    at_most("Time, from 1 to 10 million fights", ten_million["ms"] / million["ms"], 12, "×")
    at_most("Memory, likewise", ten_million["mb"] / million["mb"], 1.05, "×")


def window() -> None:
    for sample in ("starter", *DUELS, "idle"):
        figures = measure(f"edits/{sample}")
        at_most(f"Slider move to redrawn chart, `{sample}`, 95th percentile", figures["p95"], 33, "ms")
        at_most(f"Longest stall, `{sample}`", figures["stall"], 20, "ms")
    figures = measure("findings")
    at_most("2,000 items and 500 characters, from opening to the first findings", figures["first"] / 1000, 2, "s")
    print(f"| The same, to all findings; and again after an edit | {figures['all'] / 1000:.1f} s; {figures['again'] / 1000:.1f} s | | |", flush=True)


def large_project(folder: Path, count: int, worth: str = "price + stat0 * 2") -> dict[str, float]:
    dice = random.Random(1)
    sheet, project = folder / f"{count}.csv", folder / f"{count}.steelyard"
    with sheet.open("w") as file:
        print("id,name,price,weight,damage,lore", *(f"stat{n}" for n in range(14)), sep=",", file=file)
        for n in range(count):
            print(f"item{n}", f"Blade {dice.randrange(count)}", dice.randrange(1000), dice.randrange(400) / 10,
                  f"{dice.randint(1, 4)}d{dice.choice((4, 6, 8))}", f"Forged in year {dice.randrange(900)}",
                  *(dice.randrange(100) for _ in range(14)), sep=",", file=file)

    def steelyard(*arguments: object) -> None:
        subprocess.run([PROGRAMS / "steelyard", *arguments], check=True, capture_output=True)

    steelyard("new", project, "--from", "sample:blank")
    began = time.perf_counter()
    steelyard("import", project, sheet, "--table", "items")
    imported = 1000 * (time.perf_counter() - began)
    steelyard("field", project, "items", "worth", f"formula={worth}")
    return measure("largeTable", str(project)) | {"import": imported}


def large() -> None:
    with tempfile.TemporaryDirectory() as folder:
        tenth, full = (large_project(Path(folder), count) for count in (10_000, 100_000))
        share = large_project(Path(folder), 20_000, "1e7 * price / sum(r.price for r in items)")
    limits = {"import": 5000, "open": 2000, "edit": 50, "sort": 300, "filter": 300}
    for step, limit in limits.items():
        at_most(f"100,000 items: {step}", full[step], limit, "ms")
    at_most("100,000 items: memory", full["mb"], 500, "MB")
    worst = max(limits, key=lambda step: full[step] / tenth[step])
    at_most(f"Time, from 10,000 to 100,000 items, at worst ({worst})", full[worst] / tenth[worst], 12, "×")
    at_most("20,000 items with a share of their total: edit", share["edit"], 50, "ms")


def capped(*arguments: object) -> tuple[float, float]:
    """The seconds and peak megabytes of a command that must succeed with 1 GB of memory."""
    began = time.perf_counter()
    process = subprocess.Popen([PROGRAMS / "steelyard", *map(str, arguments)], stdout=subprocess.DEVNULL,
                               stderr=subprocess.DEVNULL,
                               preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30)))
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{arguments} failed")
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def round_trip(name: str, lines: Iterable[str], edit: str) -> dict[str, float]:
    """Links a file, changes one value, and exports it."""
    with tempfile.TemporaryDirectory() as folder:
        file, project = Path(folder, name), Path(folder, "p.steelyard")
        with file.open("w") as out:
            out.writelines(lines)
        size = file.stat().st_size
        capped("new", project, "--from", "sample:blank")
        steps = {"import": capped("import", project, file, "--table", "t", "--make-profile", "g"),
                 "edit": capped("set", project, edit),
                 "export": capped("export", project, "--profile", "g", "--out", folder)}
        if file.stat().st_size == size:
            sys.exit(f"{name} was not changed")
    return {step: seconds for step, (seconds, _) in steps.items()} | {"mb": max(mb for _, mb in steps.values())}


def sparse_ini(lines: int) -> dict[str, float]:
    """Sections of 25 lines, in which a fifth of the keys are that section's own."""
    def section(n: int) -> str:
        keys = [f"Shared{(n + k) % 60}" for k in range(18)] + [f"Own{n}_{k}" for k in range(5)]
        return f"[unit{n}]\nCost=1\n" + "".join(f"{key}={n % 97}\n" for key in keys)

    runs = [round_trip("rules.ini", map(section, range(lines // 25)), "t.unit7.Cost=100") for _ in range(REPEATS)]
    return {key: statistics.median(run[key] for run in runs) for key in runs[0]}


def files() -> None:
    full, double = sparse_ini(25_000), sparse_ini(50_000)
    for step in ("import", "export"):
        at_most(f"INI of 25,000 lines and 5,061 keys: {step}", full[step], 2, "s")
    at_most("Time, with twice the lines and keys", max(double[it] / full[it] for it in ("import", "export")), 2.4, "×")

    def sheet(rows: int, words: str) -> list[str]:
        return ["id,a,b,c,d,e,f,g\n", *(f"r{n},{n % 997},{n % 13}.5,{words}{n},1,2,3,4\n" for n in range(rows))]

    linked = round_trip("t.csv", sheet(250_000, "w" * 88), "t.r7.a=100")
    at_most("The largest link, 250,000 rows and 30 MB: memory", linked["mb"], 1024, "MB")
    with tempfile.TemporaryDirectory() as folder:
        file, project = Path(folder, "t.csv"), Path(folder, "p.steelyard")
        file.write_text("".join(sheet(500_000, "w" * 48)))
        capped("new", project, "--from", "sample:blank")
        at_most("The largest import, 500,000 rows and 40 MB: memory", capped("import", project, file)[1], 1024, "MB")


def write_workbook(path: Path, rows: int) -> None:
    """Ten formulas a row, with their saved values: arithmetic, look-ups, sums over the table and a running total."""
    def cell(column: str, row: int, value: object, formula: str = "") -> str:
        kind = ' t="str"' if isinstance(value, str) else ""
        return f'<c r="{column}{row}"{kind}>' + (f"<f>{escape(formula)}</f>" if formula else "") + f"<v>{value}</v></c>"

    def sheet(lines: Iterable[Iterable[tuple[object, str]]]) -> str:
        body = "".join(f'<row r="{n}">' + "".join(cell(chr(65 + c), n, *it) for c, it in enumerate(line)) + "</row>"
                       for n, line in enumerate(lines, 1))
        return f"<worksheet><sheetData>{body}</sheetData></worksheet>"

    dice = random.Random(1)
    units = [(f"kind{dice.randrange(50)}", dice.randint(20, 300), dice.randint(1, 60)) for _ in range(rows)]
    total = sum(health for _, health, _ in units)
    by_kind = {f"kind{k}": [health for kind, health, _ in units if kind == f"kind{k}"] for k in range(50)}
    lines = [[(it, "") for it in "Name Kind Health Attack Rate Power Hits Share Running Class Peers Pool Label Capped".split()]]
    running = 0
    for n, (kind, health, attack) in enumerate(units, 2):
        rate, running = 1 + int(kind[4:]) / 4, running + health
        lines.append([(f"Unit {n}", ""), (kind, ""), (health, ""), (attack, ""), (rate, f"VLOOKUP(B{n},Kinds!A:B,2,FALSE)"),
                      (attack * rate, f"D{n}*E{n}"), (-(-health // attack), f"ROUNDUP(C{n}/D{n},0)"),
                      (health / total, f"C{n}/SUM(C:C)"), (running, f"I{n - 1}+C{n}" if n > 2 else "C2"),
                      ("tank" if health > 200 else "light", f'IF(C{n}>200,"tank","light")'),
                      (len(by_kind[kind]), f"COUNTIF(B:B,B{n})"), (sum(by_kind[kind]), f"SUMIF(B:B,B{n},C:C)"),
                      (f"{kind}-{attack}", f'B{n}&"-"&D{n}'), (min(attack * rate, 100), f"MIN(F{n},100)")])
    kinds = [[("Kind", ""), ("Rate", "")], *([(f"kind{k}", ""), (1 + k / 4, "")] for k in range(50))]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/worksheets/Units.xml", sheet(lines))
        book.writestr("xl/worksheets/Kinds.xml", sheet(kinds))
        names = ("Units", "Kinds")
        book.writestr("xl/workbook.xml", '<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>'
                      + "".join(f'<sheet name="{it}" r:id="{it}"/>' for it in names) + "</sheets></workbook>")
        book.writestr("xl/_rels/workbook.xml.rels", "<Relationships>" + "".join(
            f'<Relationship Id="{it}" Type="x/worksheet" Target="worksheets/{it}.xml"/>' for it in names) + "</Relationships>")


def workbook() -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "b.xlsx")
        write_workbook(file, 10_000)
        seconds = []
        for turn in range(REPEATS):
            project = Path(folder, f"{turn}.steelyard")
            capped("new", project, "--from", "sample:blank")
            began = time.perf_counter()
            report = subprocess.check_output([PROGRAMS / "steelyard", "import", project, file, "--make-profile", "b", "--json"])
            seconds.append(time.perf_counter() - began)
            if json.loads(report)["formulas"]["agreeing"] != 100_000:
                sys.exit("not all of the workbook's formulas are live")
    at_most("A workbook of 100,000 formulas: import, check and link", statistics.median(seconds), 10, "s")


def write_game(data: Path, troops: int, maps: int) -> None:
    """Fenlight with more enemies and troops, and with maps of 50 by 50 tiles and 40 events that lead to one another."""
    dice = random.Random(1)
    shutil.copytree(Path(__file__).parents[1] / "data" / "rpgmaker" / "data", data)

    def save(name: str, value: object) -> None:
        (data / f"{name}.json").write_text(json.dumps(value, separators=(",", ":")))

    def repeated(name: str, count: int, change: Callable[[dict[str, Any]], dict[str, object]]) -> None:
        given = json.loads((data / f"{name}.json").read_text())[1:]
        records = [given[n % len(given)] for n in range(count)]
        save(name, [None] + [it | change(it) | {"id": n + 1, "name": f"{it['name']} {n}"} for n, it in enumerate(records)])

    repeated("Enemies", 300, lambda it: {"params": [value + dice.randrange(value + 1) for value in it["params"]]})
    repeated("Troops", troops, lambda it: {"members": [one | {"enemyId": dice.randint(1, 300)} for one in it["members"]]})
    repeated("MapInfos", maps, lambda it: {})
    field = json.loads((data / "Map002.json").read_text())
    talk = [{"code": 401, "indent": 0, "parameters": ["The reeds whisper of a light that walks by night."]}] * 12
    for number in range(1, maps + 1):
        door = {"code": 201, "indent": 0, "parameters": [0, number % maps + 1, 1, 1, 0, 0]}
        save(f"Map{number:03}", field | {
            "data": [dice.randrange(8000) for _ in range(50 * 50 * 6)],
            "encounterList": [{"regionSet": [], "troopId": dice.randint(1, troops), "weight": 5} for _ in range(4)],
            "events": [None] + [{"id": n + 1, "pages": [{"list": [*talk, door]}]} for n in range(40)]})


def kit() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_game(Path(folder, "data"), 500, 300)
        figures = measure("droppedGame", folder)
    what = "An RPG Maker game of 500 troops and 300 maps"
    at_most(f"{what}, from the drop to the window", figures["open"] / 1000, 3, "s")
    print(f"| The same, to the first troop's results | {figures['first'] / 1000:.1f} s | | |", flush=True)


def party_project(file: Path) -> None:
    """Four against twelve, made by the release so that both programs can open it."""
    seconds_of(RELEASED_PROGRAMS, "new", file, "--from", "sample:blank")
    tables = json.loads(Path(__file__).with_name("party.json").read_text())
    tables["fights"] = {"f": {"sides": [{"members": ["hero"] * 4}, {"members": ["foe"] * 12}]}}
    for table, records in tables.items():
        for record, fields in records.items():
            changes = (f"{key}={value if isinstance(value, str) else json.dumps(value)}" for key, value in fields.items())
            seconds_of(RELEASED_PROGRAMS, "add", file, f"{table}.{record}", *changes, "--force")


def compiled() -> None:
    """Whole commands on one thread, so starting and compiling count. All take turns, and each keeps its fastest."""
    def best(*rates: Callable[[], float]) -> list[float]:
        return [max(column) for column in zip(*([rate() for rate in rates] for _ in range(REPEATS + 2)))]

    def rate(programs: Path, project: object, fight: str, runs: int, *more: str, is_native: bool = True) -> Callable[[], float]:
        settings = {} if is_native else {"STEELYARD_NO_NATIVE_CODE": "1"}
        return lambda: runs / seconds_of(programs, "fight", project, fight, "--runs", runs, "--threads", 1, *more, settings=settings)

    def reported(*command: object) -> Callable[[], float]:
        return lambda: float(subprocess.check_output([*map(str, command)]).split()[-1])

    def against(what: str, ours: float, theirs: float, whose: str, times: float) -> None:
        row(what, f"{ours:,.0f} a second, {ours / theirs:.2f} × {whose} {theirs:,.0f}", f"{times:.2g} ×", ours >= times * theirs)

    ours, by_hand = best(rate(PROGRAMS, "sample:shooter", "equal_gear", 600_000), reported(PROGRAMS / "steelyard_shooter_duel", 1_000_000))
    row("Shooter duel", f"{ours:,.0f} a second; by hand {by_hand:,.0f}, {by_hand / ours:.2f} × that", "3 ×", by_hand <= 3 * ours)
    ours, numpy = best(rate(PROGRAMS, "sample:starter", "duel", 10_000_000),
                       reported(sys.executable, Path(__file__).with_name("duel.py"), "numpy", 1_000_000))
    against("Starter duel", ours, numpy, "NumPy's", 2)
    with tempfile.TemporaryDirectory() as folder:
        party_project(Path(folder, "party.steelyard"))
        for sample in ("starter", "spice", "elitemobs", "shooter"):
            seconds_of(RELEASED_PROGRAMS, "new", Path(folder, f"{sample}.steelyard"), "--from", f"sample:{sample}")
        trigger = ("--set", 'characters.hero.triggers=[{"when": "crit", "effects": [{"do": "damage", "amount": 2}]}]')
        for what, sample, fight, runs, times, more in [("Starter duel with a crit trigger", "starter", "duel", 1_000_000, 4, trigger),
                                                       ("Spice duel", "spice", "duel", 80_000, 12, ()),
                                                       ("EliteMobs raid", "elitemobs", "raid", 30_000, 8, ()),
                                                       ("Shooter squad", "shooter", "squad", 8_000, 6, ()),
                                                       ("4 against 12", "party", "f", 60_000, 4, ())]:
            project = Path(folder, f"{sample}.steelyard")
            released, ours, interpreted = best(rate(RELEASED_PROGRAMS, project, fight, runs, *more),
                                               rate(PROGRAMS, project, fight, 8 * runs, *more),
                                               rate(PROGRAMS, project, fight, runs, *more, is_native=False))
            against(what, ours, released, "the release's", times)
            if not more:
                against(f"{what}, with no native code", interpreted, released, "the release's", 2)
    for what, sample, fight in [("Fenlight's Rat Pack", "fenlight", "troop_1"), ("Three against three, each playing its best", "creatures", "league")]:
        print(f"| {what} | {best(rate(PROGRAMS, f'sample:{sample}', fight, 150_000))[0]:,.0f} a second | | |", flush=True)


def faster(what: str, times: float, milliseconds: Callable[[Path, int], float]) -> None:
    """Both programs take turns, and each keeps its fastest."""
    rounds = [(milliseconds(RELEASED_PROGRAMS, n), milliseconds(PROGRAMS, n)) for n in range(FIGHT_ROUNDS)]
    released, ours = (min(it[place] for it in rounds) for place in (0, 1))
    row(what, f"{ours:,.{0 if ours >= 10 else 3}f} ms, {released / ours:.2f} × as fast", f"{times} ×", released >= times * ours)


def release() -> None:
    with tempfile.TemporaryDirectory() as folder:
        def project(programs: Path, sample: str) -> Path:
            """Each program has a copy of the release's sample."""
            file = Path(folder, f"{sample}-{programs == PROGRAMS}.steelyard")
            if not file.exists():
                subprocess.run([RELEASED_PROGRAMS / "steelyard", "new", file, "--from", f"sample:{sample}"], check=True,
                               capture_output=True)
            return file

        def command(name: str, *arguments: str) -> Callable[[Path, int], float]:
            def milliseconds(programs: Path, turn: int) -> float:
                line = [programs / "steelyard", name, project(programs, "elitemobs"), *(it.format(turn) for it in arguments)]
                began = time.perf_counter()
                subprocess.run(line, check=True, capture_output=True)
                return 1000 * (time.perf_counter() - began)
            return milliseconds

        def slider_moves(sample: str) -> Callable[[Path, int], float]:
            return lambda programs, _: float(subprocess.check_output([programs / "steelyard_slider_plans", project(programs, sample)]))

        faster("`adventure`, one player", 4, command("journey", "adventure", "--runs", "1"))
        faster("`adventure`, with its margins", 4, command("journey", "adventure"))
        faster("The chart `weapons_by_level`", 3, command("chart", "weapons_by_level", "--out", f"{folder}/chart.csv"))
        faster("`set` of a constant", 3, command("set", "constants.mob_attack_time.value=1.{}1"))
        for sample in ("starter", "elitemobs", "spice", "shooter"):
            faster(f"A slider move's plans, `{sample}`", 10, slider_moves(sample))


print("| Measure | Result | Target | Met |\n|---|---|---|---|")
for part in (fights, window, large, files, workbook, kit, compiled, release):
    if part.__name__ in sys.argv[2:] or len(sys.argv) == 2:
        part()
