"""Which row counts, of several that one student sent."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from pcaexact.grading.marks import Script
from pcaexact.grading.people import same_for
from pcaexact.grading.submissions import Submission

RULES = ("last", "first", "best", "all")
_MOST_NAMED = 5


def counted(rows: Sequence[Submission], scripts: Sequence[Script], rule: str | None) -> list[Script]:
    """With no rule, the last counts where a form recorded the times. Elsewhere they may be namesakes."""
    rule = rule or ("last" if all("time" in row.header.kinds for row in rows) else "all")
    groups: dict[str, list[int]] = defaultdict(list)
    for k, row in enumerate(rows):
        groups[same_for(row.facts.get("listed") or row.facts.get("email") or row.student)].append(k)
    kept = dict(enumerate(scripts))
    repeated = [group for group in groups.values() if len(group) > 1]
    is_day_first = bool(repeated) and _is_day_first(rows)
    for group in repeated:
        if rule == "all":
            for k in group:
                doubt = f"this student is also on {scripts[group[k == group[0]]].where}"
                kept[k] = replace(scripts[k], doubts=(*scripts[k].doubts, doubt), has_rival=True)
            continue
        order = _by_time(group, rows, is_day_first)[:: 1 if rule == "first" else -1]
        worth = {k: scripts[k].earned if rule == "best" else Fraction() for k in group}
        chosen = max(order, key=lambda k: (rows[k].is_finished, worth[k]))
        others = [kept.pop(k) for k in group if k != chosen]
        places = ", ".join(other.where for other in others[:_MOST_NAMED])
        places += f" and {len(others) - _MOST_NAMED} more" * (len(others) > _MOST_NAMED)
        doubt = f"the {rule} of {len(group)} submissions counts, and not {places}"
        if rule == "best" and any(other.flags for other in others):
            doubt += ", which may earn more by hand"
        kept[chosen] = replace(scripts[chosen], doubts=(*scripts[chosen].doubts, doubt))
    return list(kept.values())


def _is_day_first(rows: Sequence[Submission]) -> bool | None:
    """Of dates such as 3/4/2027. Only a day past 12 somewhere in the table can tell."""
    dates = [re.match(r"(\d\d?)[/.-](\d\d?)[/.-]\d", row.facts.get("time", "")) for row in rows]
    if any(date and int(date[1]) > 12 for date in dates):
        return True
    return None if any(dates) and all(int(date[2]) <= 12 for date in dates if date) else False


def _by_time(group: Sequence[int], rows: Sequence[Submission], is_day_first: bool | None) -> list[int]:
    """Forms add each response at the end, so the order of the file decides where the times do not."""
    from dateutil.parser import parse

    try:
        orders = [
            sorted(
                group, key=lambda k: parse(rows[k].facts.get("time", "1970"), dayfirst=first, ignoretz=True)
            )
            for first in ((True, False) if is_day_first is None else (is_day_first,))
        ]
    except (ValueError, OverflowError):
        return list(group)
    return orders[0] if orders[0] == orders[-1] else list(group)
