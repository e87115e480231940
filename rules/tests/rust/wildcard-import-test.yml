id: rust-wildcard-import
valid:
  - |
    use std::collections::HashMap;
  - |
    use std::io::prelude::*;
invalid:
  - |
    use std::collections::*;
