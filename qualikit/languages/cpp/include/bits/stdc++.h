// The guard saves reading every header again after a precompiled copy.
#ifndef QUALIKIT_STDCXX_H
#define QUALIKIT_STDCXX_H
#include_next <bits/stdc++.h>
#endif

// Until GCC 15 this header brought in assert, and programs rely on that.
#include <cassert>
