"""The XML files of a QTI 1.2 package, in the dialect that Canvas writes and reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from xml.etree.ElementTree import Element

from flint import fmpq

from pcaexact.catalogue import say
from pcaexact.output.platforms.answer_boxes import spelled
from pcaexact.output.platforms.html_in_xml import element, fields, xml

_RESPONSE = "response1"


@dataclass(frozen=True, slots=True)
class Range:
    centre: fmpq
    radius: fmpq


@dataclass(frozen=True, slots=True)
class Texts:
    right: Sequence[str]


Answer = Range | Texts | Sequence[tuple[str, bool, str]] | None
"""The right numbers or texts; each choice's text, whether it is right, and its feedback; or an essay."""


@dataclass(frozen=True, slots=True)
class Item:
    """All its texts but the title are HTML."""

    title: str
    points: Fraction
    text: str
    afterwards: str
    answer: Answer
    if_wrong: str = ""


def package(ident: str, title: str, description: str, groups: Sequence[Sequence[Item]]) -> dict[str, bytes]:
    """A student gets one item of each group."""
    quiz, settings = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
    sections = (
        _group(f"{ident}_{k}", say("sheets.part", label=k), items) for k, items in enumerate(groups, 1)
    )
    root = element("section", *sections, ident="root_section")
    assessment = element("assessment", root, ident=ident, title=title)
    points = sum((items[0].points for items in groups), Fraction())
    options = fields(
        title=title,
        description=description,
        shuffle_answers="false",
        quiz_type="assignment",
        points_possible=points,
    )
    questions = element("questestinterop", assessment, xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    meta = element("quiz", *options, identifier=ident, xmlns="http://canvas.instructure.com/xsd/cccv1p0")
    return {
        "imsmanifest.xml": xml(_manifest(ident, quiz, settings)),
        quiz: xml(questions),
        settings: xml(meta),
    }


def _manifest(ident: str, quiz: str, settings: str) -> Element:
    dependency = element("dependency", identifierref=f"{ident}_settings")
    resources = element(
        "resources",
        element("resource", element("file", href=quiz), dependency, identifier=ident, type="imsqti_xmlv1p2"),
        element(
            "resource",
            element("file", href=settings),
            identifier=f"{ident}_settings",
            type="associatedcontent/imscc_xmlv1p1/learning-application-resource",
            href=settings,
        ),
    )
    return element(
        "manifest",
        element("metadata", *fields(schema="IMS Content", schemaversion="1.1.3")),
        element("organizations"),
        resources,
        identifier=f"{ident}_manifest",
        xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
    )


def _group(ident: str, title: str, items: Sequence[Item]) -> Element:
    worth = element("selection_extension", element("points_per_item", items[0].points))
    ordering = element("selection_ordering", element("selection", element("selection_number", 1), worth))
    variants = (_item(f"{ident}_{k}", item) for k, item in enumerate(items, 1))
    return element("section", ordering, *variants, ident=ident, title=title)


def _item(ident: str, item: Item) -> Element:
    feedback = {"general_fb": item.afterwards, "general_incorrect_fb": item.if_wrong}
    conditions = [_showing(element("other"), "general_fb")] if item.afterwards else []
    if isinstance(item.answer, Range):
        kind = "numerical_question"
        response = _blank(fibtype="Decimal")
        conditions.append(_scoring(_within(item.answer)))
    elif isinstance(item.answer, Texts):  # Canvas lists the alternatives side by side
        kind, response = "short_answer_question", _blank()
        conditions.append(_scoring(*(_is("varequal", text) for text in item.answer.right)))
    elif item.answer is None:
        kind, response = "essay_question", _blank()
    else:
        kind, choices = "multiple_choice_question", {f"{ident}_{k}": c for k, c in enumerate(item.answer, 1)}
        labels = (
            element("response_label", _material(text), ident=name) for name, (text, *_) in choices.items()
        )
        response = element(
            "response_lid", element("render_choice", *labels), ident=_RESPONSE, rcardinality="Single"
        )
        feedback |= {f"{name}_fb": words for name, (*_, words) in choices.items()}
        conditions += [
            _showing(_is("varequal", name), f"{name}_fb") for name in choices if feedback[f"{name}_fb"]
        ]
        conditions += [_scoring(_is("varequal", name)) for name, (_, right, _) in choices.items() if right]
    if item.if_wrong:
        conditions.append(_showing(element("other"), "general_incorrect_fb"))
    score = element("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    metadata = element("qtimetadata", *_metadata(question_type=kind, points_possible=item.points))
    texts = (
        element("itemfeedback", element("flow_mat", _material(v)), ident=k) for k, v in feedback.items() if v
    )
    return element(
        "item",
        element("itemmetadata", metadata),
        element("presentation", _material(item.text), response),
        element("resprocessing", element("outcomes", score), *conditions),
        *texts,
        ident=ident,
        title=item.title,
    )


def _blank(**attributes: str) -> Element:
    blank = element("render_fib", element("response_label", ident="answer1"), **attributes)
    return element("response_str", blank, ident=_RESPONSE, rcardinality="Single")


def _metadata(**entries: str | Fraction) -> Iterator[Element]:
    for label, entry in entries.items():
        yield element("qtimetadatafield", *fields(fieldlabel=label, fieldentry=entry))


def _material(markup: str) -> Element:
    return element("material", element("mattext", markup, texttype="text/html"))


def _is(comparison: str, value: str) -> Element:
    return element(comparison, value, respident=_RESPONSE)


def _within(interval: Range) -> Element:
    low, high = (spelled(interval.centre + side * interval.radius) for side in (-1, 1))
    return element(
        "or",
        _is("varequal", spelled(interval.centre)),
        element("and", _is("vargte", low), _is("varlte", high)),
    )


def _scoring(*conditions: Element) -> Element:
    score = element("setvar", 100, action="Set", varname="SCORE")
    return element("respcondition", element("conditionvar", *conditions), score, **{"continue": "No"})


def _showing(condition: Element, feedback: str) -> Element:
    display = element("displayfeedback", feedbacktype="Response", linkrefid=feedback)
    return element("respcondition", element("conditionvar", condition), display, **{"continue": "Yes"})
