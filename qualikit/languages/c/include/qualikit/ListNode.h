struct ListNode {
    int val;
    struct ListNode *next;
#ifdef __cplusplus
    ListNode(int x = 0, ListNode *next = nullptr) : val(x), next(next) {}
#endif
};
