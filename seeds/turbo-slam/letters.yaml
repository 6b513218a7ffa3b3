# Letter cards. A bar under a letter shows which way is up, so N is never Z, nor M a W.
layouts:
  letter-front:
    - {type: use, layout: letter-card, with: {shown: "{{ letter }}", hidden: "{{ reverse }}"}}

  letter-back:
    - {type: use, layout: letter-card, with: {shown: "{{ reverse }}", hidden: "{{ letter }}"}}

  letter-card:
    - {type: fill, color: navy, low_ink: hide}
    - type: group
      view: [63.5, 88.9]
      children:
        - {type: use, layout: letter-face, with: {panel: M12.5 4H59.5V64.9L51 69.9V84.9H4V24L12.5 19Z}}
        - {type: use, layout: letter-corner}
        - {type: use, layout: letter-corner, rotate: 180}

  # `shown` on the path `panel`. Vowels are yellow, so that they are quick to find.
  letter-face:
    - type: group
      let: {vowel: "{{ shown in ['A', 'E', 'I', 'O', 'U'] }}"}
      children:
        - {type: path, d: "{{ panel }}", fill: "{{ 'cyan' if not shown else 'yellow' if vowel else 'white' }}", low_ink: hide}
        - type: group
          clip: "{{ panel }}"
          children:
            - {type: use, layout: letter-stripes}
            - {type: use, layout: letter-stripes, rotate: 180}
        - {type: path, d: "{{ panel }}", stroke: navy, stroke_width: 0.4, when: "{{ ink == 'low' }}"}
        - type: group
          when: "{{ shown | length > 0 }}"
          children:
            - {type: text, text: "{{ shown }}", box: [6.3, 11.3, 53.5, 64], font: poster, size: 156, min_size: 40, wrap: false,
               color: "{{ 'white' if vowel else 'cyan' }}", align: center, valign: middle, low_ink: hide}
            - {type: text, text: "{{ shown }}", box: [5, 10, 53.5, 64], font: poster, size: 156, min_size: 40, wrap: false,
               color: navy, align: center, valign: middle}
            - {type: path, d: M15.5 65.6H49L46.6 70.6H13.1Z, fill: "{{ 'navy' if ink == 'low' else 'flame' }}", low_ink: keep}
        - type: group
          when: "{{ not shown }}"
          children:
            - {type: polygon, box: [6.75, 15, 50, 50], sides: 12, inner: 0.74, fill: white, stroke: navy, stroke_width: 1, join: round}
            - {type: image, src: art/bolt.svg, box: [16.75, 18, 30, 45]}
            - {type: text, text: Any letter, box: [10, 65.5, 40, 7], font: poster, size: 15, color: navy, align: center, valign: middle}

  letter-stripes:
    - {type: path, d: M34 4h6L60 15.8v3.5Z, fill: flame}
    - {type: path, d: M43 4h4L60 11.7V14Z, fill: "{{ 'white' if vowel or not shown else 'cyan' }}"}
    - {type: path, d: M50 4h2L60 8.7v1.2Z, fill: navy}

  letter-corner:
    - {type: use, layout: letter-index, box: [3, 2.4, 7, 9], with: {mark: "{{ shown }}", points: 20, plain: white}}
    - {type: use, layout: letter-index, box: [3, 11.4, 7, 6.5], with: {mark: "{{ hidden }}", points: 14, plain: cyan}}

  letter-index:
    - type: group
      let:
        paint: "{{ 'navy' if ink == 'low' else 'yellow' if mark in ['A', 'E', 'I', 'O', 'U'] else plain }}"
        cap: "{{ points * 0.254 }}"
      low_ink: keep
      children:
        - {type: text, when: "{{ mark | length > 0 }}", text: "{{ mark }}", box: [-0.3, 0, 9, "{{ height - 0.5 }}"], font: poster,
           size: "{{ points }}", min_size: 8, color: "{{ paint }}", valign: middle, wrap: false}
        - type: rect
          when: "{{ mark in ['N', 'Z', 'M', 'W', 'I', 'H', 'C', 'U', 'E'] }}"
          box: [0.1, "{{ (height - 0.5) / 2 + cap * 0.61 }}", "{{ cap * (1.02 if mark in ['M', 'W'] else 0.84) }}", "{{ cap * 0.13 }}"]
          fill: "{{ paint }}"
        - {type: path, when: "{{ not mark }}", d: M9 1h9l-5.5 10H19L4 29l3.5-13H1.5Z, view: [20, 30],
           box: [0, 0.6, "{{ cap }}", "{{ height - 1.2 }}"], fill: "{{ paint }}"}
