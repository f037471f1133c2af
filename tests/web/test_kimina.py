"""Kimina Lean Server's own client, unchanged, against `prove serve`."""

from unittest import mock

import pytest
import typing_extensions

# Before Python 3.12, pydantic refuses the `TypedDict` that the client imports.
with mock.patch("typing.TypedDict", typing_extensions.TypedDict):
    from kimina_client import KiminaClient

FALSE = "theorem t : 7 < 3 :="
SNIPPETS = {
    "import Mathlib\ntheorem t (n : ℕ) : n < n + 1 := by omega": "valid",
    "def f := 1": "valid",
    f"{FALSE} by omega": "lean_error",
    f"{FALSE} by sorry": "sorry",
    f"{FALSE} sorryAx _ false": "lean_error",
    f"axiom no : False\n{FALSE} no.elim": "lean_error",
    f"set_option debug.skipKernelTC true in\n{FALSE} by decide +kernel": "lean_error",
    f"#exit\n{FALSE} by omega": "lean_error",
    f"/- {FALSE} by omega -/": "lean_error",
    "theorem t : 2 ^ 5 = 32 := by native_decide": "lean_error",
}


@pytest.fixture
def client(url, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    return KiminaClient(url, api_key="unused", n_retries=1)


def test_its_own_self_test_passes(client):
    assert client.health()["status"] == "ok"
    client.test()


@pytest.mark.parametrize(("code", "status"), SNIPPETS.items(), ids=range(len(SNIPPETS)))
def test_only_what_an_audit_accepts_is_valid(client, code, status):
    (result,) = client.check(code, show_progress=False).results
    assert result.analyze().status == status, result


def test_a_sorry_is_reported_as_the_repl_reports_it(client):
    (result,) = client.check(
        "example (n : Nat) : n = n := by\n  sorry", show_progress=False
    ).results
    place = {"pos": {"line": 2, "column": 2}, "endPos": {"line": 2, "column": 7}}
    assert result.response["sorries"] == [place | {"goal": "n : Nat\n⊢ n = n"}] or (
        result.response["sorries"] == [place | {"goal": "n : ℕ\n⊢ n = n"}]
    )
    assert [message["severity"] for message in result.response["messages"]] == ["warning"]


def test_a_time_out_is_one_for_the_client_too(client):
    endless = "set_option maxHeartbeats 0\nexample : True := by repeat (have := 1; clear this)"
    (result,) = client.check(endless, timeout=1, show_progress=False).results
    assert result.analyze().status == "timeout_error"
