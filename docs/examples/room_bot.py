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
BREAKS = (OSError, http.client.HTTPException)  # an HTTPError is an OSError too


def reason_for(refusal: HTTPError) -> str | None:
    """Nothing unless the server itself refused: a proxy's error page is not JSON."""
    try:
        return str(json.load(refusal)["error"])
    except (*BREAKS, ValueError, LookupError, TypeError):
        return None


def command(name: str, **arguments: Any) -> None:
    body = json.dumps({"room": ROOM} | arguments).encode()
    request = Request(f"{SERVER}/api/v1/{name}", body, HEADERS | {"Content-Type": "application/json"})
    for _ in range(3):
        try:
            urlopen(request, timeout=30).close()
            return
        except BREAKS as failure:
            reason = reason_for(failure) if isinstance(failure, HTTPError) else None
            print(name, reason or failure, file=sys.stderr)
            if reason:  # as when that player has just left
                return
        time.sleep(1)


def events() -> Iterator[dict[str, Any]]:
    """After a break, it carries on from the last one that came whole."""
    last_id = next_id = ""
    while True:
        try:
            request = Request(f"{SERVER}/api/v1/events", headers=HEADERS | {"Last-Event-ID": last_id})
            with urlopen(request, timeout=30) as stream:
                print("listening", flush=True)
                for line in stream:
                    field, _, value = line.decode().strip().partition(": ")
                    if field == "id":
                        next_id = value
                    elif field == "data":
                        yield json.loads(value)
                        last_id = next_id
        except (*BREAKS, ValueError) as failure:
            if isinstance(failure, HTTPError) and failure.code == 401:
                sys.exit(reason_for(failure) or str(failure))
            print("events", failure, file=sys.stderr)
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
