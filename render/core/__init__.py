"""What every board is drawn with: palette planes, sprites, text, arrows, panels and zoom."""
