"""Colours as people with each kind of colour vision see them (Machado, Oliveira and Fernandes, 2009)."""

import numpy as np

VISIONS = {
    "normal": np.eye(3),
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
_TO_XYZ = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]]


def seen(rgb, vision):
    """Linear RGB from 0 to 1, for sRGB from 0 to 255."""
    shares = np.asarray(rgb) / 255
    linear = np.where(shares < 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return (linear @ np.transpose(VISIONS[vision])).clip(0, 1)


def difference(one, other, vision):
    """The CIE76 distance between two "#rrggbb" colours."""
    colours = [list(bytes.fromhex(colour[1:])) for colour in (one, other)]
    x, y, z = np.subtract(*np.cbrt(seen(colours, vision) @ np.transpose(_TO_XYZ)))
    return float(np.linalg.norm([116 * y, 500 * (x - y), 200 * (y - z)]))
