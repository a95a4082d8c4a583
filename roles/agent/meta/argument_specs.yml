---
argument_specs:
  main:
    short_description: Plan the node agent's installation or removal, for the agent playbook
    options:
      medic_agent_state:
        description: For `agent.yml`, whether the agent is installed and current, or removed.
        type: str
        choices: [present, absent]
        default: present
      medic_agent_interval:
        description: The most seconds between two runs of the agent, from 5 to 86400.
        type: int
        default: 300
      medic_agent_gate:
        description: Whether a node with a critical fault of its own disks or paths takes no new jobs until it is cured.
        type: bool
        default: false
