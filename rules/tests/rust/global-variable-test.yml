id: rust-global-variable
valid:
  - |
    static LIMIT: u32 = 100;
invalid:
  - |
    static mut CALLS: u32 = 0;
