from verifier.entrypoint import entrypoint  # noqa: F401
