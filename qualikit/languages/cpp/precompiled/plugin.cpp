// GCC writes a precompiled header before it instantiates the templates that the header has used, or decides which
// functions are consteval, so every program would pay for both. "#pragma qualikit instantiate" does them at once.
// The declarations are GCC's own; its plugin headers would need GMP's.
struct cpp_reader;
void instantiate_pending_templates(int retries);
void process_and_check_pending_immediate_escalating_fns();
void c_register_pragma(const char *space, const char *name, void (*handler)(cpp_reader *));

static void finish_pending_work(cpp_reader *) {
    instantiate_pending_templates(0);
    process_and_check_pending_immediate_escalating_fns();
}

extern "C" {
int plugin_is_GPL_compatible;

int plugin_init(void *, void *) {
    c_register_pragma("qualikit", "instantiate", finish_pending_work);
    return 0;
}
}
