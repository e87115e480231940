package qualikit;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;

/** Calls a solution on each case of a function task, whatever types it declares. */
public final class Cases {
    private final Containers containers;

    public Cases() {
        this(new Containers());
    }

    public Cases(Containers containers) {
        this.containers = containers;
    }

    /** {@code owner} is a class's simple name. {@code returns} and {@code params} are the signature's types. */
    public void run(String owner, String name, String returns, String... params)
            throws IOException, ReflectiveOperationException {
        Method method = find(owner, name, params);
        method.setAccessible(true);
        var input = new Json(Channel.read());
        var results = new Results(containers);
        for (long left = (Long) input.next(); left > 0; left--) {
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            Object target = isStatic ? null : Launcher.instance(method.getDeclaringClass());
            Object[] arguments = arguments(method, target, (List<?>) input.next(), params);
            Object result = method.invoke(target, arguments);
            boolean inPlace = returns.equals("void");
            Channel.report(inPlace ? results.toJson(arguments[0], params[0]) : results.toJson(result, returns));
        }
    }

    private Object[] arguments(Method method, Object target, List<?> values, String[] params)
            throws ReflectiveOperationException {
        Type[] declared = method.getGenericParameterTypes();
        var converter = new Arguments(containers);
        var arguments = new Object[declared.length];
        for (int i = 0; i < declared.length; i++) {
            arguments[i] = i < params.length
                    ? converter.convert(values.get(i), declared[i], params[i])
                    : defaultArgument(method, target, i);
        }
        return arguments;
    }

    /** Scala compiles a parameter's default to a method. */
    private static Object defaultArgument(Method method, Object target, int index)
            throws ReflectiveOperationException {
        return method.getDeclaringClass().getMethod(method.getName() + "$default$" + (index + 1)).invoke(target);
    }

    private static Method find(String owner, String name, String[] params) throws ReflectiveOperationException {
        var loader = (ProgramLoader) Thread.currentThread().getContextClassLoader();
        Method best = null;
        for (String className : loader.classNames()) {
            for (Method method : loader.loadClass(className).getDeclaredMethods()) {
                boolean callable = method.getName().equals(name) && method.getParameterCount() >= params.length;
                if (callable && (best == null || compare(method, best, owner, params) > 0)) {
                    best = method;
                }
            }
        }
        if (best == null) {
            throw new NoSuchMethodException(owner + "." + name);
        }
        return best;
    }

    /** Reflection lists methods in no fixed order, so their text breaks a tie. */
    private static int compare(Method one, Method other, String owner, String[] params) {
        int difference = fitness(one, owner, params) - fitness(other, owner, params);
        return difference != 0 ? difference : other.toString().compareTo(one.toString());
    }

    private static int fitness(Method method, String owner, String[] params) {
        String className = method.getDeclaringClass().getSimpleName();
        int fitness = className.equals(owner + "$") ? 2000 : className.equals(owner) ? 1000 : 0;
        fitness += method.getParameterCount() == params.length ? 500 : 0;
        for (int i = 0; i < params.length; i++) {
            fitness += Arguments.isUsual(method.getParameterTypes()[i], params[i]) ? 2 : 0;
        }
        return fitness + (Modifier.isPublic(method.getModifiers()) ? 1 : 0);
    }
}
