"""Games to Faces: layouts, text, fonts, art and ink modes."""
