import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

README = Path(__file__).parents[2] / "blackjack/README.md"


def test_the_examples_give_what_they_show():
    result = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 15) == (0, True)


@pytest.mark.parametrize(
    ("typed", "score"), [("3\na\n8\n8\n", "17"), ("4\na\na\nt\nT\n", "busted")]
)
def test_the_ten_line_program_scores_a_hand(typed, score):
    (program,) = re.findall(r"```python\n(.*?)```", README.read_text("utf-8"), re.DOTALL)
    command = [sys.executable, "-c", program]
    run = subprocess.run(command, input=typed, capture_output=True, text=True, check=True)
    assert (len(program.splitlines()), run.stdout.split()[-1]) == (10, score)
