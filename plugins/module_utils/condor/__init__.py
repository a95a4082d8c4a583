"""How to talk to HTCondor."""
