"""Job attributes that a later HTCondor drops, as patterns that Python and ClassAds' regexp() read alike."""

# Names are case-blind, but a lower-case "toe" by itself is as likely a user, a folder or a host.
TOE = "(?<![A-Za-z0-9_/-])(?:ToE|(?i:toe[.](?:how(?:code)?|who|when|exit[a-z]+)))(?![A-Za-z0-9_/@-])"
