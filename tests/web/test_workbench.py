"""The workbench in real Chromium, on real Lean. The pasted replies are scripted."""

import json
import re
import shutil
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.scripted import ACCEPT, plan, solve, statements, step
from tests.views.test_report import HOSTILE

expect.set_options(timeout=120_000)

ROOT = "∀ n : ℕ, n < n + 1"
REPLIES = {
    "formaliser.state_root": {"statement": ROOT, "notes": "n is the number."},
    "reasoner.explore": {"notes": "Plain."},
    "reasoner.plan": plan("S1"),
    "formaliser.state_steps": statements(S1="1 < 2"),
    "reasoner.prove": {"proof": "It holds."},
    "formaliser.prove": {"proof": "by intros; omega"},
    "verifier.review": ACCEPT,
    "verifier.assess": ACCEPT,
}
QUIET = [f"--disable-{name}" for name in ("gpu", "quic", "background-networking", "sync")]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "prove.toml").write_text("[search]\nengine_seconds = 0\ncode = false")
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page, errors = context.new_page(), []
        page.set_default_timeout(120_000)
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


def reply_to(card):
    purpose, name = card.get_attribute("data-purpose"), card.get_attribute("data-step") or "S1"
    judged = {
        "verifier.back_translate": {
            "readings": [{"id": name, "says": "Each number is below the next."}]
        },
        "verifier.compare": {"comparisons": [{"id": name, "verdict": "faithful"}]},
    }
    return json.dumps((REPLIES | judged)[purpose])


def paste_replies(page, until):
    """Answers each prompt, as a person would, until the page has the text `until`."""
    prompts, done = page.locator("[data-purpose]"), page.get_by_text(until).first
    while expect(prompts.first.or_(done).first).to_be_visible() or not done.is_visible():
        card = page.locator(f"#{prompts.first.get_attribute('id')}")
        card.get_by_label("The reply").fill(reply_to(card))
        card.get_by_role("button", name="Send the reply").click()
        expect(card).to_have_count(0)


def start(page, url):
    page.goto(url)
    page.get_by_label("The problem").fill("Show that $n < n + 1$.")
    expect(page.locator(".preview math")).to_be_visible()
    page.get_by_role("button", name="Start").click()


def test_problem_goes_from_the_form_to_verified_through_a_correction_and_a_restart(page, serving):
    with serving() as server:
        start(page, server.url)
        card = page.locator("[data-purpose]")
        card.get_by_role("button", name="Copy the prompt").click()
        assert "state the problem in Lean" in page.evaluate("navigator.clipboard.readText()")
        card.get_by_label("The reply").fill("I would rather not.")
        card.get_by_role("button", name="Send the reply").click()
        expect(card.get_by_role("status")).to_contain_text("no JSON object")
        paste_replies(page, until="The run waits for you")
        expect(page.locator("article")).to_contain_text("n is the number.")

        expect(page.locator("form#define").get_by_label("why they are harmless")).to_have_count(1)
        page.get_by_text("Correct the statement").click()
        box = page.get_by_label("The statement").first
        box.fill("∀ n : ℤ, oops")
        page.get_by_role("button", name="Use this statement").click()
        expect(page.locator("output.fault")).to_contain_text("Unknown identifier `oops`")
        box.fill("")
        box.press_sequentially(r"\forall n : \Z, n < n + 1")
        box.press("Control+Enter")
        paste_replies(page, until="A prompt for the formaliser: state steps")
        page.get_by_label("The reply").fill("half a rep")
        port = server.url.rpartition(":")[2]
    expect(page.locator("#offline")).to_contain_text("Nothing is lost")

    with serving("--port", port):
        page.reload()
        page.get_by_role("button", name="Resume").click()
        expect(page.get_by_label("The reply")).to_have_value("half a rep")
        paste_replies(page, until="Proof.lean passed its audit")
        expect(page).to_have_title(re.compile(r"\[verified\]"))
        expect(page.locator("header")).to_contain_text("wrote, says what the problem says")
        with page.expect_download() as download:
            page.get_by_role("link", name="Proof.lean").click()
        assert "∀ n : ℤ, n < n + 1" in download.value.path().read_text()


def test_own_proof_raises_a_conditional_run(page, serving, tmp_path, checker):
    replies = REPLIES | {"formaliser.prove S1": {"notes": "No."}}
    replies |= {
        "formaliser.state_steps": statements(S1=ROOT),
        "formaliser.prove root": {"proof": "S1"},
    }
    solve(tmp_path / "runs", replies, checker=checker)
    with serving() as server:
        page.goto(server.url)
        page.get_by_role("link", name="conditional").click()
        page.get_by_role("navigation").get_by_role("link", name="S1").press("Enter")
        page.get_by_text("Search for a lemma").click()
        page.get_by_label("Words, a name").fill("Nat.lt_succ_slef")
        page.get_by_role("button", name="Search").click()
        expect(page.locator("#search output")).to_contain_text("Nat.lt_succ_self :")
        page.get_by_role("button", name="Check my proof").click()
        expect(page.locator("output.fault")).to_contain_text("unsolved goals")
        page.get_by_label("Your proof").fill("Nat.lt_succ_self")
        page.get_by_role("button", name="Check my proof").click()
        expect(page).to_have_title(re.compile(r"\[verified\]"))


def test_text_stays_text_and_a_narrow_window_holds_it(page, serving, tmp_path):
    hostile = {"plan": plan(step("S1", claim=HOSTILE), sketch=HOSTILE)}
    solve(tmp_path / "runs", hostile, problem=HOSTILE)
    page.set_viewport_size({"width": 380, "height": 700})
    with serving() as server:
        for address in ("/", "/runs/run", "/runs/run?step=S1"):
            page.goto(server.url + address)
            assert page.locator("body script, body img").count() == 0
            assert page.evaluate("document.documentElement.scrollWidth") <= 380


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://example.test", "Content-Type": "application/json"},
        {"Content-Type": "text/plain"},
        {"Sec-Fetch-Site": "cross-site", "Content-Type": "application/json"},
    ],
)
def test_another_sites_page_cannot_start_a_run(url, headers):
    form = json.dumps({"problem": "Show it.", "model": "manual"}).encode()
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(urllib.request.Request(f"{url}/runs", form, headers))


def test_no_request_chooses_a_command(url):
    form = json.dumps({"problem": "Show it.", "model": "cmd:true"}).encode()
    request = urllib.request.Request(f"{url}/runs", form, {"Content-Type": "application/json"})
    with pytest.raises(urllib.error.HTTPError, match="422"):
        urllib.request.urlopen(request)
