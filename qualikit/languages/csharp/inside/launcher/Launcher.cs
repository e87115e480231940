using System;
using System.Diagnostics;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;

namespace Qualikit;

/// <summary>
/// Runs a program's Main on a deep stack, and reports how it ended. The arguments are the assembly, the type that has
/// Main (empty for top-level statements) and, where a pass must be proved, the tests' first line.
/// </summary>
static class Launcher
{
    const int StackBytes = 64 << 20;
    internal const BindingFlags AnyMember = BindingFlags.Public | BindingFlags.NonPublic
        | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly;

    static string token;
    static int testsLine;
    static bool testsBegan;

    internal static Assembly Program { get; private set; }

    static void Main(string[] arguments)
    {
        if (arguments.Length > 2)
        {
            token = Channel.Read();
            testsLine = int.Parse(arguments[2]);
        }
        Program = Assembly.LoadFile(arguments[0]);
        AppDomain.CurrentDomain.UnhandledException += (_, crash) => Failures.Crash((Exception)crash.ExceptionObject);
        MakeAssertionsThrow();
        var thread = new Thread(() => Run(arguments[1]), StackBytes);
        thread.Start();
        thread.Join();
    }

    internal static void BeginTests() => testsBegan = true;

    /// <summary>Only the tests' own lines can end with a proof.</summary>
    internal static void Exit(int status, int line)
    {
        if (status != 0)
        {
            Failures.Note("", "", line, deliberate: true);
        }
        else if (token != null && line >= testsLine)
        {
            Channel.Report(token);
        }
        Environment.Exit(status);
    }

    static void Run(string owner)
    {
        var main = owner == "" ? Program.EntryPoint : FindMain(Program.GetType(owner));
        object[] arguments = main.GetParameters().Length == 0 ? [] : [Array.Empty<string>()];
        var result = main.Invoke(null, BindingFlags.DoNotWrapExceptions, null, arguments, null);
        if (result is Task task)
        {
            result = Await(task);
        }
        var status = result is int returned ? returned : Environment.ExitCode;
        // The solution's own top-level statements may return before those of the tests.
        var ranTests = token != null && (owner != "" || testsBegan);
        if (ranTests && status == 0)
        {
            Channel.Report(token);
        }
        else if (ranTests)
        {
            Failures.Note("", "", 0, deliberate: true);
        }
        Environment.ExitCode = status;
    }

    static object Await(Task task)
    {
        task.GetAwaiter().GetResult();
        return task is Task<int> withStatus ? withStatus.Result : null;
    }

    static MethodInfo FindMain(Type type) =>
        type.GetMethod("Main", AnyMember, [typeof(string[])]) ?? type.GetMethod("Main", AnyMember, []);

    /// <summary>
    /// A failed Debug.Assert would abort the process. This hook costs less than loading Trace.Listeners.
    /// </summary>
    static void MakeAssertionsThrow()
    {
        Action<string, string, string, string> fail = (_, message, _, _) => throw new AssertionException(message);
        var provider = typeof(Debug).Assembly.GetType("System.Diagnostics.DebugProvider");
        provider.GetField("s_FailCore", AnyMember).SetValue(null, fail);
    }
}
