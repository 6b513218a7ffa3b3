# A standard pack with no table: `combine` makes a card of each suit and rank.
game: standard-pack
title: Compass Rose

colors: {black: "#1c2140", red: "#c9252d", blue: "#27559c", gold: "#f2b632"}   # your names come before CSS's

styles:
  index: {font: display, size: 23, min_size: 18, letter_spacing: -0.4, align: center, valign: middle}
  brand: {font: display, min_size: 6, letter_spacing: 0.4, align: center, valign: middle}

data:
  suits:   # for a four-colour pack, change the colour of diamonds and clubs
    spades: {color: black, robe: blue, trim: red, hair: "#d9dde6"}
    hearts: {color: red, robe: red, trim: blue, hair: "#e0a23c"}
    clubs: {color: black, robe: "#23764f", trim: red, hair: "#9a6238"}
    diamonds: {color: red, robe: "#e2661f", trim: "#6a3d8f", hair: "#f7d98b"}
  pips:   # for each rank, the rows that have a pair of pips and those that have one; 0 is the top, 12 the bottom
    2: {pairs: [], middle: [0, 12]}
    3: {pairs: [], middle: [0, 6, 12]}
    4: {pairs: [0, 12], middle: []}
    5: {pairs: [0, 12], middle: [6]}
    6: {pairs: [0, 6, 12], middle: []}
    7: {pairs: [0, 6, 12], middle: [3]}
    8: {pairs: [0, 6, 12], middle: [3, 9]}
    9: {pairs: [0, 4, 8, 12], middle: [6]}
    10: {pairs: [0, 4, 8, 12], middle: [2, 10]}

components:
  pack:
    size: poker
    radius: 3
    front: "{{ {'A': 'ace', 'J': 'court', 'Q': 'court', 'K': 'court', 'Joker': 'joker'}.get(rank, 'spots') }}"
    back: card-back
    items:
      combine: {suit: [spades, hearts, clubs, diamonds], rank: [A, 2..10, J, Q, K]}
      list: [{suit: spades, rank: Joker}, {suit: hearts, rank: Joker}]
      compute: {look: "{{ data.suits[suit] }}"}

  box:
    kind: box
    holds: pack   # which gives it its size
    color: blue
    front: box-front
    panels: {back: card-back, left: box-side, right: box-side}

layouts:
  pip:   # `color` tints the black picture
    - {type: image, src: "art/{{ suit }}.svg", color: "{{ look.color }}", low_ink: keep}

  corners:   # one corner, and the same with the card turned round
    - type: repeat
      over: [0, 180]
      children:
        - type: group
          rotate: "{{ each }}"
          children:
            - {type: text, text: "{{ rank }}", box: [2.5, 3.5, 8, 9], style: index, color: "{{ look.color }}"}
            - {type: use, layout: pip, box: [3.75, 12.6, 5.5, 5.5]}

  spots:
    - {type: use, layout: corners}
    - {type: use, layout: column, box: [13.25, 11, 12, 66.9], with: {rows: "{{ data.pips[rank].pairs }}"}}
    - {type: use, layout: column, box: [25.75, 11, 12, 66.9], with: {rows: "{{ data.pips[rank].middle }}"}}
    - {type: use, layout: column, box: [38.25, 11, 12, 66.9], with: {rows: "{{ data.pips[rank].pairs }}"}}

  column:
    - type: repeat
      over: "{{ rows }}"
      children:
        - {type: use, layout: pip, box: [0, "{{ (parent_height - 12) * each / 12 }}", 12, 12],
           rotate: "{{ 180 if each > 6 else 0 }}"}

  ace:
    - {type: use, layout: corners}
    - {type: image, src: art/wreath.svg, box: [8.75, 21.45, 46, 46], color: "{{ look.color }}"}
    - {type: use, layout: pip, box: [20.75, 33.45, 22, 22]}

  court:   # three pictures make twelve cards: `recolor` dresses them for each suit
    - {type: use, layout: corners}
    - type: group
      box: [11.25, 10.45, 41, 68]
      children:
        - {type: image, src: "art/{{ rank }}.svg",
           recolor: {"#c9252d": "{{ look.robe }}", "#27559c": "{{ look.trim }}", "#e0a23c": "{{ look.hair }}"}}
        - {type: rect, stroke: black}
        - {type: use, layout: pip, box: [1.5, 1.8, 9.5, 9.5]}
        - {type: use, layout: pip, box: [30, 56.7, 9.5, 9.5], rotate: 180}

  joker:
    - {type: image, src: art/joker.svg, box: [9.75, 19, 44, 50], recolor: {"#c9252d": "{{ look.color }}"}}
    - type: repeat
      over: [0, 180]
      children:
        - type: group
          rotate: "{{ each }}"
          children:
            - {type: text, text: "J\nO\nK\nE\nR", box: [2.5, 4, 7, 27], style: index, size: 15, min_size: 15,
               line_height: 0.9, valign: top, color: "{{ look.color }}"}

  card-back:   # a white border hides a printer's drift
    - {type: image, src: art/back.svg, box: [6.3%, 4.5%, 87.4%, 91%]}

  box-front:
    - {type: fill, color: blue}
    - type: stack
      padding: [7, 6]
      gap: 3
      children:
        - {type: text, text: "{{ game.title | upper }}", style: brand, size: 17, color: white, wrap: false}
        - {type: piece, component: pack, where: {suit: hearts, rank: Q}, radius: 2, grow: 1}
        - {type: text, text: "♠ ♥ PLAYING CARDS ♣ ♦", style: brand, size: 9, color: gold}

  box-side:   # a box as wide as the panel is high, turned about the panel's centre
    - {type: text, text: "{{ game.title | upper }}", style: brand, size: 16, color: white, rotate: 90,
       box: ["{{ (parent_width - parent_height) / 2 }}", "{{ (parent_height - parent_width) / 2 }}",
             "{{ parent_height }}", "{{ parent_width }}"]}
