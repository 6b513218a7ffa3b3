"""Markup that a layout puts around an expression, as in *{{ flavor }}*, which must suit whatever that gives.

Only here is it known that the asterisks are the layout's: those of a cell that holds ** must print.
"""

import re
from functools import lru_cache

from printgen.spec.expressions import Dynamic, Scope, compile_value, hidden, joined
from printgen.spec.values import as_text

# For what `hidden` gives. It is slow to compile, so that waits until a game has such markup.
_AROUND_EXPRESSION = r"""(?x)
    (?<! [\w*\\\0] )
    (?: (?P<stars> \*{1,3} ) (?! \s ) (?P<words> [^*\0]*+ \0 [^*]*+ ) (?<! \s ) (?P=stars)
      | (?P<colon> :(?:icon:)? ) (?P<icon> \0++ ) :
    )
    (?! [*\0] )
"""


@lru_cache(maxsize=1024)
def compile_marked_up(template: str) -> Dynamic | None:
    """For a template whose expressions are sound. None if it has no markup around any."""
    if "*" not in template and ":" not in template:
        return None
    parts = []
    position = 0
    for match in re.finditer(_AROUND_EXPRESSION, hidden(template)):
        parts.append(compile_value(template[position : match.start()]))
        if match["stars"]:
            parts.append(_between(match["stars"], template[slice(*match.span("words"))], match["stars"]))
        else:
            parts.append(_between(match["colon"], template[slice(*match.span("icon"))], ":"))
        position = match.end()
    if not parts:
        return None
    parts.append(compile_value(template[position:]))
    return joined(parts)


def _between(opening: str, template: str, closing: str) -> Dynamic:
    """Nothing for a blank. Spaces go outside the markup, which they would otherwise undo."""
    inside = compile_value(template)

    def evaluate(scope: Scope) -> str:
        text = as_text(inside.evaluate(scope))
        words = text.strip()
        if not words:
            return ""
        return text.replace(words, opening + words + closing, 1)

    return Dynamic(inside.names, evaluate)
