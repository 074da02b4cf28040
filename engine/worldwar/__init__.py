"""The world war of six powers, with the Nuclear Bomb."""
