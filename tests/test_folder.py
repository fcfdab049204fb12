"""A pack is written whole or not at all, and never over the user's files."""

import json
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
