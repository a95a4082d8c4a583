---
# docs/variables.md lists every variable. For example:
#
# medic_fail_on: warning
# medic_skip: [collector.udp_updates]
# medic_maintenance: ep017.example.org
# medic_thresholds:
#   disk_free_percent: 10
