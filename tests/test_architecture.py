"""Imports point one way, and everything in the tree is shipped."""

import ast
import configparser
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "enigma_risk"
TOOLKITS = {"tkinter", "PIL"}
FORBIDDEN = {
    "models": TOOLKITS
    | {"os", "pathlib", "io", "time", "random", "threading"}
    | {"assets", "storage", "remote", "controllers", "views", "cli", "app", "games", "menu_bar"},
    "storage": {"tkinter", "remote", "controllers", "views", "cli", "app", "menu_bar"},
    "remote": TOOLKITS | {"controllers", "views", "cli", "app", "games", "menu_bar"},
    "controllers": TOOLKITS | {"views", "cli", "app", "games", "menu_bar"},
    "cli/subcommands": TOOLKITS | {"controllers", "views", "app"},
    "views": {"storage", "cli", "app", "games", "menu_bar"},
}


def statements(parent, top=True):
    """Each statement within it, and whether that is outside every function."""
    for node in ast.iter_child_nodes(parent):
        if not isinstance(node, ast.expr):
            yield node, top
            yield from statements(node, top and not isinstance(node, ast.FunctionDef))


@cache
def imports(path):
    """The full name of all that a file imports, and whether it does so at the top."""
    package = ".".join(path.relative_to(ROOT).parent.parts)
    found = []
    for node, top in statements(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            base = ""
            if isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), package) + "."
            found += [(base + alias.name, top) for alias in node.names]
    return found


def layers(path):
    """The libraries, and the layers of our own, that a file imports."""
    return {name.removeprefix("enigma_risk.").split(".")[0] for name, _ in imports(path)}


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_imports_point_one_way(layer):
    files = list((PACKAGE / layer).rglob("*.py"))
    assert files
    assert [(f.name, name) for f in files for name in layers(f) & FORBIDDEN[layer]] == []


@pytest.mark.parametrize(
    "part", ["controllers/risk", "views", "models/risk/computer", "models/risk/analysis"]
)
def test_only_the_referee_holds_risks_secrets(part):
    holders = tuple(
        f"enigma_risk.models.risk.{each}." for each in ("game", "referee", "scenarios.game")
    )
    starters = "arena.py", "attempts.py", "controller.py", "play.py", "setup.py"  # none is a page
    files = [f for f in (PACKAGE / part).rglob("*.py") if f.name not in starters]
    assert files
    assert [f.name for f in files for name, _ in imports(f) if f"{name}.".startswith(holders)] == []


def test_models_reckon_with_dates_but_never_read_the_clock():
    for path in (PACKAGE / "models").rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        assert not used & {"today", "now", "utcnow"}, path


def test_setup_cfg_lists_every_package_and_resource():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    packages = {".".join(path.relative_to(ROOT).parent.parts) for path in PACKAGE.rglob("*.py")}
    assert set(setup["options"]["packages"].split()) == packages | {"enigma_risk.resources"}
    resources = ROOT / "resources"
    patterns = setup["options.package_data"]["enigma_risk.resources"].split()
    shipped = {path for pattern in patterns for path in resources.glob(pattern)}
    data = {path for path in resources.rglob("*.*") if "generators" not in path.parts}
    assert shipped == data


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def test_there_is_no_import_circle():
    paths = {module_name(path): path for path in PACKAGE.rglob("*.py")}
    graph = {
        module: {
            name if name in paths else name.rpartition(".")[0] for name, top in imports(path) if top
        }
        for module, path in paths.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) >= len(paths)


def test_only_two_files_use_the_network():
    users = {f.name for f in PACKAGE.rglob("*.py") if layers(f) & {"zmq", "ifaddr", "socket"}}
    assert users == {"link.py", "network.py"}
