"""Discord's limits and published schema, checked on every request that a test causes."""

import json
import os
import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from jsonschema_rs import Draft202012Validator
from simcord.http import router

from bot.stand_in.payloads import MAX_UPLOAD, walk

# Discord's own description of its API. It isn't part of this repository, and without it
# tests/proof/test_schema.py is skipped and says so.
_BESIDE = Path(__file__).parents[2] / "shared" / "discord" / "openapi.json"
OPENAPI = Path(os.environ.get("DISCORD_OPENAPI", _BESIDE))
# The longest text in each field of a component, by the component's type.
LONGEST = {
    2: {"label": 80},
    3: {"placeholder": 150},
    4: {"label": 45, "value": 4000, "placeholder": 100},
    18: {"label": 45, "description": 100},
}


class Request(NamedTuple):
    method: str
    path: str
    body: str  # as JSON
    files: dict  # sizes, by name


@contextmanager
def intercepted(handle):
    """Every request of every simulated bot goes to `handle(request, send)`."""
    dispatch = router.dispatch

    def intercept(backend, method, path, **given):
        files = {file.filename: len(file.fp.getvalue()) for file in given.get("files") or ()}
        request = Request(method, path, json.dumps(given.get("json")), files)
        return handle(request, lambda: dispatch(backend, method, path, **given))

    with patch.object(router, "dispatch", intercept):
        yield


@contextmanager
def checked():
    """The checks wait for the end, where the bot can't catch their failure."""
    requests = []
    with intercepted(lambda request, send: requests.append(request) or send()):
        yield requests
    for request in requests:
        check_request(request)


def _check_parts(parts):
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert len(set(ids)) == len(ids)
    assert all(0 < len(each) <= 100 for each in ids), ids
    for part in parts:
        options = part.get("options", ())
        assert part["type"] != 1 or 1 <= len(part["components"]) <= 5
        assert part["type"] != 3 or 1 <= len({each["value"] for each in options}) == len(options)
        assert len(options) <= 25
        assert all(0 < len(each[key]) <= 100 for each in options for key in ("label", "value"))
        assert all(len(each.get("description") or "") <= 100 for each in options)
        assert all(0 < len(item["description"]) <= 1024 for item in part.get("items", ()))
        for key, longest in LONGEST.get(part["type"], {}).items():
            assert len(part.get(key) or "") <= longest


def _check_lists(text):
    """Markdown renumbers a list, and takes small print right after an item for part of it."""
    assert not re.search(r"^(- |\d+\. ).*\n-# ", text, re.MULTILINE), text
    expected = None
    for line in filter(str.strip, text.splitlines()):
        if item := re.match(r" *(\d+)\. ", line):
            assert expected in (None, int(item[1])), f"{line!r} would be shown as {expected}."
            expected = int(item[1]) + 1
        elif not line.startswith(" "):
            expected = None


def check_message(body):
    parts = list(walk(body.get("components")))
    texts = [part["content"] for part in parts if part["type"] == 10]
    _check_parts(parts)
    for text in texts:
        _check_lists(text)
    assert sum(map(len, texts)) <= 4000
    assert len(body.get("content") or "") <= 2000
    assert len(body.get("attachments") or ()) <= 10
    assert len(body.get("nonce") or "") <= 25
    if texts:
        assert not body.get("content")
        assert not body.get("embeds")
    if texts or body.get("content"):
        assert body.get("allowed_mentions", {}).get("parse") == []


def _check_form(form):
    assert 0 < len(form["title"]) <= 45
    assert 0 < len(form["custom_id"]) <= 100
    assert 1 <= len(form["components"]) <= 5
    _check_parts(list(walk(form["components"])))


def _check_choices(choices):
    assert len(choices) <= 25
    assert all(0 < len(each["name"]) <= 100 and len(str(each["value"])) <= 100 for each in choices)


def _command_size(part):
    options, choices = part.get("options", ()), part.get("choices", ())
    _check_choices(choices)
    assert len(options) <= 25
    assert len(part["name"]) <= 32
    assert len(part.get("description", "")) <= 100
    assert part.get("description") != "…", f"{part['name']} has no description"
    own = len(part["name"]) + len(part.get("description", ""))
    chosen = sum(len(each["name"]) + len(str(each["value"])) for each in choices)
    return own + chosen + sum(map(_command_size, options))


def _kept(body):
    """The attachments that an edit keeps. They have Discord's ids, and an upload a plain number."""
    listed = body.get("attachments") or ()
    return [each["filename"] for each in listed if isinstance(each["id"], str)]


def check_limits(request):
    body = json.loads(request.body)
    assert sum(request.files.values()) <= MAX_UPLOAD
    if body is None:
        return
    for name in re.findall(r'"url": "attachment://([^"]+)"', request.body):
        assert name in request.files or name in _kept(body.get("data") or body)
    if request.path.endswith("/commands"):
        assert len(body) <= 100
        assert all(_command_size(command) <= 8000 for command in body)
    elif request.path.endswith("/threads"):
        assert 0 < len(body["name"]) <= 100
    elif not request.path.endswith("/callback"):
        check_message(body)
    elif body["type"] == 8:
        _check_choices(body["data"]["choices"])
    elif body["type"] == 9:
        _check_form(body["data"])
    else:
        check_message(body.get("data") or {})


@cache
def _operations():
    """Those with the fewest variables come first, so that `@original` isn't taken for an id."""
    spec = json.loads(OPENAPI.read_text(encoding="utf-8"))
    found = []
    for path in sorted(spec["paths"], key=lambda path: path.count("{")):
        pattern = re.compile(re.sub(r"\{\w+\}", "[^/]+", path))
        for method, operation in spec["paths"][path].items():
            if isinstance(operation, dict):
                content = operation.get("requestBody", {}).get("content", {})
                schema = content.get("application/json", {"schema": {"type": "null"}})["schema"]
                found.append((method.upper(), pattern, schema | {"components": spec["components"]}))
    return found


@cache
def _validator(operation):
    return Draft202012Validator(_operations()[operation][2])


def _with_causes(errors):
    """Each error, and for a choice of shapes, why each of them didn't fit."""
    for error in errors:
        yield error
        for branch in getattr(error.kind, "context", None) or ():
            yield from _with_causes(branch)


def _as_documented(value, key=None):
    """discord.py sends ids as numbers, which Discord takes though its schema says strings."""
    if isinstance(value, dict):
        return {
            name: _as_documented(each, name if key != "components" or name != "id" else None)
            for name, each in value.items()
        }
    if isinstance(value, list):
        return [_as_documented(each, key) for each in value]
    is_id = key in ("id", "recipient_id", "users", "roles")
    return str(value) if is_id and isinstance(value, int) else value


@cache
def _schema_error(operation, body):
    errors = _with_causes(_validator(operation).iter_errors(_as_documented(json.loads(body))))
    error = max(errors, key=lambda each: len(each.instance_path), default=None)
    return error and f"{error.instance_path}: {error.message[:500]}"


def check_schema(request):
    routes = (
        number
        for number, (method, pattern, _) in enumerate(_operations())
        if method == request.method and pattern.fullmatch(request.path)
    )
    operation = next(routes, None)
    assert operation is not None, f"Discord has no route {request.method} {request.path}"
    error = _schema_error(operation, request.body)
    assert error is None, f"{request.method} {request.path}: {error}"


def check_request(request):
    check_limits(request)
    if OPENAPI.exists():
        check_schema(request)
