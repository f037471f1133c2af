import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from pipeline.web.guards import MAX_BODY_BYTES
from tests.command import prove

EASY = {"id": "a", "statement": "∀ n : Nat, n < n + 1", "proof": "by omega"}
ENDLESS = {
    "statement": "True",
    "proof": "by repeat (have : True := trivial; clear this)",
    "context": "set_option maxHeartbeats 0",
}


def post(url, body, path="/v1/check", **options):
    return httpx.post(url + path, json=body, **{"timeout": 60, "trust_env": False} | options)


def until_queued(url, count, **options):
    deadline = time.monotonic() + 20
    while httpx.get(f"{url}/health", trust_env=False, **options).json()["queued"] != count:
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_health_has_the_fingerprint(url, checker):
    health = httpx.get(f"{url}/health", trust_env=False).json()
    assert (health["ready"], health["fingerprint"]) == (True, checker.environment.fingerprint)


def test_a_line_gets_its_result_and_a_list_gets_a_list(url):
    assert post(url, EASY).json().items() >= {"id": "a", "status": "proved"}.items()
    rows = post(url, [EASY | {"proof": "rfl"}, 7, EASY]).json()
    assert [row["status"] for row in rows] == ["failed", "ill_formed", "proved"]


def test_the_engine_runs_only_when_asked_for(url):
    line = {"statement": "2 + 2 = 4"}
    rows = post(url, [line, line | {"engine": True}]).json()
    assert [row["status"] for row in rows] == ["failed", "proved"]


def test_a_search_gives_names_and_types(url):
    (found,) = post(url, {"query": "Nat.le_refl", "count": 1}, "/v1/search").json()["results"]
    assert (found["name"], "≤" in found["type"]) == ("Nat.le_refl", True)


def test_an_audit_gives_the_report(url):
    body = {"source": "theorem t : 1 = 1 := rfl", "challenge": "theorem t : 1 = 2 := sorry"}
    report = post(url, body, "/v1/audit").json()
    assert (report["ok"], report["theorems"][0]["status"]) == (False, "rejected")


@pytest.mark.parametrize(
    ("path", "content", "code"),
    [
        ("/v1/check", b"{", 400),
        ("/v1/check", b'"\xff"', 400),
        ("/v1/check", b"[" * 100_000, 400),
        ("/v1/check", b'{"statement": "True", "timeout": NaN}', 422),
        ("/v1/check", b"[" + b"{}," * 8 + b"{}]", 413),
        ("/v1/audit", b'{"path": "/etc/passwd"}', 422),
        ("/v1/audit", b'{"source": "\\ud800"}', 422),
        ("/api/check", b'{"snippets": []}', 422),
    ],
    ids=range(8),
)
def test_a_bad_body_is_refused_with_a_reason(url, path, content, code):
    reply = post(url, None, path, content=content)
    assert (reply.status_code, type(reply.json()["detail"])) == (code, str)


@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_body_over_the_limit_is_refused(url, in_chunks):
    body = b" " * (MAX_BODY_BYTES + 1)
    assert post(url, None, content=iter([body]) if in_chunks else body).status_code == 413


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "127.0.0.1.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_site_s_page_is_refused(url, headers):
    assert post(url, EASY, headers=headers).status_code == 403


def test_the_openapi_page_needs_no_other_host(url):
    page = httpx.get(f"{url}/docs", headers={"Origin": url}, trust_env=False).text
    described = httpx.get(f"{url}/openapi.json", trust_env=False)
    assert "swagger" in page
    assert "://" not in page
    assert {"/health", "/v1/check", "/v1/audit", "/api/check"} <= described.json()["paths"].keys()
    assert "$defs" not in described.text


def test_any_address_but_loopback_needs_a_token():
    done = prove("serve", "--host", "0.0.0.0", "--token", "")
    assert (done.returncode, "PROVE_TOKEN" in done.stderr) == (2, True)


def test_a_full_queue_refuses_and_a_client_that_leaves_frees_its_worker(url):
    with ThreadPoolExecutor() as threads:
        leaving = threads.submit(post, url, [ENDLESS] * 8, timeout=2)
        until_queued(url, 8)
        refused = post(url, EASY)
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
        assert isinstance(leaving.exception(), httpx.ReadTimeout)
    until_queued(url, 0)
    assert post(url, EASY, timeout=30).json()["status"] == "proved"


def test_a_token_is_required_and_a_stopped_server_answers_what_it_had(serving):
    bearer = {"Authorization": "Bearer s3cret"}
    with ThreadPoolExecutor() as threads, serving("--token", "s3cret") as server:
        for headers, code in [({}, 401), ({"Authorization": "Bearer s3"}, 401), (bearer, 200)]:
            assert post(server.url, EASY, headers=headers).status_code == code
        waiting = threads.submit(post, server.url, [ENDLESS] * 2, headers=bearer)
        until_queued(server.url, 2, headers=bearer)
        workers = psutil.Process(server.pid).children(recursive=True)
    assert waiting.result().status_code == 503
    assert not psutil.wait_procs(workers, 5)[1]
