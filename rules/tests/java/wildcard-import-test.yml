id: java-wildcard-import
valid:
  - |
    import java.util.List;
invalid:
  - |
    import java.util.*;
