"""Opt-in: the whole command against a real llama.cpp server. See docs/models.md."""

import json
import os
import socket
import subprocess
import time
import urllib.request

import pytest

from tests.command import prove

SERVER, MODEL = os.environ.get("LLAMA_SERVER"), os.environ.get("LLAMA_GGUF")


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [
        SERVER,
        "-m",
        MODEL,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "-c",
        "8192",
        "-t",
        "1",
        "-np",
        "1",
    ]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            for _ in range(120):
                try:
                    urllib.request.urlopen(f"http://127.0.0.1:{port}/health", timeout=5).close()
                    break
                except OSError:
                    time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


@pytest.mark.skipif(not (SERVER and MODEL), reason="set LLAMA_SERVER and LLAMA_GGUF to run it")
def test_tiny_real_model_ends_cleanly_and_verifies_nothing_false(server, tmp_path):
    (tmp_path / "prove.toml").write_text(
        f'model = "tiny"\nbase_url = "{server}"\nmax_output_tokens = 300'
    )
    problem = "Prove that every odd number greater than 1 is prime."
    flags = ["--formal", "--max-calls", 20, "--max-time", 400, "--out", "run"]
    done = prove("--problem", problem, *flags, cwd=tmp_path)
    result = json.loads((tmp_path / "run/result.json").read_text())
    print(done.stdout, done.stderr)
    assert done.returncode in (0, 1, 3)
    assert result["usage"]["output_tokens"] > 0
    assert not result["usage"]["estimated"]
    assert result["label"] not in ("verified", "conditional")
