// ECharts starts an animation clock even when it draws to a string. The embedded engine has no timers.
globalThis.setTimeout = () => 0;
globalThis.clearTimeout = () => {};
