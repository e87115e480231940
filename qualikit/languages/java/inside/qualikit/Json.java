package qualikit;

import java.util.ArrayList;
import java.util.List;

/** The JSON that cases are made of: lists, strings, numbers, booleans and null. The JDK has no reader of its own. */
final class Json {
    private static final String ESCAPES = "bfnrt";
    private static final String ESCAPED = "\b\f\n\r\t";

    private final String text;
    private int at;

    Json(String text) {
        this.text = text;
    }

    static String quote(CharSequence value) {
        var quoted = new StringBuilder("\"");
        for (int i = 0; i < value.length(); i++) {
            char character = value.charAt(i);
            if (character < ' ' || character == '"' || character == '\\' || character == 0x7f) {
                quoted.append("\\u").append(Integer.toHexString(0x10000 | character), 1, 5);
            } else {
                quoted.append(character);
            }
        }
        return quoted.append('"').toString();
    }

    /** The next value: a List, String, Long, Double, Boolean or null. */
    Object next() {
        skipSeparators();
        return switch (text.charAt(at)) {
            case '[' -> list();
            case '"' -> string();
            default -> word();
        };
    }

    private List<Object> list() {
        var items = new ArrayList<>();
        at++;
        for (skipSeparators(); text.charAt(at) != ']'; skipSeparators()) {
            items.add(next());
        }
        at++;
        return items;
    }

    private String string() {
        var value = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            value.append(text.charAt(at) == '\\' ? escape() : text.charAt(at));
        }
        at++;
        return value.toString();
    }

    private char escape() {
        char letter = text.charAt(++at);
        if (letter == 'u') {
            at += 4;
            return (char) Integer.parseInt(text, at - 3, at + 1, 16);
        }
        int known = ESCAPES.indexOf(letter);
        return known < 0 ? letter : ESCAPED.charAt(known);
    }

    private Object word() {
        int start = at;
        boolean whole = true;
        for (; at < text.length() && text.charAt(at) != ']' && !isSeparator(text.charAt(at)); at++) {
            whole &= text.charAt(at) == '-' || Character.isDigit(text.charAt(at));
        }
        String word = text.substring(start, at);
        return switch (word) {
            case "null" -> null;
            case "true", "false" -> Boolean.valueOf(word);
            default -> whole ? (Object) Long.valueOf(word) : (Object) Double.valueOf(word);
        };
    }

    private void skipSeparators() {
        while (isSeparator(text.charAt(at))) {
            at++;
        }
    }

    private static boolean isSeparator(char character) {
        return character == ',' || character <= ' ';
    }
}
