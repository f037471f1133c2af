"""Each guard, on files and loopback servers that the test makes."""

import re
import socket
import subprocess

import pytest

from pipeline.explore import sandbox
from pipeline.explore.sandbox import Caps, open_python
from pipeline.lean.process.sandbox import Sandbox, find_bubblewrap, find_sandbox

OLDER = """#!/bin/sh
case " $* " in *" --size "*) echo "bwrap: Unknown option --size" >&2; exit 1;; esac
exec {real} "$@"
"""


@pytest.fixture(scope="module", params=["bubblewrap", "bubblewrap 0.6", "landlock"])
def python(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PROVE_SANDBOX", request.param.split()[0])
        if request.param == "bubblewrap 0.6":
            older = tmp_path_factory.mktemp("older") / "bwrap"
            older.write_text(OLDER.format(real=find_bubblewrap()))
            older.chmod(0o755)
            patch.setenv("PATH", str(older.parent))
        found = find_sandbox.__wrapped__()
    if not found.isolates:
        pytest.skip(found.problem)
    return sandbox.Python(found)


def test_program_has_sympy_numpy_and_a_scratch_folder(python):
    program = (
        "import sympy, numpy\nopen('f', 'w').write('x')\nprint(sympy.prime(5), numpy.ones(3).sum())"
    )
    execution = python.run(program, Caps())
    assert (execution.ok, execution.output) == (True, "11 3.0")


def test_error_names_the_line_and_no_path(python):
    output = python.run("import sympy\nsympy.prime(-1)", Caps()).output
    assert '"program.py", line 2' in output
    assert 'File "/' not in output


def test_users_files_can_be_neither_read_nor_written(python, tmp_path):
    (secret := tmp_path / "secret").write_text("hidden")
    before = secret.stat()
    assert "Error: [Errno" in python.run(f"open({str(secret)!r}).read()", Caps()).output
    assert not python.run(f"open({str(tmp_path / 'new')!r}, 'w')", Caps()).ok
    for change in ("chmod(it, 0o777)", "utime(it, (1, 1))", "truncate(it, 0)", "remove(it)"):
        python.run(f"import os\nit = {str(secret)!r}\nos.{change}", Caps())
    assert secret.stat().st_ctime_ns == before.st_ctime_ns


def test_data_can_be_read_and_not_written(python, tmp_path):
    (tmp_path / "table").write_text("7")
    program = "print(open('data/table').read())\nopen('data/table', 'w')"
    execution = python.run(program, Caps(), data=tmp_path)
    assert (execution.ok, execution.output[0], (tmp_path / "table").read_text()) == (
        False,
        "7",
        "7",
    )


def test_another_process_cannot_be_signalled(python):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        assert not python.run(f"import os\nos.kill({other.pid}, 9)", Caps()).ok
        assert other.poll() is None


def test_environment_is_not_inherited(python, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-only-key")
    execution = python.run("import os\nprint(os.environ)", Caps())
    assert execution.ok
    assert "sk-test" not in execution.output


def test_loopback_server_cannot_be_reached(python):
    with socket.create_server(("127.0.0.1", 0)) as server:
        program = f"import socket\nsocket.create_connection({server.getsockname()}, 2)"
        assert "Error: [Errno" in python.run(program, Caps()).output


@pytest.mark.parametrize(
    ("program", "caps", "complaint"),
    [
        ("while True: pass", {"seconds": 0.5}, "time limit"),
        ("x = bytearray(600 << 20)", {"memory_mb": 300}, "MemoryError"),
        ("while True: print('x' * 999)", {}, "output limit"),
        (
            "for n in range(9): open(str(n), 'wb').write(bytes(1 << 20))\nwhile True: pass",
            {"disk_mb": 4},
            "No space|disk limit",
        ),
        (
            "import os, time\nfor _ in range(8):\n if not os.fork(): break\ntime.sleep(20)",
            {"processes": 4},
            "4 processes",
        ),
    ],
    ids=["time", "memory", "output", "disk", "processes"],
)
def test_each_cap_holds(python, program, caps, complaint):
    execution = python.run(program, Caps(**caps))
    assert not execution.ok
    assert re.search(complaint, execution.output)


def test_without_a_sandbox_code_is_off_unless_the_unsafe_flag_is_given(monkeypatch):
    monkeypatch.setattr(sandbox, "find_sandbox", lambda: Sandbox(None, "It is missing."))
    assert "Code is off" in open_python(unsafe=False)
    assert open_python(unsafe=True).run("print(1)", Caps()).output == "1"


def test_ubuntu_s_ban_on_user_namespaces_gets_its_own_remedy(tmp_path, monkeypatch):
    (tmp_path / "bwrap").symlink_to("/bin/false")
    (tmp_path / "restricted").write_text("1\n")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("pipeline.lean.process.sandbox._APPARMOR", tmp_path / "restricted")
    assert "apparmor_parser" in find_sandbox.__wrapped__().problem


def test_a_limit_that_the_system_refuses_is_left_to_the_parent(monkeypatch):
    refusing = "import resource\ndef no(*_): raise ValueError\nresource.setrlimit = no\n"
    monkeypatch.setattr(sandbox, "_LAUNCHER", refusing + sandbox._LAUNCHER)
    greedy = "x = b'1' * (200 << 20)\nwhile True: pass"
    assert "memory limit" in sandbox.Python(Sandbox(None)).run(greedy, Caps(memory_mb=100)).output
