---
# A pool in a bad way: the audit ends in time, says what it could not tell, and reports the rest.
# seconds: 120
platforms:
  - name: cm1
  - name: cm2
  - name: ap
  - name: ep-frozen
  - name: ep-mount
  - name: ep-odd
  - name: ep-include
  - name: ep-full
  - name: ep-dies
  - name: ep-nopython
