"""The one interface between Python and the browser: a request in JSON, and its reply in JSON."""

import json
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Protocol, cast
from urllib.parse import parse_qsl

from pcaexact import limits
from pcaexact.catalogue import current, say, speaking
from pcaexact.page.controls import address, aside, button, guarded
from pcaexact.page.course import Course
from pcaexact.page.markup import Html, joined, tag, words
from pcaexact.page.visit import UNDO, Visit

VIEWS = ("practise", "working", "solve", "proofs", "text")
_LANGUAGE_NAMES = {"en": "English", "bn": "বাংলা", "hi": "हिन्दी"}
_STATES = {
    "lifeless": "",
    "starting": "",
    "busy": "cancel",
    "stopped": "retry",
    "failed": "retry",
    "unsaved": "",
}
"""What the browser may have to say by itself → the button beside it."""


class Screen(Protocol):
    LINKED: Mapping[str, str]
    """The fields that state its problem, with their defaults."""

    def show(self, visit: Visit) -> Html: ...


def _screen(view: str) -> Screen:
    """Loaded on first use, so that the browser starts sooner."""
    return cast(Screen, import_module(f"pcaexact.page.screens.{view}"))


def respond(course: Course, request: str) -> str:
    """`static/types.d.ts` describes both messages."""
    asked = json.loads(request)
    fields = {name: _in_whole_characters(text) for name, text in asked["fields"].items()}
    visit = Visit(course, fields, list(map(_in_whole_characters, asked["action"])))
    if visit.does("open"):
        _follow_link(visit, "".join(visit.action[1:]))
    elif visit.does("undo"):
        visit.undo()
        visit.focus = "heading"
    elif UNDO in visit.fields and not visit.does("point"):
        visit.set(UNDO, None)
    with speaking(course.languages[visit.choice("lang", list(course.languages))]):
        view, body = "", Html()
        while view != (view := visit.choice("view", VIEWS)):  # an action may lead to another screen
            body = guarded(lambda: _screen(visit.choice("view", VIEWS)).show(visit))
        if len(link := _link(visit, view)) > limits.LINK_CHARACTERS:
            link, body = (
                address({"view": view, "lang": current().code}),
                joined(body, aside(words("link.long"))),
            )
        return json.dumps(
            {
                "html": _frame(visit, view, body),
                "title": f"{say(f'page.{view}')} · {course.title or say('page.name')}",
                "view": view,
                "language": current().code,
                "link": link,
                "changes": visit.changes,
                "focus": visit.focus,
                "announcement": visit.announcement,
                "download": visit.download,
            }
        )


def _in_whole_characters(text: str) -> str:
    """A browser can cut an emoji in two, and half of one cannot be written to an address or a file."""
    return text.encode(errors="replace").decode()


def _follow_link(visit: Visit, link: str) -> None:
    """A link may choose the screen, the language and the problem, and nothing else."""
    named = dict(parse_qsl(link.removeprefix("#"), keep_blank_values=True))
    for name in named.keys() & {"view", "lang"}:
        visit.set(name, named[name])
    view = visit.choice("view", VIEWS)
    linked = {name: named.get(name.partition(".")[2]) for name in _screen(view).LINKED}
    if any(value is not None for value in linked.values()):
        defaults = _screen(view).LINKED
        stated = {name: defaults[name] if value is None else value for name, value in linked.items()}
        changed = {name: value for name, value in stated.items() if visit.get(name, defaults[name]) != value}
        if any(name.endswith(".table") for name in changed):
            visit.replace(changed)
        for name, value in changed.items():
            visit.set(name, value)


def _link(visit: Visit, view: str) -> str:
    """The first linked field is always there, so that a default problem is restored too."""
    defaults = _screen(view).LINKED
    problem = {
        name.partition(".")[2]: value
        for at, (name, default) in enumerate(defaults.items())
        if (value := visit.get(name, default)) != default or at == 0
    }
    return address({"view": view, "lang": current().code} | problem)


def _frame(visit: Visit, view: str, body: Html) -> Html:
    tabs = (
        tag("a", words(name), href=address({"view": name}), aria_current="page" if name == view else None)
        for name in VIEWS
    )
    return joined(
        tag(
            "header",
            tag("p", visit.course.title or words("name"), class_="name"),
            tag("nav", _languages(visit.course), aria_label=say("page.languages"), class_="languages"),
            tag("nav", tabs, aria_label=say("page.screens"), class_="tabs"),
        ),
        tag(
            "main",
            tag("h1", words(view), id="heading", tabindex=-1),
            tag("p", words(f"{view}.about"), class_="about"),
            tag("div", body, id=f"screen-{view}", class_="screen pcaexact"),
        ),
        tag("footer", tag("p", words("footer")), tag("div", _notices(visit), class_="notices")),
    )


def _languages(course: Course) -> Iterator[Html]:
    for code in sorted(course.languages, key=lambda code: (code != "en", code)):
        name, link = _LANGUAGE_NAMES.get(code, code), address({"lang": code})
        yield tag("a", name, href=link, lang=code, aria_current="true" if code == current().code else None)


def _notices(visit: Visit) -> Iterator[Html]:
    """The browser shows the one for its state, since Python cannot speak while it starts or works."""
    for state, remedy in _STATES.items():
        control = (
            tag("button", words(f"state.{remedy}"), type="button", data_engine=remedy) if remedy else None
        )
        yield tag("p", tag("span", words(f"state.{state}")), control, data_when=state)
    if UNDO in visit.fields:
        yield tag("p", tag("span", words("undo.replaced")), button(words("undo"), "undo"), data_when="ready")
