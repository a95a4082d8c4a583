---
argument_specs:
  main:
    short_description: The last steps of bundle.yml, which fetch the hosts' files and write the bundle
    options:
      medic_bundle_jobs:
        description: Jobs whose ads the bundle holds, beside those that findings name. `12.0`, a cluster such as `12`,
          or `ap1:12.0` for one access point. In YAML they need quotes.
        type: list
        elements: str
        default: []
      medic_bundle_anonymize:
        description: Replace the names of hosts, domains and users, and IP addresses, for a public mailing list.
        type: bool
        default: false
      medic_bundle_max_mb:
        description: The largest size of the bundle, in MiB. Files that do not fit are listed in its manifest.
        type: int
        default: 20
      medic_bundle_log_kb:
        description: How much of the end of each daemon log the bundle holds, in KiB.
        type: int
        default: 256
