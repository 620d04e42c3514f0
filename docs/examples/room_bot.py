#!/usr/bin/env python3
"""Greets whoever comes into a 1v1 room, and runs winner-stays-on there. Start it while the room is empty.

Usage: KICKABOUT_TOKEN=... room_bot.py http://127.0.0.1:7761 ROOM
"""

import http.client
import json
import os
import sys
import time
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SERVER, ROOM = sys.argv[1:]
HEADERS = {"Authorization": "Bearer " + os.environ["KICKABOUT_TOKEN"]}


def command(name: str, **arguments: Any) -> None:
    body = json.dumps({"room": ROOM} | arguments).encode()
    try:
        urlopen(Request(f"{SERVER}/api/v1/{name}", body, HEADERS | {"Content-Type": "application/json"}))
    except HTTPError as refusal:  # as when that player has just left
        print(name, json.load(refusal)["error"], file=sys.stderr)


def events() -> Iterator[dict[str, Any]]:
    """After a break, it carries on from the last one."""
    last_id = ""
    while True:
        try:
            request = Request(f"{SERVER}/api/v1/events", headers=HEADERS | {"Last-Event-ID": last_id})
            stream = urlopen(request, timeout=30)
            print("listening", flush=True)
            for line in stream:
                field, _, value = line.decode().strip().partition(": ")
                if field == "id":
                    last_id = value
                elif field == "data":
                    yield json.loads(value)
        except HTTPError as refusal:
            sys.exit(json.load(refusal)["error"])
        except (OSError, http.client.HTTPException):
            time.sleep(1)


def seat_the_first_two(queue: list[dict[str, Any]]) -> None:
    command("lock")
    for person in queue[2:]:
        command("move", player=person["player"], side="watch")
    for person in queue[:2]:
        command("move", player=person["player"], side="play")


def main() -> None:
    queue: list[dict[str, Any]] = []  # the two who are playing, then those who wait
    for event in events():
        if event["type"] == "missed":
            queue.clear()
        if event.get("room") != ROOM:
            continue
        if event["type"] == "join" and not event["resumed"]:
            queue.append(event)
            command("announce", text=f"Welcome, {event['name']}! The winner stays on.")
        elif event["type"] == "leave":
            queue = [person for person in queue if person["player"] != event["player"]]
        elif event["type"] == "result" and event["winner"]:
            losers = {player["key"] for player in event["players"] if player["team"] != event["winner"]}
            queue.sort(key=lambda person: person["key"] in losers)
        else:
            continue
        seat_the_first_two(queue)


main()
