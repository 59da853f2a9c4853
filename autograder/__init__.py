"""The instructor's side of labkit. docs/architecture.md explains how the packages fit."""

import sys

# jsonschema, which nbformat uses, takes a second to load this optional checker of web addresses.
# No notebook needs it, and None makes it count as not installed.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
