"""Every file of a static site, by its path there."""

import json
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from pcaexact.page.course import Course
from pcaexact.page.interface import VIEWS
from pcaexact.page.shell import STATIC, first_reply, shell_files
from pcaexact.page.site.packs import Files, runtime_files, zipped
from pcaexact.page.site.runtime import PYODIDE, WHEELS

_NOTICE = """The files in runtime/ hold these packages, compiled and without their unused files.
Pyodide is under the Mozilla Public License 2.0, and its Python under the PSF License.
Each wheel's licences are in its .dist-info folder; packages.pack is a zip file in gzip.
python-flint brings FLINT, GMP and MPFR, which are under the GNU LGPL, as replaceable libraries.

"""


def site_files(course: Course, cache: Path, tell: Callable[[str], None]) -> Files:
    files = {f"runtime/{name}": content for name, content in runtime_files(cache, tell).items()}
    files |= shell_files(course, "pyodide")
    files |= {name: (STATIC / "pyodide" / name).read_bytes() for name in ("worker.js", "install.js")}
    files["course.json"] = course.stocked().as_json().encode()
    for language in course.languages:
        for view in VIEWS:
            files[f"first/{language}-{view}.json"] = first_reply(course, lang=language, view=view).encode()
    files["NOTICE.txt"] = (_NOTICE + "".join(f"{pin.file}\n" for pin in (PYODIDE, *WHEELS))).encode()
    return files | {"offline.js": _offline_script(files)}


def _offline_script(files: Files) -> bytes:
    kept = ["./" if name == "index.html" else name for name in files]
    build = json.dumps({"version": sha256(zipped(files)).hexdigest()[:16], "files": kept})
    return f"const BUILD = {build};\n".encode() + (STATIC / "pyodide/offline.js").read_bytes()
