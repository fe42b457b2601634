"""Build the lessons and the board as a static site. docs/site.md says how it works."""

import argparse
import os
import re
import sys
import tempfile
from pathlib import Path

from website import offline, output, runtime
from website.home_screen import write_manifest
from website.lessons import read_lessons
from website.pages import write_pages
from website.server import server


def build(out: Path, repository: str | None) -> None:
    output.check(out)
    lessons = read_lessons()
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch) / "site"
        built = runtime.build(lessons, draft, Path(scratch))
        built.assets |= write_manifest(draft)
        write_pages(lessons, built, repository, draft)
        offline.write_service_worker(Path(scratch) / "sw.js", draft)
        output.replace(out, draft)


def repository_name(text: str) -> str:
    if not re.fullmatch(r"[\w.-]+/[\w.-]+", text):
        raise argparse.ArgumentTypeError(f'"{text}" is not of the form OWNER/REPOSITORY')
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a new or empty folder, or an earlier build")
    parser.add_argument("--serve", action="store_true", help="then serve it, to this machine only")
    parser.add_argument("--port", type=int, default=8000, help="for --serve (default: 8000)")
    parser.add_argument(
        "--repository",
        type=repository_name,
        default=os.environ.get("GITHUB_REPOSITORY") or None,
        help="OWNER/REPOSITORY on GitHub, for the links to Binder (default: $GITHUB_REPOSITORY)",
    )
    options = parser.parse_args()
    try:
        build(options.out, options.repository)
        print(f"The site is in {options.out}", flush=True)
        if options.serve:
            with server(options.out, options.port) as serving:
                address = f"http://127.0.0.1:{serving.server_port}/"
                print(f"Open {address} to see it. Ctrl+C stops.", flush=True)
                serving.serve_forever()
    except OSError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
