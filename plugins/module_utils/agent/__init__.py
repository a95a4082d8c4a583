"""The node agent: the audit's own probes and checks, run by HTCondor as a cron job."""
