package qualikit;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import sun.misc.Unsafe;

/** Descriptor 3, which brings the token or the cases, and descriptor 4, which takes reports. */
final class Channel {
    // Opening java.io with a flag instead would switch off the archived module graph, and slow every start.
    static final Unsafe UNSAFE = unsafe();

    private static final FileOutputStream REPORTS = new FileOutputStream(descriptor(4));

    private Channel() {}

    static String read() throws IOException {
        // FileInputStream's own readAllBytes seeks, which a pipe refuses.
        var stream = new BufferedInputStream(new FileInputStream(descriptor(3)));
        return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
    }

    static void report(String line) {
        try {
            REPORTS.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static FileDescriptor descriptor(int number) {
        try {
            var descriptor = new FileDescriptor();
            UNSAFE.putInt(descriptor, UNSAFE.objectFieldOffset(FileDescriptor.class.getDeclaredField("fd")), number);
            return descriptor;
        } catch (NoSuchFieldException error) {
            throw new IllegalStateException(error);
        }
    }

    private static Unsafe unsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }
}
