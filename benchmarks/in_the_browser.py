"""Time the static site's previews in Chromium, beside those of the served page.

python benchmarks/in_the_browser.py SITE_FOLDER CLASS.txt BOOK.txt
"""

import argparse
import shutil
import tempfile
import threading
import time
from base64 import b64encode
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from everything_else import FORMATS, saved_as
from playwright.sync_api import Page, sync_playwright

from sheets.materials import MATERIALS
from sheets.web.app import create_app
from sheets.web.stories import FIRST_STORY, first_story
from sheets.wording.language import language_codes, language_of

RUNS = 3
TIMED_PREVIEW = """async ([release, answers, file]) => {
  const { send } = await import(`./${release}/static/transport.js`), body = Object.entries(answers);
  if (file) body.push(["files", new File([Uint8Array.fromBase64(file.data)], file.name)]);
  const began = performance.now();
  const reply = await send("preview", body, new AbortController().signal);
  if (!reply.summary) throw new Error(JSON.stringify(reply));
  return (performance.now() - began) / 1000;
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name in ("site", "short", "long"):
        parser.add_argument(name, type=Path)
    given = parser.parse_args()
    (release,) = (folder.name for folder in given.site.glob("release-*"))
    runs = {
        name: {"material": name, "story": FIRST_STORY} for name in MATERIALS if name != "reprint"
    }
    runs["make, every round"] = {"story": FIRST_STORY, "rounds": "all"}
    for code in language_codes()[1:]:
        runs[f"make, {code}"] = {"story": first_story(language_of(code)), "lang": code}
    for text, people in ((given.short, "30"), (given.long, "300")):
        pasted = {"from": "pasted", "pasted": text.read_text("utf-8", "replace"), "people": people}
        runs[f"make, {text.stem}, {people} people"] = pasted
    for name in ("course", "ledger", "booklet"):
        runs[f"{name}, {given.long.stem}"] = {**pasted, "material": name, "people": "30"}
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=given.site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/en.html")
        print(f"First preview: {page.evaluate(TIMED_PREVIEW, [release, runs['make']]):.1f} s\n")
        print("| preview | browser | served | ratio |\n| --- | --- | --- | --- |")
        for name, answers in runs.items():
            there, here = compared(page, release, answers)
            print(f"| {name} | {there:.2f} s | {here:.2f} s | {there / here:.1f} |")
        with tempfile.TemporaryDirectory() as scratch:
            for kind in FORMATS:
                there, here = compared(page, release, {}, saved_as(given.long, kind, scratch))
                print(f"| make, as {kind} | {there:.2f} s | {here:.2f} s | {there / here:.1f} |")


def compared(
    page: Page, release: str, answers: dict[str, str], path: Path | None = None
) -> tuple[float, float]:
    file = path and {"name": path.name, "data": b64encode(path.read_bytes()).decode()}
    there, here, client = [], [], create_app().test_client()
    for run in range(RUNS + 1):
        # Another paper each time, or the last pack would be used again.
        asked = {**answers, "paper": ("letter", "a4")[run % 2]}
        there.append(page.evaluate(TIMED_PREVIEW, [release, asked, file]))
        began = time.perf_counter()
        upload = {"files": path.open("rb")} if path else {}
        if (reply := client.post("/preview", data=asked | upload)).status_code != 200:
            raise SystemExit(reply.text)
        here.append(time.perf_counter() - began)
    return median(there[1:]), median(here[1:])


if __name__ == "__main__":
    main()
