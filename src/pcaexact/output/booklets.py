"""The sections of a batch's documents, one for each sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from pcaexact.exercises.key_pages import key_of
from pcaexact.exercises.sheet import Sheet
from pcaexact.exercises.student_pages import on_new_page, page_of
from pcaexact.output.formats import written
from pcaexact.output.writers import shared_out
from pcaexact.teach.document import Section, Written


@dataclass(frozen=True)
class Booklet:
    title: str
    format: str
    separate: bool
    """Whether each section is to be a document of its own."""

    def pages(self, sheets: Sequence[Sheet]) -> Iterator[Written]:
        yield written(page_of(sheets[0]), self.format)
        yield from (self._later(page_of(sheet)) for sheet in sheets[1:])

    def keys(self, sheets: Sequence[Sheet], *, parallel: bool) -> Iterator[Written]:
        """A question that all the sheets share is solved in the first key alone."""
        solved: set[str] = set()
        first = written(key_of(sheets[0], solved), self.format)
        work = partial(self._later_key, frozenset(() if self.separate else solved))
        # A copy of a sheet leaves its worked-out questions behind, which no other process could take.
        later = [replace(sheet) if parallel else sheet for sheet in sheets[1:]]
        return chain([first], shared_out(work, later, parallel=parallel))

    def _later_key(self, solved: frozenset[str], sheet: Sheet) -> Written:
        return self._later(key_of(sheet, set(solved)))

    def _later(self, section: Section) -> Written:
        return written(section if self.separate else on_new_page(self.title, section), self.format)
