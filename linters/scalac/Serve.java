import com.fasterxml.jackson.databind.ObjectMapper;
import dotty.tools.dotc.Driver;
import dotty.tools.dotc.reporting.Diagnostic;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Answers each path on stdin with one line of the Scala compiler's warnings. Its arguments are the compiler's. */
public final class Serve {
    public static void main(String[] options) throws IOException {
        PrintStream answers = System.out;
        System.setOut(System.err);
        String libraries = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> new File(jar).getName().matches("scala3?-library.*"))
                .collect(Collectors.joining(File.pathSeparator));
        ObjectMapper json = new ObjectMapper();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String path = input.readLine(); path != null; path = input.readLine()) {
            List<String> args = new ArrayList<>(List.of(options));
            args.addAll(List.of("-classpath", libraries, path));
            List<Map<String, Object>> reports = new ArrayList<>();
            new Driver().process(args.toArray(String[]::new), found -> reports.add(describe((Diagnostic) found)), null);
            answers.println(json.writeValueAsString(reports));
        }
    }

    private static Map<String, Object> describe(Diagnostic found) {
        return Map.of(
                "line", found.position().map(place -> place.line() + 1).orElse(0),
                "column", found.position().map(place -> place.column() + 1).orElse(0),
                "rule", rule(found),
                "message", found.message());
    }

    /** The compiler's id for a warning. Where it has none, the kind of warning, or its first words. */
    private static String rule(Diagnostic found) {
        if (found.level() == Diagnostic.ERROR) {
            return "CompileError";
        }
        if (found instanceof Diagnostic.MigrationWarning || found instanceof Diagnostic.DeprecationWarning) {
            return found.getClass().getSimpleName().replace("Warning", "");
        }
        if (found.msg().errorId().errorNumber() >= 0) {
            return found.msg().errorId().toString().replaceFirst("ID$", "");
        }
        if (!found.message().matches("(?s)un(used|set) .*")) {
            return "Warning";
        }
        return Arrays.stream(found.message().split("\\W+"))
                .limit(3)
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }
}
