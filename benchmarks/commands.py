"""Time the commands that copy, update and hand out the course, from the shell's side."""

import subprocess
import sys
import zipfile
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import duration, row, seconds, table

COURSE = [sys.executable, "-c", "from course_utils.cli import main; main()"]
RELEASED = Path(__file__).parents[1] / "tests" / "released" / "format-1.zip"
# Each is a command, a folder and any options. They run in this order.
COMMANDS = {
    "`course copy FOLDER`": "copy new",
    "`course copy FOLDER --worked`": "copy worked --worked",
    "`course update`, with nothing to do": "update new",
    "`course update`, from release 0.1.0": "update old",
    "`course progress`, with nothing done": "progress new",
    "`course progress`, with everything done": "progress worked",
    "`course assign`, one chapter": "assign one --chapters 5",
    "`course assign`, everything": "assign all",
    "`course assign`, three single exercises": "assign some --exercises 3.3 5.3 8.2",
    "`course copy`, ten chapters": "copy ten --chapters 1-6 8-10 12",
    "`course quiz`, 1 version of 10 questions": "quiz test --seed a",
    "`course quiz`, 150 versions of 10 questions": "quiz tests --versions 150 --seed b",
    "`course quiz`, 150 versions of 40": "quiz long --versions 150 --questions 40 --seed c",
    "`course quiz --notebook`, 150 versions of 10": "quiz files --notebook --versions 150 --seed d",
    "`course quiz --practice`, with everything done": "quiz worked --practice",
}


def main():
    table("Commands", "Each is run once. The time includes starting Python.", "command", "time")
    with TemporaryDirectory() as folder, zipfile.ZipFile(RELEASED) as archive:
        archive.extractall(Path(folder) / "old")
        run = partial(subprocess.run, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        run([*COURSE, "copy", "warm-up"])  # This writes the bytecode.
        for name, words in COMMANDS.items():
            row(name, duration(seconds(partial(run, COURSE + words.split()))))


if __name__ == "__main__":
    main()
