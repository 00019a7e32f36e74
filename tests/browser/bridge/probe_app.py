"""Takes the place of game/app.py in the page: it runs what a test sends, within a frame, and notes every event."""

import json
import traceback
from types import SimpleNamespace

import js
import pygame


async def run(host):
    notes = SimpleNamespace(events=[], seconds=0.0, each_frame=None, on_event=None)
    names = {"host": host, "notes": notes, "pygame": pygame, "js": js}
    host.publish({"screen": "probe", "busy": False, "widgets": []})
    host.present([])
    while True:
        notes.seconds += await host.next_frame()
        for event in host.poll():
            notes.events.append(repr(event))
            if notes.on_event:
                notes.on_event(event)
        if notes.each_frame:
            notes.each_frame()
        if code := json.loads(js.probe.take("null")):
            js.probe.answer(json.dumps(carry_out(code, names)))


def carry_out(code, names):
    try:
        exec(code["statements"], names)
        return {"value": eval(code["expression"], names)}
    except Exception:
        return {"error": traceback.format_exc()}
