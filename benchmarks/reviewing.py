"""Time the review page in Chromium, on simulated submissions of project 2.

Run it with: python run.py --group benchmarks python benchmarks/reviewing.py [FOLDER]
A FOLDER keeps the papers and marks for the next run.
"""

import shutil
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from course_utils.classroom.assigning import handout
from course_utils.exercises.catalogue import catalogue
from course_utils.notebook.editions import read_projects
from course_utils.notebook.files import notebook_bytes, tagged
from course_utils.notebook.refresh import execute
from course_utils.notebook.writing import writing_source

COURSE = [sys.executable, "-c", "from course_utils.cli import main; main()"]
NAME = "project_2_a_range_and_a_recommendation"
SIZES, MOVES = (150, 1500), 60
# Press a key, and return the milliseconds until the browser has drawn the result.
PRESS = """async (key) => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""


def finished_project():
    """Return one finished project. Each student's copy gets another id, and so other data."""
    notebook = handout(NAME, read_projects()[NAME], "spring", [NAME])
    for cell in notebook.cells:
        cell.source = cell.source.replace('STUDENT = "..."', 'STUDENT = "the-id"')
        if tagged(cell, "writing"):
            exercise = catalogue()[cell.metadata.exercise]
            cell.source = writing_source(exercise, exercise.worked_prose)
        elif tagged(cell, "answer"):
            code = catalogue()[cell.metadata.exercise].worked_code
            cell.source = f"{code}\n{cell.source.splitlines()[-1]}"
    execute(notebook)
    return notebook_bytes(notebook)


def mark(project, size, folder):
    folder.mkdir(parents=True, exist_ok=True)
    rows = ["Student,ID,SIS Login ID,Section,Project (1)", "Points Possible,,,,30"]
    with zipfile.ZipFile(folder / "in.zip", "w") as archive:
        for k in range(1, size + 1):
            own = project.replace(b"the-id", b"s%d" % k).replace(b"Take offer A", b"Take %d" % k)
            archive.writestr(f"student{k}_{k}_{k + 5000}_project.ipynb", own)
            rows.append(f"Student {k},{k},s{k},A,")
    (folder / "export.csv").write_text("\n".join(rows))
    command = [*COURSE, "mark", "in.zip", "out", "--gradebook", "export.csv"]
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    print(f"{size:5,} papers: marked in {time.perf_counter() - start:.1f} s")


def review(browser, size, folder):
    shutil.rmtree(folder / "out" / "decisions", ignore_errors=True)
    page, start = browser.new_page(), time.perf_counter()
    command = [*COURSE, "review", "out", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        page.goto(server.stdout.readline().split()[1])
        page.wait_for_selector("#card h2")
        opening = time.perf_counter() - start
        moves, saves = [], []
        for k in range(MOVES):
            start = time.perf_counter()
            page.keyboard.press("f")
            moves.append(page.evaluate(PRESS, "n"))
            page.wait_for_function("() => document.getElementById('saved').textContent == 'Saved'")
            saves.append(1000 * (time.perf_counter() - start))
            if k == MOVES // 2:
                time.sleep(2.2)  # So that the rest is timed while the outputs are being written.
        server.send_signal(signal.SIGINT)
        server.communicate()
    print(f"{size:5,} papers: from the command to the first answer {opening:.2f} s")
    for what, times in [("next answer", moves), ("saved", saves)]:
        print(f"{'':14}{what}: median {median(times):.0f} ms, longest {max(times):.0f} ms")


def main():
    with TemporaryDirectory() as scratch:
        root, project = Path(*sys.argv[1:] or [scratch]), finished_project()
        for size in SIZES:
            if not (root / str(size) / "out").exists():
                mark(project, size, root / str(size))
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for size in SIZES:
                review(browser, size, root / str(size))


if __name__ == "__main__":
    main()
