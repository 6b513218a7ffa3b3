# The sheets join down x = 187 and along y = 210, so no small text or round space lies on either line.
layouts:
  board:
    - {type: fill, color: lime, low_ink: hide}
    - type: group
      view: [384, 430]
      let: {heavy: "{{ 0.5 if ink == 'low' else 1.2 }}"}
      children:
        - {type: use, layout: board-town, box: [0, 23, 384, 384]}
        - {type: use, layout: board-rounds, box: [0, 0, 384, 23]}
        - {type: use, layout: board-hazards, box: [0, 407, 384, 23]}
    - {type: rect, when: "{{ ink == 'low' }}", stroke: ink, stroke_width: 0.2}

  board-town:
    - {type: image, src: art/town/neighbourhood.svg, opacity: "{{ 0.45 if ink == 'low' else 1 }}"}
    - {type: use, layout: board-squares, box: [31, 31, 322, 322]}
    - type: repeat
      over: [pink, teal, orange, yellow]
      as: roof
      children:
        - type: group
          rotate: "{{ 90 * index }}"
          children:
            - {type: use, layout: board-start, box: [31.5, 353, 45, 31]}
            - {type: use, layout: board-start, box: [307.5, 353, 45, 31]}
            - {type: use, layout: board-home, box: [1, 352, 31, 31], rotate: "{{ -90 * index }}"}
    - {type: use, layout: board-title, box: [110, 0, 164, 31]}

  board-squares:
    - type: group
      let:
        across: "{{ data.town.squares }}"
        square: "{{ width / across }}"
        lots: "{{ (across - data.town.pool) / 2 }}"
      children:
        - type: repeat
          count: "{{ across * across }}"
          columns: "{{ across }}"
          rows: "{{ across }}"
          children:
            - type: group
              when: "{{ max(abs(index % across - (across - 1) / 2), abs(index // across - (across - 1) / 2)) > data.town.pool / 2 }}"
              children:
                - {type: rect, fill: "{{ 'lot' if index is odd else 'lot-mown' }}", low_ink: hide}
                - {type: image, src: "art/town/lot-{{ index % 11 + 1 }}.svg",
                   box: [1, 1, "{{ width - 2 }}", "{{ height - 2 }}"],
                   flip: "{{ 'horizontal' if (index // 11) is odd else 'none' }}",
                   opacity: "{{ 0.3 if ink == 'low' else 1 }}", low_ink: keep}
                - {type: rect, box: [2.5, 2.5, "{{ width - 5 }}", "{{ height - 5 }}"], radius: 2, stroke: lot-line,
                   stroke_width: 0.35, dash: [1.6, 1.6], low_ink: hide}
                - {type: rect, stroke: ink, stroke_width: "{{ 0.3 if ink == 'low' else 0.5 }}"}
        - type: group
          box: ["{{ lots * square }}", "{{ lots * square }}", "{{ data.town.pool * square }}", "{{ data.town.pool * square }}"]
          view: [138, 138]
          children: [{type: use, layout: board-pool}]
        - {type: rect, box: [-0.4, -0.4, "{{ width + 0.8 }}", "{{ height + 0.8 }}"], stroke: ink, stroke_width: "{{ heavy }}"}

  board-pool:
    - {type: image, src: art/town/pool.svg, opacity: "{{ 0.6 if ink == 'low' else 1 }}"}
    - {type: rect, stroke: ink, stroke_width: "{{ heavy }}"}
    - type: group
      box: [36, 46, 66, 26]
      rotate: -38
      children:
        - {type: text, text: The Pool, box: [0.9, 0.9, 66, 26], font: comic, size: 50, letter_spacing: 0.6, color: ink,
           outline: ink, outline_width: 0.8, align: center, valign: middle, low_ink: hide}
        - {type: text, text: The Pool, font: comic, size: 50, letter_spacing: 0.6, color: pink,
           outline: ink, outline_width: 0.8, align: center, valign: middle}
    - type: group
      box: [3.5, 3.5, 30.5, 26.8]
      view: [33, 29]
      rotate: -4
      children:
        - {type: rect, box: [1, 1, 33, 29], fill: ink, radius: 1, low_ink: hide}
        - {type: rect, fill: white, radius: 1}
        - {type: rect, box: [0, 0, 33, 7.5], fill: yellow, stroke: ink, stroke_width: 0.5, radius: 1}
        - {type: rect, stroke: ink, stroke_width: 0.8, radius: 1}
        - {type: text, text: Run bonus, box: [0, 0, 33, 7.5], font: comic, size: 16, letter_spacing: 0.3, color: ink,
           align: center, valign: middle}
        - type: repeat
          over: "{{ data.run_bonus }}"
          box: [3, 8.3, 27, 20]
          rows: "{{ data.run_bonus | length }}"
          columns: 1
          children:
            - {type: text, text: "{{ each.tricks }} tricks", size: 10.5, min_size: 8, color: ink, valign: middle}
            - {type: text, text: "**+{{ each.points }}**", size: 11, min_size: 8, color: ink, align: right, valign: middle}

  # A street as wide as a tile's, coming in from the bottom: one lane to start by and one to go home by.
  board-start:
    - {type: rect, box: [12, 0, 21, 31], fill: asphalt}
    - {type: use, layout: kerb, with: {edge: M12 0V31M33 0V31}}
    - {type: path, d: M22.5 0V2.5M22.5 6.5v5M22.5 15.5v5M22.5 24.5v5, stroke: white, stroke_width: 1, low_ink: hide}
    - {type: use, layout: board-lane, box: [14.7, 11.6, 25, 6.8], rotate: -90, with: {word: Start, paint: yellow}}
    - {type: use, layout: board-lane, box: [5.3, 11.6, 25, 6.8], rotate: 90, with: {word: Home, paint: white}}

  board-lane:
    - {type: path, d: M0 0.2H20.5L25 3.4L20.5 6.6H0L2 3.4Z, fill: "{{ paint }}", stroke: ink, stroke_width: 0.5, join: round}
    - {type: text, text: "{{ word }}", box: [2, 0, 20, 6.8], font: comic, size: 15, letter_spacing: 0.3, color: ink,
       align: center, valign: middle}

  board-home:
    - {type: image, src: art/town/home.svg, box: [1.5, 0, 28, 28], recolor: {"#ff3d8b": "{{ roof }}"}}
    - {type: use, layout: street-sign, box: [5.5, 21.8, 20, 7.4], with: {words: Home, plate: "{{ roof }}"}}

  board-title:
    - {type: rect, box: [0, 0, 164, 30.4], fill: pink, stroke: ink, stroke_width: 1, low_ink: hide}
    - {type: image, src: art/town/title-banner.svg, box: [0, 0, 164, 30.4], fit: stretch, low_ink: hide}
    - {type: image, src: art/logo-wide.svg, box: [10, 0.6, 144, 29.4]}

  board-rounds:
    - {type: rect, fill: yellow, low_ink: hide}
    - {type: line, points: [[0, 23], [384, 23]], stroke: ink, stroke_width: "{{ heavy }}"}
    - {type: text, text: Round, box: [3, 6, 17, 11], rotate: -8, font: comic, size: 18, color: ink, align: center, valign: middle}
    - {type: line, points: [[30, 11.8], [345, 11.8]], stroke: ink, stroke_width: 2, low_ink: hide}
    - type: repeat
      count: "{{ data.rounds }}"
      columns: "{{ data.rounds }}"
      box: [21, 4, 332, 15.7]
      children:
        - type: group
          view: [16, 16]
          children:
            - {type: ellipse, fill: "{{ 'pink' if index + 1 == data.rounds else 'teal' if index % 5 == 4 else 'white' }}",
               stroke: ink, stroke_width: "{{ heavy * 0.6 }}"}
            - {type: text, text: "{{ index + 1 }}", box: [0, 0, 15.4, 16], font: comic, size: 25, color: ink,
               align: center, valign: middle}
    - {type: image, src: art/town/dinner.svg, box: [358.5, -0.5, 18, 18]}
    - {type: text, text: Dinner!, box: [355, 13.8, 25, 7.5], font: comic, size: 17, color: ink, align: center, valign: middle}

  # The heading stands on the seam, with half of the hazards on each side of it.
  board-hazards:
    - {type: rect, fill: ink, low_ink: hide}
    - {type: line, points: [[0, 0], [384, 0]], stroke: ink, stroke_width: "{{ heavy }}"}
    - {type: text, text: "Road\nhazards", box: [170, 0.8, 44, 20], rotate: -4, font: comic, size: 26, line_height: 0.86,
       letter_spacing: 0.4, color: yellow, align: center, valign: middle}
    - type: group
      let:
        half: "{{ (data.hazards | length + 1) // 2 }}"
        pitch: "{{ 167 / half }}"
      children:
        - type: repeat
          over: "{{ data.hazards }}"
          as: danger
          children:
            - type: use
              layout: board-hazard
              box: ["{{ 4 + pitch * index + (44.5 if index >= half else 0) }}", 2, "{{ pitch - 2.5 }}", 18]
              view: [81, 18]

  board-hazard:
    - {type: rect, fill: white, radius: 2}
    - {type: image, src: "art/town/{{ danger.id }}.svg", box: [1.5, 0.5, 17, 17]}
    - {type: text, text: "{{ danger.name }}", box: [20, 1, 36, 8.6], font: comic, size: 18, min_size: 10,
       letter_spacing: 0.2, color: ink, valign: middle, wrap: false}
    - {type: rect, box: [56.5, 1.8, 22.7, 7], fill: yellow, stroke: ink, stroke_width: 0.4, radius: 1.2}
    - {type: text, text: ":{{ danger.test }}: **{{ danger.test | title }}**", box: [57, 1.8, 21.7, 7], size: 12.5, min_size: 8,
       color: ink, align: center, valign: middle, wrap: false}
    - type: text
      text: >-
        Fail: {{ [
        ':slam: **' ~ danger.slams ~ (' slams**' if danger.slams > 1 else ' slam**') if danger.slams else '',
        ':crack: **' ~ danger.cracks ~ (' cracks**' if danger.cracks > 1 else ' crack**') if danger.cracks else '',
        ':miss: **miss ' ~ danger.missed_turns ~ (' turns**' if danger.missed_turns > 1 else ' turn**') if danger.missed_turns else ''
        ] | select | join(' and ') }}
      box: [20, 9.8, 59, 7]
      size: 11.5
      min_size: 8
      color: ink
      valign: middle
      wrap: false
