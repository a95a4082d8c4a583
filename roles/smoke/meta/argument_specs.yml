---
argument_specs:
  main:
    short_description: Fail unless the play's hosts can run a test job
    options:
      medic_test_user:
        description: The ordinary account that test jobs run as. `smoke.yml` requires it. Never root.
        type: str
      medic_test_script:
        description: A program on the controller that each test job also runs. Exit status 0 passes.
        type: path
      medic_test_submit:
        description: The site's own submit lines for test jobs, such as `accounting_group = ops`, as text, a list or a
          mapping.
        type: raw
      medic_test_image:
        description: The image for the test of a container runtime, as a path on the nodes or a URL. By default
          one that holds only the access point's shell, which Docker cannot run.
        type: str
      medic_test_timeout:
        description: Seconds that a test job may take, from its submission to its end.
        type: int
        default: 600
