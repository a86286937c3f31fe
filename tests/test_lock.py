"""The first run compiles nothing: the lock has wheels for each computer that the docs name."""

import tomllib

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

from course_utils.paths import ROOT

LOCK = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
OLD_GLIBC = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(5, 29))]
COMPUTERS = {
    ("linux", "x86_64"): [f"{glibc}_x86_64" for glibc in OLD_GLIBC],
    ("linux", "aarch64"): [f"{glibc}_aarch64" for glibc in OLD_GLIBC],
    ("darwin", "x86_64"): list(tags.mac_platforms((13, 0), "x86_64")),
    ("darwin", "arm64"): list(tags.mac_platforms((13, 0), "arm64")),
    ("win32", "AMD64"): ["win_amd64"],
    ("win32", "ARM64"): ["win_arm64"],
}
NAMED = [
    (system, machine, minor)
    for system, machine in COMPUTERS
    for minor in ([13, 14] if machine == "ARM64" else [11, 12, 13, 14])
]


def installed(system, machine, minor):
    """Return the lock's entries that `python run.py` installs there."""
    there = {
        "sys_platform": system,
        "platform_machine": machine,
        "os_name": "nt" if system == "win32" else "posix",
        "python_full_version": f"3.{minor}.9",
    }
    [course] = [each for each in LOCK if "editable" in each["source"]]
    wanted, found = [*course["dependencies"], *course["dev-dependencies"]["dev"]], {}
    for want in wanted:
        key = want["name"], *want.get("extra", [])
        if key in found or "marker" in want and not Marker(want["marker"]).evaluate(there):
            continue
        named = [each for each in LOCK if each["name"] == want["name"]]
        [found[key]] = [each for each in named if want.get("version") in (None, each["version"])]
        wanted += found[key].get("dependencies", [])
        for extra in key[1:]:
            wanted += found[key]["optional-dependencies"][extra]
    return [each for each in found.values() if each is not course]


@pytest.mark.parametrize(("system", "machine", "minor"), NAMED)
def test_every_package_has_a_wheel(system, machine, minor):
    platforms, python = COMPUTERS[system, machine], f"cp3{minor}"
    fitting = {
        *tags.cpython_tags((3, minor), [python], platforms),
        *tags.compatible_tags((3, minor), python, platforms),
    }

    def fits(wheel):
        return fitting & parse_wheel_filename(wheel["url"].rpartition("/")[2])[3]

    packages = installed(system, machine, minor)
    assert {"numpy", "pyzmq", "sphinx"} <= {each["name"] for each in packages}
    assert [each["name"] for each in packages if not any(map(fits, each.get("wheels", [])))] == []
