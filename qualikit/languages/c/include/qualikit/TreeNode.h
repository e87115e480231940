struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
#ifdef __cplusplus
    TreeNode(int x = 0, TreeNode *left = nullptr, TreeNode *right = nullptr) : val(x), left(left), right(right) {}
#endif
};
