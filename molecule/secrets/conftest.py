from verifier.entrypoint import ce, entrypoint  # noqa: F401
