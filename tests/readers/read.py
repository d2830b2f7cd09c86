"""Prints a file as JSON, as Python's own reader for it sees it: read.py FORMAT FILE."""

import configparser
import csv
import json
import sqlite3
import sys

import jsonschema
import openpyxl
import yaml


def read(kind, path):
    if kind == "json":
        data = json.load(open(path, encoding="utf-8"))
        schema = json.load(open(path.removesuffix(".json") + ".schema.json", encoding="utf-8"))
        jsonschema.validate(data, schema)
        return data
    if kind == "yaml":
        return yaml.safe_load(open(path, encoding="utf-8"))
    if kind == "ini":
        parser = configparser.ConfigParser(interpolation=None)
        parser.optionxform = str
        parser.read(path, "utf-8")
        return {name: dict(parser[name]) for name in parser.sections()}
    if kind == "csv":
        return list(csv.DictReader(open(path, encoding="utf-8", newline="")))
    if kind == "xlsx":
        rows = list(openpyxl.load_workbook(path).active.iter_rows())
        assert all(cell.data_type != "f" for row in rows for cell in row), "a cell is a formula"
        return [{head.value: cell.value for head, cell in zip(rows[0], row)} for row in rows[1:]]
    database = sqlite3.connect(path)
    database.row_factory = sqlite3.Row
    return [dict(row) for row in database.execute("select * from own")]


print(json.dumps(read(sys.argv[1], sys.argv[2])))
