"""What a continent is worth."""


def fair_bonus(territories: int, gateways: int) -> int:
    """Two fifths of an army for each territory to take, and again for each that outsiders can attack.

    This gives four of the regular board's six bonuses, and the other two to within one.
    """
    return (2 * (territories + gateways) + 2) // 5
