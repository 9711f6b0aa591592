"""What `verify` says: the verdict first, then the working. It never says "cheated"."""

from collections.abc import Iterator

from ripple_cli.audit.audit import Audit
from ripple_cli.audit.claims import Claim, likely_sources
from ripple_cli.audit.faults import Fault
from ripple_cli.audit.findings import Vouched
from ripple_cli.audit.verify import Inquiry
from ripple_cli.rulebook.compare import preset_named_by
from ripple_cli.rulebook.template import flow
from ripple_cli.support.text import count, listed, safe
from ripple_cli.ui.kit.words import command, ending, who_leads, who_won, wrapped
from ripple_cli.ui.text.scores import score_sheet, scored_hands
from ripple_cli.ui.text.sheet_story import corrections

MOST_CHANGES = 30
MOST_LISTED = 8


def headline(inquiry: Inquiry) -> str:
    result, audit = inquiry.result, inquiry.audit
    file = safe(result.file)
    if result.verdict == "unreadable":
        assert audit.unreadable
        return audit.unreadable.about(file)
    if result.verdict == "mismatch":
        where = f"at line {result.line} of" if result.line else "in"
        return f"Mismatch {where} {file}: {result.reason}"
    if result.verdict == "sound":
        return f"{file} is sound: {_what_holds(inquiry)}."
    if not audit.moves:
        return (
            f"{file} is unfinished: nothing has been {'entered' if audit.is_sheet else 'played'}."
        )
    return f"{file} is unfinished: it stops before the end. So far, {_what_holds(inquiry)}."


def _what_holds(inquiry: Inquiry) -> str:
    scores, typed = sum(map(len, inquiry.result.scores)), len(inquiry.result.typed)
    if inquiry.audit.is_sheet:
        if not scores:
            return "no round is complete"
        return (
            f"it adds up. Of its {scores:,} scores, {scores - typed:,} came from cards "
            f"and {typed:,} {'was' if typed == 1 else 'were'} only typed"
        )
    moves = inquiry.audit.moves
    legal = "its one move is legal" if moves == 1 else f"all {moves:,} moves are legal"
    return legal + f" and all {scores:,} scores match the cards" * bool(scores)


def report(inquiry: Inquiry) -> Iterator[str]:
    result, audit = inquiry.result, inquiry.audit
    yield headline(inquiry)
    for note in result.notes:
        yield from wrapped(note)
    if result.against:
        yield from wrapped(result.against.summary)
    yield from _after_a_fault(audit)
    if result.claim:
        yield from wrapped(_claim(result.claim, audit))
    yield from rules_used(inquiry)
    yield from _hands_asked_for(inquiry)
    if audit.rounds:
        yield ""
        yield from score_sheet(list(audit.rounds.values()), result.players, result.typed)
        if result.typed:
            yield "* typed as a number; no cards were recorded"
    yield from corrections(audit)
    yield ""
    yield from wrapped(standing(inquiry))
    yield from wrapped(about_the_code(inquiry))
    if audit.fault:
        yield f"See it: {command('replay', audit.path, *_round_to_see(audit, audit.fault))}"
    elif result.verdict == "unfinished":
        yield f"Go on with: {command('resume', audit.path)}"


def rules_used(inquiry: Inquiry) -> Iterator[str]:
    result, rules = inquiry.result, inquiry.audit.header.rules
    preset, changes = preset_named_by(rules), result.rules_changes
    if preset is None:
        yield f"Rules: {rules.name}, house rules that are written in the log."
    elif not changes:
        yield f"Rules: {rules.name}, unchanged{' but for the ending' * bool(result.ending_change)}."
    else:
        yield f"Rules: named {rules.name}, but NOT those of that preset:"
        for change in changes[:MOST_CHANGES]:
            here, usual = (_setting(value) for value in (change.value, change.preset))
            yield f"   {change.setting} is {here} here, and {usual} in the preset"
        if len(changes) > MOST_CHANGES:
            yield f"   and {len(changes) - MOST_CHANGES} more"
    if preset and result.ending_change:
        yield from wrapped(f"It ends {ending(rules)}, not {ending(preset)}.")


def standing(inquiry: Inquiry) -> str:
    audit = inquiry.audit
    names = audit.header.names
    if audit.winners is not None:
        won = who_won(audit.winners, names)
        return f"By the {_basis(audit)}: {won}" if audit.fault else won
    if not audit.rounds:
        return "No round has been scored."
    after = f"After {count(len(audit.rounds), 'round')}"
    return f"{after}: {who_leads(audit.header.rules, audit.totals, names)}"


def about_the_code(inquiry: Inquiry) -> str:
    audit, code = inquiry.audit, inquiry.result.code
    was_given = inquiry.questions.code is not None
    if audit.vouched:
        return _how_far(audit.vouched, audit)
    if code is None:
        return "No game code holds for this log."
    if audit.fault:
        given = "The code given is of no line before the mismatch. " * was_given
        return f"{given}The last game code that holds is {code}."
    if was_given:
        return f"This log's own game code is {code}."
    return f"Game code: {code}. No code was checked: compare this with one noted at the table."


def _how_far(vouched: Vouched, audit: Audit) -> str:
    if vouched.events == audit.held and not audit.fault:
        extent = "the whole game" if audit.whole else "all that this log holds"
        return f"The game code matches, and vouches for {extent}."
    covered = ["the players", "the rules"]
    if not audit.is_sheet:
        covered.append("every deal")
    if vouched.rounds:
        rounds = "round 1" if vouched.rounds == 1 else f"rounds 1 to {vouched.rounds}"
        covered.append(f"the scores of {rounds}" + " as they then stood" * audit.is_sheet)
    return (
        f"The game code matches line {vouched.line}. It vouches for {listed(covered)}, "
        f"but for no {'entry' if audit.is_sheet else 'move'} after that line."
    )


def _claim(claim: Claim, audit: Audit) -> str:
    name = audit.header.names[claim.seat - 1]
    what = f"{name}'s score in round {claim.round}" if claim.round else f"{name}'s total"
    what += " so far" * (not claim.round and audit.winners is None)
    if claim.right:
        return f"The claim is right: {what} is {claim.score}."
    wrong = f"The claim is not right: {what} is {claim.score}, not {claim.claimed}."
    if not claim.sources:
        return f"{wrong} None of the usual mix-ups gives {claim.claimed}."
    return f"{wrong} A possible mix-up: {claim.claimed} is {'; it is also '.join(claim.sources)}."


def _after_a_fault(audit: Audit) -> Iterator[str]:
    """How far the scores that follow can be trusted."""
    if not audit.fault:
        return
    inputs = "entries" if audit.is_sheet else "moves"
    if not audit.fault.is_in_a_result:
        yield from wrapped(
            f"What follows is worked out from the {inputs} as they now stand in this file. "
            "They may not be those made at the table; a second copy would show."
        )
    elif audit.wrong_scores:
        yield from _wrong_scores(audit)
    if line := audit.stopped_at or (audit.unreadable and audit.unreadable.line):
        yield f"The {inputs} cannot be followed past line {line}."


def _wrong_scores(audit: Audit) -> Iterator[str]:
    """The cards behind the first score that is recorded wrongly, and what else holds."""
    names, wrong = audit.header.names, audit.wrong_scores
    scored, seat, recorded = wrong[0]
    yield ""
    yield from scored_hands(scored, audit.header.rules, names, only_seat=seat)
    if type(recorded) is int and (sources := likely_sources(audit, seat, scored, recorded)):
        yield from wrapped(f"{recorded} is {sources[0]}.")
    if more := [f"{names[each.seat - 1]}'s in round {each.scored.round}" for each in wrong[1:]]:
        if len(more) > MOST_LISTED:
            more[MOST_LISTED:] = [f"{len(more) - MOST_LISTED} more"]
        yield from wrapped(f"Other scores that do not match: {listed(more)}.")
    all_legal = not (audit.is_sheet or audit.stopped_at or audit.unreadable)
    facts = ["Every move is legal."] if all_legal else []
    if others := len(audit.rounds_recorded) * len(names) - len(wrong):
        facts.append(f"The other {f'{others:,} scores match' if others > 1 else 'score matches'}.")
    total = "total by the entries" if audit.is_sheet else "true total"
    total += " so far" * (audit.winners is None)
    for seat in sorted({each.seat for each in wrong}):
        facts.append(f"{names[seat - 1]}'s {total} is {audit.totals[seat - 1]}.")
    yield from wrapped(" ".join(facts))


def _basis(audit: Audit) -> str:
    if audit.is_sheet:
        return "entries"
    return "cards" if audit.fault and audit.fault.is_in_a_result else "moves in this file"


def _round_to_see(audit: Audit, fault: Fault) -> tuple[object, ...]:
    if audit.is_sheet:
        return ()
    return "--round", min(fault.round, len(audit.rounds) + (audit.winners is None))


def _hands_asked_for(inquiry: Inquiry) -> Iterator[str]:
    audit, number = inquiry.audit, inquiry.questions.round
    if number is None and inquiry.seat is None:
        return
    lines = [""]
    for scored in audit.rounds.values():
        if number in (None, scored.round):
            rules, names = audit.header.rules, audit.header.names
            lines += scored_hands(scored, rules, names, only_seat=inquiry.seat)
    yield from lines[:-1]


def _setting(value: object) -> str:
    return "not set" if value is None else flow(value)[:60]
