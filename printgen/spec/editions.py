"""Which edition of a game is asked for: `--variant`, `--set` and `--lang`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from printgen.base.frozen import frozen
from printgen.base.problems import CallError, Fault, quoted
from printgen.spec.schema import read_language, read_slug
from printgen.spec.values import Map, as_text


class Setting(NamedTuple):
    """One `--set KEY=VALUE`."""

    path: tuple[str, ...]
    value: str


@frozen
class Edition:
    variant: str = ""
    lang: str = ""
    settings: tuple[Setting, ...] = ()
    # For `printgen translate`, which starts a table that doesn't exist yet.
    needs_table: bool = True

    def folder(self, game_id: str) -> str:
        return "-".join(filter(None, (game_id, self.variant, self.lang)))


PLAIN = Edition()


def read_edition(options: Mapping[str, Any]) -> Edition:
    """From a call's options. Raises CallError."""
    settings = options.get("set") or ()
    if isinstance(settings, Mapping):
        settings = [f"{key}={as_text(value)}" for key, value in settings.items()]
    try:
        return Edition(
            _read_variant(options.get("variant")),
            read_language(options["lang"], "--lang: ") if options.get("lang") else "",
            tuple(map(_read_setting, [settings] if isinstance(settings, str) else settings)),
        )
    except Fault as fault:
        raise CallError([fault.at(None)]) from None


def _read_variant(name: Any) -> str:
    try:
        return read_slug(name) if name else ""
    except Fault as fault:
        raise Fault(f"--variant: {fault.message}", fault.hint) from None


def _read_setting(text: str) -> Setting:
    key, equals, value = text.partition("=")
    path = tuple(part.strip() for part in key.split("."))
    if not (equals and all(path)):
        raise Fault(f"--set: expected KEY=VALUE, found {quoted(text)}", "write it as data.hand_size=6")
    return Setting(path, value)


def variants_of(source: Map) -> Map:
    variants = source.get("variants")
    return variants if isinstance(variants, Map) else Map()
