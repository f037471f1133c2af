import pytest

from pipeline.errors import InputError
from pipeline.models.config import ModelChoice, load_config
from pipeline.solve.model_choice import Setup, choose


def config(tmp_path, text, encoding="utf-8"):
    (file := tmp_path / "prove.toml").write_text(text, encoding=encoding)
    return load_config(file)


def test_flags_beat_the_environment_and_that_beats_the_file(tmp_path, monkeypatch):
    text = 'model = "file"\n[roles.verifier]\nmodel = "strict"\ntimeout = 5\n'
    monkeypatch.setenv("PROVE_MODEL_STRATEGIST", "env")
    flags = {"formaliser": ModelChoice(model="flag")}
    chosen = choose(Setup(config=config(tmp_path, text, "utf-8-sig"), models=flags))
    assert [(c.model, c.timeout) for c in chosen.values()] == [
        ("file", 1800),
        ("strict", 5),
        ("env", 600),
        ("flag", 1800),
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('\nmodel = "a', "not valid TOML"),
        ("\n\nmodel = a\n", "line 3"),
        ('modle = "a"', "`modle`. Did you mean `model`"),
        ("max_replans = 1", "Did you mean `search.max_replans`"),
        ("[search]\nmax_steps = 0", "`search.max_steps`"),
        ('[roles.critic]\nmodel = "a"', "roles.critic"),
        ('api_key = "k"', "Keep keys in the environment"),
    ],
)
def test_mistake_is_named_by_its_line_or_key(tmp_path, text, complaint):
    with pytest.raises(InputError, match=complaint):
        config(tmp_path, text)


def test_configuration_inside_a_run_is_only_data(tmp_path, monkeypatch):
    config(tmp_path, 'model = "cmd:touch marker"')
    (tmp_path / "journal.jsonl").touch()
    monkeypatch.chdir(tmp_path)
    assert load_config().model is None


def test_key_goes_only_to_the_server_that_it_was_named_for(tmp_path):
    text = """
        model = "m"
        api_key_env = "MAIN_KEY"
        [roles.verifier]
        base_url = "http://127.0.0.1:1"
        [roles.strategist]
        base_url = "http://127.0.0.1:2"
        api_key_env = "OWN_KEY"
    """
    chosen = choose(Setup(config=config(tmp_path, text)))
    keys = [chosen[role].api_key_env for role in ("reasoner", "verifier", "strategist")]
    assert keys == ["MAIN_KEY", None, "OWN_KEY"]
