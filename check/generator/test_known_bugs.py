"""Mistakes that other compilers have shipped, which a database's own checks must stop."""

from generator_support import DIAGNOSTIC, load, refuse, write


def lines_shown(shown):
    return {int(line) for _, line, *_ in DIAGNOSTIC.findall(shown)}


def errors(shown):
    return [message for *_, severity, message in DIAGNOSTIC.findall(shown) if severity == "error"]


def test_one_member_of_a_family_lacks_convergence(tmp_path):
    path = write(tmp_path, "t.yaml", """
        name: t
        facts: {cross_lane: {type: bool, default: false}, convergent: {type: bool, default: false}}
        families:
          lanes:
            variants: {plain: {facts: {cross_lane: true}}}
            members:
              ballot: {facts: {convergent: true}}
              rotate: {}
              shuffle: {facts: {convergent: true}}
        checks:
          lanes_converge: {for: facts.cross_lane, require: facts.convergent, message: add it}
    """)  # fmt: skip
    assert errors(refuse(path)) == ["check 'lanes_converge' fails for 'rotate': add it"]


def test_a_replacement_is_not_convergent(tmp_path):
    path = write(tmp_path, "t.yaml", """
        name: t
        flags: {CONVERGENT: Needs its neighbours.}
        facts: {replaces: {type: intrinsic}}
        intrinsics:
          ballot: {flags: [CONVERGENT]}
          vote_acme: {facts: {replaces: ballot}}
        checks:
          as_convergent:
            for: has(facts.replaces) and facts.replaces.flags.CONVERGENT
            require: flags.CONVERGENT
            message: a replacement must be convergent too
    """)  # fmt: skip
    (error,) = errors(refuse(path))
    assert "fails for 'vote_acme' (with 'ballot')" in error


def test_a_template_grants_speculation_to_a_member_that_traps(tmp_path):
    path = write(tmp_path, "t.yaml", """
        name: t
        flags: {SPECULATE: May run early.}
        facts: {may_trap: {type: bool, default: false}}
        families:
          arithmetic:
            variants:
              template:
                flags: [SPECULATE]
            members:
              add: {}
              divide:
                facts: {may_trap: true}
        checks:
          traps_stay: {for: facts.may_trap, require: not flags.SPECULATE, message: it may trap}
    """)  # fmt: skip
    shown = refuse(path)
    assert errors(shown) == ["check 'traps_stay' fails for 'divide': it may trap"]
    assert lines_shown(shown) == {7, 8, 11, 12, 14}


def test_a_read_with_a_side_effect_keeps_both_and_cannot_be_eliminable(tmp_path):
    text = """
        name: t
        flags: {CAN_ELIMINATE: May go if unused.}
        facts: {reads: {type: bool}, side_effect: {type: bool}}
        families:
          loads:
            variants: {plain: {facts: {reads: true}}}
            members: {pop: {facts: {side_effect: true}, flags: [FLAGS]}}
        checks:
          effects_stay: {for: has(facts.side_effect), require: not flags.CAN_ELIMINATE}
    """
    pop = load(write(tmp_path, "t.yaml", text.replace("FLAGS", "")))["pop"]
    assert pop.facts == {"reads": 1, "side_effect": 1}
    (error,) = errors(refuse(write(tmp_path, "t.yaml", text.replace("FLAGS", "CAN_ELIMINATE"))))
    assert error.startswith("check 'effects_stay' fails for 'pop'")
