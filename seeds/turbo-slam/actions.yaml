# Action cards. Each kind has its own colour, shape and picture; art/<id>.svg shows who gives cards to whom.
layouts:
  action:
    - {type: fill, color: navy, low_ink: hide}
    - type: group
      view: [63.5, 88.9]
      let:
        cards: "**{{ amount }} {{ 'card' if amount == 1 else 'cards' }}**"
        # `fans` are where the moving cards are drawn, as x, y, tilt and width; `tags` are x and words.
        kinds:
          hyper-slam:
            ground: yellow
            rule: "Give **each opponent** {{ cards }} of your choice."
            fans: [[17.8, 25, -32, 4.4], [28, 22.6, 0, 4.4], [38.2, 25, 32, 4.4]]
            tags: [[28, You]]
          mega-slam:
            ground: cyan
            rule: "**Discard** {{ cards }} of your choice."
            fans: [[27, 10, 0, 8]]
            tags: [[11.5, You], [45, Discard]]
          slam-dunk:
            ground: flame
            rule: "Name **one opponent**. Give them {{ cards }} of your choice."
            fans: [[21, 9, -16, 8]]
            tags: [[11.5, You], [45, Rival]]
          you-got-slammed:
            ground: navy
            rule: "Name an opponent. They pick {{ cards }} to **give to you**."
            fans: [[31.5, 10, 4, 8]]
            tags: [[11.5, You], [45, Rival]]
        kind: "{{ kinds[id] }}"
      children:
        - type: group
          box: [3, 21, 57.5, 51]
          clip: M0 2L57.5 0V51H0Z
          low_ink: hide
          children:
            - {type: rect, fill: "{{ kind.ground }}"}
            - {type: image, src: art/streaks.svg, fit: cover, opacity: 0.35}
        - {type: use, layout: action-shape, box: [7.75, 22.7, 48, 48], with: {paint: "{{ 'yellow' if kind.ground == 'navy' else 'white' }}"}}
        - {type: use, layout: action-picture, box: [3.75, 23, 56, 46]}
        - {type: use, layout: action-shape, box: [3, 3.5, 17, 17], with: {paint: "{{ 'yellow' if kind.ground == 'navy' else kind.ground }}"}}
        - {type: text, text: "{{ amount }}", box: [5.5, "{{ 4.3 if id == 'you-got-slammed' else 6 }}", 12, 12], font: poster, size: 24,
           min_size: 12, color: navy, align: center, valign: middle}
        - {type: text, text: "{{ name }}", box: [21.5, 3, 39, 17], font: poster, size: 23, min_size: 12, line_height: 0.9,
           color: white, valign: middle}
        - {type: polygon, points: [[3, 72], [60.5, 72], [60.5, 82.4], [57, 85.9], [3, 85.9]], fill: white, stroke: navy}
        - {type: text, text: "{{ kind.rule }}", box: [5, 72.5, 53.5, 12.6], size: 10.5, min_size: 8, line_height: 1.12, color: navy,
           align: center, valign: middle}

  extra-action:
    - {type: use, layout: action}
    - type: group
      view: [63.5, 88.9]
      low_ink: keep
      children:
        - {type: ellipse, box: [56.3, 18.6, 4.2, 4.2], fill: white, stroke: navy, stroke_width: 0.5}
        - {type: path, d: M57.2 20.7h2.4M58.4 19.5v2.4, stroke: navy, stroke_width: 0.7}

  action-shape:
    - type: group
      view: [20, 20]
      children:
        - {type: polygon, when: "{{ id == 'hyper-slam' }}", sides: 10, inner: 0.68, fill: "{{ paint }}", stroke: navy, stroke_width: 0.35}
        - {type: polygon, when: "{{ id == 'mega-slam' }}", sides: 4, fill: "{{ paint }}", stroke: navy, stroke_width: 0.35}
        - {type: ellipse, when: "{{ id == 'slam-dunk' }}", box: [0.8, 0.8, 18.4, 18.4], fill: "{{ paint }}", stroke: navy, stroke_width: 0.35}
        - {type: polygon, when: "{{ id == 'you-got-slammed' }}", points: [[0, 1.5], [20, 1.5], [10, 19.8]], fill: "{{ paint }}",
           stroke: navy, stroke_width: 0.35}

  action-picture:
    - {type: image, src: "art/{{ id }}.svg"}
    - type: repeat
      over: "{{ kind.fans }}"
      as: fan
      children:
        - type: repeat
          count: "{{ amount }}"
          children:
            # Twice a card's height, so that it turns about a point below the card.
            - type: group
              box: ["{{ fan[0] - fan[3] / 2 - sin(fan[2]) * fan[3] * 1.3 }}", "{{ fan[1] + (cos(fan[2]) * 1.3 - 2) * fan[3] }}",
                    "{{ fan[3] }}", "{{ fan[3] * 4 }}"]
              rotate: "{{ fan[2] + (index - (amount - 1) / 2) * 17 }}"
              view: [8, 32]
              children:
                - {type: rect, box: [0, 0, 8, 11.2], radius: 0.9, fill: white, stroke: navy, stroke_width: 0.8}
                - {type: path, box: [2, 2.4, 4, 6.4], d: M9 1h9l-5.5 10H19L4 29l3.5-13H1.5Z, view: [20, 30], fill: flame}
    - type: repeat
      over: "{{ kind.tags }}"
      as: tag
      children:
        - type: group
          box: ["{{ tag[0] - 3 - tag[1] | length }}", 41.6, "{{ 6 + 2 * tag[1] | length }}", 4.6]
          children:
            - {type: polygon, points: [[1, 0], ["{{ width }}", 0], ["{{ width - 1 }}", 4.6], [0, 4.6]], fill: navy, stroke: white}
            - {type: text, text: "{{ tag[1] }}", font: poster, size: 9, color: white, align: center, valign: middle}

  action-back:
    - {type: fill, color: navy, low_ink: hide}
    - type: group
      view: [63.5, 88.9]
      children:
        - type: group
          box: [5, 5, 53.5, 78.9]
          clip: true
          radius: 2
          children:
            - {type: rect, fill: flame, low_ink: hide}
            - {type: image, src: art/streaks.svg, fit: cover, recolor: {"#ffffff": yellow}, low_ink: hide}
            - {type: polygon, points: [[0, 25], [53.5, 13.6], [53.5, 53.9], [0, 65.3]], fill: navy, low_ink: hide}
        - {type: image, src: art/logo.svg, box: [4.75, 27, 54, 27], rotate: -12}
        - {type: text, text: Action, box: [14.5, 53.5, 40, 7], rotate: -12, font: poster, size: 14, letter_spacing: 1.4, color: cyan,
           align: center, valign: middle}
