from importlib.util import find_spec

# OpenSpiel has no wheels for some systems.
collect_ignore = [] if find_spec("pyspiel") else ["test_against_openspiel.py"]
