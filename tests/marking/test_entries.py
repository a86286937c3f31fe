"""Through any run of batches, what the teacher typed is never lost and never reaches another."""

import random

import pytest

from tests.marking.students import Student, edit, hand_in, marked

NAMES = {"canvas": "s{0}_{0}_{0}{1}_hw.ipynb", "plain": "s{0}/hw{1}.ipynb"}


@pytest.fixture(scope="module")
def versions():
    """Each of three students' two memos, and a file that was cut short."""
    memos = {
        (who, version): Student("09").type("memo", f'answer = "{f"Memo {who} {version}. " * 20}"')
        for who in (1, 2, 3)
        for version in (0, 1)
    }
    return {key: bytes(memo) for key, memo in memos.items()} | {(k, 2): b"{" for k in (1, 2, 3)}


@pytest.mark.parametrize("system", NAMES)
@pytest.mark.parametrize("seed", range(6))
def test_batches_at_random(versions, tmp_path, system, seed):
    chance, out, typed = random.Random(seed), tmp_path / "out", {}
    for step in range(8):
        keys = chance.sample(sorted(versions), chance.randint(1, 5))
        files = {NAMES[system].format(who, chance.randint(0, 1)): (who, v) for who, v in keys}
        batch = hand_in(tmp_path / str(step), {name: versions[key] for name, key in files.items()})
        for name, row in marked(batch, out).items():
            who, version = files[name]
            assert row["comment"][:1] in ("", str(who))
            assert row.get("memo", "") in ("", str(2 * who + version))
            assert typed.get((name, version), {}).items() <= row.items()
        name, (who, version) = chance.choice(sorted(files.items()))
        entry = {"comment": f"{who} at {step}"} | (
            {"memo": str(2 * who + version)} if version < 2 else {}
        )
        edit(out, {name: typed.setdefault((name, version), entry)})
