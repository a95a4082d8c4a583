"""Commands, deadlines, accounts and files. Nothing here knows of HTCondor."""
