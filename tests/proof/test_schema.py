"""The check of every request against Discord's schema, which needs a file from outside."""

import json

import pytest

from tests.limits import OPENAPI, Request, check_request

pytestmark = pytest.mark.skipif(
    not OPENAPI.exists(),
    reason="NO REQUEST IS CHECKED AGAINST DISCORD'S SCHEMA. Set DISCORD_OPENAPI to the "
    "specs/openapi.json of github.com/discord/discord-api-spec.",
)


@pytest.mark.parametrize(
    ("path", "body", "fault"),
    [("/channels/1/messages", {"tts": "yes"}, "tts"), ("/channels/1/camels", {}, "no route")],
)
def test_a_request_outside_the_schema_fails_its_test(path, body, fault):
    with pytest.raises(AssertionError, match=fault):
        check_request(Request("POST", path, json.dumps(body), {}))


def test_a_fault_deep_in_a_message_is_found():
    def message(style):
        row = {"type": 1, "components": [{"type": 2, "custom_id": "a", "style": style}]}
        body = {"components": [{"type": 17, "components": [row]}]}
        return Request("POST", "/channels/1/messages", json.dumps(body), {})

    check_request(message(1))
    with pytest.raises(AssertionError, match="components"):
        check_request(message(99))
