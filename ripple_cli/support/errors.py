"""The errors that a person can cause, each worded for that person."""

BUG = 70  # the exit status after a fault of ripple's own


class RippleError(Exception):
    """Something was asked that cannot be done. The message gives the cause and the way out."""


class IllegalMoveError(RippleError):
    """A move that the rules forbid here. Neither the message nor `rule` names a hidden card."""

    def __init__(self, move: str, rule: str) -> None:
        super().__init__(move, rule)
        self.move = move
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.move} is not legal. {self.rule}"


class UnreadableLogError(RippleError):
    """A file that cannot be read as a log, with the line at fault where there is one."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason, line)
        self.reason = reason
        self.line = line

    def __str__(self) -> str:
        return self.about("The log")

    def about(self, file: str) -> str:
        return f"{file} is unreadable{f' at line {self.line}' if self.line else ''}: {self.reason}"


class MismatchError(RippleError):
    """A log that does not hold, where only one that does will do."""


def bug_report(bug: BaseException) -> str:
    """A fault of ripple's own, without its message or its variables, which may hold cards."""
    where, trace = "", bug.__traceback__
    while trace:
        module = trace.tb_frame.f_globals.get("__name__", "")
        if module.startswith("ripple_cli."):
            where = f" in {module}, line {trace.tb_lineno}"
        trace = trace.tb_next
    return (
        f"ripple has a bug: {type(bug).__name__}{where}. Every move so far is saved, "
        "and `ripple resume` goes on from there."
    )
