// Ends a precompiled header. It uses the templates that most programs use, so that they are instantiated once.
// It includes nothing and declares only reserved names: a program sees no more than the headers that it asked for.
namespace __qualikit {

#ifdef _GLIBCXX_VECTOR
template <class Item>
void use_vector(Item item) {
    std::vector<Item> listed({item, item}), empty, sized(1), filled(1, item), copied(listed);
    std::vector<Item> ranged(listed.begin(), listed.end());
    empty = listed;
    empty = std::move(sized);
    empty.push_back(item);
    empty.push_back(std::move(item));
    empty.insert(empty.begin(), item);
    empty.insert(empty.end(), listed.begin(), listed.end());
    empty.erase(empty.begin());
    empty.resize(1);
    empty.pop_back();
    if (listed == empty || listed.empty())
        listed[0] = listed.back();
    for (const Item &each : static_cast<const std::vector<Item> &>(listed))
        item = each;
#ifdef _GLIBCXX_ALGORITHM
    std::sort(listed.begin(), listed.end());
    std::reverse(listed.begin(), listed.end());
    item = *std::find(listed.begin(), listed.end(), item);
    item = *std::max_element(listed.begin(), listed.end());
    item = *std::min_element(listed.begin(), listed.end());
#endif
}
#endif

#if defined _GLIBCXX_MAP && defined _GLIBCXX_SET && defined _GLIBCXX_UNORDERED_MAP && defined _GLIBCXX_UNORDERED_SET
template <class Map, class Set, class Key>
void use_table(Key key) {
    Map map;
    Set set;
    set.insert(key);
    map[key] += map.count(key) + set.count(key) + (map.find(key) == map.end()) + (set.find(key) != set.end());
    for (auto &entry : map)
        entry.second++;
}

template <class Key>
void use_tables(Key key) {
    use_table<std::map<Key, int>, std::set<Key>>(key);
    use_table<std::unordered_map<Key, int>, std::unordered_set<Key>>(key);
    use_table<std::map<Key, long>, std::set<Key>>(key);
}
#else
template <class Key>
void use_tables(Key) {}
#endif

inline void use_all() {
#ifdef _GLIBCXX_VECTOR
    use_vector(0);
    use_vector(0L);
    use_vector(0LL);
    use_vector(0.0F);
    use_vector(0.0);
    use_vector(std::vector<int>());
    use_vector(std::vector<long>());
    use_vector(std::make_pair(0, 0));
    std::vector<bool>(1, false)[0] = true;
#endif
#ifdef _GLIBCXX_STRING
    std::string text("a"), part(text.begin(), text.end());
    text = "a" + text + part + "a" + 'a' + std::string(1, 'a') + std::to_string(std::stoi(text));
    if (text == "a" || text != part || text == part)
        text += text.substr(text.find(part), 1);
    use_tables(text);
#ifdef _GLIBCXX_VECTOR
    use_vector(text);
#endif
#endif
    use_tables(0);
    use_tables(0L);
    use_tables('a');
}

}  // namespace __qualikit

#pragma qualikit instantiate
