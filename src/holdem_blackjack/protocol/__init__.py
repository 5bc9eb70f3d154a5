"""Everything that travels between a client and the server, declared once.

The browser's types, the JSON Schema and the manual's tables are generated from these structs and
the docstrings under their fields. After a change, run `python -m scripts.protocol`.
"""
