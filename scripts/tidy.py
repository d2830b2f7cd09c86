"""Runs clang-tidy on each unit of a unity build, passing over those that were clean with the same inputs."""

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "steelyard" / "tidy"


def own_files(unit: Path) -> list[Path]:
    """The unit and every file of the project that it includes."""
    found = [unit]
    for path in found:
        for name in re.findall(r'^#include "(.+)"', path.read_text(encoding="utf-8"), re.MULTILINE):
            if (ROOT / name).is_file() and ROOT / name not in found:
                found.append(ROOT / name)
    return found


def fingerprint(unit: Path, command: str, version: str) -> str:
    texts = [version, command] + [path.read_text(encoding="utf-8") for path in [ROOT / ".clang-tidy", *own_files(unit)]]
    return hashlib.sha256("\0".join(texts).replace(str(ROOT), "").encode()).hexdigest()


def check(entry: dict[str, str], build: Path, version: str) -> bool:
    unit = Path(entry["file"])
    stamp = CACHE / fingerprint(unit, entry["command"], version)
    if stamp.exists():
        return True
    options = ["--quiet", "--experimental-custom-checks", "--extra-arg=-Wno-unknown-warning-option"]
    arguments = [TIDY, "-p", str(build), *options, str(unit)]
    run = subprocess.run(arguments, capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1])
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    # What moc and rcc generate does not exist until a build, and is not ours.
    units = [entry for entry in entries if not re.search(r"_autogen/|/resources/", entry["file"][len(str(ROOT)) :])]
    version = subprocess.run([TIDY, "--version"], capture_output=True, text=True, check=True).stdout
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: check(entry, build, version), units))
    print(f"clang-tidy: {sum(results)} of {len(results)} units are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
