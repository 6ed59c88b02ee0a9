"""uv.lock must install from wheels alone, since a player has no compiler."""

import re
import tomllib
from urllib.parse import urlsplit

import pytest
from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

from launcher import ROOT

LOCK = (ROOT / "uv.lock").read_text(encoding="utf-8")
PACKAGES = tomllib.loads(LOCK)["package"]
PYTHONS = [(3, 11), (3, 12), (3, 13), (3, 14), (3, 15)]


def linux_platforms(glibc, machine):
    older = (f"manylinux_2_{minor}_{machine}" for minor in range(5, glibc + 1))
    return [f"manylinux2014_{machine}", *older]


SYSTEMS = {
    "Windows": ("win32", "AMD64", ["win_amd64"]),
    "macOS 13, Intel": ("darwin", "x86_64", [*mac_platforms((13, 0), "x86_64")]),
    "macOS 13, Apple silicon": ("darwin", "arm64", [*mac_platforms((13, 0), "arm64")]),
    "Linux": ("linux", "x86_64", linux_platforms(34, "x86_64")),
    "Linux, Arm": ("linux", "aarch64", linux_platforms(39, "aarch64")),
}


def installed_on(system, python):
    """The locked packages that the game and its tools need there."""
    name, machine, _ = SYSTEMS[system]
    variables = {
        "sys_platform": name,
        "os_name": "nt" if name == "win32" else "posix",
        "platform_machine": machine,
        "python_version": "{}.{}".format(*python),
        "python_full_version": "{}.{}.0".format(*python),
    }
    (game,) = (package for package in PACKAGES if "editable" in package["source"])
    waiting = [*game["dependencies"], *sum(game["dev-dependencies"].values(), [])]  # noqa: RUF017
    found = {}
    while waiting:
        need = waiting.pop()
        if need["name"] in found or (
            "marker" in need and not Marker(need["marker"]).evaluate(variables)
        ):
            continue
        versions = {each.get("version"): each for each in PACKAGES if each["name"] == need["name"]}
        found[need["name"]] = versions[need.get("version", next(iter(versions)))]
        waiting += found[need["name"]].get("dependencies", [])
    return found


def without_a_wheel(packages, python, platforms):
    abi = "cp{}{}".format(*python)
    tags = {*cpython_tags(python, [abi], platforms), *compatible_tags(python, abi, platforms)}
    return [
        name
        for name, package in packages.items()
        if not any(
            tags & parse_wheel_filename(wheel["url"].rpartition("/")[2])[3]
            for wheel in package.get("wheels", [])
        )
    ]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_package_has_a_wheel(system):
    for python in PYTHONS:
        packages = installed_on(system, python)
        assert packages.keys() >= {"pyside6-essentials", "argon2-cffi-bindings", "pyinstaller"}
        assert without_a_wheel(packages, python, SYSTEMS[system][2]) == [], python


def test_a_missing_wheel_is_noticed():
    packages = installed_on("macOS 13, Intel", PYTHONS[0])
    older = [*mac_platforms((11, 0), "x86_64")]
    assert "pyside6-essentials" in without_a_wheel(packages, PYTHONS[0], older)


def test_the_numpy_whose_openblas_overruns_its_stack_is_kept_out():
    pythons = [python for python in PYTHONS if python != (3, 15)]  # No other has wheels for it.
    versions = {
        installed_on(name, python)["numpy"]["version"] for name in SYSTEMS for python in pythons
    }
    assert not [version for version in versions if version.startswith("2.5.")]


def test_everything_comes_from_pypi():
    hosts = {urlsplit(url).hostname for url in re.findall(r'"(\w+://[^"]+)"', LOCK)}
    assert hosts == {"pypi.org", "files.pythonhosted.org"}
