"""Copies of the project, for tests that change or install it."""

import shutil

from osteria.site.compiling import ROOT

PARTS = ["py", "web", "pyproject.toml", "manifest.json", "service-worker.js", "LICENSE"]
MADE = shutil.ignore_patterns("node_modules", "compiled", "__pycache__", "runs")


def copy_checkout(target):
    """The sources as a fresh clone has them."""
    target.mkdir(parents=True)
    for source in [*(ROOT / name for name in [*PARTS, ".gitignore"]), *ROOT.glob("README.md")]:
        if source.is_dir():
            shutil.copytree(source, target / source.name, ignore=MADE)
        else:
            shutil.copy(source, target)
    return target
