package qualikit;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Turns one case's JSON values into the types that the solution declares. A "kind" is a type of the signature. */
final class Arguments {
    private final Containers containers;
    private final List<Object> treeNodes = new ArrayList<>();

    Arguments(Containers containers) {
        this.containers = containers;
    }

    static String itemKind(String kind) {
        return kind.startsWith("list[") ? kind.substring("list[".length(), kind.length() - 1) : "";
    }

    static boolean isUsual(Class<?> type, String kind) {
        if (kind.startsWith("list[")) {
            return type.isArray() ? isUsual(type.getComponentType(), itemKind(kind)) : type == List.class;
        }
        return type == usualType(kind);
    }

    Object convert(Object value, Type declared, String kind) throws ReflectiveOperationException {
        Class<?> type = erase(declared);
        if (kind.equals("tree") && value instanceof Long named) {
            return new Nodes(type).withValue(treeNodes, named);
        }
        if (value == null) {
            return null;
        }
        Object converted = switch (kind) {
            case "tree" -> new Nodes(type).tree((List<?>) value, treeNodes);
            case "linked_list" -> new Nodes(type).linkedList((List<?>) value);
            default -> value instanceof List<?> items
                    ? sequence(items, declared, itemKind(kind))
                    : scalar(value, type == Object.class ? usualType(kind) : type);
        };
        if (converted == null && !kind.equals("tree") && !kind.equals("linked_list")) {
            throw new ClassCastException("the task's " + kind + " cannot be passed as " + declared.getTypeName());
        }
        return converted;
    }

    private Object sequence(List<?> values, Type declared, String kind) throws ReflectiveOperationException {
        Class<?> type = erase(declared);
        Type itemType = itemType(declared);
        var items = new ArrayList<>();
        for (Object value : values) {
            items.add(convert(value, itemType, kind));
        }
        if (!type.isArray()) {
            return containers.make(type, items);
        }
        Object array = Array.newInstance(type.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    /** Null where the value cannot have the type. */
    static Object scalar(Object value, Class<?> type) {
        if (value instanceof Number number) {
            return number(number, type);
        }
        if (value instanceof String text) {
            if (type == char.class || type == Character.class) {
                return text.length() == 1 ? text.charAt(0) : null;
            }
            return type == char[].class ? text.toCharArray() : type.isInstance(text) ? text : null;
        }
        return type == boolean.class || type == Boolean.class ? value : null;
    }

    private static Object number(Number number, Class<?> type) {
        return switch (type.getSimpleName()) {
            case "byte", "Byte" -> (Object) number.byteValue();
            case "short", "Short" -> (Object) number.shortValue();
            case "int", "Integer" -> (Object) number.intValue();
            case "long", "Long" -> (Object) number.longValue();
            case "float", "Float" -> (Object) number.floatValue();
            case "double", "Double" -> (Object) number.doubleValue();
            case "BigInteger" -> BigInteger.valueOf(number.longValue());
            default -> type.isInstance(number) ? number : null;
        };
    }

    private static Class<?> usualType(String kind) {
        return switch (kind) {
            case "int" -> int.class;
            case "long" -> long.class;
            case "float" -> double.class;
            case "bool" -> boolean.class;
            case "char" -> char.class;
            default -> String.class;
        };
    }

    private static Type itemType(Type declared) {
        if (declared instanceof ParameterizedType generic) {
            return generic.getActualTypeArguments()[0];
        }
        if (declared instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        }
        return erase(declared).isArray() ? erase(declared).getComponentType() : Object.class;
    }

    private static Class<?> erase(Type declared) {
        if (declared instanceof ParameterizedType generic) {
            return erase(generic.getRawType());
        }
        if (declared instanceof GenericArrayType array) {
            return erase(array.getGenericComponentType()).arrayType();
        }
        return declared instanceof Class<?> type ? type : Object.class;
    }
}
