---
argument_specs:
  main:
    short_description: The steps of why.yml, which explains one job or one machine
    options:
      medic_job:
        description: The job to explain. `12.0`, a cluster such as `12`, `ap1:12.0`, or a GlobalJobId. In YAML it needs
          quotes.
        type: str
      medic_machine:
        description: The machine to explain, by its name in the inventory or in the pool.
        type: str
      medic_compare:
        description: With `medic_machine`, list what differs from this other host, or from the machine's `peers`.
        type: str
