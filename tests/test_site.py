"""The static site, in Chromium, from a plain file server and under a sub-path.

Building it is slow and needs tools, so these run only when SHEETS_SITE names a built folder.
"""

import re
from pathlib import Path

import documents
import pytest
from hosting import SCRIPTS, needs_a_site, serve, unzipped, written_by
from playwright.sync_api import expect

import sheets
from sheets.materials import MATERIALS
from sheets.web.script_wording import WORDING
from sheets.wording.language import language_of

pytestmark = needs_a_site
PATIENCE = 40_000  # ms
FORMATS = ("docx", "pptx", "pdf", "odt", "rtf", "epub", "html", "md")


@pytest.fixture
def host(tmp_path):
    with serve(tmp_path / "host") as host:
        yield host


@pytest.fixture
def locale():
    """The browser's language."""
    return "en-GB"


@pytest.fixture
def visit(chromium, browser, host, tmp_path, locale):
    """A tab with a profile on disk, whose cache takes large files as a real one does."""
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path / "profile", executable_path=chromium, locale=locale) as context:
        faults, tab = [], context.new_page()
        tab.on("pageerror", lambda error: faults.append(error))
        own = (host.address, "data:", "blob:")
        context.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked))
        yield tab
    assert not faults


@pytest.fixture(scope="module")
def tab(browser, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("host")) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.address)
        yield page


def ready(page, saying="Preview ready."):
    expect(page.locator("#status")).to_contain_text(saying, timeout=PATIENCE)


def kept_for_offline(page):
    expect(page.locator("#keep-offline")).to_be_visible(timeout=PATIENCE)


def add(page, name, data):
    for button in page.locator("#file-list button").all():
        button.dispatch_event("click")
    page.set_input_files("#files", {"name": name, "mimeType": "text/plain", "buffer": data})
    expect(page.locator("#file-list")).to_contain_text(name)


def pack_from(page):
    ready(page, language_of(page.input_value("[name=lang]")).plain(WORDING["ready"]))
    with page.expect_download(timeout=PATIENCE) as download:
        page.click("[data-download=zip]")
    return unzipped(download.value.path().read_bytes())


@pytest.mark.parametrize("name", [name for name in MATERIALS if name != "reprint"])
def test_each_material_is_the_command_lines_byte_for_byte(tab, cli, name):
    tab.check(f"[name=material][value={name}]")
    texts = ["goat-post"] if "texts" in MATERIALS[name].takes else []
    if texts:
        tab.check("[name=from][value=story]")
    assert pack_from(tab) == written_by(cli, name, *texts)


@pytest.mark.parametrize("style", ["large", "screen"])
def test_a_reprint_is_too(tab, cli, style):
    deal = sheets.build("make", "goat-post", only="board")["teacher/deal.json"].data
    Path("deal.json").write_bytes(deal)
    tab.check("[name=material][value=reprint]")
    add(tab, "deal.json", deal)
    tab.fill("#sheet", "7,12")
    tab.check(f"[name=style][value={style}]")
    expected = written_by(cli, "reprint", "deal.json", "--sheet", "7,12", "--style", style)
    assert pack_from(tab) == expected


def test_many_classes_in_two_languages_are_too(tab, cli):
    table = b"class,pupils,language,text\n4A,9,es,es\n4B,7,,goat-post"
    Path("classes.csv").write_bytes(table)
    tab.check("[name=material][value=batch]")
    add(tab, "classes.csv", table)
    made = pack_from(tab)
    assert made.pop("print-slip.pdf") and made == written_by(cli, "batch", "classes.csv")


def test_the_rounds_are_too(tab, cli):
    tab.check("[name=material][value=make]")
    tab.check("[name=from][value=story]")
    every_round = tab.locator("[name=rounds][value=all]")
    every_round.dispatch_event("click")
    try:
        assert pack_from(tab) == written_by(cli, "make", "goat-post", "--rounds", "all")
    finally:
        every_round.dispatch_event("click")  # the tab is shared


@pytest.mark.parametrize("name", [*(f"a.{kind}" for kind in FORMATS), *SCRIPTS])
def test_each_format_and_script_is_too(tab, cli, name):
    data = SCRIPTS[name].encode() if name in SCRIPTS else getattr(documents, f"as_{name[2:]}")()
    Path(name).write_bytes(data)
    tab.check("[name=material][value=make]")
    tab.fill("#people", "3")
    add(tab, name, data)
    assert pack_from(tab) == written_by(cli, "make", name, "--people", "3")


def test_a_workbook_of_weights_is_read(tab):
    tab.check("[name=material][value=votes]")
    add(tab, "weights.xlsx", documents.as_xlsx([["word", "cat", "dog"], ["woof", 0, 2]]))
    expect(tab.locator("#summary")).to_contain_text("Answerdog", timeout=PATIENCE)


def test_a_first_visit_shows_at_once_is_small_and_then_works_offline(visit, host):
    host.broken = ".bin"
    visit.goto(host.address)
    expect(visit.locator("#picture")).to_be_visible()
    expect(visit.locator("header")).to_contain_text("never leaves this device")
    visit.fill("#people", "9")
    ready(visit, "could not be downloaded")
    host.broken = None
    visit.get_by_role("button", name="Try again").click()
    expect(visit.locator("#progress")).to_be_visible()
    ready(visit)
    kept_for_offline(visit)
    assert sum(size for _, size in host.sent) < 14_000_000
    assert not [path for path, _ in host.sent if re.search(r"Noto|wqy|harfbuzz|\.po", path)]

    host.broken = ""
    visit.context.new_cdp_session(visit).send("Network.clearBrowserCache")
    visit.reload()
    add(visit, "a.docx", documents.as_docx())
    expected = sheets.build("make", sheets.Upload("a.docx", documents.as_docx()), people=9)
    assert pack_from(visit) == {file.path: file.data for file in expected.files}
    visit.check("[name=from][value=pasted]")
    visit.fill("[name=pasted]", SCRIPTS["arabic.txt"])
    ready(visit, "could not be downloaded")
    expect(visit.locator("[name=pasted]")).to_have_value(SCRIPTS["arabic.txt"])
    host.broken = None
    visit.click("#keep-offline")
    expect(visit.locator("#keep-offline")).to_contain_text("now works", timeout=PATIENCE)
    host.broken = ""
    visit.get_by_role("button", name="Try again").click()
    ready(visit)


@pytest.mark.parametrize("locale", ["es-MX", "ar-EG", "zh-CN"])
def test_a_visit_loads_only_its_own_language_and_works_offline(visit, host, cli, locale):
    lang = locale[:2]
    visit.goto(host.address)
    kept_for_offline(visit)
    assert sum(size for _, size in host.sent) < 14_000_000
    paths = " ".join(path for path, _ in host.sent)
    assert set(re.findall(r"/([a-z]{2})(?:\.html|\.po|/)", paths)) == {lang}
    assert ("Arabic" in paths, "wqy" in paths) == (lang == "ar", lang == "zh")
    host.broken = ""
    visit.context.new_cdp_session(visit).send("Network.clearBrowserCache")
    visit.goto(f"{host.address}fr.html")  # which was never loaded
    expect(visit.locator("html")).to_have_attribute("lang", lang)
    visit.goto(host.address)
    visit.wait_for_url(f"**/{lang}.html")
    assert visit.locator(".card img").last.evaluate("(i) => i.decode().then(() => true)")
    visit.fill("#people", "9")
    story, made = visit.input_value("[name=story]"), pack_from(visit)
    expected = written_by(cli, "make", story, "--people", "9", "--lang", lang)
    # The browser has a dictionary of its own to cut Chinese into words.
    assert made.keys() == expected.keys() if lang == "zh" else made == expected


def test_a_new_release_takes_the_place_of_the_kept_one(visit, host):
    visit.goto(host.address)
    kept_for_offline(visit)
    folder = host.root / "school/sheets"
    (old,) = folder.glob("release-*")
    new = old.rename(folder / "release-000000000000")
    for path in (folder / "offline.js", *folder.rglob("*.html")):
        path.write_text(path.read_text("utf-8").replace(old.name, new.name), "utf-8")
    host.sent.clear()
    visit.reload()
    visit.fill("#people", "9")
    ready(visit)
    only_new = f"async () => `${{await caches.keys()}}`.replaceAll(/[^,]*{new.name}./g, '') === ''"
    for _ in range(100):
        if visit.evaluate(only_new):
            break
        visit.wait_for_timeout(200)
    assert visit.evaluate(only_new) and any(new.name in path for path, _ in host.sent)
    loaded = visit.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
    assert loaded and not [name for name in loaded if old.name in name]


def test_a_long_job_can_be_stopped_and_her_text_is_kept(tab):
    long = " ".join(sheets.read("moon-bus")[0].tokens * 200)
    tab.check("[name=material][value=make]")
    tab.check("[name=from][value=pasted]")
    tab.fill("#people", "2000")
    tab.fill("[name=pasted]", long)
    tab.get_by_role("button", name="Stop").click(timeout=PATIENCE)
    ready(tab, "Stopped.")
    tab.fill("#people", "4")
    ready(tab)
    assert tab.input_value("[name=pasted]") == long


def test_a_lack_of_memory_is_said_plainly_and_loses_nothing(chromium, browser, host):
    capped = ["--js-flags=--wasm-max-mem-pages=2400"]  # of 64 kB
    with browser.browser_type.launch(executable_path=chromium, args=capped) as small:
        page = small.new_page()
        page.goto(host.address)
        add(page, "long.txt", "The naïve cat’s hat sat on a mat.\n".encode() * 280_000)
        ready(page, "ran out of memory")
        expect(page.locator("#file-list")).to_contain_text("long.txt")
        page.fill("#people", "4")
        page.check("[name=from][value=story]")
        ready(page)
