# Trading cards from a table. No part of the card has a fixed height: the panel fits its words, and the art
# takes what is left. Add a row to cards.csv, and a picture to art/.
game: trading-card
title: Wildermoor

fonts:
  body:   # a font named body replaces the built-in one
    regular: fonts/Alegreya-Medium.woff2
    italic: fonts/Alegreya-MediumItalic.woff2
    bold: fonts/Alegreya-ExtraBold.woff2

colors:
  night: "#231a33"
  paper: "#fbf3df"
  gold: "#e9bd5c"
  ember: "#a5321f"   # the Element column names one of these three
  tide: "#1b5691"
  grove: "#22633f"

icons:   # :ember: prints one in any text
  ember: icons/ember.svg
  tide: icons/tide.svg
  grove: icons/grove.svg
  burst: icons/attack.svg
  shield: icons/health.svg

styles:
  name: {size: 13, min_size: 11, bold: true, color: paper, wrap: false}
  kind: {size: 8, bold: true, color: paper, letter_spacing: 0.15}
  rules: {size: 10, min_size: 7.5, line_height: 1.08, paragraph_gap: 1, color: night}
  flavor: {style: rules, size: 8.5, min_size: 7, italic: true, color: "#6b5a52"}
  small: {size: 6.5, color: gold, letter_spacing: 0.1}
  attack: {on_icon: burst, font: display, size: 24, color: night}   # [3]{attack} writes a 3 on the icon
  health: {style: attack, on_icon: shield}
  skill: {bold: true}
  hot: {bold: true, color: ember}
  cold: {bold: true, color: tide}
  green: {bold: true, color: grove}

# These words take their style wherever they print, so the table needs no markup.
keywords: {Flying: skill, Guard: skill, Swift: skill, Burn: hot, Chill: cold, Regrow: green}

components:
  cards: {size: poker, radius: 3, front: card, back: card-back, items: cards.csv}

layouts:
  card:
    - {type: fill, color: night}
    - type: stack   # a column, in which each child is as high as its content
      box: [2.5, 2.5, 58.5, 80.5]
      padding: 1.5
      gap: 1.1
      background: [{type: rect, fill: "{{ element }}", stroke: gold, radius: 2}]
      children:
        - type: stack
          direction: row
          align: center
          children:
            - {type: text, text: "{{ name }}", style: name, grow: 1}   # it grows, and pushes the cost to the right
            - type: repeat
              over: "{{ cost.split() }}"
              children: [{type: image, src: "icons/{{ each }}.svg", height: 5}]
        - {type: stack, grow: 1, height: 22, padding: 0.3, background: [{type: rect, fill: gold}],   # 22 or more
           children: [{type: image, src: "art/{{ art }}.svg", focus: [50%, 40%], grow: 1}]}
        - {type: text, text: "{{ type | upper }}", style: kind}
        - type: stack
          padding: [2, 2, 4, 2]
          gap: 1.2
          background: [{type: rect, fill: paper, radius: 1}]
          children:
            - {type: text, text: "{{ rules }}", style: rules}
            - {type: text, text: "{{ flavor }}", style: flavor}   # a blank takes no room
    - {type: text, text: "{{ game.title }} · {{ item_place }}/{{ item_total }}", box: [4, 83.7, 36, 3], style: small}
    - {type: text, text: "[{{ attack }}]{attack}[{{ health }}]{health}", box: [41.5, 78, 19, 11],
       when: "{{ health != '' }}"}

  card-back:
    - {type: fill, color: night}
    - {type: image, src: art/back.svg, box: [4, 4, 55.5, 80.9]}
    - {type: text, text: "{{ game.title | upper }}", box: [9.25, 21.95, 45, 45], arc: top, size: 15, min_size: 8,
       bold: true, letter_spacing: 0.6, color: gold}
