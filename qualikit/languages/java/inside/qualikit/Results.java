package qualikit;

import java.lang.reflect.Array;
import java.util.ArrayList;

/** Writes what a solution returned as JSON. A "kind" is a type of the signature. */
final class Results {
    private final Containers containers;
    private final StringBuilder json = new StringBuilder();

    Results(Containers containers) {
        this.containers = containers;
    }

    String toJson(Object value, String kind) throws ReflectiveOperationException {
        json.setLength(0);
        write(value, kind);
        return json.toString();
    }

    private void write(Object value, String kind) throws ReflectiveOperationException {
        boolean isNode = kind.equals("tree") || kind.equals("linked_list");
        if (value == null) {
            json.append(isNode ? "[]" : "null");
        } else if (value instanceof Boolean || value instanceof Number n && Double.isFinite(n.doubleValue())) {
            json.append(value);
        } else if (value instanceof char[] characters && kind.equals("str")) {
            json.append(Json.quote(new String(characters)));
        } else if (value.getClass().isArray()) {
            writeAll(arrayItems(value), Arguments.itemKind(kind));
        } else if (isNode && value.getClass().getClassLoader() instanceof ProgramLoader) {
            var nodes = new Nodes(value.getClass());
            writeAll(kind.equals("tree") ? nodes.flatten(value, "left", "right") : nodes.flatten(value, "next"), "int");
        } else if (!kind.equals("str") && containers.items(value) != null) {
            writeAll(containers.items(value), Arguments.itemKind(kind));
        } else {
            json.append(Json.quote(value.toString()));
        }
    }

    private void writeAll(Iterable<?> items, String kind) throws ReflectiveOperationException {
        String separator = "";
        json.append('[');
        for (Object item : items) {
            json.append(separator);
            write(item, kind);
            separator = ",";
        }
        json.append(']');
    }

    private static Iterable<?> arrayItems(Object array) {
        var items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(array); i++) {
            items.add(Array.get(array, i));
        }
        return items;
    }
}
