//! Never called. A program reuses the generic code that is instantiated here, and need not compile it again.

use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::fmt::Debug;
use std::hash::Hash;
use std::io::{self, BufRead, Read, Write};

fn list<T: Clone + Debug + PartialEq>(item: T) {
    let mut items = vec![item.clone(); 2];
    let mut others = vec![item.clone()];
    others.extend(items.clone());
    others.extend_from_slice(&items[1..]);
    others.append(&mut items[..1].to_vec());
    others.insert(0, items.remove(0));
    items[0] = others.pop().unwrap();
    items.push(item.clone());
    items.swap(0, 1);
    items.reverse();
    items.dedup();
    for (index, each) in items.iter().enumerate() {
        others[index] = each.clone();
    }
    assert!(items.contains(&item) && !items[0..1].is_empty());
    assert_eq!(items, items.iter().cloned().collect::<Vec<T>>());
    assert_eq!(Some(item.clone()), None);
    for each in others {
        assert_eq!(each, item);
    }
    drop(Vec::<T>::with_capacity(1));
}

fn ordered<T: Clone + Debug + Hash + Ord>(item: T) {
    let mut items = vec![item.clone()];
    items.sort();
    items.sort_unstable();
    assert_eq!(items.iter().max(), items.iter().min());
    let mut set: HashSet<T> = items.into_iter().collect();
    assert!(set.insert(item.clone()) && set.contains(&item) && set.remove(&item));
    let mut queue = VecDeque::new();
    queue.push_back(item.clone());
    let mut heap = BinaryHeap::new();
    heap.push(item.clone());
    assert_eq!(queue.pop_front(), heap.pop());
    table(item.clone(), 0i32);
    table(item.clone(), 0usize);
    list(item.clone());
    list(vec![item]);
}

fn table<K: Clone + Hash + Ord, V: Copy + PartialEq>(key: K, value: V) {
    let mut map = HashMap::new();
    map.insert(key.clone(), value);
    *map.entry(key.clone()).or_insert(value) = value;
    assert!(map.contains_key(&key) && map.get(&key) == map.values().next() && map.iter().next().is_some());
    map.remove(&key);
}

pub fn collections() {
    ordered(0i32);
    ordered(0i64);
    ordered(0isize);
    ordered(0u32);
    ordered(0usize);
    ordered('a');
    ordered(String::new());
    ordered((0i32, 0i32));
    list(0u8);
    list(0u64);
    list(0f32);
    list(0f64);
    list(false);
    list("");
    BTreeMap::new().insert(0i32, 0i32);
    BTreeSet::new().insert(0i32);
}

pub fn text(mut text: String) -> io::Result<()> {
    let letters: Vec<char> = text.chars().collect();
    let words: Vec<&str> = text.split_whitespace().chain(text.split(' ')).collect();
    assert_eq!(words.join(" "), letters.iter().collect::<String>());
    assert_eq!(text.split_whitespace().collect::<Vec<_>>(), text.split(' ').collect::<Vec<_>>());
    assert_eq!(text.chars().rev().collect::<String>(), text.trim().to_lowercase().replace("a", "b"));
    assert!(text.contains("a") && text.contains('a') && text.starts_with("a") && text.ends_with("a"));
    assert_eq!(text.parse::<i32>().unwrap().to_string(), text.parse::<usize>().unwrap().to_string());
    assert_eq!(text.parse::<i64>().unwrap().to_string(), "");
    io::stdin().read_to_string(&mut text)?;
    text = io::stdin().lock().lines().next().unwrap().unwrap();
    writeln!(io::BufWriter::new(io::stdout().lock()), "{text}")
}
