"""All conversion and checking of arguments.

One rule: a metric gets clean arrays, or its caller gets a ValueError that names the argument,
the cause and the way out. Nothing here writes to what the caller passed.
"""
