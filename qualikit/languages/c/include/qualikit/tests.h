/* Stands between a solution and its tests, possibly inside a function: it may hold nothing but directives. */
#undef NDEBUG
#undef main

#define QUALIKIT_CALL(name, parameters, ...) \
    __extension__({ \
        extern void name parameters __asm__(#name); \
        name(__VA_ARGS__); \
    })

#ifndef QUALIKIT_TESTS_DEFINE_ASSERT
#undef assert
#define assert(...) \
    ((__VA_ARGS__) ? (void)0 : QUALIKIT_CALL(qualikit_failed, (const char *, unsigned), #__VA_ARGS__, __LINE__))
#endif

/* The status with which the tests exit when they are done. */
#define QUALIKIT_PASSED (QUALIKIT_CALL(qualikit_passed, (void)), 0)
