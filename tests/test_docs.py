import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
EXAMPLES = re.findall(
    r"^\$ echo '(.*)' \| (.*)\n(.*)", (ROOT / "docs/commands.md").read_text(), re.M
)


@pytest.mark.parametrize(("line", "command", "output"), EXAMPLES, ids=[e[1] for e in EXAMPLES])
def test_the_examples_print_what_they_show(line, command, output):
    arguments = [sys.executable, "-m", *shlex.split(command)]
    assert subprocess.check_output(arguments, input=line, text=True).strip() == output


def test_links_between_pages_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r'(?:\]\(|src=")([\w./-]+)[)#"]', page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
