"""Headings that say what a column is for, as `term_of` spells them. Earlier ones are likelier."""

import re
import unicodedata
from collections.abc import Sequence

from printgen.spec.tables.header import column_name


def spaced(heading: str) -> str:
    """Programs write headings as flavorText or flavor_text."""
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|[A-Z]{2})", " ", heading).replace("_", " ")


def term_of(heading: str) -> str:
    return column_name(spaced(heading))


def folded(text: str) -> str:
    """In lower case and without accents, which people often leave out."""
    letters = unicodedata.normalize("NFD", text.lower().replace("ł", "l"))
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))


def part_of_the_back(term: str) -> str:
    """What Back Name and Name (back) hold: "name". Blank for any other heading."""
    rest = term.removeprefix("back_").removesuffix("_back")
    return "" if rest == term or term in BACKS else rest


def names_a_list(heading: str) -> bool:
    """Such as Dares, Easy Words and Animals."""
    words = [word.removesuffix("s") for word in term_of(heading).split("_")]
    return len(words) <= 2 and any(word in DECKS or word in KINDS_OF_ENTRY for word in words)


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


TITLES = _words(
    "name title card_name card_title cardname card titel kartenname bezeichnung karte nom titre carte "
    "nombre título titulo carta "
    "nome titolo naam namn navn nazwa název имя название назва όνομα 名前 カード名 名称 이름 שם الاسم नाम "
    "nimi név isim nume nev ime nama tên назва 名字 名稱 卡名 卡牌名称 제목 label item spell character unit word term"
)
RULES = _words(
    "rules rules_text rule card_text text effect_text ability_text oracle_text effect effects ability abilities action "
    "question prompt front body regel regeln regeltext effekt wirkung fähigkeit frage "
    "texte effet effets règles capacité pouvoir texto efecto efectos "
    "reglas habilidad pregunta efeito habilidade pergunta domanda vraag pytanie otázka treść "
    "efeitos habilidades regra regras regla règle abilità effetti regole działanie zdolność schopnost förmåga "
    "способность свойство действие 能力 技能 卡牌效果 능력 "
    "testo effetto tekst efekt текст эффект правила вопрос 効果 テキスト 效果 효과"
)
# The rules, unless another column is.
DESCRIPTIONS = _words(
    "description desc card_description beschreibung descripción descripcion descrição descricao descrizione "
    "beschrijving omschrijving beskrivning beskrivelse kuvaus opis popis leírás açıklama описание опис 説明 描述 설명 "
    "summary resumen resumo résumé"
)
FLAVOR = _words(
    "flavor flavour flavor_text flavour_text quote lore story fluff trivia fun_fact zitat citation ambiance cita"
)
TYPES = _words(
    "type card_type kind category suit faction class element school realm tribe color colour group deck "
    "typ kategorie farbe fraktion catégorie couleur tipo categoría palo clase categoria soort тип фракция 種類 "
    "facción faccion facção fazione frakcja classe klasse klasa elemento élément naipe seme famille rodzaj kategoria "
    "typ_karty tipo_de_carta tipo_carta type_de_carte kartentyp класс категория масть "
    "タイプ 色 类型 類型 类别 類別 种类 卡牌类型 種別 属性 종류 타입 유형 rarity set"
)
COLORS = _words("color colour background bg border frame tint hex farbe couleur cor colore kleur kolor цвет")
COSTS = _words(
    "cost mana mana_cost price energy kosten preis coût cout prix coste costo custo koszt стоимость цена コスト "
    "precio preço prezzo prijs cena kostnad 费用 費用 消耗 비용 코스트"
)
PICTURES = _words(
    "art artwork image picture illustration img pic photo portrait icon symbol emoji graphic file filename "
    "icone icône icono ícone icona symbole símbolo art_file image_file image_path image_name "
    "image_url img_path img_url art_path art_url icon_path sprite sprite_path texture "
    "bild imagen imagem immagine afbeelding obraz картинка изображение 画像"
)
ICONS = _words("icon symbol emoji icone icône icono ícone icona symbole símbolo")
FRONTS = _words("front face front_image front_picture card_front card_face recto vorderseite anverso")
BACKS = _words("back back_text card_back back_image answer rückseite antwort dos verso réponse respuesta ответ")
OF_A_BACK = (*PICTURES, *_words("text title name number id"))
SERIALS = _words(
    "id card_id # no nr number card_number code index indice nummer numero número numéro uid --- "
    "lp 编号 編號 序号 番号 번호"
)
# With one column and none of these, its first row is taken for a card.
LISTS = _words("words names titles cards questions prompts terms items phrase phrases clue clues wort wörter mot mots")
# Side by side, these are decks of their own.
DECKS = _words("truth dare black white black_card white_card vérité verdad reto verdade desafio wahrheit pflicht")
# And these may be, or may be the lines of one card.
KINDS_OF_ENTRY = _words(
    "easy medium hard difficult noun verb adjective adverb person people place location thing object action activity "
    "activitie animal movie film book song food job occupation character item weapon room suspect event setting "
    "emotion topic theme challenge sport celebritie countrie"
)
GLOSSARIES = _words("keyword term tag symbol icon key mechanic definition")
NOTES = _words("notes note comment comments designer_notes todo notizen")
PIECES = _words("card cards token tokens counter counters marker markers tile tiles")
LANGUAGES = _words(
    "english german french spanish italian japanese chinese korean russian portuguese dutch polish latin deutsch "
    "englisch français anglais español inglés italiano translation definition meaning"
)
PRIVATE = _words("designer_notes designers_notes design_notes dev_notes playtest_notes internal_notes todo to_do")
OTHERS = (
    *NOTES,
    *_words("attack defense defence health hp power strength value points vp level speed damage rank"),
    *_words("ataque defensa defesa vida poder fuerza força nivel daño dano attaque défense vie niveau dégâts"),
    *_words("angriff verteidigung leben stärke schaden attacco difesa atak obrona siła атака защита здоровье сила"),
)

KNOWN = frozenset(
    (
        *TITLES,
        *RULES,
        *DESCRIPTIONS,
        *FLAVOR,
        *TYPES,
        *COLORS,
        *COSTS,
        *PICTURES,
        *FRONTS,
        *BACKS,
        *SERIALS,
        *LISTS,
        *LANGUAGES,
        *OTHERS,
    )
)
# What a card is worth.
SCORES = _words("value rank points point vp pv victory_points score number valeur wert valor valore puntos punkte")
BLANKS = _words("- – — -- ~ null n/a")
NOTHING = _words("none nil nan na aucun aucune keine ninguno nenhum なし 无 無 없음")
TICKED = frozenset(
    _words("x ✓ ✔ ✅ ☑ • yes y true ja oui sí si да tak sim vrai wahr ano verdadero verdadeiro vero prawda истина 是")
)
UNTICKED = frozenset(
    _words("no n false nein non нет nie não faux falsch nee nej ne falso fałsz ложь 否 - – ☐ ✗ ✘ ❌ ×")
)
_SUITS = {
    "spade": _words(
        "spade s ♠ pique pik piki pica picche espada schoppen spader spar piky wino pata "
        "пики пика スペード 黑桃 스페이드"
    ),
    "heart": _words(
        "heart h ♥ coeur cœur herz corazon corazone cuori copa harten hjarter hjerter kier kiery srdce serce hertta "
        "черви червы ハート 红桃 紅桃 红心 紅心 하트"
    ),
    "diamond": _words(
        "diamond d ♦ carreau karo diamante rombo quadri ouro ruiten ruter kary dzwonek ruutu "
        "бубны буби ダイヤ 方块 方塊 方片 다이아 다이아몬드"
    ),
    "club": _words(
        "club c ♣ trefle kreuz treff trebol trebole fiori pau klaveren klaver klover kløver trefl krize zoladz risti "
        "трефы крести クラブ クローバー 梅花 클럽 클로버"
    ),
}
_SUIT_BY_WORD = {word: suit for suit, words in _SUITS.items() for word in words}


def suits_of(names: Sequence[str]) -> dict[str, str]:
    """The suit that each means, if they are those of playing cards, with at most a joker or two."""
    found = {}
    for name in names:
        word = folded(name).replace("\ufe0f", "")
        if suit := _SUIT_BY_WORD.get(word) or _SUIT_BY_WORD.get(word.removesuffix("s")):
            found[name] = suit
    return found if len(set(found.values())) == len(_SUITS) and len(names) <= len(found) + 2 else {}
