"""A board's names that cutting a line into words would lose: `B12`, `Rep. of Chad`, `End`."""

import re
from collections.abc import Iterator

from engine.core.board_names import BoardNames, Mention
from engine.core.lexicon import words_of
from engine.language.glossary import Glossary
from engine.language.tokenizing import Token, tokens_in

_NUMBERED = re.compile(r"(?<![^\W_])([^\W\d_]+)( ?)(\d+)(?![^\W_])")


def tokens_with_names(glossary: Glossary, line: str) -> list[Token]:
    """Such a name is one token of the sort `name`, whose text is the name in angle brackets."""
    names = glossary.board_names
    if names is None:
        return list(tokens_in(line))
    mentions = list(names.mentions(line))
    found = {
        each.start: Token("name", f"<{each.name}>", each.start, each.end)
        for each in mentions
        if _needs_token(glossary, line, each)
    }
    for token in _numbered(glossary, names, line):
        if not any(each.start < token.end and token.start < each.end for each in mentions):
            found[token.start] = token
    masked = line
    for token in found.values():
        masked = masked[: token.start] + "q" * (token.end - token.start) + masked[token.end :]
    return [
        token._replace(text=line[token.start : token.end])
        if token.sort == "bracket"
        else found.get(token.start, token)
        for token in tokens_in(masked)
    ]


def _needs_token(glossary: Glossary, line: str, mention: Mention) -> bool:
    """An English word is the name if it is in quotes, or has the name's capital in mid-sentence."""
    words = words_of(mention.name)
    if mention.is_quoted or "&" in line[mention.start : mention.end]:
        return True
    if words in glossary.doubles:
        is_inside = line[: mention.start].rstrip()[-1:] not in ("", ".", "!", "?", ":", ";")
        has_capital = mention.name[0].isupper() and mention.name != "I"
        return is_inside and has_capital and line[mention.start : mention.end] == mention.name
    as_cut = [(token.sort, token.text) for token in tokens_in(mention.name)]
    return as_cut != [("word", word) for word in words] or words not in glossary.phrases


def _numbered(glossary: Glossary, names: BoardNames, line: str) -> Iterator[Token]:
    """`Cap 47` is Capitol 47. A `B99` that isn't on the board must not pass for something else."""
    for found in _NUMBERED.finditer(line):
        stem = "".join(words_of(found[1]))
        is_word = (stem,) in glossary.phrases
        if is_word and (found[2] or stem not in names.stems or stem == "x"):
            continue
        sure = names.surely(found[0])
        if sure and sure.names[0].endswith(found[3]):
            yield Token("name", f"<{sure.names[0]}>", *found.span())
        elif stem in names.stems:
            yield Token("odd", found[0], *found.span())
