id: go-dot-import
valid:
  - |
    import "math"
invalid:
  - |
    import . "math"
