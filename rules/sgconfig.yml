# Test with `qualikit rules test`, or in this folder with `ast-grep test --skip-snapshot-tests`.
ruleDirs: [packs]
testConfigs:
  - testDir: tests
