id: cpp-using-namespace-std
valid:
  - |
    using std::vector;
invalid:
  - |
    using namespace std;
