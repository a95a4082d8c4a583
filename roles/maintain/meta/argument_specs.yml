---
argument_specs:
  main:
    short_description: Close the play's nodes and wait until they are empty, or test and reopen them
    options:
      medic_tasks:
        description: For `maintain.yml`, a file of Ansible tasks. They run as root on each node, once it is empty.
        type: path
      medic_campaign:
        description: A name for this round of work, required with `medic_tasks`. A node that has finished it is not done again.
        type: str
      medic_needed:
        description: A command, as a list, that exits 0 on a node that needs the tasks. It runs as root, also with
          `--check`. Other nodes are never closed.
        type: raw
      medic_max_closed:
        description: The most execute nodes of a pool that are out of service at once, as a number or a share. One always may be.
        type: raw
        default: 10%
      medic_wait:
        description: Seconds that a run waits for jobs to end. No tasks begin later, and nodes that are not empty by then
          stay closed for the next run.
        type: int
        default: 3600
      medic_node_state:
        description: For `maintain.yml` without tasks, and for its role. Opening tests the node first.
        type: str
        choices: [closed, open]
      medic_reason:
        description: Why a node is closed. It goes into the node's ad, which every user can read.
        type: str
