"""What a heading says about copies, judged by its words in the main languages of card games."""

import re
from functools import lru_cache
from typing import Literal

from printgen.sources.table import vocabulary
from printgen.spec.tables.counts import means_copies
from printgen.spec.tables.header import COUNT_COLUMNS

# Card Count is "copies". Amount is "likely" to be, Unit Count "counts" something, and No. is only a "number".
Meaning = Literal["copies", "likely", "counts", "number", ""]

# Each is a pattern for one word, without its accents.
_PARTS = {
    "copies": (
        r"count|cnt|qt[yeda]|qt[dy]e|qtdd|qnt[dy]?|quant|quantit(?:y|ies|es?|a|at|ats)|quantidades?|qtdade|"
        r"cop(?:ies|ias|ie|ys)|kopi(?:en?|i|or|er|j)|e[xsgk]z?[ae]mpla\w*|ejemplar\w*|"
        r"anzahl|anz|stuck(?:zahl)?|ex|stk|stuks|aantal(?:len)?|antall?|ilosc|liczba|sztuki?|szt|pocet|kusu|ks|pcs|"
        r"darab(?:szam)?|adet|maara|jumlah|количество|колво|кількість|копи[ий]|копіи|экземпляр\w*|штук|шт|כמות|"
        r"[枚张張份部][数數]|수량|매수|장수"
    ),
    "likely": (
        r"amm?ounts?|amt|menge|cantidad(?:es)?|cant|hoeveelheid|mnozstvi|mangd|mennyiseg|unidades|[数數]量|[个個][数數]|개수|"
        r"freq|fre[qckx][uvw]?en\w+|haufigkeit|czestos\w+|cetnost|частота|occ?[uo]rr?[ea]n[cz]\w+|vorkommen|wystapien\w*|"
        r"repeats?|repeti[tc]\w+|ripetizion\w|wiederholung\w*|herhaling\w*|powtorzen\w*|повтор\w*|opakovani|"
        r"iterations|instances|duplicat[eio]s?|duplicad[oa]s|dupes|multiplicity|multiples|aparicion(?:es)?|appearances|"
        r"many|[qc]uant[ao]s|ile|oft|wieviele?|тираж"
    ),
    "number": (
        r"n|x|no|nos|nb|nbr|nbre|nr|nro|num|numb|number|numero|nombre|nummer|zahl|число|times|veces|vezes|fois|"
        r"q|copy|reps?|dups?|mult|distribution|available|кол|枚|"
        r"total[e]?|gesamt|totaal|всего|[数數]|수"
    ),
    "card": r"card|cart[ae]|karte|kaart|kart[ay]|карта|item|[卡牌]+|カード|카드",
    "cards": r"cards|cart[ae]s|karten|kaarten|kart|kort|karet|карт|карточек",
    "deck": (
        r"decks?|pack|box|game|pool|pile|supply|print(?:s|ed|ing)?|mazo|baraja|baralho|mazzo|paquet|pioche|jeu|"
        r"juego|jogo|gioco|spiel|stapel|spel|tali[ia]|grze|balicku|lek(?:en)?|колоде|колоді|игре|imprimir|imprimer|"
        r"druck(?:en)?|デッキ|山札|封入|投入|印刷|打印|牌[组組库庫堆]|덱"
    ),
    "within": r"in|per|to|en|no|na|em|im|pro|par|por|dans|nel|w|v|i|в|of",
    "start": r"start(?:er|ing)?|initial|inicial|base",
    "filler": r"de|del|des|du|da|do|di|d|der|van|av|the|el|la|le|a|each|how|wie|needed|s|[中内的の总總]",
}
_KIND_OF_PART = {kind: re.compile(pattern) for kind, pattern in _PARTS.items()}
# As in numcards, Kartenanzahl and 卡牌数量.
_PART = "|".join(_PARTS[kind] for kind in ("copies", "likely", "cards", "deck", "card")) + "|number|num|nb|n"
_JOINT = "of|in|per|[中内的の总總数數]"
_LONGEST_HEADING = 60
_UNSPACED = re.compile("(?:[数數]量|[枚张張][数數]|수량)$")
# What a card may have a number of, or set a limit to.
_COUNTED = (
    "player word letter dice die turn round hit target draw drawn discard pick hand use slot star coin "
    "gold resource heal life pip dot shape step move max maximum min minimum limit "
    "jugadore jogadore joueur spieler giocatori graczy игроков"
)
_ON_A_CARD = frozenset(
    {
        *vocabulary.COSTS,
        *vocabulary.OTHERS,
        *vocabulary.SCORES,
        *vocabulary.COLORS,
        *vocabulary.RULES,
        *vocabulary.ICONS,
        *_COUNTED.split(),
    }
).difference(("card_text", "front"))


@lru_cache(maxsize=1024)
def meaning_of(heading: str) -> Meaning:
    words = _words(heading) if len(heading) <= _LONGEST_HEADING else []
    kinds = [_kind_of(word, is_first=not index) for index, word in enumerate(words)]
    counts = "copies" in kinds or "likely" in kinds
    of_cards = "cards" in kinds or ("deck" in kinds and "within" in kinds)
    if "start" in kinds and "" not in kinds:
        return "counts" if counts or "deck" in kinds or {"number", "within"} <= set(kinds) else ""
    if "" not in kinds:
        if "copies" in kinds or (counts and not {"card", "cards", "deck"}.isdisjoint(kinds)):
            return "copies"
        if counts or (of_cards and len(kinds) > 1):
            return "likely"
        return "number" if of_cards or words == ["print"] or ("number" in kinds and "deck" not in kinds) else ""
    # Qty 4 Players is one of several columns of copies, where Player Count is none.
    if "copies" in kinds and any(map(str.isdigit, words)) and "count" not in words:
        return "counts"
    if not {*words, *(word.removesuffix("s") for word in words)}.isdisjoint(_ON_A_CARD):
        return ""
    if "copies" in kinds or (counts and "deck" in kinds) or (of_cards and (counts or "number" in kinds)):
        return "counts"
    if _UNSPACED.search(heading):
        return "number"
    term = vocabulary.term_of(heading)
    is_misspelt = means_copies(term) and set(words).isdisjoint(COUNT_COLUMNS)
    return "copies" if is_misspelt else ""


def names_copies(heading: str) -> bool:
    return meaning_of(heading) in ("copies", "likely")


def _words(heading: str) -> list[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", re.sub("[#№]|[nN][º°]", " num ", heading))
    plain = vocabulary.folded(spaced).replace("q.t", "qt")
    words: list[str] = []
    for word in re.findall(r"[^\W_]+", plain.replace("кол-во", "колво").replace("кол во", "колво")):
        compound = None if _kind_of(word) else re.fullmatch(f"({_PART})({_JOINT})?({_PART}|$)", word)
        words += filter(None, compound.groups()) if compound else [word]
    return words


def _kind_of(word: str, is_first: bool = True) -> str:
    """No is a number, but Portuguese has "no baralho"."""
    if word == "no" and not is_first:
        return "within"
    return next((kind for kind, pattern in _KIND_OF_PART.items() if pattern.fullmatch(word)), "")
