# The look of Slam or Jam: a late-1980s skate zine.
include: [town.yaml]

colors:
  ink: "#141414"
  paper: "#ffffff"
  pink: "#ff3d8b"
  yellow: "#ffd920"
  teal: "#12c2c9"
  lime: "#8fd93a"
  orange: "#ff7a1a"
  box: "#ff3d8b"

icons:
  slam: art/icons/slam.svg
  crack: art/icons/crack.svg
  miss: art/icons/miss.svg
  jam: art/icons/jam.svg
  style: art/icons/style.svg
  board: art/icons/board.svg
  guts: art/icons/guts.svg
  charm: art/icons/charm.svg
