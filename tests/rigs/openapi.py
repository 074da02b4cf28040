"""Validates requests against Discord's OpenAPI description, when DISCORD_OPENAPI names a copy."""

import functools
import json
import os
import re
from pathlib import Path

import jsonschema

VARIABLE = "DISCORD_OPENAPI"
_BASE = jsonschema.Draft202012Validator


def configured_path():
    return os.environ.get(VARIABLE) or None


def problems(method, path, body):
    """What the description finds wrong with a request; nothing when there is no description."""
    file = configured_path()
    return _description(file).problems(method, path, json.dumps(body)) if file else []


def _union(keyword):
    """Try only the branches that an object's `type` allows: faster, and the error names the field."""

    def validate(validator, branches, instance, schema):
        if isinstance(instance, dict) and "type" in instance:
            kind = instance["type"]
            fitting = [b for b in branches if kind in _allowed_types(b, otherwise=[kind])]
            if len(fitting) == 1:
                return validator.descend(instance, fitting[0])
        return _BASE.VALIDATORS[keyword](validator, branches, instance, schema)

    return validate


def _allowed_types(branch, otherwise):
    return branch.get("properties", {}).get("type", {}).get("enum", otherwise)


_Validator = jsonschema.validators.extend(_BASE, {word: _union(word) for word in ("oneOf", "anyOf")})


class _Description:
    def __init__(self, document):
        self._paths = document["paths"]
        self._schemas = document.get("components", {}).get("schemas", {})
        # Discord takes ids as numbers too, and discord.py sends some that way.
        self._inlined = {"SnowflakeType": {"type": ["string", "integer"], "pattern": "^(0|[1-9][0-9]*)$"}}
        self._templates = [
            (re.compile(re.sub(r"\{\w+\}", "[^/]+", template)), template)
            for template in sorted(self._paths, key=lambda template: template.count("{"))
        ]
        self._validator = functools.cache(self._compile)
        self.problems = functools.lru_cache(256)(self._problems)

    def _problems(self, method, path, text):
        verb = method.lower()
        for pattern, template in self._templates:
            if verb in self._paths[template] and pattern.fullmatch(path):
                validator, body = self._validator(verb, template), json.loads(text)
                if validator is None or body is None:
                    return []
                errors = (jsonschema.exceptions.best_match([e]) for e in validator.iter_errors(body))
                return [f"OpenAPI: {error.json_path}: {error.message[-200:]}" for error in errors]
        return ["OpenAPI: no such route"]

    def _compile(self, verb, template):
        content = self._paths[template][verb].get("requestBody", {}).get("content", {})
        media = content.get("application/json")
        return media and _Validator(self._inline(media["schema"]))

    def _inline(self, node):
        """Replace references by their targets, since resolving them is most of a validation's cost."""
        if isinstance(node, list):
            return [self._inline(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" not in node:
            return {key: self._inline(value) for key, value in node.items()}
        name = node["$ref"].rpartition("/")[2]
        if name not in self._inlined:
            self._inlined[name] = {}  # filled in place, so that a schema may contain itself
            self._inlined[name].update(self._inline(self._schemas[name]))
        return self._inlined[name]


@functools.cache
def _description(file):
    return _Description(json.loads(Path(file).read_bytes()))
