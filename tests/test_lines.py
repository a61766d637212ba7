import io
import json
import subprocess
import sys

import pytest

from osteria.lines import LONGEST_LINE, answer_lines


def answers(data):
    sink = io.StringIO()
    source = io.BufferedReader(io.BytesIO(data))
    answer_lines(lambda question: {"cards": question.cards("hand")}, source, sink)
    return [json.loads(line) for line in sink.getvalue().splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_line_ends_blank_lines_and_spellings(encoding, line_end):
    lines = ['{"hand": ["10h", " as "], "other": 1}', "", "  ", '\ufeff{"hand": ["Q♦\ufe0f"]}']
    assert answers(line_end.join(lines).encode(encoding)) == [
        {"cards": ["TH", "AS"]},
        {"cards": ["QD"]},
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{", "JSON"),
        (b"\xff\x00", "JSON"),
        (b"[" * 50_000, "nested"),
        (b"[]", "the line must be an object"),
        (b"{}", "'hand' is missing"),
        (b'{"hand": "AS"}', "'hand' must be a list"),
        (b'{"hand": ["1X"]}', "'1X'"),
        (b" " * LONGEST_LINE + b"{", "64 KB"),
        (b"x" * 5 * LONGEST_LINE, "64 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_gets_one_error_and_reading_goes_on(line, cause):
    error, after = answers(line + b'\n{"hand": []}\n')
    assert cause in error["error"]
    assert after == {"cards": []}


def test_a_line_of_exactly_the_limit_is_read():
    assert answers(b'{"hand": []}'.ljust(LONGEST_LINE) + b"\r\n") == [{"cards": []}]


def test_the_command_answers_each_line_before_the_next_arrives():
    command = [sys.executable, "-m", "osteria", "bot", "briscola", "--level", "medium"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        question = {"hand": ["AS", "2C", "KD"], "briscola": "7H", "played": ["4D"], "seed": 1}
        print(json.dumps(question), file=bot.stdin, flush=True)
        assert json.loads(bot.stdout.readline())["card"] in question["hand"]
    assert bot.returncode == 0
