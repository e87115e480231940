record Pair<K, V>(K getKey, V getValue) {}
