"""Each guard, on files and loopback servers that the test makes."""

import socket

import pytest

from pipeline.explore import sandbox
from pipeline.explore.sandbox import Caps, open_python
from pipeline.lean.process.sandbox import Sandbox


@pytest.fixture(scope="module")
def python():
    opened = open_python(unsafe=False)
    if isinstance(opened, str):
        pytest.skip(opened)
    return opened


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
    assert "FileNotFoundError" in python.run(f"open({str(secret)!r}).read()", Caps()).output
    assert not python.run(f"open({str(tmp_path / 'new')!r}, 'w')", Caps()).ok
    assert "Read-only" in python.run("open('/new', 'w')", Caps()).output


def test_environment_is_not_inherited(python, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-only-key")
    execution = python.run("import os\nprint(os.environ)", Caps())
    assert execution.ok
    assert "sk-test" not in execution.output


def test_loopback_server_cannot_be_reached(python):
    with socket.create_server(("127.0.0.1", 0)) as server:
        program = f"import socket\nsocket.create_connection({server.getsockname()}, 2)"
        assert "ConnectionRefusedError" in python.run(program, Caps()).output


@pytest.mark.parametrize(
    ("program", "caps", "complaint"),
    [
        ("while True: pass", {"seconds": 0.5}, "time limit"),
        ("x = bytearray(600 << 20)", {"memory_mb": 300}, "MemoryError"),
        ("while True: print('x' * 999)", {}, "output limit"),
        ("for n in range(9): open(str(n), 'wb').write(bytes(1 << 20))", {"disk_mb": 4}, "No space"),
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
    assert complaint in execution.output


def test_without_a_sandbox_code_is_off_unless_the_unsafe_flag_is_given(monkeypatch):
    monkeypatch.setattr(sandbox, "find_sandbox", lambda: Sandbox(None, "It is missing."))
    assert "Code is off" in open_python(unsafe=False)
    assert open_python(unsafe=True).run("print(1)", Caps()).output == "1"
