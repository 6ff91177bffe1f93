import os
import subprocess
import sys
from dataclasses import fields

import pytest
import typer

import tab2xml
from tab2xml.cli.app import COMMANDS, build_app, main

COMMAND = [sys.executable, "-m", "tab2xml"]
MARKUP = "<table><thead><tr><th>가격<th>Price</thead><tr><td>사과<td>1,200<tr><td>배<td>35</table>"


@pytest.fixture
def terminal():
    """Runs a command line on a pseudo-terminal, and gives its exit status and the screen."""
    pty = pytest.importorskip("pty")

    def run(*args):
        ours, theirs = pty.openpty()
        env = os.environ | {"TERM": "xterm"}
        with subprocess.Popen(
            [*COMMAND, *map(str, args)], stdin=theirs, stdout=theirs, stderr=theirs, env=env
        ) as child:
            os.close(theirs)
            screen = b""
            try:
                while chunk := os.read(ours, 4096):
                    screen += chunk
            except OSError:  # how Linux says that the other end is closed
                pass
        os.close(ours)
        return child.returncode, screen.decode()

    return run


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"tab2xml {tab2xml.__version__}\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_s_help_has_an_example(capsys, name):
    assert main([name, "--help"]) == 0
    assert f"  tab2xml {name} " in capsys.readouterr().out


def test_every_option_is_a_flag_of_convert():
    flags = {flag.name for flag in typer.main.get_command(build_app(["convert"])).commands["convert"].params}
    groups = (tab2xml.Options, tab2xml.OutputOptions, tab2xml.Workers)
    set_by_mappings_and_feeds = {"document", "unit_columns"}
    assert flags >= {field.name for group in groups for field in fields(group)} - set_by_mappings_and_feeds


@pytest.mark.parametrize(
    ("args", "named"),
    [
        ("convrt", "Did you mean 'convert'"),
        ("convert", "SOURCE"),
        ("convert a --tabel 1", "--table"),
        ("convert a --to yaml", "yaml"),
        ("convert a --max-bytes lots", "lots"),
        ("convert a --jobs 0", "--jobs"),
        ("convert a --rules nowhere.toml", "nowhere.toml"),
    ],
)
def test_wrong_usage_is_one_line_and_status_2(capsys, args, named):
    assert main(args.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and named in err


def test_messages_are_inert(capsys):
    assert main(["convert", "a\x1b]0;x\x07\n\u202e.html"]) == 1
    assert capsys.readouterr().err == "tab2xml: a\\x1b]0;x\\x07\\n\\u202e.html: no such file\n"


def test_the_shell_can_complete_flags():
    env = {"_TAB2XML_COMPLETE": "complete_bash", "COMP_WORDS": "tab2xml convert --head", "COMP_CWORD": "2"}
    completed = subprocess.check_output(COMMAND, env=os.environ | env, text=True)
    assert completed.split() == ["--header-rows", "--header-cols"]


def test_a_pipe_in_gives_utf8_out_in_any_locale_and_imports_little():
    script = (
        "import sys; from tab2xml.cli.app import main; main(['convert', '-']); print(*sys.modules, file=sys.stderr)"
    )
    env = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    done = subprocess.run([sys.executable, "-c", script], input=MARKUP.encode(), capture_output=True, env=env)
    assert "<가격>사과</가격>" in done.stdout.decode()
    heavy = {"rich", "fsspec", "httpx", "multiprocessing", "concurrent", "lxml", "sqlite3", "tab2xml.cli.inspect"}
    assert heavy.isdisjoint(done.stderr.decode().split())


def test_a_closed_pipe_ends_quietly(tmp_path):
    for name in ("a.html", "b.html"):
        (tmp_path / name).write_text(MARKUP, "utf-8")
    command = [*COMMAND, "convert", tmp_path, "--to", "jsonl"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 1)


def test_a_terminal_is_not_waited_on_nor_sent_binary_data(terminal):
    assert terminal("convert", "-") == (
        2,
        "tab2xml: '-' reads a page from a pipe, and there is none: pipe a page in, or name a file\r\n",
    )
    assert terminal("convert", "a.html", "--to", "sqlite")[0] == 2


def test_a_terminal_gets_a_progress_bar_and_a_summary(terminal, tmp_path):
    for name in ("a.html", "b.html"):
        (tmp_path / name).write_text(MARKUP, "utf-8")
    status, screen = terminal("convert", tmp_path, "-o", tmp_path / "out")
    assert status == 0 and "2/2" in screen and screen.endswith("2 tables from 2 documents\r\n")
