"""Small pieces of English that messages share."""


def count(number: float, noun: str) -> str:
    """Such as "1 point" or "2,000 students"."""
    return f"{number:,g} {noun}" if number == 1 else f"{number:,g} {noun}s"


def listed(names: list[str], most: int = 6, separator: str = ", ") -> str:
    """Such as "a, b and 3 more". Of a very long name, only the end is kept."""
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return separator.join(name[-120:] for name in names[:most]) + more
