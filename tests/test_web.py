"""The local page: its answers and its guards."""

import io
import mimetypes
import zipfile
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import pytest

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


def test_scripts_have_their_type_whatever_the_computer_says(client, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    for name, kind in (("page.js", "text/javascript"), ("page.css", "text/css")):
        with client.get(f"/static/{name}") as answer:
            assert answer.mimetype == kind


@pytest.mark.parametrize(("part", "ending"), [("guide", "guide.pdf"), ("board", "board.html")])
def test_only_decides_what_is_previewed_and_downloaded(client, part, ending):
    data = {"story": "big-dog", "only": part}
    answer = client.post("/download/pdf", data=data)
    assert answer.data == sheets.build("make", "big-dog", only=part)[f"teacher/{ending}"].data
    assert answer.headers["Content-Disposition"].endswith(f"dog-sheets-{ending}")
    assert ending in client.post("/preview", data=data).json["caption"]
