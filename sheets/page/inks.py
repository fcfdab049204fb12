"""The colours that are not a word's."""

BLACK = "#000000"
WHITE = "#ffffff"
GREY = "#555555"
RULE = "#bbbbbb"
TINT = "#f5f5f5"
DIE = "#222222"
