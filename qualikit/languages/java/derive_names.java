import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.StringJoiner;

/** Prints names.json. Run it with the toolchain's java. */
class DeriveNames {
    // A name that two packages share goes to the first.
    private static final String PACKAGES = "java.util java.util.function java.util.stream java.util.regex java.math"
            + " java.io java.util.concurrent java.util.concurrent.atomic java.util.concurrent.locks java.text"
            + " java.time java.time.format java.time.temporal java.nio java.nio.charset java.nio.file java.security";
    // These are more often a class that the model forgot to write.
    private static final Set<String> EVERYDAY =
            Set.of("Buffer", "Flow", "Format", "Guard", "Key", "Policy", "Provider");

    public static void main(String[] arguments) throws Exception {
        Path base = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("modules", "java.base");
        var table = new StringJoiner(",\n", "{\n", "\n}");
        for (String name : PACKAGES.split(" ")) {
            var classes = new StringJoiner(" ");
            try (var files = Files.list(base.resolve(name.replace('.', '/')))) {
                for (Path file : files.sorted().toList()) {
                    String simple = file.getFileName().toString().replace(".class", "");
                    if (simple.matches("[A-Z]\\w*") && !EVERYDAY.contains(simple) && isPublic(name + "." + simple)) {
                        classes.add(simple);
                    }
                }
            }
            table.add(" \"import %s.{name};\": \"%s\"".formatted(name, classes));
        }
        table.add(" \"import java.util.Map.Entry;\": \"Entry\"");
        table.add(" \"import java.util.AbstractMap.SimpleEntry;\": \"SimpleEntry\"");
        System.out.println(table);
    }

    private static boolean isPublic(String name) throws ClassNotFoundException {
        return Modifier.isPublic(Class.forName(name, false, null).getModifiers());
    }
}
