"""A pack is written whole or not at all, and never over the user's files."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from sheets import File, Pack, SheetsError, save


def pack(*paths, data=b"new", command="make"):
    return Pack(command, "pack", tuple(File(path, data, "") for path in paths), ())


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def test_an_earlier_pack_is_replaced_whole_and_other_files_stay(tmp_path):
    save(pack("a.pdf", "teacher/b.pdf", data=b"old"), tmp_path)
    save(pack("cards.pdf", command="cutouts"), tmp_path)
    (tmp_path / "notes.txt").write_bytes(b"mine")
    save(pack("a.pdf"), tmp_path)
    visible = {name: data for name, data in contents(tmp_path).items() if "/." not in name}
    assert visible == {"a.pdf": b"new", "cards.pdf": b"new", "notes.txt": b"mine", "teacher": False}


@pytest.mark.parametrize("earlier", [(), ("a.pdf",)])
def test_a_file_that_is_not_ours_needs_force(tmp_path, earlier):
    save(pack(*earlier), tmp_path)
    (tmp_path / "a.pdf").write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(SheetsError, match="--force"):
        save(pack("a.pdf", "b.pdf"), tmp_path)
    assert contents(tmp_path) == before
    save(pack("a.pdf"), tmp_path, force=True)
    assert (tmp_path / "a.pdf").read_bytes() == b"new"


def test_one_command_does_not_replace_anothers_file(tmp_path):
    save(pack("grid.pdf", "teacher/guide.pdf"), tmp_path)
    with pytest.raises(SheetsError, match="sheets make"):
        save(pack("grid.pdf", command="grid"), tmp_path)


@pytest.mark.parametrize("failing_step", range(1, 7))
@pytest.mark.parametrize("fault", [KeyboardInterrupt(), PermissionError(13, "Open in a viewer")])
def test_a_failure_at_any_step_leaves_the_folder_as_it_was(
    tmp_path, monkeypatch, failing_step, fault
):
    save(pack("a.pdf", "teacher/b.pdf", data=b"old"), tmp_path)
    before, rename, steps = contents(tmp_path), Path.rename, iter(range(1, 99))

    def fail_once(source, target):
        if next(steps) == failing_step:
            raise fault
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", fail_once)
    with pytest.raises((KeyboardInterrupt, SheetsError)):
        save(pack("a.pdf", "more/c.pdf"), tmp_path)
    assert contents(tmp_path) == before


def test_an_edited_record_cannot_remove_files_elsewhere(tmp_path):
    save(pack("keep.pdf"), tmp_path)
    record = save(pack("a.pdf"), tmp_path / "inner") / "teacher/.written.json"
    record.write_text(json.dumps({"../keep.pdf": json.loads(record.read_text())["a.pdf"]}))
    save(pack("b.pdf"), tmp_path / "inner", force=True)
    assert (tmp_path / "keep.pdf").exists()


def test_a_different_text_gets_its_own_default_folder(cli):
    for name, pet in (("ann", "cat"), ("bob", "dog")):
        Path(f"{name}.txt").write_text(f"My Story\n\nI have a {pet}. The {pet} is big. I like it.")
    for command, kind in (("make", "sheets"), ("ledger", "ledger")):
        runs = [("ann.txt", 2), ("bob.txt", 2), ("ann.txt", 3), ("bob.txt", 3)]
        said = [cli(command, text, "--people", n, "--force", "--json").out for text, n in runs]
        folders = [json.loads(each)["folder"] for each in said]
        assert folders == [f"my-story-{kind}", f"my-story-{kind}-2"] * 2
    assert '"cat"' in Path("my-story-sheets/teacher/deal.json").read_text()


def test_a_folder_from_the_first_release_is_still_ours_but_is_not_taken_unasked(cli):
    record = save(pack("a.pdf", data=b"old")) / "teacher/.written.json"
    record.write_text(json.dumps({"a.pdf": json.loads(record.read_text())["a.pdf"][:2]}))
    new = Pack("make", "pack", (File("a.pdf", b"new", ""),), (), fingerprint="1234")
    assert save(new) == Path("pack-2")
    assert (save(new, "pack") / "a.pdf").read_bytes() == b"new"


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_an_edited_file_is_never_deleted_without_a_replacement(cli, force):
    cli("make", "big-dog", "--out", "p", "--only", "sheets,sorted,guide")
    Path("p/teacher/guide.pdf").write_bytes(b"my notes")
    report = json.loads(cli("make", "big-dog", "-o", "p", "--only", "sheets", "--json", *force).out)
    assert (report["removed"], report["kept"]) == (["sorted.pdf"], ["teacher/guide.pdf"])
    assert Path("p/teacher/guide.pdf").read_bytes() == b"my notes"
    assert "has been changed" in cli("make", "big-dog", "--out", "p").err


def test_saves_at_once_leave_one_whole_pack(tmp_path):
    paths = [f"{n}.pdf" for n in range(30)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: save(pack(*paths, data=bytes([n])), tmp_path), range(6)))
    left = contents(tmp_path)
    assert len({left[path] for path in paths}) == 1
    assert left.keys() == {*paths, "teacher", "teacher/.written.json"}
    save(pack(*paths), tmp_path)  # and the record is that pack's


KILLED_SAVE = """
import os, pathlib, sys
from sheets import File, Pack, save

def step(real):
    def counted(*arguments, **options):
        if not next(steps_left):
            os._exit(9)
        return real(*arguments, **options)
    return counted

steps_left = iter(range(int(sys.argv[2]), -1, -1))
for name in ("rename", "write_bytes", "write_text", "unlink"):
    setattr(pathlib.Path, name, step(getattr(pathlib.Path, name)))
save(Pack("make", "", (File("a.pdf", b"new", ""), File("c.pdf", b"new", "")), ()), sys.argv[1])
"""


def killed_save(folder, steps):
    assert subprocess.run([sys.executable, "-c", KILLED_SAVE, folder, str(steps)]).returncode == 9


@pytest.mark.parametrize("steps", range(12))
def test_the_next_run_recovers_from_a_kill_at_any_step(tmp_path, steps):
    save(pack("a.pdf", "b.pdf", data=b"old"), tmp_path)
    killed_save(tmp_path, steps)
    save(pack("cards.pdf", command="cutouts"), tmp_path)
    left = contents(tmp_path)
    del left["cards.pdf"], left["teacher"], left["teacher/.written.json"]
    assert left in ({"a.pdf": b"old", "b.pdf": b"old"}, {"a.pdf": b"new", "c.pdf": b"new"})
    save(pack("a.pdf", "b.pdf", "c.pdf"), tmp_path)


def test_recovery_spares_a_file_edited_after_the_kill(tmp_path):
    save(pack("a.pdf", "b.pdf", data=b"old"), tmp_path)
    killed_save(tmp_path, 8)
    assert (tmp_path / "a.pdf").read_bytes() == b"new"
    (tmp_path / "a.pdf").write_bytes(b"mine")
    save(pack("cards.pdf", command="cutouts"), tmp_path)
    assert (tmp_path / "a.pdf").read_bytes() == b"mine"


@pytest.mark.parametrize("name", ["unlink", "rmdir"])
@pytest.mark.parametrize("step", range(1, 5))
def test_ctrl_c_as_saving_ends_leaves_nothing_behind(tmp_path, monkeypatch, name, step):
    save(pack("a.pdf", "teacher/b.pdf", data=b"old"), tmp_path)
    real, steps = getattr(os, name), count(1)

    def interrupted_once(*arguments, **options):
        if next(steps) == step:
            raise KeyboardInterrupt
        return real(*arguments, **options)

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(os, name, interrupted_once)
        save(pack("a.pdf", "teacher/b.pdf"), tmp_path)
    left = contents(tmp_path)
    assert left.keys() == {"a.pdf", "teacher", "teacher/b.pdf", "teacher/.written.json"}
    assert left["a.pdf"] == left["teacher/b.pdf"]
