"""The page as static files. Python runs in the browser on Pyodide, which is fetched once and checked by hash.

`runtime.py` gets the pinned files through npm and pip. `packs.py` compiles and compresses them together with
this package, and `contents.py` adds the page, the exercises and a first sight of each screen.

    site_files(course)     {"index.html": …, "runtime/packages.pack": …, …}
"""
