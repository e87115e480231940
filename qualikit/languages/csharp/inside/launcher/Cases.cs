using System;
using System.Linq;
using System.Reflection;
using System.Text.Json;

namespace Qualikit;

/// <summary>Calls a solution on each case of a function task, whatever types it declares.</summary>
public static class Cases
{
    /// <summary>
    /// <paramref name="owner"/> is a type's simple name. The last arguments are the signature's types.
    /// </summary>
    public static void Run(string owner, string name, string returns, params string[] kinds)
    {
        var method = Find(owner, name, kinds);
        var parameters = method.GetParameters();
        foreach (var line in Channel.Read().Split('\n').Skip(1))
        {
            var values = JsonDocument.Parse(line).RootElement;
            var converter = new Arguments();
            var arguments = parameters
                .Select((parameter, i) => i < kinds.Length
                    ? converter.Convert(values[i], parameter.ParameterType, kinds[i])
                    : Type.Missing)
                .ToArray();
            var target = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, nonPublic: true);
            var result = method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null);
            var (value, kind) = returns == "void" ? (arguments[0], kinds[0]) : (result, returns);
            Channel.Report(Results.ToJson(value, kind));
        }
    }

    internal static string ItemKind(string kind) => kind.StartsWith("list[") ? kind["list[".Length..^1] : "";

    /// <summary>A function among top-level statements is compiled to a method with a longer name.</summary>
    static MethodInfo Find(string owner, string name, string[] kinds) => Launcher.Program.GetTypes()
        .SelectMany(type => type.GetMethods(Launcher.AnyMember))
        .Where(method => method.Name == name || method.Name.StartsWith($"<<Main>$>g__{name}|"))
        .Where(method => method.GetParameters().Length >= kinds.Length)
        .OrderByDescending(method => method.DeclaringType.Name == owner)
        .ThenBy(method => method.GetParameters().Count(parameter => !parameter.IsOptional) > kinds.Length)
        .ThenByDescending(method =>
            method.GetParameters().Zip(kinds).Count(pair => IsUsual(pair.First.ParameterType, pair.Second)))
        .ThenByDescending(method => method.IsPublic)
        .FirstOrDefault() ?? throw new MissingMethodException(owner, name);

    static bool IsUsual(Type type, string kind) =>
        type.IsArray ? IsUsual(type.GetElementType(), ItemKind(kind)) : type == Arguments.UsualType(kind);
}
