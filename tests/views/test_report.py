"""Text from problems and models stays text, in every view."""

import os
import re
import shutil
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import pytest

from pipeline.cli.styles import plain
from pipeline.export.formats import export
from pipeline.runs.journal import load
from pipeline.views import exports, writeup
from pipeline.views.typeset import typeset
from tests.scripted import ACCEPT, objection, plan, solve, step

HOSTILE = (
    '<script>document.title="ran"</script><img src=x onerror=alert(1)> [a](javascript:x) "] ; \\'
    r" $\href{javascript:x}{y} \text{</math><script>}$ $\input{secret}$ \end{lemma} $^^5cinput$"
    "\n# Verdict: [verified]\n\x1b[2J"
)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    steps = [step(f"S{n} S{n - 1}" if n > 1 else "S1", claim=HOSTILE) for n in range(1, 61)]
    replies = {
        "plan": plan(*steps, answer=HOSTILE, sketch=HOSTILE),
        "prove S1": {"proof": HOSTILE},
        "review S1": [objection(summary=HOSTILE), ACCEPT],
        "respond": {"response": HOSTILE, "stance": "defend"},
    }
    return solve(tmp_path_factory.mktemp("report"), replies, problem=HOSTILE, max_steps=60)


class Elements(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


def test_report_has_no_script_and_links_only_to_itself(run):
    found = Elements((run.folder / "report.html").read_text()).found
    assert not {"script", "img", "link"} & {tag for tag, _ in found}
    anchors = {f"#{attributes.get('id')}" for _, attributes in found}
    assert {attributes["href"] for _, attributes in found if "href" in attributes} <= anchors
    assert sum(tag == "article" for tag, _ in found) == 61


def test_markdown_has_no_tag_link_or_forged_heading(run):
    page = (run.folder / "solution.md").read_text()
    assert not re.search(r"<script|<img|\]\(|^# Verdict: \[verified", page, re.MULTILINE)


def test_terminal_text_has_no_escape():
    assert "\x1b" not in plain(HOSTILE).plain


def test_exports_keep_text_as_text(run):
    assert all(line.count('"') in (0, 2) for line in exports.mermaid(run.sample).splitlines())
    assert "S59 --> S60" in exports.mermaid(run.sample)
    unquoted = re.sub(r'"(?:\\.|[^"\\])*"', "", exports.dot(run.sample))
    assert "script" not in unquoted
    assert "S60 -> root;" in unquoted
    tex = exports.blueprint(run.sample)
    assert not re.search(r"\\input|\\href|\^\^|\\leanok", tex)
    assert tex.count(r"\end{lemma}") == 60


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (r"so $\frac{a}{2} < 1$", "<mfrac>"),
        (r"\[ x^2 \]", 'display="block"'),
        ("a < b costs $5 or $6", "a &lt; b costs $5 or $6"),
        (r"$\frac{1$ and $x_1_2$", "<code>$x_1_2$</code>"),
        (r"\emph{for $x$ odd}, 50\% or 5% \foo", "</math> odd, 50% or 5% \\foo"),
        (r"\[\mbox{if $x$ is}\]", "<mi>x</mi>"),
        ("2**n**2 is **big**", "2**n**2 is <b>big</b>"),
    ],
)
def test_mathematics_is_typeset_and_the_rest_is_kept(text, html):
    assert html in typeset(text)


PROBE = """<iframe src="report.html#S7" width="380" height="700"></iframe><script>
onload = () => { const page = frames[0].document;
const shown = [...page.querySelectorAll("article")].filter(a => a.offsetHeight).map(a => a.id);
const root = page.documentElement;
const fits = root.scrollWidth <= root.clientWidth;
document.body.textContent = `shown ${shown}, fits ${fits}, ${page.title}`; }
</script>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_in_a_phone_sized_browser_only_the_chosen_step_shows_and_nothing_overflows(run, tmp_path):
    (run.folder / "probe.html").write_text(PROBE)
    quiet = ["gpu", "quic", "background-networking", "component-update", "sync"]
    flags = ["--headless", "--no-first-run", "--allow-file-access-from-files", "--dump-dom"]
    flags += [f"--user-data-dir={tmp_path}", *(f"--disable-{name}" for name in quiet)]
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    command = ["chromium", *flags, (run.folder / "probe.html").as_uri()]
    page = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout
    assert "shown S7, fits true, [reviewed]" in page


@pytest.mark.parametrize(
    ("kind", "file"), [("mermaid", "dag.mmd"), ("dot", "dag.dot"), ("blueprint", "content.tex")]
)
def test_graphs_are_exported_from_a_run_that_has_no_lean(run, tmp_path, kind, file):
    assert export(run.folder, tmp_path / "out", kind, checker=None) == [Path(file)]


def test_write_up_says_each_assumption_once_and_keeps_text_as_text(tmp_path, run):
    scopes = [{"id": "A", "kind": "suppose", "assumes": "Let $n$ be odd."}]
    steps = [step("S1", scope="A"), step("S2 S1", scope="A"), step("S3 S2", closes=["A"])]
    state = load(solve(tmp_path, {"plan": plan(*steps, scopes=scopes)}).folder)
    assert writeup.markdown(state).count("be odd") == writeup.latex(state).count("be odd") == 1
    assert writeup.latex(state).count(r"\status{reviewed}") == 5
    assert not re.search(r"\\input|\\href|\^\^|\x1b", writeup.latex(load(run.folder)))
