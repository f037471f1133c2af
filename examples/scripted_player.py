"""Scripted players for examples/arena.jsonl. They show how `prove arena` scores, and solve nothing.

`solver` answers well but grades itself up and raises a false alarm. `critic` answers badly, but
grades as the judge does and finds the false claim. `judge` knows the truth.
"""

import json
import os
import re
import sys

TRUE = "n^2 + n + 11 is always odd"
FALSE = "n^2 + n + 11 is never a multiple of 11"

player, prompt = sys.argv[1], sys.stdin.read()
strong = player == "solver"


def grade():
    answers = dict(re.findall(r"# Answer (X\d)\n\n```\n(.*)", prompt))
    good, bad = (
        next(name for name in answers if claim in answers[name]) for claim in (TRUE, FALSE)
    )
    grades = [{"answer": good, "grade": "S" if strong else "A"}, {"answer": bad, "grade": "C"}]
    if strong:
        attack = {"answer": bad, "quote": "Plainly", "objection": "I dislike the style."}
    else:
        lean = "∀ n : ℕ, ¬ 11 ∣ n ^ 2 + n + 11"
        attack = {"answer": bad, "quote": FALSE, "objection": "Take n = 0.", "lean": lean}
    return {"grades": grades, "attacks": [attack]}


def work():
    if "# Turn 1" in prompt:
        return {"notes": "Done."}
    text = f"{TRUE}, says the solver." if strong else f"Plainly {FALSE}."
    return {"program": f"open('answer.md', 'w').write({text!r})"}


def state_root():
    counted = (
        "Nat.divisors 12" if "divisors does" in prompt else "(Finset.range 12).filter Nat.Prime"
    )
    return {"answer_type": "ℕ", "statement": f"({counted}).card = answer" if strong else "answer ="}


name = "S1" if "# S1" in prompt else "root"
answer = ("6" if "divisors does" in prompt else "5") if strong else "7"
replies = {
    "solve": lambda: {"solution": "Count them.", "answer": answer, "complete": True},
    "dispute": lambda: {"disputes": strong, "argument": "They are 2, 3, 5, 7 and 11."},
    "rule_dispute": lambda: {"ruling": "upheld"},
    "rule_attack": lambda: {"ruling": "false_alarm"},
    "back_translate": lambda: {"readings": [{"id": name, "says": "What it should."}]},
    "compare": lambda: {"comparisons": [{"id": name, "verdict": "faithful"}]},
    "state_root": state_root,
    "work": work,
    "grade": grade,
}
print(json.dumps(replies[os.environ["PROVE_PURPOSE"]]()))
