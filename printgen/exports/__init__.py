"""A game as pictures, as a Tabletop Simulator object, or as outlines for a cutting machine."""
