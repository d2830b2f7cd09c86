"""Makes and reads workbooks and databases with Python's own libraries.

tables.py make PLAN   writes the files of a JSON list of {"path", "seed", "rows"}, each in a layout of its own
tables.py read FILE…  prints, for each, its tables by name as lists of rows
tables.py saved FILE  prints the values that a workbook has saved, by Sheet!B4
"""

import json
import random
import sqlite3
import sys

import openpyxl
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

KEYS = ["id", "health", "rate", "label", "rare", "bonus"]


def make_workbook(path, chance, rows):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "own"
    top, left = chance.choice([1, 3, 4]), chance.choice([1, 2])
    if top > 1:
        sheet.cell(1, left, "Creatures").font = Font(bold=True)
    for column, key in enumerate(KEYS + ["twice"]):
        sheet.cell(top, left + column, key).font = Font(bold=True)
    health = get_column_letter(left + 1)
    for line, row in enumerate(rows, top + 1):
        for column, key in enumerate(KEYS):
            sheet.cell(line, left + column, row.get(key))
        sheet.cell(line, left + 2).number_format = "0.00"
        sheet.cell(line, left + len(KEYS), f"={health}{line}*2")
    notes = book.create_sheet("Plan", chance.choice([0, 1]))
    notes["B2"] = f"=SUM(own!{health}{top + 1}:{health}{top + len(rows)})"
    notes["B2"].number_format = "#,##0"
    book.save(path)


def make_database(path, chance, rows):
    database = sqlite3.connect(path)
    key = chance.choice(["", " PRIMARY KEY", " PRIMARY KEY"])
    kind = " WITHOUT ROWID" if key and chance.random() < 0.5 else ""
    database.execute(f"CREATE TABLE own (id TEXT{key}, health INTEGER, rate REAL, label TEXT, rare INTEGER, bonus){kind}")
    database.executemany("INSERT INTO own VALUES (?, ?, ?, ?, ?, ?)", [[row.get(key) for key in KEYS] for row in rows])
    database.executescript("CREATE TABLE plan (note, picture); INSERT INTO plan VALUES ('keep', x'00ff');"
                           "CREATE INDEX by_health ON own (health); PRAGMA user_version = 7;")


def read_workbook(path):
    def shown(cell):
        return {"at": cell.coordinate, "value": cell.value, "format": cell.number_format, "bold": bool(cell.font.b)}

    return {sheet.title: [[shown(cell) for cell in row] for row in sheet.iter_rows()] for sheet in openpyxl.load_workbook(path)}


def read_database(path):
    database = sqlite3.connect(path)
    assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    queries = {"own": "SELECT * FROM own", "plan": "SELECT note, hex(picture) FROM plan",
               "schema": "SELECT sql FROM sqlite_master", "version": "PRAGMA user_version"}
    return {name: database.execute(query).fetchall() for name, query in queries.items()}


if sys.argv[1] == "saved":
    json.dump({f"{sheet.title}!{cell.coordinate}": cell.value for sheet in openpyxl.load_workbook(sys.argv[2], data_only=True)
               for row in sheet.iter_rows() for cell in row if cell.value is not None}, sys.stdout)
elif sys.argv[1] == "make":
    for plan in json.load(open(sys.argv[2], encoding="utf-8")):
        make = make_workbook if plan["path"].endswith(".xlsx") else make_database
        make(plan["path"], random.Random(plan["seed"]), plan["rows"])
else:
    print(json.dumps([(read_workbook if path.endswith(".xlsx") else read_database)(path) for path in sys.argv[2:]]))
