"""A number as Excel shows it. An xlsx file saves 25% as 0.25, and a date as a count of days."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache

from printgen.problems import quoted
from printgen.spec.tables.grid import unprintable

EPOCH = datetime(1899, 12, 30)
# The formats that a file names by number alone. 14 and 22 follow the reader's region, so they are ISO here.
BUILT_IN = {
    **{0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00"},
    **{12: "# ?/?", 13: "# ??/??", 14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy"},
    **{18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm"},
    **{37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)"},
    **{45: "mm:ss", 46: "[h]:mm:ss", 49: "@"},
}
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*]'
    r"|(?P<unseen>[_*].|\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)])"
    r"|(?P<general>general|@)|(?P<time>am/pm|y+|m+|d+|h+|s+|\[(?:h+|m+|s+)])"
    r"|(?P<fraction>#[\\ ]+\?{1,3}/\?{1,3})|(?P<digits>(?:[0#?]+,)*[0#?]+(?:\.[0#?]*)?|\.[0#?]+)"
    r"|(?P<percent>%)|(?P<end>;)|(?P<unknown>[\[a-z])|(?P<sign>.)",
    re.IGNORECASE | re.DOTALL,
)
_LITERALS = ("quoted", "escaped", "currency", "sign", "percent")
_LONGEST_CODE = 255
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_SECONDS = {"h": 3600, "m": 60, "s": 1}
# Excel counts a 29 February 1900, which never was.
_FALSE_LEAP_DAY = 60

Section = list[tuple[str, str]]


def plain(number: float) -> str:
    """To the 15 digits that a spreadsheet keeps, so 0.1 + 0.2 is 0.3."""
    return f"{_decimal(number):f}"


def shown(number: float, code: str, days_offset: int = 0) -> str:
    if code == "General":
        return plain(number)
    try:
        sections = _sections(code)
        index = 1 if number < 0 else 2 if number == 0 else 0
        index = index if index < len(sections) and ("general", "@") not in sections[index] else 0
        if any(kind == "time" for kind, _ in sections[index]):
            return _moment(number, sections[index], days_offset).strip()
        text = _number(abs(number), sections[index]).strip()
        return f"-{text}" if number < 0 and index == 0 and re.search("[1-9]", text) else text
    except (ArithmeticError, ValueError):
        reason = f"has the number format {quoted(code)}, which printgen can't follow"
        return unprintable(plain(number), reason, "give it a simpler format, or save the table as CSV")


def _decimal(number: float) -> Decimal:
    return Decimal(f"{number + 0.0:.15g}")


@lru_cache(maxsize=256)
def _sections(code: str) -> list[Section]:
    """For positive numbers, then perhaps for negative ones and for zero."""
    if len(code) > _LONGEST_CODE:
        raise ValueError(code)
    sections: list[Section] = [[]]
    for token in _TOKEN.finditer(code or "General"):
        kind = token.lastgroup or "unknown"
        if kind == "unknown":
            raise ValueError(code)
        if kind == "end":
            sections.append([])
        elif kind != "unseen":
            sections[-1].append((kind, token[kind]))
    return sections


def _number(number: float, section: Section) -> str:
    places = [index for index, (kind, _) in enumerate(section) if kind not in _LITERALS]
    # Digits in several groups, and a comma that divides by a thousand.
    if len(places) > 1 or (places and section[places[0] + 1 : places[0] + 2] == [("sign", ",")]):
        raise ValueError(section)
    number *= 100 ** section.count(("percent", "%"))
    writers = {"digits": _digits, "fraction": _fraction, "general": _general}
    return "".join(text if kind in _LITERALS else writers[kind](number, text) for kind, text in section)


def _general(number: float, pattern: str) -> str:
    return plain(number)


def _digits(number: float, pattern: str) -> str:
    before, point, after = pattern.partition(".")
    rounded = _decimal(number).quantize(Decimal(10) ** -len(after), ROUND_HALF_UP)
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if "," in before:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole + (point + decimals if decimals else "")


def _fraction(number: float, pattern: str) -> str:
    whole, part = divmod(Fraction(number).limit_denominator(10 ** len(pattern.partition("/")[2]) - 1), 1)
    return " ".join(str(each) for each in (whole, part) if each) or "0"


def _moment(days: float, section: Section, days_offset: int) -> str:
    if days < 0 or any(kind not in ("time", *_LITERALS) for kind, _ in section):
        raise ValueError(section)
    seconds = round(days * 86400)
    moment = EPOCH + timedelta(days_offset or int(days < _FALSE_LEAP_DAY), seconds)
    fields = [text.lower() for kind, text in section if kind == "time"]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in fields else moment.hour
    month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
    words = {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day}
    words |= {"am/pm": "AM" if moment.hour < 12 else "PM", "yy": f"{moment.year % 100:02}"}
    numbers = {"y": moment.year, "m": moment.month, "d": moment.day, "h": hour, "s": moment.second}

    def write(index: int, field: str) -> str:
        if field in words:
            return words[field]
        if field[0] == "[":
            return str(seconds // _SECONDS[field[1]]).zfill(len(field) - 2)
        # `m` means minutes after hours or before seconds, and otherwise the month.
        before, after = "".join(fields[:index][-1:]), "".join(fields[index + 1 : index + 2])
        minutes = field[0] == "m" and ("h" in before or "s" in after)
        return str(moment.minute if minutes else numbers[field[0]]).zfill(min(len(field), 2))

    written = (write(index, field) for index, field in enumerate(fields))
    return "".join(next(written) if kind == "time" else text for kind, text in section)
