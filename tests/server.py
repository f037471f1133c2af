"""A chat-completions server on loopback, which answers as a test tells it to."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def chunk(content=None, finish=None, **delta):
    return {
        "choices": [{"index": 0, "delta": {"content": content, **delta}, "finish_reason": finish}]
    }


def stream(*chunks):
    events = [*map(json.dumps, chunks), "[DONE]"]
    return 200, {"content-type": "text/event-stream"}, "".join(f"data: {e}\n\n" for e in events)


def says(text):
    usage = {"choices": [], "usage": {"prompt_tokens": 11, "completion_tokens": 5}}
    return stream(chunk(text[:7]), chunk(text[7:]), chunk(finish="stop"), usage)


def sends(body, status=200, **headers):
    return status, {"content-type": "application/json"} | headers, json.dumps(body)


def fails(status, message, **headers):
    return sends({"error": {"message": message}}, status, retry_after_ms="1", **headers)


@contextlib.contextmanager
def serving(answer):
    """Yields the address and the requests seen. `answer` is a function of the body, or a list."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            seen.append(
                body
                | {"path": self.path, "headers": {k.lower(): v for k, v in self.headers.items()}}
            )
            reply = answer(body) if callable(answer) else answer[min(len(seen), len(answer)) - 1]
            status, headers, text = reply
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", seen
        finally:
            server.shutdown()
