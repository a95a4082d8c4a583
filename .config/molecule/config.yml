---
# Molecule merges each scenario's molecule.yml over this file. See docs/testing.md.
prerun: false  # It would install a copy of the collection that shadows the checkout.
dependency:
  enabled: false
driver:
  name: default
ansible:
  playbooks:
    create: ../shared/create.yml
    converge: ../shared/converge.yml
    destroy: ../shared/destroy.yml
  env:
    MEDIC_LAB_POOL: ${MOLECULE_SCENARIO_NAME}-${MEDIC_LAB_OWNER:-molecule}
verifier:
  # This verifier is plain pytest once the options of the testinfra plugin are turned off.
  name: testinfra
  directory: .
  options:
    connection: false
    ansible-inventory: false
    durations: "5"
scenario:
  create_sequence: [create]
  converge_sequence: [create, converge]
  destroy_sequence: [destroy]
  test_sequence: [create, converge, verify, destroy]
