using System.Collections;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Qualikit;

/// <summary>What the harness puts in place of the tests' own calls.</summary>
public static class Checks
{
    public static void Begin() => Launcher.BeginTests();

    public static void Exit(int exitCode, [CallerLineNumber] int line = 0) => Launcher.Exit(exitCode, line);

    /// <summary>Unlike Debug.Assert, this cannot be switched off by #undef or by clearing the listeners.</summary>
    public static void Assert(
        bool condition, string message = null, string detailMessage = null, [CallerLineNumber] int line = 0)
    {
        if (!condition)
        {
            Failures.FailCheck(message, line);
        }
    }

    /// <summary>Gives numbers a common type, as the overloads of Equals do.</summary>
    public static bool Equal<T>(T one, T other) => Equal((object)one, other);

    /// <summary>Equals, except that collections and tuples are compared by what they hold.</summary>
    public static bool Equal(object one, object other) => Equals(one, other) || (one, other) switch
    {
        (string, _) or (_, string) => false,
        (IDictionary left, IDictionary right) => HaveSameEntries(left, right),
        (IEnumerable left, IEnumerable right) when IsSet(left) && IsSet(right) => HaveSameMembers(left, right),
        (IEnumerable left, IEnumerable right) => AreInStep(left.GetEnumerator(), right.GetEnumerator()),
        (ITuple left, ITuple right) => AreInStep(Items(left).GetEnumerator(), Items(right).GetEnumerator()),
        _ => false,
    };

    static bool HaveSameEntries(IDictionary left, IDictionary right)
    {
        foreach (DictionaryEntry entry in left)
        {
            if (!right.Contains(entry.Key) || !Equal(entry.Value, right[entry.Key]))
            {
                return false;
            }
        }
        return left.Count == right.Count;
    }

    static bool HaveSameMembers(IEnumerable left, IEnumerable right) => Includes(left, right) && Includes(right, left);

    static bool Includes(IEnumerable whole, IEnumerable part)
    {
        var members = whole.Cast<object>().ToList();
        return part.Cast<object>().All(item => members.Exists(member => Equal(member, item)));
    }

    static bool AreInStep(IEnumerator left, IEnumerator right)
    {
        while (left.MoveNext())
        {
            if (!right.MoveNext() || !Equal(left.Current, right.Current))
            {
                return false;
            }
        }
        return !right.MoveNext();
    }

    static bool IsSet(object value) => value.GetType().GetInterface("ISet`1") != null;

    static IEnumerable Items(ITuple tuple) => Enumerable.Range(0, tuple.Length).Select(i => tuple[i]);
}
