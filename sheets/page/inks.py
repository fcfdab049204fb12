"""The colours that are not a word's."""

BLACK, WHITE, GREY, RULE, TINT = "#000000", "#ffffff", "#555555", "#bbbbbb", "#f5f5f5"
DIE = "#222222"
