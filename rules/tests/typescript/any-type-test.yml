id: typescript-any-type
valid:
  - |
    let value: unknown = 1;
invalid:
  - |
    let value: any = 1;
