"""Writes the workbooks in this folder and docs/examples/bestiary.xlsx. LibreOffice works out their saved values.

All their numbers are assumed. Run it from the top of the repository.
"""

import random
import shutil
import subprocess
import tempfile
from pathlib import Path

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.workbook.defined_name import DefinedName

CHECKS = """
SUM(Units!C2:C9) | AVERAGE(Units!E2:E9) | MIN(Units!E:E) | MAX(Units!C2:D9) | MEDIAN(Units!C2:C9) | COUNT(Units!E2:E9)
COUNTA(Units!A2:A9) | COUNTBLANK(Units!E2:E9) | PRODUCT(Units!D2:D4) | STDEV(Units!C2:C9) | VARP(Units!D2:D9)
LARGE(Units!C2:C9,2) | SMALL(Units!C2:C9,3) | PERCENTILE(Units!C2:C9,0.9) | QUARTILE(Units!C2:C9,1) | SUMSQ(Units!D2:D9)
SUMIF(Units!B2:B9,"melee",Units!C2:C9) | SUMIF(Units!C2:C9,">="&Rules!B3) | COUNTIF(Units!A2:A9,"*er") | COUNTIF(Units!B:B,"<>Melee")-COUNTBLANK(Units!B:B)
AVERAGEIF(Units!B2:B9,"Ranged",Units!D2:D9) | SUMIFS(Units!C2:C9,Units!B2:B9,"Melee",Units!D2:D9,">10") | COUNTIFS(Units!B2:B9,"Magic",Units!C2:C9,"<70")
SUMPRODUCT(Units!C2:C9,Units!D2:D9) | SUMPRODUCT((Units!B2:B9="Melee")*Units!C2:C9) | SUMPRODUCT(--(Units!C2:C9>Rules!B3),Units!D2:D9)
SUMPRODUCT(Units!D2:D9,Units!E2:E9) | SUMPRODUCT((Units!B2:B9="Magic")*(Units!D2:D9>12))
INDEX(Units!C2:C9,MATCH("archer",Units!A2:A9,0)) | INDEX(Units!A2:A9,MATCH(MAX(Units!C2:C9),Units!C2:C9,0)) | INDEX(Units!A2:E9,3,4)
MATCH(Rules!B3,Tiers!A2:A5,1) | VLOOKUP(Rules!B3,Tiers!A2:B5,2) | LOOKUP(Rules!B3,Tiers!A2:A5,Tiers!B2:B5) | VLOOKUP(Rules!B4,Units!A2:D9,4,FALSE)
IFERROR(VLOOKUP("nobody",Units!A2:D9,4,FALSE),-1) | ISNA(MATCH("nobody",Units!A2:A9,0)) | IFERROR(1/Units!E3,"none") | Units!E3+1 | Units!E3="" | ISBLANK(Units!E3)
FLOOR(Units!C2/7,2) | CEILING(Units!C2/7,5) | MROUND(Units!C2,7) | ROUND(Units!C2*1.005,2) | ROUNDUP(-Units!D2/7,1) | ROUNDDOWN(-Units!D2/7,1) | INT(-Units!D2/7)
ROUND(Units!C2*37,-2) | TRUNC(-Units!D2/7) | MOD(-Units!D2,7) | QUOTIENT(Units!C2,7) | EVEN(Units!D2/5) | SIGN(Units!D2-13) | ABS(Units!D2-Units!C2)
LOG(Units!C2) | LOG(Units!C2,2) | LN(Units!C2) | EXP(Growth) | SQRT(Units!C2) | POWER(Growth,3) | -Growth^2 | Growth^3^2 | Units!C2*5% | 0.1+0.2=0.3
AND(Units!C2>50,Units!D2<13) | OR(Units!C2>500,NOT(Units!D2=12)) | CHOOSE(MOD(Units!D2,3)+1,"a","b","c") | IF(Units!B2="MELEE",1,2)
Units!A2&": "&Units!C2*Growth | UPPER(LEFT(Units!A4,3))&LEN(Units!A4) | MID(Units!A5,2,3) | SUBSTITUTE(Units!A3,"r","R") | TEXT(Growth-1,"0.0%")
FIND("r",Units!A3) | VALUE(Units!C2&"5") | CONCATENATE(Units!A2,"-",Rules!B4) | REPT("*",Units!D2/4) | COMBIN(Units!D2,2) | BINOMDIST(2,Units!D2,0.25,TRUE)
"""


def add_sheet(book, title, rows, formats=()):
    sheet = book.create_sheet(title)
    for number, row in enumerate(rows, 1):
        sheet.append([it.replace("#", str(number)).replace("@", str(number - 1)) if isinstance(it, str) else it for it in row])
    for cell in sheet[1]:
        cell.font = Font(bold=True)
    for column, text in dict(formats).items():
        for cell in sheet[column][1:]:
            cell.number_format = text
    return sheet


def functions(is_changed):
    book = Workbook()
    book.remove(book.active)
    add_sheet(book, "Rules", [["Setting", "Value"], ["Growth", 1.3 if is_changed else 1.15], ["Threshold", 85 if is_changed else 60],
                              ["Favourite", "Monk" if is_changed else "Archer"]])
    book.defined_names.append(DefinedName("Growth", attr_text="Rules!$B$2"))
    units = [["Knight", "Melee", 120, 12, 3], ["Archer", "Ranged", 70, 15, None], ["Lancer", "Melee", 95, 14, 1.5],
             ["Wizard", "Magic", 55, 21, None], ["Monk", "Melee", 80, 9, 2], ["Slinger", "Ranged", 45, 8, 0],
             ["Druid", "Magic", 65, 11, 4], ["Golem", "Melee", 210, 17, None]]
    if is_changed:
        units[0][1:] = ["Magic", 233, 16, None]
        units[1][4] = 8
    formulas = ["=D#*Growth+E#", "=G@+C#", "=C#/SUM($C$2:$C$9)", "=RANK(F#,$F$2:$F$9)", "=VLOOKUP(C#,Tiers!$A$2:$B$5,2)", "=SUM($D$2:D#)"]
    sheet = add_sheet(book, "Units", [["Name", "Role", "Health", "Attack", "Bonus", "Power", "Running", "Share", "Rank", "Tier", "So far"],
                                      *(unit + formulas for unit in units)], {"H": "0.0%"})
    sheet["G2"] = "=C2"
    sheet["F9"] = "=D9*2"
    add_sheet(book, "Tiers", [["From", "Tier"], [0, "Light"], [60, "Medium"], [100, "Heavy"], [200, "Giant"]])
    checks = [it.strip() for it in CHECKS.replace("\n", "|").split("|") if it.strip()]
    add_sheet(book, "Checks", [[f"Check {number}", "=" + it] for number, it in enumerate(checks, 1)])
    return book


def bestiary():
    dice = random.Random(4)
    types = ["Plain", "Ember", "Tide", "Moss", "Spark", "Stone"]
    strong = {"Ember": ["Moss"], "Tide": ["Ember", "Stone"], "Moss": ["Tide", "Stone"], "Spark": ["Tide"], "Stone": ["Ember", "Spark"]}
    moves = [["Bump", "Plain", "Physical", 50, 1, 30], ["Trample", "Plain", "Physical", 85, 0.9, 10], ["Singe", "Ember", "Special", 55, 1, 25, "Burn", 0.1],
             ["Bonfire", "Ember", "Special", 100, 0.8, 5], ["Squirt", "Tide", "Special", 55, 1, 25], ["Undertow", "Tide", "Physical", 85, 0.95, 10],
             ["Thorn", "Moss", "Physical", 60, 1, 25], ["Spore cloud", "Moss", "Special", 80, 0.9, 10, "Sleep", 0.2],
             ["Jolt", "Spark", "Special", 55, 1, 25], ["Storm call", "Spark", "Special", 105, 0.7, 5], ["Pebble", "Stone", "Physical", 55, 1, 25],
             ["Landslip", "Stone", "Physical", 95, 0.85, 10]]
    creatures = [("Cindercub", "Ember", None), ("Kilnback", "Ember", "Stone"), ("Puddler", "Tide", None), ("Reefwyrm", "Tide", "Stone"),
                 ("Fernling", "Moss", None), ("Bogmaw", "Moss", "Tide"), ("Zaplet", "Spark", None), ("Stormhare", "Spark", "Plain"),
                 ("Cobble", "Stone", None), ("Lichenox", "Stone", "Moss"), ("Burrower", "Plain", None), ("Ashmoth", "Ember", "Moss")]
    rows = []
    for name, first, second in creatures:
        known = [it[0] for it in moves if it[1] in (first, second)] + ([] if second or first == "Plain" else ["Bump"])
        rows.append([name, first, second, *(dice.randrange(45, 111, 5) for _ in range(6)), *(known + [None] * 2)[:4], 30, dice.randrange(60, 200),
                     "=SUM(D#:I#)", "=ROUNDDOWN(D#*N#/25,0)+10", "=VLOOKUP(J#,Moves!A:D,4,FALSE)"])
    book = Workbook()
    book.remove(book.active)
    add_sheet(book, "Creatures", [["Name", "Type 1", "Type 2", "HP", "Attack", "Defense", "Sp. Atk", "Sp. Def", "Speed", "Move 1", "Move 2", "Move 3",
                                   "Move 4", "Level", "Base XP", "Total", "Stamina", "Opening power"], *rows])
    add_sheet(book, "Moves", [["Name", "Type", "Category", "Power", "Accuracy", "PP", "Effect", "Effect chance", "Expected power"],
                              *((it + [None] * 2)[:8] + ["=D#*E#"] for it in moves)], {"E": "0%", "H": "0%"})
    add_sheet(book, "Type chart", [["Attack \\ Defend", *types],
                                   *([a, *(2 if d in strong.get(a, []) else 0.5 if a in strong.get(d, []) or a == d != "Plain" else 1 for d in types)]
                                     for a in types)])
    add_sheet(book, "XP", [["Level", "Total XP", "XP to next"],
                           *([level, 10 * (level * level - 1), f"=B{level + 2}-B#" if level < 40 else None] for level in range(1, 41))])
    return book


with tempfile.TemporaryDirectory() as folder:
    for book, target in ((functions(False), "tests/data/workbooks/functions.xlsx"), (functions(True), "tests/data/workbooks/functions-changed.xlsx"),
                         (bestiary(), "docs/examples/bestiary.xlsx")):
        book.save(Path(folder, "raw.xlsx"))
        subprocess.run(["soffice", "--headless", "--convert-to", "xlsx", "--outdir", f"{folder}/out", f"{folder}/raw.xlsx"], check=True, capture_output=True)
        shutil.copy(Path(folder, "out/raw.xlsx"), target)
