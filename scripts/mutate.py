"""Break a random sample of the rules on purpose, one at a time in a copy of the project, and list what no test notices.

A survivor is either a missing test or a change that means nothing.
"""

import argparse
import ast
import copy
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
_RULES = [
    "tests/engine",
    "tests/games",
    "--deselect=tests/games/test_options.py",
    "--deselect=tests/games/test_contract.py",
]
AREAS = {
    "ranking": (["ranking/*.py"], ["tests/ranking"]),
    "pots": ([f"engine/{name}.py" for name in ("betting", "limits", "loop", "pots", "showdown", "verdict")], _RULES),
    "mechanics": (["mechanics/*.py"], _RULES),
}
_OPPOSITES: dict[type[ast.AST], type[ast.AST]] = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq,
    ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Add: ast.Sub, ast.Sub: ast.Add, ast.BitAnd: ast.BitOr,
    ast.BitOr: ast.BitAnd, ast.And: ast.Or, ast.Or: ast.And,
}  # fmt: skip
_WORDING = {"describe", "wild_note", "wild_news", "say", "_opens", "_shown", "_explained", "_share"}


class Mutant(NamedTuple):
    path: Path
    old: ast.expr
    new: ast.expr

    def source(self, text: str) -> str:
        lines = [line.encode() for line in text.splitlines(keepends=True)]
        start = sum(map(len, lines[: self.old.lineno - 1])) + self.old.col_offset
        end = sum(map(len, lines[: (self.old.end_lineno or 1) - 1])) + (self.old.end_col_offset or 0)
        return f"{text.encode()[:start].decode()}({ast.unparse(self.new)}){text.encode()[end:].decode()}"


def _logic(node: ast.AST) -> Iterator[ast.expr]:
    """The expressions below a node, less annotations and those that only choose words."""
    name = getattr(node, "name", None) or getattr(getattr(node, "func", None), "attr", None)
    if name in _WORDING or isinstance(node, ast.JoinedStr | ast.arguments):
        return
    if isinstance(node, ast.expr):
        yield node
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and field not in ("annotation", "returns", "decorator_list"):
                yield from _logic(child)


def _broken(old: ast.expr) -> ast.expr | None:
    new = copy.deepcopy(old)
    if isinstance(new, ast.Compare) and type(new.ops[0]) in _OPPOSITES:
        new.ops[0] = _OPPOSITES[type(new.ops[0])]()  # type: ignore[call-overload]
    elif isinstance(new, ast.BinOp | ast.BoolOp) and type(new.op) in _OPPOSITES:
        new.op = _OPPOSITES[type(new.op)]()  # type: ignore[assignment]
    elif isinstance(new, ast.UnaryOp) and isinstance(new.op, ast.Not):
        return new.operand
    elif isinstance(new, ast.Name) and new.id in ("min", "max"):
        new.id = "min" if new.id == "max" else "max"
    elif isinstance(new, ast.Constant) and type(new.value) is int:
        new.value += 1
    else:
        return None
    return new


def mutants(project: Path, patterns: list[str]) -> Iterator[Mutant]:
    for path in sorted(path for pattern in patterns for path in (project / "src/doorcard").glob(pattern)):
        for old in _logic(ast.parse(path.read_text(encoding="utf-8"))):
            if new := _broken(old):
                yield Mutant(path, old, new)


def passes(project: Path, tests: list[str]) -> bool:
    command = [sys.executable, "-B", "-m", "pytest", "-xq", "--timeout=20", "-p", "no:cacheprovider", *tests]
    environment = os.environ | {"PYTHONPATH": str(project / "src")}
    try:
        return not subprocess.run(command, cwd=project, env=environment, capture_output=True, timeout=180).returncode
    except subprocess.TimeoutExpired:
        return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*", default=list(AREAS), help=", ".join(AREAS))
    parser.add_argument("--each", type=int, default=30, help="how many mutants to try in each area")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder) / "project"
        shutil.copytree(ROOT, project, ignore=shutil.ignore_patterns(".*", "node_modules", "__pycache__"))
        for area in arguments.areas:
            patterns, tests = AREAS[area]
            if not passes(project, tests):
                sys.exit(f"The tests of {area} fail before anything is broken.")
            killed = 0
            for mutant in Random(arguments.seed).sample(list(mutants(project, patterns)), arguments.each):
                text = mutant.path.read_text(encoding="utf-8")
                mutant.path.write_text(mutant.source(text), encoding="utf-8")
                if passes(project, tests):
                    change = f"{ast.unparse(mutant.old)}  ->  {ast.unparse(mutant.new)}"
                    print(f"survived: {mutant.path.name}:{mutant.old.lineno}: {change}", flush=True)
                else:
                    killed += 1
                mutant.path.write_text(text, encoding="utf-8")
            print(f"{area}: the tests noticed {killed} of {arguments.each}.", flush=True)


if __name__ == "__main__":
    main()
