"""The real `openai` SDK, against a server on loopback that misbehaves as real ones do."""

import threading
from dataclasses import replace

import pytest

from pipeline.errors import UnavailableError
from pipeline.models.backend import Message, Request
from pipeline.models.config import ModelChoice
from pipeline.models.server import Server
from pipeline.runs.events import CallKey
from tests.server import chunk, fails, says, sends, serving, stream

KEY = CallKey(sample=0, plan=0, step="", role="verifier", purpose="review", attempt=(0,))
YES = '{"decision": "accept"}'


class Impatient(threading.Event):
    """Skips each wait."""

    def wait(self, timeout=None):
        return self.is_set()


def request():
    messages = (Message("system", "Be strict."), Message("user", "Review."))
    return Request(KEY, "", messages, {"type": "object"}, 600, Impatient())


def ask(answer, asked=None, **choice):
    with serving(answer) as (url, seen):
        return Server("m", ModelChoice(base_url=url, **choice)).complete(asked or request()), seen


def test_reply_is_streamed_with_schema_effort_and_usage():
    completion, (sent,) = ask([says(YES)], effort="high")
    assert (completion.text, completion.fault, completion.usage.input_tokens) == (YES, None, 11)
    assert (sent["stream"], sent["reasoning_effort"]) == (True, "high")
    assert sent["response_format"]["type"] == "json_schema"
    assert "tools" not in sent


@pytest.mark.parametrize(
    ("reply", "text", "fault"),
    [
        (stream(chunk(reasoning=YES), chunk("no", "stop")), "no", None),
        (stream(chunk(reasoning_content=YES), chunk(finish="stop")), "", None),
        (stream({"choices": None}, chunk(YES, "stop")), YES, None),
        (stream(chunk(None, "length")), "", "truncated"),
        (stream(chunk(f"Hmm, {YES}", "length")), f"Hmm, {YES}", "truncated"),
        (stream(chunk(f"Hmm, {YES} but")), f"Hmm, {YES} but", "truncated"),
        (sends({"choices": [{"message": {"content": YES}, "finish_reason": "stop"}]}), YES, None),
        (
            sends({"choices": [{"message": {"content": None}, "finish_reason": "length"}]}),
            "",
            "truncated",
        ),
        (sends({"error": {"type": "exceed_context_size_error"}}, 400), "", "overflow"),
        (fails(400, "This model's maximum context length is 8192 tokens"), "", "overflow"),
    ],
    ids=range(10),
)
def test_odd_replies_are_read_for_what_they_are(reply, text, fault):
    completion, _ = ask([reply])
    assert (completion.text, completion.fault) == (text, fault)


def test_busy_server_and_empty_reply_are_tried_again():
    replies = [fails(429, "slow down"), fails(503, "busy"), sends({"choices": None})]
    completion, seen = ask([*replies, says(YES)])
    assert (completion.text, len(seen)) == (YES, 4)


def test_call_that_was_given_up_is_not_sent_again():
    asked = request()

    def answer(_):
        asked.cancelled.set()
        return fails(503, "busy")

    completion, seen = ask(answer, asked)
    assert (completion.fault, len(seen)) == ("timeout", 1)


def test_model_that_needs_the_responses_api_gets_it():
    said = {"type": "message", "content": [{"type": "output_text", "text": YES}]}
    usage = {"input_tokens": 9, "output_tokens": 70, "input_tokens_details": {"cached_tokens": 4}}
    whole = {"status": "completed", "output": [{"type": "reasoning"}, said], "usage": usage}
    events = [
        {"type": "response.created", "response": {"status": "in_progress", "output": []}},
        {"type": "response.output_text.delta", "delta": "{"},
        {"type": "response.completed", "response": whole},
    ]
    refusal = fails(404, "This model is only supported in v1/responses.")
    completion, (_, sent) = ask([refusal, stream(*events)], effort="high")
    assert (completion.text, completion.effort, completion.usage.cached_tokens) == (YES, "high", 4)
    assert (sent["path"], sent["reasoning"], sent["store"]) == (
        "/responses",
        {"effort": "high"},
        False,
    )
    assert ask([sends(whole | {"status": "incomplete"})], api="responses")[0].fault == "truncated"


def test_own_settings_are_sent_and_the_limit_goes_by_its_older_name():
    thinking = {"thinking": {"type": "enabled"}}
    _, (sent,) = ask([says(YES)], temperature=0, extra_body=thinking, max_output_tokens=99)
    assert (sent["temperature"], sent["thinking"], sent["max_tokens"]) == (
        0,
        thinking["thinking"],
        99,
    )


def counted(**usage):
    return stream(chunk(YES, "stop"), {"choices": [], "usage": usage})


def test_thinking_that_shows_only_in_the_total_is_counted():
    completion, _ = ask([counted(prompt_tokens=10, completion_tokens=5, total_tokens=9010)])
    assert completion.usage.output_tokens == 9000


def test_prompt_that_the_server_cut_short_stops_the_run():
    long = replace(request(), messages=(Message("user", "word " * 8000),))
    with pytest.raises(UnavailableError, match="OLLAMA_CONTEXT_LENGTH"):
        ask([counted(prompt_tokens=4096, completion_tokens=5)], long)


def test_effort_outlasts_an_unrelated_error_and_a_missing_level_stops_the_run():
    unrelated = fails(400, "Invalid prompt. See https://example.test/guides/reasoning_effort")
    assert ask([unrelated, says(YES)], effort="high")[0].effort == "high"
    with pytest.raises(UnavailableError, match="has no effort `max`"):
        ask(
            [fails(400, "Unsupported value: 'reasoning_effort' does not support 'max'")],
            effort="max",
        )


@pytest.mark.parametrize(
    ("reply", "complaint", "calls"),
    [
        (fails(401, "Incorrect API key"), "refused the key", 1),
        (
            sends({"error": {"code": "insufficient_quota"}}, 429, x_should_retry="false"),
            "no quota",
            1,
        ),
        (fails(404, "unknown"), "has no model `m`", 1),
        (
            (200, {"content-type": "text/html"}, "<html>Sign in</html>"),
            r"127\.0\.0\.1:\d+.* HTML",
            1,
        ),
        (fails(429, "later"), "no reply", 5),
        (fails(500, "down"), "no reply", 5),
        (sends({"choices": None}), "no choices", 5),
        (fails(400, "never"), "never", 5),
    ],
    ids=range(8),
)
def test_hopeless_server_stops_the_run_with_the_cause(reply, complaint, calls):
    with serving([reply]) as (url, seen), pytest.raises(UnavailableError, match=complaint):
        Server("m", ModelChoice(base_url=url)).complete(request())
    assert len(seen) == calls


@pytest.mark.parametrize(
    "refused", ["response_format", "stream_options", "reasoning_effort", "stream"]
)
def test_refused_parameter_is_left_out_from_then_on(refused):
    def answer(body):
        return fails(400, f"Unsupported parameter: '{refused}'") if refused in body else says(YES)

    with serving(answer) as (url, seen):
        server = Server("m", ModelChoice(base_url=url, effort="low"))
        assert [server.complete(request()).text for _ in range(2)] == [YES, YES]
    assert [refused in sent for sent in seen] == [True, False, False]


def test_azure_gets_its_own_path_and_key(monkeypatch):
    with serving([says(YES)]) as (url, seen):
        monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", url)
        monkeypatch.setenv("AZURE_OPENAI_API_KEY", "azure-test-key")
        Server("mine", ModelChoice()).complete(request())
    assert seen[0]["path"].startswith("/openai/deployments/mine/chat/completions?api-version=")
    assert seen[0]["headers"]["api-key"] == "azure-test-key"


def test_server_named_in_the_configuration_never_gets_the_openai_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-only-key")
    _, (sent,) = ask([says(YES)])
    assert "sk-test-only-key" not in str(sent)


def test_missing_key_is_found_before_any_call():
    with pytest.raises(UnavailableError, match="OPENAI_API_KEY"):
        Server("m", ModelChoice())


def test_server_named_by_a_role_is_not_sent_the_usual_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-meant-for-another")
    _, (sent,) = ask([says(YES)])
    assert "sk-meant-for-another" not in str(sent["headers"])
