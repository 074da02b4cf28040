"""Resigning is for good, so only a plain declaration is obeyed unasked. `I want to resign` may be a sigh."""

import re

from engine.core.lexicon import words_of

_DECLARATION = re.compile(
    r"(?:(?:ok|okay|well|gg|good game|well played|sorry|so|then|please|thanks|all|everyone"
    r"|i give up|i quit|and) )*"
    r"(?:resign|(?:i|we) (?:hereby |now |formally )*(?:resign|concede|surrender|forfeit"
    r"|(?:quit|leave|abandon)(?= th)))"
    r"(?: (?:from )?(?:the|this) game)?"
    r"(?: (?:now|please|gg|good game|well played|thanks|thank you|sorry|all|everyone|i give up))*"
)


def is_plain_resignation(sentence: str) -> bool:
    return bool(_DECLARATION.fullmatch(" ".join(words_of(sentence))))
