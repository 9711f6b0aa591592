"""What `verify` says: the verdict first, then the working. It never says "cheated"."""

from collections.abc import Iterator

from ripple_cli.audit.audit import Audit
from ripple_cli.audit.claims import Claim, likely_sources
from ripple_cli.audit.verify import Inquiry
from ripple_cli.engine.events import RoundScored
from ripple_cli.rulebook.compare import preset_named_by
from ripple_cli.rulebook.template import flow
from ripple_cli.text import count, listed, safe
from ripple_cli.ui.scores import score_sheet, scored_hands
from ripple_cli.ui.sheet_story import corrections
from ripple_cli.ui.words import capital, command, ending, who_leads, who_won, wrapped

MOST_CHANGES = 30


def headline(inquiry: Inquiry) -> str:
    result, audit = inquiry.result, inquiry.audit
    file = safe(result.file)
    if result.verdict == "unreadable":
        assert audit.unreadable
        return audit.unreadable.about(file)
    if result.verdict == "mismatch":
        where = f"at line {result.line} of" if result.line else "in"
        return f"Mismatch {where} {file}: {result.reason}"
    scores = sum(map(len, result.scores))
    if audit.is_sheet:
        from_cards = scores - len(result.typed)
        holds = (
            f"it adds up. Of its {count(scores, 'score')}, {from_cards} came from cards "
            f"and {len(result.typed)} from numbers that were only typed"
        )
    else:
        holds = f"all {audit.moves:,} moves are legal"
        holds += f" and all {scores:,} scores match the cards" if scores else ""
    if result.verdict == "sound":
        return f"{file} is sound: {holds}."
    return f"{file} is unfinished: it stops before the end. So far, {holds}."


def report(inquiry: Inquiry) -> Iterator[str]:
    result, audit = inquiry.result, inquiry.audit
    yield headline(inquiry)  # on one line, for grep
    for note in result.notes:
        yield from wrapped(note)
    if result.against:
        yield from wrapped(result.against.summary)
    if result.claim:
        yield from wrapped(_claim(result.claim, audit))
    yield from _wrong_score(audit)
    yield from rules_used(inquiry)
    yield from _hands_asked_for(inquiry)
    if audit.rounds:
        yield ""
        yield from score_sheet(list(audit.rounds.values()), result.players, result.typed)
        yield from ["* typed as a number; no cards were recorded"] * bool(result.typed)
    yield from corrections(audit)
    yield ""
    yield from wrapped(standing(inquiry))
    yield from wrapped(about_the_code(inquiry))
    if audit.fault:
        shown = min(audit.fault.round, len(audit.rounds) + (audit.winners is None))
        yield f"See it: {command('replay', audit.path, '--round', shown)}"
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
        yield from [f"   and {len(changes) - MOST_CHANGES} more"] * (len(changes) > MOST_CHANGES)
    if preset and result.ending_change:
        yield from wrapped(f"It ends {ending(rules)}, not {ending(preset)}.")


def standing(inquiry: Inquiry) -> str:
    audit = inquiry.audit
    names = audit.header.names
    if audit.winners is not None:
        return ("By the cards, " if audit.fault else "") + who_won(audit.winners, names)
    if not audit.rounds:
        return "No round has been scored."
    after = f"After {count(len(audit.rounds), 'round')}"
    return f"{after}: {who_leads(audit.header.rules, audit.totals, names)}"


def about_the_code(inquiry: Inquiry) -> str:
    audit, code = inquiry.audit, inquiry.result.code
    if vouched := audit.vouched:
        if vouched.events == audit.held and audit.whole:
            return "The game code matches, and vouches for the whole game."
        rounds = f"the first {count(vouched.rounds, 'round')}" if vouched.rounds else "no score"
        return (
            f"The game code matches line {vouched.line}. It vouches for the players, the rules, "
            f"the deals and {rounds}, and for nothing after that line."
        )
    if code is None:
        return "No game code holds for this log."
    if audit.fault:
        return f"The last game code that holds is {code}."
    if inquiry.questions.code is not None:
        return f"This log's own game code is {code}."
    return f"Game code: {code}. No code was checked: compare this with one noted at the table."


def _claim(claim: Claim, audit: Audit) -> str:
    name = audit.header.names[claim.seat - 1]
    what = f"{name}'s score in round {claim.round}" if claim.round else f"{name}'s total"
    what += " so far" * (not claim.round and audit.winners is None)
    if claim.right:
        return f"The claim is right: {what} is {claim.score}."
    sources = "; it is also ".join(claim.sources)
    source = f"{claim.claimed} is {sources}." if sources else "No likely source of it fits."
    return f"The claim is not right: {what} is {claim.score}, not {claim.claimed}. {source}"


def _wrong_score(audit: Audit) -> Iterator[str]:
    """The cards behind the first score that is recorded wrongly, and what else holds."""
    if not audit.fault:
        return
    names, wrong = audit.header.names, list(_misrecorded(audit))
    for scored, seat, recorded in wrong[:1]:
        yield ""
        yield from scored_hands(scored, audit.header.rules, names, only_seat=seat)
        if type(recorded) is int and (sources := likely_sources(audit, seat, scored, recorded)):
            yield from wrapped(f"{recorded} is {sources[0]}.")
    others = len(audit.rounds) * len(names) - len(wrong)
    facts = ["every move is legal"] * (audit.all_legal and not audit.is_sheet)
    facts += [f"{'the other ' * bool(wrong)}{count(others, 'score')} match"] * bool(wrong)
    totals = {f"{names[s - 1]}'s true total is {audit.totals[s - 1]}.": s for _, s, _ in wrong}
    if wrong:
        yield from wrapped(" ".join([f"{capital(listed(facts))}.", *totals]))


def _misrecorded(audit: Audit) -> Iterator[tuple[RoundScored, int, object]]:
    for number, recorded in audit.recorded_scores.items():
        scored = audit.rounds[number]
        given = recorded if isinstance(recorded, list) else []
        for seat, true in enumerate(scored.scores, 1):
            written = given[seat - 1] if seat <= len(given) else None
            if type(written) is not int or written != true:
                yield scored, seat, written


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
