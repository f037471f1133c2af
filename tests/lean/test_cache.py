import uuid

from pipeline.lean.cache import Store
from pipeline.lean.check.checker import Checker
from pipeline.lean.check.obligation import Obligation, Status


def unseen(**parts):
    return Obligation(helpers=f"-- {uuid.uuid4()}", **parts)


def test_a_cached_verdict_starts_no_process(checker, monkeypatch):
    obligation = unseen(statement="∀ n : Nat, n ≤ 2 * n", proof="by omega")
    with Checker() as first:
        verdict = first.check(obligation)
    monkeypatch.delattr("subprocess.Popen")
    with Checker() as second:
        again = second.check(obligation)
    assert again.model_dump(exclude={"seconds"}) == verdict.model_dump(exclude={"seconds"})
    assert again.status is Status.PROVED


def test_every_part_of_an_obligation_is_in_its_key(checker):
    obligation = unseen(context="def c := 1", statement="c = 1", proof="rfl")
    changes = [{"context": "def c := 2"}, {"statement": "c = 2"}, {"proof": "sorry"}]
    changes += [{"helpers": "axiom a : c = 1"}, {"definitions": "axiom a : c = 1"}]
    with Checker() as cached:
        assert cached.check(obligation).status is Status.PROVED
        for change in changes:
            assert cached.check(obligation.model_copy(update=change)).status is not Status.PROVED


def test_a_time_out_is_not_cached(checker):
    obligation = unseen(statement="∀ a b : Fin 30, a.val * b.val < 900", proof="by decide +kernel")
    with Checker() as cached:
        assert cached.check(obligation, timeout=0.001).status is Status.TIMEOUT
        assert cached.check(obligation).status is Status.PROVED


def test_a_damaged_store_starts_anew(tmp_path, monkeypatch):
    monkeypatch.setenv("PROVE_CACHE_DIR", str(tmp_path))
    (tmp_path / "verdicts.sqlite").write_text("not a database" * 100)
    with Store("verdicts") as store:
        store.put("key", "value")
        assert store.get("key") == "value"


def test_a_changed_entry_is_not_found(tmp_path, monkeypatch):
    monkeypatch.setenv("PROVE_CACHE_DIR", str(tmp_path))
    with Store("verdicts") as store:
        store.put("key", "failed")
    file = tmp_path / "verdicts.sqlite"
    file.write_bytes(file.read_bytes().replace(b"failed", b"proved"))
    with Store("verdicts") as store:
        assert store.get("key") is None
