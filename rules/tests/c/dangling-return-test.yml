id: c-dangling-return
valid:
  - |
    char *name(void) {
        static char text[8];
        return text;
    }
invalid:
  - |
    char *name(void) {
        char text[8];
        return text;
    }
