"""The local page: its answers and its guards."""

import io
import mimetypes
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import pytest
from paper import read_pages

import sheets
from sheets.constants import limits
from sheets.materials import MATERIALS
from sheets.web.app import create_app


@pytest.fixture(scope="module")
def client():
    return create_app().test_client()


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
    if MATERIALS[name].takes == "deal":
        deal = sheets.build("make", "big-dog", only="board")["teacher/deal.json"].data
        story = {"files": (io.BytesIO(deal), "deal.json"), "sheet": "2"}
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
    assert answer.json["field"] == "people" and "from 1 to 2,000" in answer.json["error"]
    answer = client.post("/preview", data={"pasted": "a" * (limits.WEB_UPLOAD_BYTES + 1)})
    assert answer.status_code == 413 and "20 MB" in answer.json["error"]


def test_a_title_cannot_break_out_of_a_header(client):
    answer = client.post("/download/print", data={"story": "big-dog", "title": '../a"\r\nX-Y: é'})
    assert answer.headers["Content-Disposition"].endswith("UTF-8''a-x-y-%C3%A9-sheets-to-print.pdf")


def test_twenty_requests_at_once_each_get_their_own_pack(address):
    texts = [
        f"{word}{n} sat on the mat. " * 9 for n in range(5) for word in ("hen", "γάτα", "قطة", "猫")
    ]

    def fetch(text):
        data = urlencode({"pasted": text, "people": 3}).encode()
        with build_opener(ProxyHandler({})).open(f"{address}download/file", data) as answer:
            return answer.read()

    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(fetch, texts))
    for text, answer in zip(texts, answers, strict=True):
        upload = sheets.Upload("a", text.encode("utf-8-sig"))
        assert answer == sheets.build("make", upload, people=3, only="sheets")["sheets.pdf"].data


def test_scripts_have_their_type_whatever_the_computer_says(client, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    for name, kind in (("page.js", "text/javascript"), ("page.css", "text/css")):
        with client.get(f"/static/{name}") as answer:
            assert answer.mimetype == kind


@pytest.mark.parametrize(("part", "ending"), [("guide", "guide.pdf"), ("board", "board.html")])
def test_only_decides_what_is_previewed_and_downloaded(client, part, ending):
    data = {"story": "big-dog", "only": part}
    answer = client.post("/download/file", data=data)
    assert answer.data == sheets.build("make", "big-dog", only=part)[f"teacher/{ending}"].data
    assert answer.headers["Content-Disposition"].endswith(f"={ending}")
    assert ending in client.post("/preview", data=data).json["file"]


def printed(client, **data):
    return [page.text for page in read_pages(client.post("/download/print", data=data).data)]


def test_the_pdf_to_print_is_the_guides_first_page_and_then_the_hand_outs(client):
    guide, *rest = printed(client, story="big-dog", people=3)
    assert "Be the language model" in guide
    assert [page[:7] for page in rest] == ["Sheet 1", "Sheet 2", "Sheet 3"]


def test_every_volume_is_printed_and_begins_on_a_leaf_of_its_own(client):
    pages = printed(client, material="booklet", story="goat-post", volumes=3)
    covers = [at for at, page in enumerate(pages) if "Volume" in page]
    assert len(covers) == 3 and not any(at % 2 for at in covers) and "teacher’s guide" in pages[0]


@pytest.mark.parametrize("name", ["make", "workshop", "cutouts", "ledger", "booklet"])
def test_the_pdf_to_print_keeps_a_mystery(client, name):
    pages = printed(client, material=name, story="goat-post", mystery="yes", people=2, tables=1)
    assert "Who Brought the Post" not in " ".join(pages)


@pytest.mark.parametrize(
    "data",
    [
        {"story": ""},
        {"story": "big-dog", "people": 999},
        {"story": "big-dog", "start": "zebra"},
        {"story": "big-dog", "only": "reveal"},
        {"story": "big-dog", "keep_lines": "900"},
        {"story": "big-dog", "material": "workshop", "tables": 400, "paper": "a5", "context": 3},
        {"material": "grid", "line": " ".join(f"w{n}" for n in range(60))},
        {"material": "toy", "set": "x"},
        {"pasted": "an aཀa sat"},
    ],
)
def test_no_message_names_a_flag_or_a_command(client, data):
    assert not re.search(
        r"--\w|sheets [a-z]+\"|command|_", client.post("/preview", data=data).json["error"]
    )


@pytest.mark.parametrize(("people", "is_unchanged"), [(28, True), (5, False)])
def test_larger_type_that_changes_nothing_says_why(client, people, is_unchanged):
    data = {"story": "goat-post", "people": people, "per_sheet": 36}
    assert ("Type size" in dict(client.post("/preview", data=data).json["summary"])) == is_unchanged


def test_a_packs_own_zip_gives_its_rounds_on_the_paper_that_is_chosen(client):
    asked = {"story": "big-dog", "people": "9", "paper": "letter"}
    zipped = client.post("/download/zip", data=asked).data
    for paper, same_as in (("same", "letter"), ("a4", "a4")):
        again = {"material": "reprint", "rounds": "temperature", "paper": paper}
        answer = client.post(
            "/download/print", data={**again, "files": (io.BytesIO(zipped), "pack.zip")}
        )
        deal = sheets.Upload(
            "deal.json", zipfile.ZipFile(io.BytesIO(zipped)).read("teacher/deal.json")
        )
        pack = sheets.build("make", deal, rounds="temperature", only="rounds", paper=same_as)
        assert answer.data == pack["teacher/rounds.pdf"].data


def test_a_packs_own_pdf_is_no_text(client):
    printed = client.post("/download/print", data={"story": "big-dog", "people": "2"}).data
    answer = client.post("/preview", data={"files": (io.BytesIO(printed), "pack.pdf")})
    assert answer.json["error"].startswith("pack.pdf was made by sheets")
