"""Gives the units of a Linux build to another compiler. Debian's headers stand in for the other system's libraries."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# What moc and rcc generate is not ours, and the last two folders are built only on Linux.
PASSED_OVER = r"_autogen/|/resources/|/tests/faults/|/tests/linux/"
LIBRARIES = "CLI asmjit benchmark gtest nlohmann nlopt.h rapidcheck rapidcheck.h xlsxwriter xlsxwriter.h yaml.h zconf.h zlib.h"


def compiler_for(target: str, scratch: Path) -> list[str]:
    if target == "libc++":
        return ["clang++-22", "-fsyntax-only", "-fPIC", "-nostdinc++", "-isystem", "/usr/lib/llvm-19/include/c++/v1", "-w"]
    # The rest of /usr/include is Linux's, and must stay out of sight.
    for name in LIBRARIES.split():
        (scratch / name).symlink_to(Path("/usr/include") / name)
    return ["x86_64-w64-mingw32-g++-posix", "-c", "-o", os.devnull, "-Wa,-mbig-obj", "-DUNICODE", "-isystem", str(scratch)]


def compiles(entry: dict[str, str], compiler: list[str], target: str) -> bool:
    words = shlex.split(entry["command"])
    options = [word for before, word in zip(words, words[1:]) if re.match("-D|-I|-isystem|-std", word) or before == "-isystem"]
    if target == "mingw":
        options = [option.replace("mkspecs/linux-g++", "mkspecs/win32-g++") for option in options]
    run = subprocess.run([*compiler, *options, entry["file"]], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(run.stderr, flush=True)
    return run.returncode == 0


def main() -> int:
    build, target = Path(sys.argv[1]), sys.argv[2]
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    units = [entry for entry in entries if not re.search(PASSED_OVER, entry["file"][len(str(ROOT)) :])]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        compiler = compiler_for(target, Path(scratch))
        results = list(pool.map(lambda entry: compiles(entry, compiler, target), units))
    print(f"{target}: {sum(results)} of {len(results)} units compile")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
