"""The local page: its answers, its guards, and a teacher's visit in a real browser."""

import io
import re
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import documents
import pytest
from paper import read_pages
from playwright.sync_api import expect

import sheets
from sheets import limits
from sheets.materials import MATERIALS
from sheets.web.app import create_app


@pytest.fixture(scope="module")
def client():
    return create_app().test_client()


@pytest.fixture(scope="module")
def address():
    command = [sys.executable, "-m", "sheets", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def test_the_zip_holds_the_same_bytes_as_the_command_lines_pack(client):
    answer = client.post(
        "/download/zip", data={"story": "voyages", "people": "9", "mystery": "yes"}
    )
    pack = sheets.build("make", "voyages", people=9, mystery=True)
    with zipfile.ZipFile(io.BytesIO(answer.data)) as archive:
        assert {n: archive.read(n) for n in archive.namelist()} == {
            f.path: f.data for f in pack.files
        }
    assert f"{pack.folder}.zip" in answer.headers["Content-Disposition"]


@pytest.mark.parametrize("name", MATERIALS)
def test_every_material_is_offered_and_previews(client, name):
    assert f'id="options-{name}"' in client.get("/").text
    story = {"story": "goat-post"} if "texts" in MATERIALS[name].takes else {}
    answer = client.post("/preview", data={"material": name, **story})
    assert answer.json["picture"].startswith("data:image/png") and answer.json["summary"]


@pytest.mark.parametrize(
    "headers",
    [{"Host": "school.example"}, {"Origin": "http://school.example"}, {"Origin": "null"}],
)
def test_other_sites_are_refused(client, headers):
    assert client.post("/preview", data={"story": "big-dog"}, headers=headers).status_code == 403


def test_nothing_typed_is_taken_for_a_path(client, tmp_path):
    (path := tmp_path / "private.txt").write_text("these are private words. " * 30)
    for data in ({"story": path}, {"pasted": path}, {"files": (io.BytesIO(b""), str(path))}):
        answer = client.post(
            "/preview", data={k: v if k == "files" else str(v) for k, v in data.items()}
        )
        assert answer.status_code == 422
    assert client.post("/preview", data={"story": "big-dog", "font": str(path)}).status_code == 200


def test_uploads_and_jobs_are_capped(client):
    answer = client.post("/preview", data={"story": "big-dog", "people": limits.WEB_COUNT + 1})
    assert answer.json["field"] == "people" and "command line" in answer.json["error"]
    answer = client.post("/preview", data={"pasted": "a" * (limits.WEB_UPLOAD_BYTES + 1)})
    assert answer.status_code == 413 and "20 MB" in answer.json["error"]


def test_a_title_cannot_break_out_of_a_header(client):
    answer = client.post("/download/pdf", data={"story": "big-dog", "title": '../a"\r\nX-Y: é'})
    assert answer.headers["Content-Disposition"].endswith("UTF-8''a-x-y-%C3%A9-sheets.pdf")


def test_twenty_requests_at_once_each_get_their_own_pack(address):
    texts = [
        f"{word}{n} sat on the mat. " * 9 for n in range(5) for word in ("hen", "γάτα", "قطة", "猫")
    ]

    def fetch(text):
        data = urlencode({"pasted": text, "people": 3}).encode()
        with build_opener(ProxyHandler({})).open(f"{address}download/pdf", data) as answer:
            return answer.read()

    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(fetch, texts))
    for text, answer in zip(texts, answers, strict=True):
        upload = sheets.Upload("a", text.encode("utf-8-sig"))
        assert answer == sheets.build("make", upload, people=3, only="sheets")["sheets.pdf"].data


def test_a_teacher_uploads_previews_mends_a_mistake_and_downloads(page, address, tmp_path):
    (story := tmp_path / "story.docx").write_bytes(documents.as_docx())
    page.goto(address)
    page.get_by_label("Your files").check()
    page.set_input_files("#files", story)
    expect(page.locator("#summary")).to_contain_text(documents.TITLE)
    page.get_by_label("Head count").fill("500")
    expect(page.locator("#people-error")).to_contain_text("too few for 500 people")
    expect(page.locator("#people-error")).to_contain_text("or “Copies” ")
    expect(page.get_by_label("Head count")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Head count").fill("7")
    page.get_by_label("Letter").check()
    expect(page.locator("#caption")).to_contain_text(re.compile("Page 1 of 7.*Letter"))
    assert page.locator("#picture").evaluate(
        "image => image.decode().then(() => image.naturalWidth)"
    )
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").press("Enter")
    data = download.value.path().read_bytes()
    assert download.value.suggested_filename == "the-naïve-café-sheets.pdf"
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
    assert page.locator("input, select, textarea").evaluate_all(unnamed) == 0
