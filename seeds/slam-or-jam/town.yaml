# The town: its board, street tiles and counters.
include: [town-board.yaml, town-streets.yaml, town-counters.yaml]

colors:
  asphalt: "#85899c"
  kerb: "#f6eedb"
  lawn-dots: "#62b52e"
  lot: "#e4f5c8"
  lot-mown: "#cdeba2"
  lot-line: "#3f8f2f"

icons:
  grease: art/town/grease.svg
  gravel: art/town/gravel.svg
  bumps: art/town/bumps.svg
  manhole: art/town/manhole.svg
