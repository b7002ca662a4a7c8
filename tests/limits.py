"""Discord's limits and published schema, checked on every request that a test causes."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

# Discord's own description of its API. It is optional, and not part of this repository.
OPENAPI = Path(__file__).parents[2] / "shared" / "discord" / "openapi.json"


def walk(components):
    for part in components or ():
        yield part
        yield from walk(part.get("components"))
        yield from walk([part[key] for key in ("component", "accessory") if key in part])


def check_message(body):
    parts = list(walk(body.get("components")))
    texts = [part["content"] for part in parts if part["type"] == 10]
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert sum(map(len, texts)) <= 4000
    assert len(body.get("content") or "") <= 2000
    assert len(body.get("attachments") or ()) <= 10
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids), ids
    for part in parts:
        assert part["type"] != 1 or 1 <= len(part["components"]) <= 5
        assert len(part.get("options", ())) <= 25
        assert all(0 < len(item["description"]) <= 1024 for item in part.get("items", ()))
    if texts or body.get("content"):
        assert "title" in body or body["allowed_mentions"]["parse"] == []


@cache
def _operations():
    if not OPENAPI.exists():
        return []
    spec = json.loads(OPENAPI.read_text(encoding="utf-8"))
    found = []
    for path, methods in spec["paths"].items():
        pattern = re.compile(re.sub(r"\{\w+\}", "[^/@]+", path))
        for method, operation in methods.items():
            content = isinstance(operation, dict) and operation.get("requestBody", {}).get(
                "content"
            )
            if content and "application/json" in content:
                schema = content["application/json"]["schema"] | {"components": spec["components"]}
                found.append((method.upper(), pattern, Draft202012Validator(schema)))
    return found


def _as_documented(value, key=None):
    """discord.py sends ids as numbers, which Discord takes though its schema says strings."""
    if isinstance(value, dict):
        return {
            name: _as_documented(each, name if key != "components" or name != "id" else None)
            for name, each in value.items()
        }
    if isinstance(value, list):
        return [_as_documented(each, key) for each in value]
    is_id = key in ("id", "recipient_id", "users", "roles", "default_member_permissions")
    return str(value) if is_id and isinstance(value, int) else value


@cache
def _check_schema(method, path, body):
    for verb, pattern, validator in _operations():
        if verb == method and pattern.fullmatch(path):
            error = best_match(validator.iter_errors(_as_documented(json.loads(body))))
            assert error is None, f"{method} {path}: {error.json_path}: {error.message[:500]}"


def check_request(request):
    if request.json is None:
        return
    if isinstance(request.json, dict):
        check_message(request.json.get("data") or request.json)
    _check_schema(request.method, request.path, json.dumps(request.json))
