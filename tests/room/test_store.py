"""Opening, upgrading and refusing a data folder."""

import sqlite3
import sys
from contextlib import closing

import pytest
from support.cli import run

from doorcard.room import schema
from doorcard.room.store import DATABASE, Store


def sql(folder, script):
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        return database.execute(script).fetchall()


def test_a_new_folder_needs_no_setting_up_and_is_private(tmp_path):
    folder = tmp_path / "two words" / "é?#"
    Store(folder).close()
    assert sql(folder, "PRAGMA journal_mode") == [("wal",)] and sql(folder, "PRAGMA user_version") == [(1,)]
    assert sys.platform == "win32" or not (folder / DATABASE).stat().st_mode & 0o077
    assert "Saved" in run("backup", tmp_path, "--data", folder).out
    assert len(list(tmp_path.glob("doorcard-*.sqlite3"))) == 1


def newer(folder):
    Store(folder).close()
    sql(folder, "PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (newer, "newer Doorcard (format 99"),
        (lambda folder: sql(folder, "CREATE TABLE recipes (name)"), "not a Doorcard database"),
        (lambda folder: (folder / DATABASE).write_bytes(b"a shopping list " * 99), "not a database"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_and_left_alone(tmp_path, spoil, cause):
    spoil(tmp_path)
    before = (tmp_path / DATABASE).read_bytes()
    assert cause in run("serve", "--port", 0, "--data", tmp_path).refusal
    assert cause in run("backup", tmp_path / "copy", "--data", tmp_path).refusal
    assert (tmp_path / DATABASE).read_bytes() == before and not (tmp_path / "copy").exists()


def test_paths_that_will_not_do_are_named(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot use the data folder" in run("serve", "--port", 0, "--data", tmp_path / "file").refusal
    assert "nothing to back up" in run("backup", tmp_path, "--data", tmp_path / "nowhere").refusal
    Store(tmp_path).close()
    assert "Cannot back up" in run("backup", tmp_path / "no" / "copy", "--data", tmp_path).refusal


def test_an_upgrade_goes_step_by_step_and_a_failed_step_leaves_no_trace(tmp_path):
    Store(tmp_path).close()
    steps = [*schema.MIGRATIONS, "CREATE TABLE good (a);", "CREATE TABLE half (a); NONSENSE;"]
    with closing(sqlite3.connect(tmp_path / DATABASE, isolation_level=None)) as database, pytest.raises(sqlite3.Error):
        schema.migrate(database, tmp_path, steps)
    assert sql(tmp_path, "PRAGMA user_version") == [(len(steps) - 1,)]
    assert sql(tmp_path, "SELECT name FROM sqlite_master WHERE name IN ('good', 'half')") == [("good",)]
