"""Print every figure in docs/speed.md, as Markdown. For Linux or macOS, with Chromium on PATH.

python run.py --group benchmarks python benchmarks/speed.py

Each part is a file beside this one, which can also be run alone.
"""

import os
import platform
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

PARTS = ["chapters", "commands", "peers", "reading", "explorers", "sliders"]
LIBRARIES = ["numpy", "pandas", "matplotlib", "seaborn", "scikit-learn", "statsmodels"]

if __name__ == "__main__":
    print(
        f"{os.cpu_count()} cores, {platform.system()} on {platform.machine()}, "
        f"Python {platform.python_version()} with bytecode kept,",
        ", ".join(f"{name} {version(name)}" for name in LIBRARIES),
        flush=True,
    )
    for part in PARTS:
        subprocess.run([sys.executable, Path(__file__).with_name(f"{part}.py")], check=True)
