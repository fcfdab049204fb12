"""A school's plain file server with the built site on it, and what to compare its packs with."""

import io
import os
import shutil
import threading
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

needs_a_site = pytest.mark.skipif(
    "SHEETS_SITE" not in os.environ, reason="set SHEETS_SITE to a folder that site/build wrote"
)
SCRIPTS = {
    "arabic.txt": "ذهب الولد إلى المدرسة. ذهب القط إلى البيت، ثم نام الولد في البيت. " * 3,
    "chinese.txt": "我们喜欢学校。小猫喜欢吃鱼，我们也喜欢吃鱼。" * 3,
    "hebrew.txt": "הילד הלך לבית הספר. החתול הלך לבית, ואז הילד ישן בבית. " * 3,
    "japanese.txt": "猫は魚が好きです。犬は公園が好きです。" * 3,
    "thai.txt": "แมวกินปลาที่บ้าน แมวนอนที่บ้านทุกวัน " * 3,
}


class Host(ThreadingHTTPServer):
    """`sent` has the size of each file that was sent whole. Those that hold `broken` fail."""

    def __init__(self, root):
        self.root, self.sent, self.broken = root, [], None
        self.may_be_cached = True
        super().__init__(("127.0.0.1", 0), partial(Files, directory=root))
        self.address = f"http://127.0.0.1:{self.server_port}/school/sheets/"


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.broken is not None and self.server.broken in self.path:
            self.close_connection = True
        else:
            super().do_GET()

    def end_headers(self):
        if not self.server.may_be_cached:
            self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def copyfile(self, source, output):
        self.server.sent.append((self.path, os.fstat(source.fileno()).st_size))
        super().copyfile(source, output)

    def log_message(self, *_):
        pass


@contextmanager
def serve(root):
    shutil.copytree(os.environ["SHEETS_SITE"], root / "school/sheets")
    with Host(root) as host:
        threading.Thread(target=host.serve_forever).start()
        try:
            yield host
        finally:
            host.shutdown()


def written_by(cli, *arguments):
    assert cli(*arguments, "--out", "pack").status == 0
    files = (path for path in Path("pack").rglob("[!.]*") if path.is_file())
    return {path.relative_to("pack").as_posix(): path.read_bytes() for path in files}


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
