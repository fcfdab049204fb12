"""A teacher's visit to the local page, in a real browser."""

import re

import documents
import pytest
from paper import read_pages
from playwright.sync_api import expect

import sheets

STORY = "The hen sat on the wall, and the fox sat by the wall. The hen saw the fox and ran. " * 3


def book(name, title, story=STORY):
    return {"name": name, "mimeType": "text/plain", "buffer": f"{title}\n\n{story}".encode()}


BOOKS = [book("quangle.txt", "The Quangle Affair"), book("zibble.txt", "Zibble Goes North")]


@pytest.fixture
def tab(page, address):
    page.goto(address)
    ready(page)
    return page


def ready(page):
    expect(page.locator("#status")).to_have_text("Preview ready.", timeout=20_000)


def paste(page, text=STORY):
    page.get_by_label("Pasted text").check()
    page.get_by_label("Your text").fill(text)


def add(page, files):
    page.get_by_label("Your files").check()
    page.set_input_files("#files", files)
    expect(page.locator("#status")).not_to_have_text("Add your text to see its pages.")


def choose(page, material):
    page.check(f"[name=material][value={material}]")


def assert_secret(page):
    assert not re.search("quangle|zibble", page.content(), re.I)


def test_a_teacher_uploads_previews_mends_a_mistake_and_downloads(page, address, tmp_path):
    (story := tmp_path / "story.docx").write_bytes(documents.as_docx())
    page.goto(address)
    page.get_by_label("Your files").check()
    page.set_input_files("#files", story)
    expect(page.locator("#summary")).to_contain_text(documents.TITLE)
    page.get_by_label("Head count").fill("500")
    expect(page.locator("#people-error")).to_contain_text("too few for 500 people")
    expect(page.get_by_label("Head count")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Head count").fill("7")
    page.get_by_label("Letter").check()
    expect(page.locator("#pack")).to_contain_text(re.compile("7 pages.*Letter"))
    assert page.locator("#picture").evaluate(
        "image => image.decode().then(() => image.naturalWidth)"
    )
    with page.expect_download() as download:
        page.get_by_role("button", name="Download sheets.pdf").press("Enter")
    data = download.value.path().read_bytes()
    assert download.value.suggested_filename == "sheets.pdf"
    assert data == sheets.build("make", story, people=7, paper="letter")["sheets.pdf"].data
    assert len(read_pages(data)) == 7

    page.set_input_files("#files", {"name": "b.txt", "mimeType": "text/plain", "buffer": b"a b c."})
    expect(page.locator("#summary")).to_contain_text("Mystery")
    expect(page.locator("#summary")).not_to_contain_text(documents.TITLE)


def test_pasted_markup_stays_text_and_the_page_fits_a_tablet(page, address):
    page.set_viewport_size({"width": 768, "height": 1024})
    page.goto(address)
    page.get_by_label("Pasted text").check()
    page.get_by_label("Your text").fill("the cat sat on the mat. " * 9)
    page.get_by_text("More options").click()
    page.get_by_label("Title").fill("</script><img src=x onerror=alert(1)>")
    expect(page.locator("#summary")).to_contain_text("</script><img src=x onerror=alert(1)>")
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
    unnamed = "inputs => inputs.filter(i => !i.labels.length && !i.ariaLabel).length"
    assert page.locator("input:not([type=hidden]), select, textarea").evaluate_all(unnamed) == 0


def test_a_mystery_is_named_nowhere_on_the_page_until_she_asks(tab):
    add(tab, BOOKS)
    for material in ("Search sheets", "Cutouts", "Dice booklet", "Tally grid"):
        tab.get_by_role("radio", name=re.compile(f"^{material}")).check()
        ready(tab)
        assert_secret(tab)
    tab.get_by_role("button", name="Remove Mystery text 1").click()
    ready(tab)
    assert tab.get_by_label("Mystery set").is_checked()
    tab.reload()
    ready(tab)
    assert_secret(tab)
    tab.get_by_role("button", name="Show it").click()
    expect(tab.locator("#file-list")).to_contain_text("zibble.txt")
    choose(tab, "votes")
    ready(tab)
    assert_secret(tab)


def test_an_earlier_title_and_a_files_name_stay_out_of_a_mysterys_error(tab):
    add(tab, BOOKS[:1])
    expect(tab.locator("#summary")).to_contain_text("Quangle")
    add(tab, book("zibble.png", "Zibble"))
    expect(tab.locator("#text-error")).to_contain_text("text 2 is a picture")
    assert_secret(tab)


def test_a_pasted_mystery_is_masked_when_she_is_not_typing_in_it(tab):
    paste(tab)
    tab.get_by_label("Mystery set").check()
    expect(tab.get_by_label("Your text")).to_have_css("-webkit-text-security", "disc")
    tab.get_by_label("Your text").focus()
    expect(tab.get_by_label("Your text")).to_have_css("-webkit-text-security", "none")


@pytest.mark.parametrize("way", ["reload", "back", "votes", "toy"])
def test_her_text_and_settings_last_as_long_as_the_tab(tab, address, way):
    paste(tab)
    tab.get_by_label("Head count").fill("7")
    tab.get_by_label("Letter").check()
    tab.get_by_text("More options").click()
    tab.get_by_label("Title").fill("Our Hen")
    if way == "reload":
        tab.reload()
    elif way == "back":
        tab.goto(f"{address}static/page.css")
        tab.go_back()
    else:
        for material in (way, "make"):
            choose(tab, material)
            ready(tab)
    expect(tab.locator("#pack")).to_contain_text(re.compile("7 pages.*Letter"))
    expect(tab.locator("#summary")).to_contain_text(re.compile("Our Hen.*The hen sat"))
    expect(tab.get_by_label("Your text")).to_have_value(STORY)
    expect(tab.get_by_label("Title")).to_be_visible()


@pytest.mark.parametrize("typed", ["", "lots", "2e"])
def test_a_head_count_that_is_no_number_makes_nothing(tab, typed):
    tab.get_by_label("Head count").fill("")
    tab.get_by_label("Head count").press_sequentially(typed)
    expect(tab.locator("#people-error")).to_contain_text("whole number")
    expect(tab.locator("#picture")).to_be_hidden()


def test_a_title_and_a_start_stay_with_their_own_text(tab):
    def describe():
        tab.get_by_label("Title").fill("Mine")
        tab.get_by_label("Start at").fill("the")
        expect(tab.locator("#summary")).to_contain_text("Mine")

    tab.get_by_text("More options").click()
    for next_text in (
        lambda: tab.get_by_label("Story", exact=True).select_option("moon-bus"),
        lambda: paste(tab),
        lambda: paste(tab, STORY.replace("hen", "owl")),
        lambda: add(tab, BOOKS[:1]),
        lambda: add(tab, BOOKS[1:]),
    ):
        describe()
        next_text()
        expect(tab.get_by_label("Title")).to_have_value("")
        expect(tab.get_by_label("Start at")).to_have_value("")


@pytest.mark.parametrize("change", ["remove the text", "change the head count"])
def test_a_late_answer_is_never_shown(tab, change):
    held = []
    tab.route("**/preview*", lambda route: held.append(route))
    with tab.expect_request("**/preview*"):
        paste(tab)
    tab.evaluate("""() => {
        window.said = [];
        const status = document.getElementById("status");
        const note = () => said.push(status.textContent);
        new MutationObserver(note).observe(status, {childList: true});
    }""")
    late = held[0].fetch()
    # The answer lands in the pause before the next request, or with none to follow.
    tab.clock.install(time=0)
    tab.clock.pause_at(1000)
    tab.get_by_label("Your text" if change == "remove the text" else "Head count").fill(
        "" if change == "remove the text" else "7"
    )
    with tab.expect_request_finished():
        held[0].fulfill(response=late)
    tab.wait_for_timeout(200)
    assert "Preview ready." not in tab.evaluate("said")


def test_an_edited_file_takes_the_place_of_the_old_copy(tab):
    add(tab, book("hen.txt", "Hen", story=""))
    expect(tab.locator("#text-error")).to_contain_text("only 1 word")
    add(tab, book("hen.txt", "Hen"))
    ready(tab)
    expect(tab.locator("#file-list li")).to_have_count(1)
    expect(tab.locator("#kept")).to_contain_text("took the place of")
    expect(tab.locator("#text-error")).to_be_empty()


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_every_file_is_listed_can_be_paged_through_and_downloads_under_its_name(tab):
    pack = sheets.build("make", "goat-post")
    expect(tab.locator("#pack b")).to_have_text([f.path.split("/")[-1] for f in pack.files])
    for file in pack.files:
        expect(tab.locator("#pack")).to_contain_text(file.note)
    tab.get_by_role("button", name="View guide.pdf").click()
    expect(tab.locator("#caption")).to_have_text("guide.pdf, page 1 of 4")
    first = tab.get_attribute("#picture", "src")
    tab.get_by_role("button", name="Next").click()
    expect(tab.locator("#caption")).to_have_text("guide.pdf, page 2 of 4")
    assert tab.get_attribute("#picture", "src") != first
    assert downloaded(tab, "Download board.html") == ("board.html", pack["teacher/board.html"].data)
    for button in ("Download one PDF", "Download every file"):
        expect(tab.get_by_role("button", name=button)).to_contain_text(downloaded(tab, button)[0])


def test_a_double_click_downloads_once(tab):
    downloads = []
    tab.on("download", lambda download: downloads.append(download))
    with tab.expect_download():
        tab.get_by_role("button", name="Download every file").dblclick(delay=60)
    tab.wait_for_timeout(500)
    assert len(downloads) == 1


def test_a_remedy_is_a_button_and_the_error_is_in_sight_on_a_phone(tab):
    tab.set_viewport_size({"width": 390, "height": 700})
    tab.get_by_label("Head count").fill("1200")
    expect(tab.locator("#status")).to_contain_text("too few for 1,200 people")
    tab.evaluate("scrollTo(0, 0)")
    expect(tab.locator("#status")).to_be_in_viewport()
    assert tab.evaluate("document.documentElement.scrollWidth") <= 390
    tab.get_by_label("Head count").fill("520")
    tab.get_by_role("button", name="Print 2 identical stacks").click()
    expect(tab.locator("#summary")).to_contain_text("in 2 identical stacks", timeout=20_000)


def test_a_good_file_takes_the_place_of_a_rejected_one_and_books_stay_out_of_a_table(tab):
    add(tab, book("photo.png", "Zibble"))
    expect(tab.locator("#text-error")).to_contain_text("is a picture")
    add(tab, BOOKS[:1])
    expect(tab.locator("#summary")).to_contain_text("The Quangle Affair")
    expect(tab.locator("#file-list li")).to_have_count(1)
    choose(tab, "votes")
    expect(tab.locator("#summary")).to_contain_text("Paris")
    add(tab, {"name": "w.csv", "mimeType": "text/csv", "buffer": b"word,cat,dog\npurr,1,0"})
    expect(tab.locator("#summary")).to_contain_text("purr")
    choose(tab, "make")
    expect(tab.locator("#summary")).to_contain_text("The Quangle Affair")


def test_a_link_gives_a_colleague_the_same_pack_and_none_of_her_own_text(tab, browser):
    choose(tab, "cutouts")
    tab.get_by_label("Story", exact=True).select_option("moon-bus")
    tab.get_by_label("Tables", exact=True).fill("3")
    tab.get_by_label("Black and white").check()
    tab.click("#share")
    with browser.new_context() as elsewhere:
        colleague = elsewhere.new_page()
        colleague.goto(tab.input_value("#link"))
        expect(colleague.locator("#summary")).to_contain_text("3 sets", timeout=20_000)
        expected = sheets.build("cutouts", "moon-bus", tables=3, mono=True)["cutouts.pdf"].data
        assert downloaded(colleague, "Download cutouts.pdf")[1] == expected
    paste(tab, f"Quangle. {STORY}")
    tab.get_by_text("More options").click()
    tab.get_by_label("Title").fill("Zibble")
    tab.click("#share")
    assert "tables=3" in (link := tab.input_value("#link"))
    assert not re.search("quangle|zibble", link, re.I)
