# A small race game, to change into your own. `printgen preview` shows each edit as you save it,
# and `printgen build` makes the PDFs. Lengths are millimetres; text sizes are points.
game: my-game   # names the output folder
title: Gem Trail

# print: {paper: a4}   # or letter; without this line, it is your region's paper

colors:   # put a #colour in quotes, or YAML takes it for a comment
  ink: "#1f2440"
  cream: "#fff8e7"
  gold: "#ffc53d"
  forest: "#2b7a4b"
  sea: "#1c6ba8"
  peak: "#a8436b"

icons:
  gem: art/gem.svg   # write :gem: in any text

styles:   # a text takes these keys with `style`, and its own keys win
  label: {color: ink, align: center, valign: middle}
  heading: {style: label, font: display, min_size: 8, color: cream}

# What is in the box. `front` and `back` name layouts, which are further down.
components:
  cards:
    kind: card
    size: poker   # 63.5 x 88.9
    front: card
    back: card-back
    items: cards.csv   # a card for each row; the Qty column says how many

  gems:
    kind: counter
    shape: circle
    size: 20
    front: gem
    items:   # a short list can stand here
      - {value: 1, color: sea, count: 15}
      - {value: 3, color: peak, count: 5}

  board:
    kind: board
    size: [240, 170]   # a board larger than the paper is split over sheets
    front: board

# A layout is a list of elements, drawn in order. `box` is [x, y, width, height] from the top left.
# "{{ name }}" is the item's value in that column: the heading Rules Text is rules_text.
layouts:
  card:
    - {type: fill, color: ink}
    - type: group   # boxes inside a group are measured from its corner
      box: [3, 3, 57.5, 82.9]
      radius: 3
      children:
        - {type: rect, fill: cream}
        - {type: image, src: "art/{{ land }}.svg", box: [0, 0, 100%, 44], fit: cover}
        - {type: rect, box: [0, 43, 100%, 10], fill: "{{ land }}"}
        - {type: text, text: "{{ name }}", box: [3, 43, 51.5, 10], style: heading, size: 15, color: white}
        - {type: text, text: "{{ rules_text }}", box: [4, 55, 49.5, 17], style: label, size: 10.5, min_size: 7}
        - {type: line, points: [[20, 73.5], [37.5, 73.5]], stroke: "{{ land }}", cap: round}
        - {type: text, text: "{{ flavor }}", box: [3, 74.5, 51.5, 7], style: label, size: 7.5, min_size: 6,
           italic: true, color: "{{ land }}"}
    # `when` draws an element only for some items.
    - {type: use, layout: badge, box: [5, 5, 13, 9], with: {label: "{{ cost }} :gem:"}, when: "{{ cost > 0 }}"}
    - {type: use, layout: badge, box: [40.5, 5, 18, 9], when: "{{ steps > 0 }}",
       with: {label: "{{ steps }} {{ 'step' if steps == 1 else 'steps' }}"}}

  badge:   # an element with no box fills its parent
    - {type: rect, fill: cream, stroke: ink, stroke_width: 0.5, radius: 4.5}
    - {type: text, text: "{{ label }}", style: label, size: 11, bold: true}

  card-back:
    - {type: fill, color: ink}
    - {type: polygon, sides: 12, inner: 0.72, box: [9.75, 15, 44, 44], fill: gold}
    - {type: ellipse, box: [18.25, 23.5, 27, 27], fill: ink}
    - {type: image, src: art/gem.svg, box: [21.75, 28, 20, 20]}
    - {type: text, text: "{{ game.title }}", box: [6, 62, 51.5, 16], style: heading, size: 22}

  gem:
    - {type: fill, color: "{{ color }}"}
    - {type: ellipse, box: [2, 2, 16, 16], fill: cream}
    - {type: image, src: art/gem.svg, box: [6, 3.2, 8, 8]}
    - {type: text, text: "{{ value }}", box: [5, 11, 10, 5.5], style: label, size: 13, bold: true}

  board:
    - {type: image, src: art/island.svg, fit: cover}
    - {type: text, text: "{{ game.title }}", box: [20, 8, 200, 22], style: heading, size: 48,
       outline: ink, outline_width: 1}
    - {type: path, d: "M 36 60 H 204 a 15.5 15.5 0 0 1 0 31 H 36 a 15.5 15.5 0 0 0 0 31 H 204",
       stroke: cream, stroke_width: 1.5, dash: [2, 3], cap: round}
    - type: repeat   # draws its children in each cell of a grid; `index` counts them from 0
      box: [25, 49, 190, 84]
      columns: 7
      rows: 3
      gap: [6, 9]
      children:
        # The middle row runs from right to left.
        - {type: use, layout: space, with: {step: "{{ 21 - index if index // 7 == 1 else index + 1 }}"}}
    - {type: rect, box: [20, 152, 200, 11], fill: cream, stroke: ink, stroke_width: 0.5, radius: 5.5}
    - {type: text, box: [24, 152, 192, 11], style: label, size: 10,
       text: "Each turn, draw up to 3 cards and play one: pay its :gem:, take its steps, then do what it says. **First to the star wins.**"}

  space:
    - {type: ellipse, fill: "{{ 'gold' if step == 21 else 'cream' }}", stroke: ink, stroke_width: 0.7}
    - {type: text, text: "{{ {1: 'Start', 21: '★'}[step] | default(step) }}", style: label, size: 19, bold: true}
