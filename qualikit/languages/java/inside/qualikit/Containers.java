package qualikit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Stack;

/** The collections that stand for a signature's {@code list}. Scala adds its own. */
public class Containers {
    /** A collection of this type with these items, or null if the type is not a collection. */
    public Object make(Class<?> type, List<Object> items) {
        List<Collection<Object>> kinds = List.of(
                new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(), new LinkedHashSet<>(), new Stack<>());
        for (Collection<Object> kind : kinds) {
            if (type.isInstance(kind)) {
                kind.addAll(items);
                return kind;
            }
        }
        return null;
    }

    /** A collection's items, or null if the value is not a collection. */
    public Iterable<?> items(Object value) {
        return value instanceof Iterable<?> items ? items : null;
    }
}
