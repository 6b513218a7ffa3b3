# Skater cards and markers. A skater's id names their colour, portrait and icon.
layouts:
  skater-card:
    - {type: use, layout: card-panel, with: {inside: skater-poster}}

  skater-poster:
    - {type: use, layout: sunburst, with: {ground: "{{ id }}", dots: yellow}}
    - {type: use, layout: checks, box: [-6, 58, 72, 8], rotate: -8}
    - {type: use, layout: drawing, box: [-3.4, 9.4, 48, 66.8], with: {file: "skaters/{{ id }}"}}
    - {type: use, layout: tape, box: [23, 2.4, 33, 10.4], rotate: -3, with: {words: "{{ name }}"}}
    - type: repeat
      over: "{{ data.scores }}"
      as: score
      box: [41, 15, 14.6, 58]
      rows: "{{ data.scores | length }}"
      gap: 1.8
      children:
        - {type: use, layout: score-sticker, rotate: "{{ 2 if index is odd else -2 }}"}
    - {type: use, layout: torn-paper, box: [0, 75, 100%, 8]}
    - {type: text, text: "Two dice at or under your score pass.", box: [2, 77.6, 53.5, 4.4], size: 8, color: ink,
       align: center, valign: middle}

  score-sticker:
    - {type: rect, box: [0.6, 0.7, 100%, 100%], radius: 1.2, fill: ink, low_ink: hide}
    - {type: rect, radius: 1.2, fill: paper, stroke: ink, stroke_width: 0.45}
    - {type: image, src: "art/icons/{{ score }}.svg", box: [0.9, 1.6, 6, 6]}
    - {type: text, text: "{{ item[score] }}", box: [7, 0.4, 7, 8.6], font: poster, size: 21, min_size: 10, color: ink,
       align: center, valign: middle, wrap: false}
    - {type: text, text: "{{ score }}", box: [0.5, 8.2, 13.6, 4.6], font: comic, size: 11, min_size: 8, color: ink,
       align: center, valign: middle, wrap: false, letter_spacing: 0.2}

  skater-card-back:
    - {type: use, layout: card-panel, with: {inside: skater-badge}}

  skater-badge:
    - {type: use, layout: back-ground, with: {ground: "{{ id }}", dots: ink}}
    - {type: polygon, sides: 16, inner: 0.84, box: [4.75, 14.5, 48, 48], fill: paper, stroke: ink, stroke_width: 0.7, join: round}
    - {type: use, layout: drawing, box: [11.75, 20, 34, 34], with: {file: "icons/{{ id }}"}}
    - {type: use, layout: tape, box: [10.75, 55, 36, 11], rotate: -8, with: {words: "{{ name }}"}}

  skater-marker:
    - {type: fill, color: "{{ id }}"}
    - {type: use, layout: sunburst, with: {ground: "{{ id }}", dots: yellow}}
    - type: group
      clip: true
      box: [0, 0, 100%, 30]
      children:
        - {type: use, layout: drawing, box: [-4.5, 1.4, 34, 47.3], with: {file: "skaters/{{ id }}"}}
    - {type: rect, box: [0, 27.4, 100%, 8.6], fill: ink}
    - {type: text, text: "{{ name }}", box: [3, 27.8, 19, 6], font: comic, size: 14, min_size: 8, color: paper,
       align: center, valign: middle, wrap: false, letter_spacing: 0.2}

  skater-marker-base:
    - {type: fill, color: "{{ id }}", low_ink: hide}
    - {type: use, layout: checks, box: [0, "{{ height / 2 - 2.5 }}", 100%, 5]}
