package qualikit;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** javac. Only the index of the libraries is kept from one program to the next. */
public final class JavaCompiler extends CompilerService {
    private final javax.tools.JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files =
            javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);

    public static void main(String[] arguments) throws IOException {
        new JavaCompiler().serve(arguments);
    }

    @Override
    public List<Problem> compile(Path file, List<String> flags) throws IOException {
        files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(file.getParent()));
        var options = new ArrayList<>(flags);
        options.add("-proc:none");
        var errors = new Errors();
        var units = List.of(new Unit(file));
        var task = (JavacTask) javac.getTask(Writer.nullWriter(), files, errors, options, null, units);
        task.parse();
        if (errors.found.isEmpty()) {
            errors.parsing = false;
            task.generate();
        }
        return errors.found;
    }

    private static final class Errors implements DiagnosticListener<JavaFileObject> {
        final List<Problem> found = new ArrayList<>();
        boolean parsing = true;

        @Override
        public void report(Diagnostic<? extends JavaFileObject> error) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                found.add(new Problem(error.getMessage(Locale.ROOT), error.getCode(), error.getPosition(), parsing));
            }
        }
    }

    /** A model cannot know the file's name, so its public classes may have any. */
    private static final class Unit extends SimpleJavaFileObject {
        private final String text;

        Unit(Path file) throws IOException {
            super(file.toUri(), Kind.SOURCE);
            text = Files.readString(file);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }
}
