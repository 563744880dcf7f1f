"""How a chance is written. Only what is certain ever reads as 0% or 100%."""


def percent(chance: float, places: int = 0, *, certain: bool = False) -> str:
    """`37%`, `<1%` or `>99%`. `certain` says that every case was counted, so that none or all means it."""
    if certain and chance in (0, 1):
        return f"{chance:.0%}"
    least, written = 10 ** -(places + 2), f"{chance:.{places}%}"
    if not 0 < float(written[:-1]) < 100:
        return f"<{least:.{places}%}" if chance < 0.5 else f">{1 - least:.{places}%}"
    return written


def roughly(chance: float) -> str:
    """An estimate inside a sentence: `about 37%`, `under 1%` or `over 99%`."""
    written = percent(chance)
    return {"<": "under ", ">": "over "}.get(written[0], "about ") + written.lstrip("<>")
