"""The static site in WebKit and in Firefox. WebKitGTK needs a display, as xvfb-run gives it."""

from base64 import b64decode
from pathlib import Path

import documents
import pytest
from hosting import SCRIPTS, needs_a_site, serve, unzipped, written_by
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

pytestmark = [
    needs_a_site,
    # Both are about Selenium's own code.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
    pytest.mark.filterwarnings("ignore:Implicitly cleaning up <HTTPError:ResourceWarning"),
]
PATIENCE = 90  # seconds
OWN_TEXTS = {"a.docx": documents.as_docx(), "arabic.txt": SCRIPTS["arabic.txt"].encode()}
# WebDriver has no way to fetch a download, so the page's link is caught as it is clicked.
CATCH_THE_ZIP = """
const done = arguments[0], usual = URL.createObjectURL;
URL.createObjectURL = (blob) => {
  URL.createObjectURL = usual;
  const reader = new FileReader();
  reader.onload = () => done(reader.result.split(",")[1]);
  reader.readAsDataURL(blob);
  return "#";
};
HTMLAnchorElement.prototype.click = () => {};
document.querySelector("[data-download=zip]").click();
"""
ADD_A_FILE = """
const [name, bytes] = arguments, input = document.getElementById("files"), box = new DataTransfer();
document.querySelector("#file-list button")?.click();
box.items.add(new File([new Uint8Array(bytes)], name));
input.files = box.files;
input.dispatchEvent(new Event("input", { bubbles: true }));
"""


def webkit(program):
    options = webdriver.WebKitGTKOptions()
    installed = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = program("MiniBrowser", *map(str, installed))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(options, service)


def firefox(program):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


class Visit:
    def __init__(self, driver, host):
        self.driver, self.host = driver, host
        driver.set_script_timeout(PATIENCE)

    def wait_for(self, selector, saying=""):
        def is_there(driver):
            found = driver.find_elements(By.CSS_SELECTOR, selector)
            return found and saying in found[0].get_property("textContent")

        WebDriverWait(self.driver, PATIENCE).until(is_there, f"{selector} {saying}")

    def open(self):
        self.driver.get(f"{self.host.address}en.html")
        self.wait_for("#people")
        self.driver.execute_script(
            "people.value = 3; people.dispatchEvent(new Event('input', { bubbles: true }))"
        )

    def pack_of(self, name):
        if name in OWN_TEXTS:
            self.driver.execute_script(ADD_A_FILE, name, list(OWN_TEXTS[name]))
            self.wait_for("#file-list", name)
        self.wait_for("#status", "Preview ready.")
        return unzipped(b64decode(self.driver.execute_async_script(CATCH_THE_ZIP)))


@pytest.fixture(params=[webkit, firefox])
def visit(request, program, tmp_path):
    with serve(tmp_path / "host") as host, request.param(program) as driver:
        yield Visit(driver, host)


def test_packs_are_the_command_lines_byte_for_byte_online_and_offline(visit, cli):
    for name, data in OWN_TEXTS.items():
        Path(name).write_bytes(data)
    expected = {
        name: written_by(cli, "make", name, "--people", "3") for name in ("goat-post", *OWN_TEXTS)
    }
    visit.host.may_be_cached = False  # so that only the site's own store can answer later
    visit.open()
    assert {name: visit.pack_of(name) for name in expected} == expected

    visit.wait_for("#keep-offline:not([hidden])")
    visit.driver.execute_script("document.getElementById('keep-offline').click()")
    visit.wait_for("#keep-offline", "now works")
    visit.driver.execute_script("sessionStorage.clear()")
    visit.host.broken = ""
    visit.host.sent.clear()
    visit.open()
    assert {name: visit.pack_of(name) for name in expected} == expected
    assert not visit.host.sent
